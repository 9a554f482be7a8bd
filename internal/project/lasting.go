package project

import (
	"cmp"

	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// ForgetPrograms drops the cached results that depend on the programs' source, after a program has changed. Nothing else may be using the
// tree.
func (t *Tree) ForgetPrograms() {
	t.options.Clear()
	t.written.Clear()
	t.validity.Clear()
	t.uses.byPath = nil
}

// Readjust replaces Adjust, and drops the cached SDKs so that the new function applies. Nothing else may be using the tree.
func (t *Tree) Readjust(adjust func(t *Tree, path string, sdk *SDK)) {
	t.Adjust = adjust
	t.sdks.Clear()
	t.ForgetPrograms()
}

// With returns a tree with the same settings, in which edited overrides the files on disk. It shares only what t has read from the disk.
func (t *Tree) With(edited map[string]*source.File) *Tree {
	return &Tree{
		Edited: edited, Schemas: t.Schemas, Live: t.Live, Flags: t.Flags, RuleNames: t.RuleNames, Required: t.Required,
		original: cmp.Or(t.original, t),
	}
}
