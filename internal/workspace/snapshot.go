// Package workspace is the repository as one run sees it: texts, models, and who imports what.
// A Snapshot never changes, and is shared by all projects and cores.
package workspace

import (
	"maps"
	"path/filepath"
	"sync/atomic"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/memo"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// Reader builds the model of a file.
type Reader func(*source.File) (*model.File, error)

// Snapshot is the repository at one moment. It is safe for concurrent use.
type Snapshot struct {
	Tree *project.Tree
	*disk
	// ID tells what was learnt of one snapshot from what was learnt of another.
	ID uint64
	// overlays hold the texts that differ from the disk's.
	overlays map[string]*document

	graphs     memo.Map[graphKey, graph]
	importers  memo.Map[string, []Importer]
	above      memo.Map[attributeKey, []Importer]
	dependents memo.Map[string, []string]
	// imported and nextDependents hold the files that are one import away, in either direction.
	imported, nextDependents memo.Map[string, []string]
	around                   memo.Map[string, []string]
	mentioning               memo.Map[[2]string, []string]
	nearPulumi               memo.Map[graphKey, []string]
	programs                 memo.Map[*project.Project, []string]
	runners                  memo.Map[string, []*project.Project]
	holding                  memo.Map[holdingKey, []string]
	referrers                memo.Map[string, []string]
	dynamic                  memo.Map[*project.Project, []string]
	anyDynamic               memo.Map[graphKey, bool]
	onlyBuiltIn              memo.Map[graphKey, bool]
	topRoots                 memo.Value[[]string]
}

// disk is what edits do not change, and so all the snapshots of a run share.
type disk struct {
	read Reader
	// tops are the folders that stand for the repository where there is no git checkout.
	tops       []string
	documents  memo.Map[string, *document]
	contents   memo.Map[string, *contents]
	roots      memo.Map[string, string]
	realDirs   memo.Map[string, string]
	remembered memo.Map[any, any]
	locations  memo.Map[locationKey, Module]
	kept       keptModels
	keepsAll   bool
}

var snapshots atomic.Uint64

// New takes a snapshot of a tree, with its unsaved texts.
func New(tree *project.Tree, read Reader, tops []string) *Snapshot {
	s := &Snapshot{Tree: tree, disk: &disk{read: read, tops: tops}, ID: snapshots.Add(1), overlays: map[string]*document{}}
	for path, text := range tree.Edited {
		s.overlays[path] = &document{text: text}
	}
	return s
}

// With returns the snapshot in which some files have other texts. A model that is given with its text is not read again.
func (s *Snapshot) With(texts map[*source.File]*model.File) *Snapshot {
	next := &Snapshot{Tree: s.Tree, disk: s.disk, ID: snapshots.Add(1), overlays: maps.Clone(s.overlays)}
	for text, file := range texts {
		d := &document{text: text}
		if file != nil {
			s.adopt(d, file)
		}
		next.overlays[text.Path] = d
	}
	return next
}

// Root returns the repository that a file lies in: its git checkout, else the outermost folder of the run.
func (s *Snapshot) Root(path string) string {
	dir := project.Dir(path)
	return s.roots.Get(dir, func() string {
		checkout := s.Tree.Checkout(dir)
		if checkout != "" {
			return checkout
		}
		root := dir
		for _, top := range append([]string{s.Tree.ProjectOf(path).Dir}, s.tops...) {
			if project.Within(root, top) {
				root = top
			}
		}
		return root
	})
}

// runRoots returns the repositories that the run was started in.
func (s *Snapshot) runRoots() []string {
	return s.topRoots.Get(func() []string {
		return lists.SortedDistinct(lists.Map(s.tops, func(top string) string { return s.Root(filepath.Join(top, "any")) }))
	})
}
