package flow

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// Symbol is a name in a provider's SDK.
type Symbol struct {
	spelling.Name
	SDK *project.SDK
}

// IsRecord reports whether calling the symbol makes a value whose fields are the call's keywords.
func (s *Symbol) IsRecord() bool {
	return len(s.Tail) == 0 && (s.Role == spelling.Inputs || s.Role == spelling.Dict || s.Type == nil && strings.HasSuffix(s.Written, "Args"))
}

// qualified returns the parts of the dotted name that a search ended at.
func qualified(s Source) []string {
	keys, ok := s.Rest.keys()
	if !ok || s.Absent || s.Kind == model.Name && s.Binding != nil {
		return nil
	}
	if s.Kind == model.Name && s.File.Language == model.Go && (functionIdioms["pulumi."+s.Text] != nil || s.Text == "MapInput") {
		for _, decl := range s.File.Imports {
			if decl.Binding == nil && strings.HasSuffix(decl.Value.Text, "/go/pulumi") {
				return append([]string{decl.Value.Text, s.Text}, keys...)
			}
		}
	}
	return append([]string{s.Text}, keys...)
}

// Qualified returns the dotted name of what n stands for in a library, such as "typing.Any", or "".
func (p *Program) Qualified(n *model.Node) string {
	if !n.Is(model.Name, model.Member) {
		return ""
	}
	sources := p.Sources(n)
	if len(sources) == 0 || !sources[0].Is(model.Import, model.Name) {
		return ""
	}
	return strings.Join(qualified(sources[0]), ".")
}

// Symbol returns the SDK name that n stands for, or nil.
func (p *Program) Symbol(n *model.Node) *Symbol {
	if !n.Is(model.Name, model.Member, model.Import) {
		return nil
	}
	symbol, known := p.symbols[n]
	if known {
		return symbol
	}
	for _, source := range p.Sources(n) {
		if source.Absent {
			continue
		}
		candidate := p.symbolAt(source)
		if candidate == nil || symbol != nil && (symbol.Type != candidate.Type || symbol.Written != candidate.Written) {
			symbol = nil // it may be something else
			break
		}
		symbol = candidate
	}
	if root := n.Root(); symbol != nil && root != n {
		symbol.Indirect = slices.ContainsFunc(p.Sources(root), func(s Source) bool {
			return !s.Absent && (qualified(s) == nil || !s.Is(model.Import, model.Name) || s.Kind == model.Import && p.locate(s.Node) != "")
		})
	}
	p.symbols[n] = symbol
	return symbol
}

func (p *Program) symbolAt(source Source) *Symbol {
	parts := qualified(source)
	if parts == nil || !source.Is(model.Import, model.Name) || source.Kind == model.Import && p.locate(source.Node) != "" {
		return nil
	}
	if source.Kind == model.Import || source.File.Language != model.Python && source.File.Language != model.TypeScript {
		if symbol := p.parse(source.File, parts); symbol != nil || source.Kind == model.Import {
			return symbol
		}
	}
	// Among wildcards, only a catalog can tell which one brought the name in.
	var guess *Symbol
	for _, decl := range slices.Backward(source.File.Imports) {
		if decl.Binding == nil && !decl.Exported {
			symbol := p.parse(source.File, append([]string{decl.Value.Text}, parts...))
			if symbol != nil && symbol.Type != nil {
				return symbol
			}
			if symbol != nil && symbol.InInputs && strings.HasSuffix(parts[0], "Args") {
				guess = cmp.Or(guess, symbol)
			}
		}
	}
	return guess
}

// Reference is a place where a file names something in an SDK.
type Reference struct {
	*Symbol
	// Node ends with the type's own name.
	Node *model.Node
}

// References returns a file's mentions of SDK names, outside its import statements.
func (p *Program) References(file *model.File) []Reference {
	var references []Reference
	for n := range file.All(model.Name, model.Member, model.Import) {
		root := n.Root()
		if n.Has(model.Implicit|model.Target) || root.Kind == model.Import && file.Language != model.YAML || !root.Is(model.Name, model.Import) {
			continue
		}
		if root.Binding != nil && !mayBeModule(root.Binding) {
			continue
		}
		if symbol := p.Symbol(n); symbol != nil && len(symbol.Tail) == 0 && (symbol.Type != nil || !n.Parent.Is(model.Member) || n.Parent.Text == "builder") {
			references = append(references, Reference{symbol, n})
		}
	}
	return references
}

// mayBeModule tells imports and their aliases from variables that hold values.
func mayBeModule(b *model.Binding) bool {
	return slices.ContainsFunc(b.Defs, func(def *model.Node) bool { return def.X.Root().Is(model.Import, model.Name) })
}

// TypeOf returns the type that a shape refers to, seen from a module, or nil.
func (p *Program) TypeOf(shape catalog.Shape, from *catalog.Module, file *model.File) *catalog.Type {
	name, qualified, ok := shape.Reference(from)
	if !ok {
		return nil
	}
	provider := from.Provider
	if name != provider.Name {
		if provider = p.Tree.SDK(file.Path, name, 0).Catalog; provider == nil {
			return nil
		}
	}
	return cmp.Or(provider.Find(catalog.Nested, qualified), provider.Find(catalog.Enum, qualified))
}
