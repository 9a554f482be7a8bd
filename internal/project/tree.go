// Package project finds files, Pulumi projects, their pinned versions and their settings.
package project

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/manifest"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// MaxFileSize is the size past which a source file is refused.
const MaxFileSize = 2 << 20

// ErrTooLarge refuses a file past MaxFileSize.
var ErrTooLarge = fmt.Errorf("larger than the limit of %d MB", MaxFileSize>>20)

// Tree is the file system as one run sees it. Paths are absolute. It is safe for concurrent use,
// except that Edited must not change while it is being read.
type Tree struct {
	// Edited holds files that were fixed but not yet written.
	Edited map[string]*source.File
	// Schemas override what projects install. Keys are folded provider names.
	Schemas map[string]*catalog.Provider
	// Flags override settings files, which may name any of RuleNames.
	Flags     Settings
	RuleNames []string
	// Adjust, if set, has the last word on each SDK.
	Adjust func(t *Tree, path string, sdk *SDK)

	settingsFiles memo[string, string]
	settings      memo[string, *Settings]
	listings      memo[string, listing]
	walks         memo[string, []walkStep]
	projects      memo[string, *Project]

	reader    memo[bool, *manifest.Reader]
	texts     memo[string, readResult]
	claims    memo[string, []*manifest.Project]
	sdks      memo[sdkKey, *SDK]
	options   memo[optionKey, *SDK]
	written   memo[writtenKey, *SDK]
	validity  memo[validityKey, []bool]
	installed memo[string, *catalog.Provider]
	uses      usage

	catalogFolders memo[string, *catalog.Folder]
	catalogFailure failure
}

// memo computes each value once, however many goroutines ask.
type memo[K comparable, V any] struct{ values sync.Map }

func (m *memo[K, V]) get(key K, compute func() V) V {
	value, ok := m.values.Load(key)
	if !ok {
		value, _ = m.values.LoadOrStore(key, sync.OnceValue(compute))
	}
	return value.(func() V)()
}

type listing struct {
	entries []fs.DirEntry
	err     error
}

func (t *Tree) list(dir string) listing {
	return t.listings.get(dir, func() listing {
		entries, err := os.ReadDir(dir)
		return listing{entries, err}
	})
}

// Entries returns what a folder holds, or nothing if it cannot be read.
func (t *Tree) Entries(dir string) []fs.DirEntry { return t.list(dir).entries }

// cut is filepath.Dir and filepath.Base for a path that is clean already, as cleaning is a good part of a walk's time.
func cut(path string) (dir, name string) {
	dir, name = filepath.Split(path)
	isBelowRoot := len(dir) > len(filepath.VolumeName(dir))+len("/")
	if isBelowRoot {
		dir = dir[:len(dir)-1]
	}
	return dir, name
}

func (t *Tree) entry(dir, name string) fs.DirEntry {
	entries := t.Entries(dir)
	byName := func(e fs.DirEntry, name string) int { return strings.Compare(e.Name(), name) }
	i, found := slices.BinarySearchFunc(entries, name, byName)
	if !found {
		return nil
	}
	return entries[i]
}

// Exists reports whether there is anything at path.
func (t *Tree) Exists(path string) bool { return t.entry(cut(path)) != nil }

// IsDir reports whether path is a folder, or a link to one.
func (t *Tree) IsDir(path string) bool {
	entry := t.entry(cut(path))
	if entry == nil {
		return false
	}
	if entry.Type() == fs.ModeSymlink {
		return t.list(path).err == nil
	}
	return entry.IsDir()
}

// Text returns a source file as it now stands in this run.
func (t *Tree) Text(path string) (*source.File, error) {
	edited := t.Edited[path]
	if edited != nil {
		return edited, nil
	}
	return read(path, MaxFileSize)
}

// ReadText reads a file that is not source, and so has no limit on its size.
func ReadText(path string) (*source.File, error) { return read(path, math.MaxInt64) }

func read(path string, limit int64) (*source.File, error) {
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0) // or opening a FIFO would hang
	if err != nil {
		return nil, Cause(err)
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, Cause(err)
	case !info.Mode().IsRegular():
		return nil, errors.New("not a regular file")
	case info.Size() > limit:
		return nil, ErrTooLarge
	}
	raw := make([]byte, info.Size())
	_, err = io.ReadFull(file, raw)
	if err != nil {
		return nil, Cause(err)
	}
	return source.Decode(path, raw)
}

// Cause drops the operation and the path from a file system error: reports name the file themselves.
func Cause(err error) error {
	pathError, ok := errors.AsType[*fs.PathError](err)
	if ok {
		return pathError.Err
	}
	linkError, ok := errors.AsType[*os.LinkError](err)
	if ok {
		return linkError.Err
	}
	return err
}

// Ancestors returns dir and the folders above it, nearest first.
func Ancestors(dir string) []string {
	dirs := append(make([]string, 0, 8), dir)
	for {
		parent, name := cut(dir)
		if name == "" || parent == "" {
			return dirs
		}
		dirs = append(dirs, parent)
		dir = parent
	}
}

// Within reports whether path is dir or lies below it.
func Within(path, dir string) bool {
	rest, ok := strings.CutPrefix(path, strings.TrimSuffix(dir, string(filepath.Separator)))
	endsAtName := rest == "" || rest[0] == filepath.Separator // /ab is not within /a
	return ok && endsAtName
}

// Nearest returns the closest file with one of the names in dir or above it, or "".
func (t *Tree) Nearest(dir string, names ...string) string {
	for _, ancestor := range Ancestors(dir) {
		for _, name := range names {
			if t.entry(ancestor, name) != nil {
				return filepath.Join(ancestor, name)
			}
		}
	}
	return ""
}
