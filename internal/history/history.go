// Package history reads a checkout's recent commits from its .git folder. It runs no program.
package history

import (
	"crypto/sha1"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/go-git/go-billy/v5/osfs"
	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/cache"
	"github.com/go-git/go-git/v5/plumbing/object"
	"github.com/go-git/go-git/v5/plumbing/storer"
	"github.com/go-git/go-git/v5/storage/filesystem"
	"github.com/go-git/go-git/v5/storage/filesystem/dotgit"

	"github.com/pulumi-migrate/pulumi-migrate/internal/index"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/memo"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

const (
	// Window is how far before the newest commit a change counts as recent.
	Window = 30 * 24 * time.Hour
	// maxCommits bounds the work on a busy branch.
	maxCommits = 1000
)

// Log is the recent commits of the branch that is checked out.
type Log struct {
	// Commits are the first parents from HEAD on, newest first. The last is the one that the recent ones started from.
	Commits []*Commit
	// ReachesBack says that the last is older than the Window. It is not in a shallow clone or a new repository.
	ReachesBack bool
}

// Commit is the files of a checkout at one commit. It is safe for concurrent use.
type Commit struct {
	*checkout
	hash plumbing.Hash
	// loaded is the commit's tree, once it has been needed.
	loaded *object.Tree
}

// checkout is what all the commits of a log share.
type checkout struct {
	top    string
	stored *storage
	// lock guards the storage.
	lock      sync.Mutex
	blobNames memo.Map[string, string]
}

// Open reads the log of the checkout at a folder. One that cannot be read has no commits.
func Open(top string) Log {
	c := &checkout{top: top, stored: openStorage(top)}
	head, err := storer.ResolveReference(c.stored, plumbing.HEAD)
	if err != nil {
		return Log{}
	}
	// A commit's hash fixes all that came before it. Only a log that reaches back is kept, since a shallow clone may be deepened.
	hashes, err := index.Text("log of "+head.Hash().String()+" in "+top, func() (string, error) { return c.recentHashes(head.Hash()) })
	commits := lists.Map(strings.Fields(hashes), func(hash string) *Commit { return &Commit{checkout: c, hash: plumbing.NewHash(hash)} })
	return Log{Commits: commits, ReachesBack: err == nil}
}

var errWithinWindow = errors.New("the commits end within the window")

// recentHashes returns the hashes of a log's commits, with a space between them. Beside those of a log that does not reach back, it returns an error.
func (c *checkout) recentHashes(head plumbing.Hash) (string, error) {
	var hashes []string
	var newest time.Time
	for hash := head; len(hashes) < maxCommits; {
		commit, err := object.GetCommit(c.stored, hash)
		if err != nil {
			break
		}
		if hashes == nil {
			newest = commit.Committer.When
		}
		hashes = append(hashes, hash.String())
		if newest.Sub(commit.Committer.When) > Window {
			return strings.Join(hashes, " "), nil
		}
		if len(commit.ParentHashes) == 0 {
			break
		}
		hash = commit.ParentHashes[0]
	}
	return strings.Join(hashes, " "), errWithinWindow
}

// tree returns the commit's files, or nil if they are missing. The caller holds the lock.
func (c *Commit) tree() *object.Tree {
	if c.loaded == nil {
		commit, err := object.GetCommit(c.stored, c.hash)
		if err == nil {
			c.loaded, _ = commit.Tree()
		}
	}
	return c.loaded
}

// openStorage minds that in a worktree or a submodule, .git is a file that names the folder.
func openStorage(top string) *storage {
	own := pointedTo(filepath.Join(top, ".git"), filepath.Join(top, ".git"))
	common := pointedTo(filepath.Join(own, "commondir"), own)
	objects := cache.NewObjectLRUDefault()
	// By default, go-git opens a pack file again for each object.
	options := filesystem.Options{KeepDescriptors: true}
	s := &storage{Storage: filesystem.NewStorageWithOptions(dotgit.NewRepositoryFilesystem(osfs.New(own), osfs.New(common)), objects, options)}
	alternates, _ := os.ReadFile(filepath.Join(common, "objects", "info", "alternates")) // few clones have any
	for line := range strings.Lines(string(alternates)) {
		dir := strings.TrimSpace(line)
		if !filepath.IsAbs(dir) {
			dir = filepath.Join(common, "objects", dir)
		}
		s.lenders = append(s.lenders, filesystem.NewStorageWithOptions(osfs.New(filepath.Dir(dir)), objects, options))
	}
	return s
}

// storage also has the objects that a clone borrows, as one does that CI makes with --reference.
type storage struct {
	*filesystem.Storage
	lenders []*filesystem.Storage
}

// EncodedObject implements storer.EncodedObjectStorer.
func (s *storage) EncodedObject(kind plumbing.ObjectType, hash plumbing.Hash) (plumbing.EncodedObject, error) {
	found, err := s.Storage.EncodedObject(kind, hash)
	for _, lender := range s.lenders {
		if err != nil {
			found, err = lender.EncodedObject(kind, hash)
		}
	}
	return found, err
}

// pointedTo returns the folder that a file of git's names, or otherwise if there is no such file.
func pointedTo(file, otherwise string) string {
	text, err := os.ReadFile(file)
	if err != nil {
		return otherwise
	}
	dir := strings.TrimSpace(strings.TrimPrefix(string(text), "gitdir:"))
	if filepath.IsAbs(dir) {
		return dir
	}
	return filepath.Join(filepath.Dir(file), dir)
}

// entry returns that of an absolute path, or nil.
func (c *Commit) entry(path string) *object.TreeEntry {
	relative, err := filepath.Rel(c.top, path)
	if c.tree() == nil || err != nil {
		return nil
	}
	entry, _ := c.tree().FindEntry(filepath.ToSlash(relative))
	return entry
}

// Version returns a text that is the same for two commits only if a file is, and "" where there is no such file.
func (c *Commit) Version(path string) string {
	c.lock.Lock()
	defer c.lock.Unlock()
	entry := c.entry(path)
	if entry == nil {
		return ""
	}
	return entry.Hash.String()
}

// HasText reports whether a file had exactly a text. It is much quicker than Text, which unpacks the file.
func (c *Commit) HasText(path, text string) bool {
	return c.Version(path) == c.blobNames.Get(text, func() string { return blobName(text) })
}

// blobName returns git's name for a text. go-git takes several times as long for it, since it looks for forged collisions.
func blobName(text string) string {
	hash := sha1.New()
	_, _ = fmt.Fprintf(hash, "blob %d\x00", len(text)) // a hash takes every write
	_, _ = hash.Write(source.Bytes(text))
	return hex.EncodeToString(hash.Sum(nil))
}

// Paths returns the absolute ones of all the files.
func (c *Commit) Paths() (paths []string) {
	c.lock.Lock()
	defer c.lock.Unlock()
	if c.tree() == nil {
		return nil
	}
	walker := object.NewTreeWalker(c.tree(), true, nil)
	defer walker.Close()
	for {
		name, entry, err := walker.Next()
		if err != nil {
			return paths
		}
		if entry.Mode.IsFile() {
			paths = append(paths, filepath.Join(c.top, name))
		}
	}
}

// Text returns a file as it was, or nil.
func (c *Commit) Text(path string) *source.File {
	c.lock.Lock()
	defer c.lock.Unlock()
	entry := c.entry(path)
	if entry == nil {
		return nil
	}
	blob, err := c.tree().TreeEntryFile(entry)
	if err != nil {
		return nil
	}
	reader, err := blob.Reader()
	if err != nil {
		return nil
	}
	defer func() { _ = reader.Close() }()
	content := make([]byte, blob.Size)
	_, err = io.ReadFull(reader, content)
	if err != nil {
		return nil
	}
	file, _ := source.Decode(path, content)
	return file
}
