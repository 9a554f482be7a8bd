// Package project finds files, Pulumi projects, their pinned versions and their settings.
package project

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"syscall"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/manifest"
	"github.com/pulumi-migrate/pulumi-migrate/internal/memo"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
	"github.com/pulumi-migrate/pulumi-migrate/internal/state"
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
	// Live is the stacks whose state the run was given, or nil.
	Live *state.Live
	// Flags override settings files, which may name any of RuleNames.
	Flags     Settings
	RuleNames []string
	// Required, if set, is a rule that runs whatever the settings select.
	Required string
	// Adjust, if set, may change each SDK after its version and catalog are found.
	Adjust func(t *Tree, path string, sdk *SDK)

	// original is the tree that reads the disk for this one, or nil.
	original *Tree

	settingsFiles memo.Map[string, string]
	settings      memo.Map[string, *Settings]
	listings      memo.Map[string, *folder]
	walks         memo.Map[string, []walkStep]
	projects      memo.Map[string, *Project]

	reader         memo.Map[bool, *manifest.Reader]
	folderSettings memo.Map[settingKey, []setting]
	texts          memo.Map[string, readResult]
	sdks           memo.Map[sdkKey, *SDK]
	cores          memo.Map[sdkKey, *SDK]
	options        memo.Map[optionKey, *SDK]
	written        memo.Map[writtenKey, *SDK]
	validity       memo.Map[validityKey, []*catalog.Provider]
	installed      memo.Map[string, *catalog.Provider]
	uses           usage

	ownPackages    memo.Map[string, map[string]Origin]
	catalogFolders memo.Map[string, catalog.Folder]
	catalogFailure failure
	rowFiles       memo.Map[string, []string]
	learnt         memo.Map[any, any]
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
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0) // without O_NONBLOCK, opening a FIFO would hang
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
