package project

import (
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/manifest"
	"github.com/pulumi-migrate/pulumi-migrate/internal/memo"
)

// folder is a cached directory listing, with results derived from it. Most lookups visit all the folders above a file, so each folder links
// to its parent.
type folder struct {
	path    string
	entries []fs.DirEntry
	err     error
	parent  atomic.Pointer[folder]

	claims    memo.Value[[]*manifest.Project]
	manifests memo.Value[[]string]
}

func (t *Tree) list(dir string) *folder {
	return t.listings.Get(dir, func() *folder {
		if t.original != nil {
			listed := t.original.list(dir)
			return &folder{path: dir, entries: listed.entries, err: listed.err}
		}
		entries, err := os.ReadDir(dir)
		return &folder{path: dir, entries: entries, err: err}
	})
}

// upwards yields a folder and those above it, nearest first.
func (t *Tree) upwards(dir string) iter.Seq[*folder] {
	return func(yield func(*folder) bool) {
		for f := t.list(dir); yield(f); f = f.parent.Load() {
			parent, name := cut(f.path)
			if name == "" || parent == "" {
				return
			}
			if f.parent.Load() == nil {
				f.parent.Store(t.list(parent))
			}
		}
	}
}

// isCheckout reports whether the folder is the top of a git checkout.
func (f *folder) isCheckout() bool { return f.entry(".git") != nil }

// Entries returns a folder's entries, or nil if it cannot be read.
func (t *Tree) Entries(dir string) []fs.DirEntry { return t.list(dir).entries }

// cut is filepath.Dir and filepath.Base for a path that is already clean. It skips their cleaning, which takes much of a walk's time.
func cut(path string) (dir, name string) {
	dir, name = filepath.Split(path)
	isBelowRoot := len(dir) > len(filepath.VolumeName(dir))+len("/")
	if isBelowRoot {
		dir = dir[:len(dir)-1]
	}
	return dir, name
}

// Dir is filepath.Dir for a path of the tree, which is absolute and clean.
func Dir(path string) string {
	dir, _ := cut(path)
	return dir
}

func (t *Tree) entry(dir, name string) fs.DirEntry { return t.list(dir).entry(name) }

func (f *folder) entry(name string) fs.DirEntry {
	byName := func(e fs.DirEntry, name string) int { return strings.Compare(e.Name(), name) }
	i, found := slices.BinarySearchFunc(f.entries, name, byName)
	if !found {
		return nil
	}
	return f.entries[i]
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

// FolderAround returns the nearest of dir and the folders above it that holds all the paths.
func FolderAround(dir string, paths ...string) string {
	for _, path := range paths {
		for !Within(path, dir) && filepath.Dir(dir) != dir {
			dir = filepath.Dir(dir)
		}
	}
	return dir
}

// Nearest returns the closest file with one of the names in dir or above it, or "".
func (t *Tree) Nearest(dir string, names ...string) string {
	for ancestor := range t.upwards(dir) {
		name := lists.Find(names, func(name string) bool { return ancestor.entry(name) != nil })
		if name != "" {
			return filepath.Join(ancestor.path, name)
		}
	}
	return ""
}

// FolderWith returns the closest of dir and its ancestors that contains one of the marks (file names), or "". A later mark counts only if no
// folder contains an earlier mark.
func (t *Tree) FolderWith(dir string, marks ...string) string {
	folder, _ := cut(lists.FirstNonZero(marks, func(mark string) string { return t.Nearest(dir, mark) }))
	return folder
}

// Checkout returns the top of the git checkout that a folder lies in, or "".
func (t *Tree) Checkout(dir string) string { return t.FolderWith(dir, ".git") }

// RealPath resolves the links on the way to a file that need not exist.
func RealPath(path string) string {
	path, _ = filepath.Abs(path) // fails only with no working directory, which the run reports
	resolved, err := filepath.EvalSymlinks(path)
	isRoot := filepath.Dir(path) == path
	if err == nil || isRoot {
		return resolved
	}
	return filepath.Join(RealPath(filepath.Dir(path)), filepath.Base(path))
}
