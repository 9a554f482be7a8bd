package flow

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/library"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/workspace"
)

// This file follows a top-level name forwards, into the other files that can name it.

// reader is an expression in another file, and the steps from there to a top-level name.
type reader struct {
	node  *model.Node
	steps []string
}

type readers struct {
	list     []reader
	complete Answer
}

type readersKey string

func unreadable(path string, about *model.Node) Answer {
	return Unknown(about, "%s may use the value, and could not be read", filepath.Base(path))
}

// readElsewhere follows the value of a global into the other files.
func (t *useSearch) readElsewhere(assign *model.Node, path *Path) {
	b := assign.Binding
	isIndex := b.File.Traits.ExportsOutputs && strings.HasPrefix(filepath.Base(b.File.Path), "index.")
	if isIndex && filepath.Dir(b.File.Path) == t.Tree.ProjectOf(b.File.Path).Dir {
		t.use(Exported, assign.Value(), path)
	}
	all := t.readersOfVariable(b, assign.Value())
	isWithinModule := path != nil && path.Holder.Is(model.Import) && assign.Value().Root().Is(model.Import)
	if isWithinModule {
		split := t.importersOf(b, all.list)
		all.list = split.naming
		if split.blind != nil {
			t.passOn(b)
		}
	}
	for _, r := range all.list {
		t.intoReader(r, path)
	}
	t.lose(Hidden, all.complete, path)
}

func (p *Program) readersOfVariable(b *model.Binding, about *model.Node) readers {
	return p.readersOf(b.File, strings.TrimPrefix(b.Name, model.Export), about)
}

func (t *useSearch) intoReader(r reader, path *Path) {
	for _, step := range slices.Backward(r.steps) {
		path = &Path{Key: step, Holder: t.firstLike(r.node), Rest: path}
	}
	t.forward(r.node, path, nil)
}

// firstLike returns the first import in a file of the same module as n, or n if that is no import. `import a.b` and `import a.c` both
// define a, and with one holder for both, the references to a are followed once.
func (p *Program) firstLike(n *model.Node) *model.Node {
	if n.Kind != model.Import {
		return n
	}
	return lists.Find(p.importsOf(n.File), func(other *model.Node) bool { return other.Text == n.Text })
}

// IsUnshared answers whether no other file imports a top-level name from the file that declares it.
func (p *Program) IsUnshared(b *model.Binding) Answer {
	if b.Private || !b.IsGlobal() || len(b.Defs) == 0 {
		return Yes
	}
	at := b.Defs[0].Value()
	for _, importer := range p.Importers(b.File.Path) {
		mayTakeIt := importer.Names == nil || slices.Contains(importer.Names, b.Name)
		if importer.Path != b.File.Path && mayTakeIt && p.Mentions(importer.Path, b.Name) {
			return Unknown(at, "%s may import the value from here", filepath.Base(importer.Path))
		}
	}
	return Yes
}

func (p *Program) readersOf(file *model.File, name string, about *model.Node) readers {
	if isEntryPoint(file) {
		return readers{complete: Yes}
	}
	all := Noted(p, file, readersKey(name), func() readers {
		f := &readerFinder{Program: p, name: name, seen: map[*model.File]bool{}}
		f.complete = Yes
		f.addNeighbours(file)
		f.addImporters(file)
		return f.readers
	})
	all.complete = all.complete.And(p.isOnlyInSight(file))
	all.complete.At = cmp.Or(all.complete.At, about)
	return all
}

type readerFinder struct {
	*Program
	readers
	name string
	seen map[*model.File]bool
}

func (f *readerFinder) filesOf(paths []string) []*model.File {
	files, complete := f.read(paths, f.name, nil)
	f.complete = f.complete.And(complete)
	return files
}

// addBare adds the places where a file uses the name and does not declare it.
func (f *readerFinder) addBare(file *model.File) {
	f.add(file.Named(f.name), func(n *model.Node) bool { return n.Kind == model.Name })
}

func (f *readerFinder) addNeighbours(file *model.File) {
	if !file.Traits.IsCompiled {
		return
	}
	for _, other := range f.filesOf(f.Mentioning(f.neighbours(file), f.name)) {
		f.addBare(other)
		if !hasModules(file) {
			// The name may be qualified by its package, or be the last segment of an import of a class's members.
			f.add(other.Named(f.name), func(n *model.Node) bool { return n.Kind == model.Member && n.Root().Binding == nil })
			f.add(f.importsOf(other), func(n *model.Node) bool { return strings.HasSuffix(n.Text, "."+f.name) })
		}
	}
}

func (f *readerFinder) addImporters(file *model.File) {
	if f.seen[file] || !hasModules(file) {
		return
	}
	f.seen[file] = true
	var paths []string
	for _, importer := range f.Importers(file.Path) {
		// An importer of the whole module may pass the module on as a value, except in compiled languages, where a package is not a value.
		isWhole := importer.Names == nil && (!file.Traits.IsCompiled || f.Mentions(importer.Path, f.name))
		if isWhole || slices.Contains(importer.Names, f.name) {
			paths = append(paths, importer.Path)
		}
	}
	module := f.ModuleOf(file.Path)
	for _, importer := range f.filesOf(lists.Distinct(paths)) {
		for _, imported := range f.ownImports(importer) {
			if project.Within(module.Location, imported.location) {
				f.addImport(imported, module)
			}
		}
	}
}

// ownImport is an import, and one of the repository's modules that it may lead to.
type ownImport struct {
	node     *model.Node
	location string
}

type ownImportsKey struct{}

func (p *Program) ownImports(file *model.File) []ownImport {
	return Noted(p, file, ownImportsKey{}, func() (imports []ownImport) {
		for _, n := range p.importsOf(file) {
			if p.isImportedAgain(n) {
				continue
			}
			for _, candidate := range p.Candidates(file.Path, n.Text) {
				imports = append(imports, ownImport{n, candidate.Location})
			}
		}
		return imports
	})
}

// isImportedAgain reports whether a later import of the same module replaces n before anything reads it, as `import a.c` does `import a.b`.
func (p *Program) isImportedAgain(n *model.Node) bool {
	assign := n.Parent
	if !assign.Is(model.Assign) || assign.Binding == nil {
		return false
	}
	last := assign.Binding.Defs[len(assign.Binding.Defs)-1]
	return last != assign && isSameImport(assign, last) && !slices.ContainsFunc(assign.Binding.Refs, func(ref *model.Node) bool { return p.sees(ref, assign) })
}

// addImport adds a reader for an import of the module, or of a parent package that has the module as an attribute.
func (f *readerFinder) addImport(imported ownImport, module workspace.Module) {
	n, below := imported.node, strings.TrimPrefix(module.Location, imported.location)
	if below != "" && n.File.Traits.IsCompiled {
		return
	}
	isWildcard := n.Parent == nil && slices.ContainsFunc(n.File.Imports, func(decl *model.ImportDecl) bool { return decl.Value == n && decl.Binding == nil })
	steps := append(strings.FieldsFunc(below, func(c rune) bool { return c == filepath.Separator }), f.name)
	takesDefault := n.Parent.Is(model.Member) && hasRole(n.Parent, library.DefaultExport)
	switch {
	case isWildcard && below == "":
		f.addBare(n.File)
		f.addImporters(n.File) // a wildcard import re-exports the name
	case isWildcard:
	case takesDefault && f.exported(module, "default", 0) == nil:
		// With no default export, the default is the module itself.
		f.list = append(f.list, reader{n, steps}, reader{n.Parent, steps})
	case f.name == "default" && !takesDefault:
		// `module.exports = value` makes the module that value.
		f.list = append(f.list, reader{n, steps}, reader{node: n})
	default:
		f.list = append(f.list, reader{n, steps})
	}
}

type inSightKey struct{}

// isOnlyInSight answers whether all the code that can import a file does so by name, within the repository.
func (p *Program) isOnlyInSight(file *model.File) Answer {
	return Noted(p, file, inSightKey{}, func() Answer {
		importer := p.DynamicImporter(file.Path)
		if importer != "" {
			return Unknown(nil, "%s imports modules by computed names", filepath.Base(importer))
		}
		if p.IsLibrary(file) {
			return Outside(nil, "the code is in a library, which other repositories may use")
		}
		return Yes
	})
}

// IsLibrary reports whether a file may have users outside the repository: the file is not part of a program, and
// is either published or imported by no file in the repository.
func (p *Program) IsLibrary(file *model.File) bool {
	if p.Tree.ProjectOf(file.Path).File != "" || p.runsItself(file) {
		return false
	}
	return p.IsPublished(file.Path) || hasModules(file) && !file.Traits.IsCompiled && len(p.Importers(file.Path)) == 0
}

// runsItself reports whether a file is where a program starts, or declares resources as soon as it is loaded.
func (p *Program) runsItself(file *model.File) bool {
	if isEntryPoint(file) {
		return true
	}
	mark := file.Traits.EntryMark
	if mark != "" {
		return len(p.Mentioning(p.neighbours(file), mark)) > 0
	}
	for call := range file.All(model.Call) {
		if call.Scope.Function().Node != nil {
			continue
		}
		target := p.calleeAt(nearby, call)
		isResource := target.symbol != nil && !target.isRecord
		if isResource || call.Parent == nil && target.functions != nil {
			return true
		}
	}
	return false
}

func isEntryPoint(file *model.File) bool {
	return hasModules(file) && lang.Of(file.Path).Modules.IsEntryPoint(file.Path)
}

// add records as readers the nodes that isWanted accepts.
func (f *readerFinder) add(nodes []*model.Node, isWanted func(*model.Node) bool) {
	for _, n := range lists.Filter(nodes, isWanted) {
		f.list = append(f.list, reader{node: n})
	}
}
