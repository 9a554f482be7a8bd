package fixers

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// importer gathers what a file's edits need of its imports.
type importer struct {
	file *model.File
	// replaced holds the roots of the references that are rewritten, and the import that each will need.
	replaced map[*model.Node][]string
	added    []addition
	dropped  map[*model.ImportDecl]bool
}

type addition struct {
	anchor *model.ImportDecl
	path   []string
	local  string
	// named imports one name from a module, and not the module.
	named bool
}

func newImporter(file *model.File, intents []intent) *importer {
	im := &importer{file: file, replaced: map[*model.Node][]string{}, dropped: map[*model.ImportDecl]bool{}}
	for _, intent := range intents {
		for _, piece := range intent.text {
			if n := piece.name; n != nil && n.from != nil && intent.Span == n.like.Span {
				_, im.replaced[n.like.Root()] = n.rootPaths()
			}
		}
	}
	return im
}

func pathOf(decl *model.ImportDecl) []string {
	parts := []string{decl.Value.Text}
	if decl.Value.Kind == model.Member {
		parts = []string{decl.Value.X.Text, decl.Value.Text}
	}
	return spelling.Segments(decl.Value.File.Language, parts)
}

func (im *importer) declOf(b *model.Binding, path []string) *model.ImportDecl {
	for _, decl := range im.file.Imports {
		if b != nil && decl.Binding == b && slices.Equal(pathOf(decl), path) {
			return decl
		}
	}
	return nil
}

// isMoving reports whether every use of an import is rewritten to need one and the same other import.
func (im *importer) isMoving(decl *model.ImportDecl) bool {
	if decl == nil || len(decl.Binding.Refs) == 0 {
		return false
	}
	to := im.replaced[decl.Binding.Refs[0]]
	return to != nil && !slices.Equal(to, pathOf(decl)) &&
		!slices.ContainsFunc(decl.Binding.Refs, func(ref *model.Node) bool { return !slices.Equal(im.replaced[ref], to) })
}

// isUsable reports whether an import's name means it at a node, and will go on doing so.
func (im *importer) isUsable(decl *model.ImportDecl, at *model.Node) bool {
	conditional := im.file.Language == model.Python && decl.Binding.IsGlobal() && im.file.Indent(decl.Statement.Start) != ""
	return im.file.Lookup(at.Scope, decl.Binding.Name, at.Start) == decl.Binding && decl.Statement.Start < at.Start && !conditional && !im.isMoving(decl)
}

// isTaken reports whether a name already means something other than path.
func (im *importer) isTaken(local string, path []string) bool {
	for _, other := range im.added {
		if other.local == local {
			return !slices.Equal(other.path, path)
		}
	}
	return im.file.Scope.Bindings[local] != nil || slices.ContainsFunc(im.file.Nodes, func(n *model.Node) bool { return n.Kind == model.Name && n.Text == local })
}

// qualifies reports whether the language can name anything in full, with no import.
func (im *importer) qualifies() bool {
	return slices.Contains([]model.Language{model.Java, model.Kotlin, model.CSharp}, im.file.Language)
}

func (im *importer) add(anchor *model.ImportDecl, path []string, local string, named bool) {
	if !slices.ContainsFunc(im.added, func(other addition) bool { return other.local == local }) {
		im.added = append(im.added, addition{anchor, path, local, named})
	}
}

func (im *importer) edits() []source.Edit {
	var edits []source.Edit
	var removed []*model.ImportDecl
	for _, a := range im.added {
		anchor, path, module := a.anchor, pathOf(a.anchor), a.path[:len(a.path)-1]
		listed := anchor.Value.Kind == model.Member && !anchor.Value.Has(model.Implicit) && !im.qualifies()
		line, text := anchor.Statement, im.statementText(a)
		if im.file.Language == model.Go && isAt(im.file, anchor.Statement.End-1, ")") {
			line, text = anchor.Item, im.itemText(a)
		}
		switch {
		case listed && a.named && slices.Equal(module, path[:len(path)-1]):
			edits = append(edits, im.addItem(a))
		case listed && im.movesWhole(anchor, module):
			edits = append(edits, source.Replace(anchor.Value.X.Span, im.moduleText(module, anchor)), source.Replace(anchor.Item, im.itemText(a)))
		case im.dropped[anchor] && (line == anchor.Item || len(siblingsOf(im.file, anchor)) == 1):
			edits = append(edits, source.Replace(line, text))
		default:
			if im.dropped[anchor] {
				removed = append(removed, anchor)
			}
			edits = append(edits, im.addLine(a, line, text))
		}
	}
	return append(edits, removeImports(im.file, removed)...)
}

// movesWhole reports whether every name of a statement is replaced by one from the same module.
func (im *importer) movesWhole(anchor *model.ImportDecl, module []string) bool {
	return !slices.ContainsFunc(siblingsOf(im.file, anchor), func(decl *model.ImportDecl) bool {
		return !im.dropped[decl] || !slices.ContainsFunc(im.added, func(a addition) bool { return a.anchor == decl && slices.Equal(a.path[:len(a.path)-1], module) })
	})
}

func (im *importer) addItem(a addition) source.Edit {
	file, item := im.file, a.anchor.Item
	switch comma := commaAfter(file, item.End); {
	case im.dropped[a.anchor]:
		return source.Replace(item, im.itemText(a))
	case file.StartsLine(item.Start) && comma > item.End && nextToken(file, comma) > file.LineEnd(comma):
		return source.Insert(file.NextLine(comma), file.Indent(item.Start)+im.itemText(a)+","+file.Newline(comma))
	}
	return source.Insert(item.End, ", "+im.itemText(a))
}

// addLine puts a new import after the one it is modelled on. The standard library's go first.
func (im *importer) addLine(a addition, after source.Span, text string) source.Edit {
	file, at := im.file, im.file.NextLine(after.End)
	if a.path[0] == "typing" && file.StartsLine(after.Start) {
		at = file.LineStart(after.Start)
	}
	return source.Insert(at, file.Indent(after.Start)+text+file.Newline(after.End))
}

func (im *importer) moduleText(path []string, anchor *model.ImportDecl) string {
	if im.file.Language != model.TypeScript && im.file.Language != model.Go {
		return strings.Join(path, ".")
	}
	quote := anchor.Value.Root().Source()[:1]
	return quote + strings.Join(path, "/") + quote
}

// nameOf returns the name that an import declares unless it is given another.
func (im *importer) nameOf(path []string) string {
	last := len(path) - 1
	if im.file.Language == model.Go && spelling.IsMajor(path[last]) && !slices.Contains(path, "go") {
		last--
	}
	return path[last]
}

func (im *importer) itemText(a addition) string {
	last := im.nameOf(a.path)
	switch {
	case im.file.Language == model.Go && a.local == last:
		return im.moduleText(a.path, a.anchor)
	case im.file.Language == model.Go:
		return a.local + " " + im.moduleText(a.path, a.anchor)
	case a.local == last:
		return last
	}
	return last + " as " + a.local
}

func (im *importer) statementText(a addition) string {
	module, like := im.moduleText(a.path[:len(a.path)-1], a.anchor), im.file.Slice(a.anchor.Statement)
	end := like[len(strings.TrimSuffix(like, ";")):]
	switch language := im.file.Language; {
	case language == model.Go:
		return "import " + im.itemText(a)
	case language == model.CSharp:
		return "using " + a.local + " = " + im.moduleText(a.path, a.anchor) + end
	case language == model.Python && a.named:
		return "from " + module + " import " + im.itemText(a)
	case language == model.Python:
		return "import " + im.moduleText(a.path, a.anchor) + " as " + a.local
	case language != model.TypeScript:
		return "import " + module + "." + im.itemText(a) + end
	case a.named:
		return "import { " + im.itemText(a) + " } from " + module + end
	case strings.HasPrefix(like, "import"):
		return "import * as " + a.local + " from " + im.moduleText(a.path, a.anchor) + end
	}
	return "const " + a.local + " = require(" + im.moduleText(a.path, a.anchor) + ")" + end
}
