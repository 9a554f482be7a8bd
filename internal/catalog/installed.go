package catalog

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"

	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// cacheFormat changes whenever the stored form or the scanner does.
const cacheFormat = 1

// Installed reads the generated Python package in dir. What it reads is cached for the user,
// keyed by the package's place, its version and the time it was installed.
func Installed(name, dir string, v version.Version) *Provider {
	info, err := os.Stat(filepath.Join(dir, "_utilities.py"))
	if err != nil {
		return nil // not a generated SDK
	}
	sdk := os.DirFS(dir)
	key := fmt.Sprint(cacheFormat, Date, dir, v, info.ModTime().UnixNano())
	paths := cached(key, func() (string, error) { return strings.Join(pythonModules(sdk, ""), "\n"), nil })
	p := newProvider(name, v, strings.Split(paths, "\n"), func(path string) string {
		return cached(key+"/"+path, func() (string, error) {
			types, err := readPythonModule(sdk, name, path)
			return encodeModule(types, true), err
		})
	})
	p.Local = true
	return p
}

// cached never fails: a cache that cannot be used costs only time, and a module that cannot be
// read is unknown, so nothing is claimed of it.
func cached(key string, compute func() (string, error)) string {
	root, rootErr := os.UserCacheDir()
	path := filepath.Join(root, "pulumi-migrate", fmt.Sprintf("%x", sha256.Sum256([]byte(key))))
	if text, err := os.ReadFile(path); rootErr == nil && err == nil {
		return string(text)
	}
	text, err := compute()
	if err == nil && rootErr == nil && os.MkdirAll(filepath.Dir(path), 0o700) == nil {
		_ = atomic.WriteFile(path, strings.NewReader(text))
	}
	return text
}
