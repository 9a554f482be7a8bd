package workspace

import (
	"path/filepath"
	"slices"
	"sync/atomic"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
)

// This file is for a client that outlives many edits, as an editor's does. Unlike With, its methods
// let go of what the older snapshot held, so that one must be idle, and is not to be used again.

// Next returns the snapshot of a tree that has other Edited texts: s.Tree itself, or one that its With has made.
// What the tree itself has read, such as manifests, must be as it was.
func (s *Snapshot) Next(tree *project.Tree) *Snapshot {
	tree.ForgetPrograms()
	next := New(tree, s.read, s.tops)
	next.disk = s.disk
	next.takeOver(s)

	// Where an import leads can depend on the text of the file that makes it.
	changedDirs := map[string]bool{}
	for path, d := range next.overlays {
		if s.overlays[path] != d {
			changedDirs[filepath.Dir(path)] = true
		}
	}
	s.locations.Drop(func(key locationKey) bool { return key.module != "" && changedDirs[key.dir] })
	s.remembered.Drop(func(key any) bool { return !next.stillHolds(key) })
	return next
}

// Reread returns the snapshot of a new tree. Only the files whose texts are the same keep their models.
func (s *Snapshot) Reread(tree *project.Tree) *Snapshot {
	next := New(tree, s.read, s.tops)
	for path, d := range s.documents.All() {
		if d.err != nil {
			continue
		}
		text, err := project.ReadText(path)
		if err == nil && text.Text == d.text.Text {
			next.documents.Get(path, func() *document { return d })
		}
	}
	next.takeOver(s)
	return next
}

// takeOver keeps the unsaved texts and the shared models that have not changed, and nothing that was learnt of them.
func (s *Snapshot) takeOver(old *Snapshot) {
	for path, d := range old.overlays {
		d.forgetNotes()
		current := s.overlays[path]
		if current != nil && current.text == d.text {
			s.overlays[path] = d
		}
	}
	for _, d := range old.documents.All() {
		d.forgetNotes()
	}

	kept := slices.DeleteFunc(old.kept.files, func(file *model.File) bool { return s.document(file.Path).text != file.File })
	s.kept = keptModels{}
	for _, file := range kept {
		s.document(file.Path).isKept = true
		s.kept.add(file)
	}
}

// forgetNotes drops what was noted on a model. Notes point into other models, and would keep every old text alive.
func (d *document) forgetNotes() {
	d.isKept = false
	file := d.model.Value()
	if file != nil {
		file.Notes = atomic.Value{}
	}
}

// stillHolds reports whether what is remembered under a key is known to outlast an edit.
func (s *Snapshot) stillHolds(key any) bool {
	switch key := key.(type) {
	case [2]any, oversizedKey: // what the resolvers make of folders and manifests, and texts from the disk
		return true
	case holdsKey:
		return key.document.text != nil && s.document(key.document.text.Path) == key.document
	}
	return false
}
