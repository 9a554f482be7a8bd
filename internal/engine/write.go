package engine

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
)

// Write stores the rewrites. Files that share a fix are written all or not at all, and each is
// replaced in one step. Once ctx ends, no further file is begun. What was not written is taken
// out of Rewrites and Fixed; Write reports whether there was nothing of that kind.
func (r *Result) Write(ctx context.Context) (complete bool) {
	complete = true
	for _, group := range r.groups() {
		culprit, err := group[0], context.Cause(ctx)
		if err == nil {
			culprit, err = r.writeGroup(group)
		}
		if err == nil {
			continue
		}
		complete = false
		r.Fail(culprit, fmt.Errorf("not written: %w", project.Cause(err)))
		for _, path := range group {
			r.Fail(path, fmt.Errorf("not written, because it shares a fix with %s", filepath.Base(culprit)))
			delete(r.Rewrites, path)
		}
	}
	r.Fixed = slices.DeleteFunc(r.Fixed, func(f Finding) bool { return !complete && r.Rewrites[f.File.Path].After == nil })
	return complete
}

// groups splits the rewritten files into sets that no fix crosses.
func (r *Result) groups() [][]string {
	leaders := map[string]string{}
	leader := func(path string) string {
		for leaders[path] != "" {
			path = leaders[path]
		}
		return path
	}
	for _, paths := range r.together {
		for _, path := range paths {
			if a, b := leader(paths[0]), leader(path); a != b {
				leaders[b] = a
			}
		}
	}
	members := map[string][]string{}
	for _, path := range slices.Sorted(maps.Keys(r.Rewrites)) {
		members[leader(path)] = append(members[leader(path)], path)
	}
	return slices.SortedFunc(maps.Values(members), slices.Compare)
}

func (r *Result) writeGroup(paths []string) (culprit string, err error) {
	staged := map[string]string{}
	defer func() {
		for _, temporary := range staged {
			_ = os.Remove(temporary) // gone already, if it was put in place
		}
	}()
	for _, path := range paths {
		if known, failed := slices.BinarySearchFunc(r.Errors, path, byPath); failed && errors.Is(r.Errors[known].Err, errEndless) {
			return path, errEndless
		}
		if staged[path], err = stage(path, r.Rewrites[path].Before.Encode(), r.Rewrites[path].After.Encode()); err != nil {
			return path, err
		}
	}
	for i, path := range paths {
		if err := os.Rename(staged[path], path); err != nil {
			r.rollBack(paths[:i])
			return path, err
		}
	}
	return "", nil
}

func (r *Result) rollBack(paths []string) {
	for _, path := range paths {
		temporary, err := stage(path, r.Rewrites[path].After.Encode(), r.Rewrites[path].Before.Encode())
		if err == nil {
			err = os.Rename(temporary, path)
		}
		if err != nil {
			r.Fail(path, fmt.Errorf("holds its part of a fix that could not be finished or undone: %w", project.Cause(err)))
		}
		_ = os.Remove(temporary)
	}
}

// stage writes content beside path, with its mode, if path still holds what was read from it.
func stage(path string, read, content []byte) (temporary string, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return "", err
	}
	if info.Mode().Perm()&0o200 == 0 {
		return "", errors.New("it is read-only")
	}
	if now, err := os.ReadFile(path); err != nil || !bytes.Equal(now, read) {
		return "", errors.Join(err, errors.New("it changed since it was read"))
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".pulumi-migrate-*.tmp")
	if err != nil {
		return "", err
	}
	_, err = file.Write(content)
	for _, step := range []error{err, file.Chmod(info.Mode()), file.Sync(), file.Close()} {
		if step != nil {
			return file.Name(), step
		}
	}
	return file.Name(), nil
}
