package flow

import (
	"cmp"
	"path/filepath"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
)

// module looks a path up in an imported module. One that is not the project's own ends the search.
func (s *search) module(n *model.Node, path *Path, c Context) []Source {
	b, rest, whole := s.imported(n, path)
	switch {
	case b != nil && len(b.Defs) > 0:
		return s.binding(b, b.Defs, rest, c)
	case whole:
		return unknown(n, c)
	}
	return found(n, path, c)
}

// imported finds the binding that a path names within an import. local says that the module is the project's own.
func (p *Program) imported(n *model.Node, path *Path) (b *model.Binding, rest *Path, local bool) {
	switch n.File.Language {
	case model.Java, model.Kotlin, model.CSharp:
		if !strings.HasPrefix(n.Text, "com.pulumi") && !strings.HasPrefix(n.Text, "Pulumi") {
			for step := path; step != nil && b == nil; step = step.Rest {
				b, rest = p.declared(n.File, step.Key), step.Rest
			}
		}
		return b, rest, b != nil
	}
	location := p.locate(n)
	if location == "" || path.Any {
		return nil, nil, location != ""
	}
	if n.File.Language == model.Go {
		return p.inPackage(location, path.Key), path.Rest, true
	}
	for ; path != nil; path = path.Rest {
		// A package's own `from . import x` means the submodule, not itself.
		if b = p.exported(p.moduleFile(location), path.Key, 0); b != nil && b.File != n.File {
			return b, path.Rest, true
		}
		if n.File.Language == model.TypeScript {
			if whole := p.exported(p.moduleFile(location), "default", 0); whole != nil || path.Key != "default" {
				return whole, path, true
			}
			continue
		}
		location = filepath.Join(location, path.Key)
	}
	return nil, nil, false
}

// exported finds a name among a module's own, and those that it passes on with a wildcard.
func (p *Program) exported(file *model.File, name string, depth int) *model.Binding {
	if file == nil || depth > 8 {
		return nil
	}
	if b := cmp.Or(file.Scope.Bindings[model.Export+name], file.Scope.Bindings[name]); b != nil && !b.Private {
		return b
	}
	return p.throughWildcards(file, name, depth)
}

func (p *Program) throughWildcards(file *model.File, name string, depth int) *model.Binding {
	for _, decl := range file.Imports {
		if decl.Binding != nil || p.locate(decl.Value) == "" {
			continue
		}
		var b *model.Binding
		if file.Language == model.Go {
			b = p.inPackage(p.locate(decl.Value), name)
		} else if other := p.moduleFile(p.locate(decl.Value)); other != file {
			b = p.exported(other, name, depth+1)
		}
		if b != nil {
			return b
		}
	}
	return nil
}

// elsewhere finds a name that a file uses and does not declare.
func (p *Program) elsewhere(n *model.Node) *model.Binding {
	switch n.File.Language {
	case model.Python:
		return p.throughWildcards(n.File, n.Text, 0)
	case model.Go:
		if b := p.inPackage(filepath.Dir(n.File.Path), n.Text); b != nil {
			return b
		}
		return p.throughWildcards(n.File, n.Text, 0)
	case model.Java, model.Kotlin, model.CSharp:
		return p.declared(n.File, n.Text)
	}
	return nil
}

func (p *Program) inPackage(dir, name string) *model.Binding {
	var sibling *model.File
	for _, entry := range p.Tree.Entries(dir) {
		path := filepath.Join(dir, entry.Name())
		if filepath.Ext(path) != ".go" || !p.mentions(path, name[strings.IndexByte(name, '.')+1:]) {
			continue
		}
		if sibling = p.File(path); sibling != nil {
			if b := sibling.Scope.Bindings[name]; b != nil && !b.Private {
				return b
			}
		}
	}
	return nil
}

func (p *Program) mentions(path, word string) bool {
	if file, known := p.files[path]; known {
		return file != nil
	}
	return p.Tree.Mentions(path, word)
}

// declared finds a top-level name in any file of a project whose language has no module files.
func (p *Program) declared(from *model.File, name string) *model.Binding {
	for _, path := range p.Tree.Mentioning(p.Tree.ProjectOf(from.Path), from.Language, name) {
		if file := p.File(path); file != nil {
			if b := file.Scope.Bindings[name]; b != nil && !b.Private {
				return b
			}
		}
	}
	return nil
}

var moduleEndings = []string{".py", "/__init__.py", ".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs", "/index.ts", "/index.tsx", "/index.js"}

// A location is a module's path without its ending. Its first byte tells Python from TypeScript.
func (p *Program) modulePath(location string) string {
	endings := moduleEndings[2:]
	if location[0] == 'P' {
		endings = moduleEndings[:2]
	}
	for _, ending := range endings {
		if path := location[1:] + filepath.FromSlash(ending); p.Tree.Exists(path) {
			return path
		}
	}
	return ""
}

func (p *Program) moduleFile(location string) *model.File {
	file, known := p.moduleFiles[location]
	if known {
		return file
	}
	if path := p.modulePath(location); path != "" {
		if real, err := filepath.EvalSymlinks(path); err == nil {
			path = real
		}
		file = p.File(path)
	}
	p.moduleFiles[location] = file
	return file
}

// locate returns where an imported module of the project's own lies, or "".
func (p *Program) locate(n *model.Node) string {
	location, known := p.modules[n]
	if !known {
		switch dir := filepath.Dir(n.File.Path); n.File.Language {
		case model.Python:
			location = p.locatePython(dir, n)
		case model.TypeScript:
			if strings.HasPrefix(n.Text, ".") {
				location = "T" + filepath.Join(dir, n.Text)
				if model.LanguageOf(location) == model.TypeScript {
					location = strings.TrimSuffix(location, filepath.Ext(location))
				}
			}
		case model.Go:
			location = p.locateGo(dir, n.Text)
		}
		p.modules[n] = location
	}
	return location
}

func (p *Program) locatePython(dir string, n *model.Node) string {
	name := strings.TrimLeft(n.Text, ".")
	relative := strings.ReplaceAll(name, ".", string(filepath.Separator))
	if dots := len(n.Text) - len(name); dots > 0 {
		return "P" + filepath.Join(dir, strings.Repeat("../", dots-1), relative)
	}
	top, _, _ := strings.Cut(name, ".")
	if provider, ok := strings.CutPrefix(top, "pulumi"); ok && (provider == "" || catalog.Releases(provider) != nil) {
		return ""
	}
	home := p.Tree.ProjectOf(n.File.Path).Dir
	bases := []string{home, dir, filepath.Join(home, "src"), p.Home.Dir}
	for _, ancestor := range project.Ancestors(dir) {
		if project.Within(ancestor, p.Root) || project.Within(ancestor, filepath.Dir(home)) {
			bases = append(bases, ancestor)
		}
	}
	for _, base := range bases {
		folder := filepath.Join(base, top)
		if p.Tree.Exists(folder+".py") && folder+".py" != n.File.Path || p.Tree.IsDir(folder) && !p.Tree.IsForeign(folder) && p.holdsPython(folder, n) {
			return "P" + filepath.Join(base, relative)
		}
	}
	return ""
}

// holdsPython tells a package from a folder that only shares its name with a library.
func (p *Program) holdsPython(folder string, n *model.Node) bool {
	for _, entry := range p.Tree.Entries(folder) {
		stem := strings.TrimSuffix(entry.Name(), ".py")
		if stem == "__init__" || n.Parent.Is(model.Member) && n.Parent.Text == stem || strings.Contains(n.Source()+".", "."+stem+".") {
			return true
		}
	}
	return false
}

func (p *Program) locateGo(dir, imported string) string {
	manifest := p.Tree.Nearest(dir, "go.mod")
	text := p.Tree.ManifestText(manifest)
	if rest, ok := strings.CutPrefix(imported+"/", modfile.ModulePath([]byte(text))+"/"); ok && text != "" {
		return filepath.Join(filepath.Dir(manifest), rest)
	}
	for line := range strings.Lines(text) {
		old, replacement, replaced := strings.Cut(strings.TrimPrefix(line, "replace"), "=>")
		if words := strings.Fields(old); replaced && len(words) > 0 && strings.HasPrefix(strings.TrimSpace(replacement), ".") {
			if rest, ok := strings.CutPrefix(imported+"/", words[0]+"/"); ok {
				if folder := filepath.Join(filepath.Dir(manifest), strings.TrimSpace(replacement), rest); !p.Tree.IsForeign(folder) {
					return folder
				}
			}
		}
	}
	return ""
}
