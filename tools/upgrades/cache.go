package main

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"syscall"
)

// cached returns what produce once returned for the key. Produce gets an empty folder, which stays if it
// is filled. A lock makes other processes wait for the value, and a failure is not kept.
func cached[T any](b *bench, kind string, key any, produce func(dir string) (T, error)) (value T, err error) {
	encoded, err := json.Marshal(key)
	if err != nil {
		return value, err
	}
	sum := sha256.Sum256(encoded)
	dir := filepath.Join(b.work, "cache", kind, hex.EncodeToString(sum[:12]))
	held, err := lock(dir + ".lock")
	if err != nil {
		return value, err
	}
	defer func() { _ = held.Close() }()
	stored, err := os.ReadFile(dir + ".json")
	if err == nil {
		err = json.Unmarshal(stored, &value)
		return value, err
	}

	// A process that was killed may have left half a folder.
	err = errors.Join(os.RemoveAll(dir), os.Mkdir(dir, 0o755))
	if err != nil {
		return value, err
	}
	value, err = produce(dir)
	if err != nil {
		return value, errors.Join(err, os.RemoveAll(dir))
	}
	stored, err = json.Marshal(value)
	if err != nil {
		return value, err
	}
	return value, writeAtomically(dir+".json", stored)
}

// remembered is cached for a value that does not need its folder afterwards.
func remembered[T any](b *bench, kind string, key any, produce func(dir string) (T, error)) (T, error) {
	return cached(b, kind, key, func(dir string) (T, error) {
		defer func() { _ = os.RemoveAll(dir) }()
		return produce(dir)
	})
}

// lock holds a file until it is closed or the process ends.
func lock(path string) (*os.File, error) {
	err := os.MkdirAll(filepath.Dir(path), 0o755)
	if err != nil {
		return nil, err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o644)
	if err != nil {
		return nil, err
	}
	err = syscall.Flock(int(file.Fd()), syscall.LOCK_EX)
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}
