package flow

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/library"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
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
	// Python's SDK for Kubernetes writes the inputs of Helm's Chart by hand, under these names.
	isChartInputs := s.Written == "ChartOpts" || s.Written == "FetchOpts"
	looksLikeInputs := s.Type == nil && (strings.HasSuffix(s.Written, "Args") || isChartInputs)
	return len(s.Tail) == 0 && (s.Role == spelling.Inputs || s.Role == spelling.Dict || looksLikeInputs)
}

// qualified returns the parts of the dotted name that a search ended at.
func qualified(s Source) []string {
	keys, ok := s.Rest.keys()
	isVariable := s.Kind == model.Name && s.Binding != nil
	if !ok || s.Absent || isVariable {
		return nil
	}
	core := coreWildcard(s.Node)
	if core != "" {
		return append([]string{core, s.Text}, keys...)
	}
	return append([]string{s.Text}, keys...)
}

// coreWildcard returns the core SDK's import path if the bare name n comes from a wildcard import of that SDK, or "".
func coreWildcard(n *model.Node) string {
	traits := n.File.Traits
	if n.Kind != model.Name || traits.CorePackage == "" {
		return ""
	}
	if traits.Library.Functions["pulumi."+n.Text] == nil && traits.StringMapNames[n.Text] == "" {
		return ""
	}
	for _, decl := range wildcardsOf(n.File) {
		if strings.HasSuffix(decl.Value.Text, traits.CorePackage) {
			return decl.Value.Text
		}
	}
	return ""
}

// Qualified returns the dotted name of what n stands for in a library, such as "typing.Any", or "".
func (p *Program) Qualified(n *model.Node) string {
	if !n.Is(model.Name, model.Member) {
		return ""
	}
	sources := p.sourcesAt(nearby, n)
	if len(sources) == 0 || !sources[0].Is(model.Import, model.Name) {
		return ""
	}
	return strings.Join(qualified(sources[0]), ".")
}

// Symbol returns the SDK name that n stands for, or nil.
func (p *Program) Symbol(n *model.Node) *Symbol {
	symbol := p.symbolAt(nearby, n)
	if symbol != nil || !mayBePassedIn(n) {
		return symbol
	}
	symbol, _ = ask(p, n, askSymbol, func() *Symbol { return p.findSymbol(wide, n) })
	return symbol
}

// mayBePassedIn reports whether n calls a parameter, which may be an SDK's class, or a class within a parameter, which may be an SDK's module.
func mayBePassedIn(n *model.Node) bool {
	mayBeClass := n.Is(model.Name) || n.Is(model.Member) && isTitle(n.Text)
	if !mayBeClass || n.Has(model.InType) {
		return false
	}
	isCalled := n.IsCalled() && !n.File.Traits.IsCompiled
	return isCalled && n.Root().Binding.Parameter() != nil
}

func isTitle(name string) bool { return name != "" && 'A' <= name[0] && name[0] <= 'Z' }

// mayNameSDK is a cheap filter before a search. It is false for a node that plainly is no SDK name, such as a method of a value.
func mayNameSDK(n *model.Node) bool {
	if !n.Is(model.Name, model.Member, model.Import) {
		return false
	}
	root := n.Root()
	if !root.Is(model.Name, model.Import) {
		return false
	}
	return root == n || root.Binding == nil || isTitle(n.Text) || mayBeModule(root.Binding)
}

// mayBeModule reports whether a variable may be an import or an alias of an import, rather than an ordinary value.
func mayBeModule(b *model.Binding) bool {
	return slices.ContainsFunc(b.Defs, func(def *model.Node) bool { return def.Value().Root().Is(model.Import, model.Name) })
}

func (p *Program) symbolAt(d depth, n *model.Node) *Symbol {
	if !mayNameSDK(n) {
		return nil
	}
	if d != nearby {
		return p.Symbol(n)
	}
	symbol, _ := ask(p, n, askNearbySymbol, func() *Symbol {
		name := p.dottedNameOf(n)
		if !name.hasSymbol {
			name.symbol = p.findSymbol(nearby, n)
			name.hasSymbol = !p.inCycle[layerNames] // each mention must find a cycle out for itself
		}
		return name.symbol
	})
	return symbol
}

func (p *Program) findSymbol(d depth, n *model.Node) (symbol *Symbol) {
	for _, source := range p.sourcesAt(d, n) {
		if source.Absent {
			continue
		}
		candidate := p.symbolOf(source)
		isAnother := symbol != nil && candidate != nil && (symbol.Type != candidate.Type || symbol.Written != candidate.Written)
		if candidate == nil || isAnother {
			return nil // n may also be something other than this symbol
		}
		symbol = candidate
	}
	root := n.Root()
	if symbol != nil && root != n {
		symbol.Indirect = slices.ContainsFunc(p.sourcesAt(d, root), p.isOwnThing)
	}
	return symbol
}

// isOwnThing reports whether a source is anything but a name in a library.
func (p *Program) isOwnThing(s Source) bool {
	if s.Absent {
		return false
	}
	isOwnModule := s.Kind == model.Import && p.locate(s.Node).Location != ""
	return !s.Is(model.Import, model.Name) || isOwnModule || qualified(s) == nil
}

func (p *Program) symbolOf(source Source) *Symbol {
	if p.isOwnThing(source) {
		return nil
	}
	parts := qualified(source)
	if source.Kind == model.Import {
		return p.parse(source.File, parts)
	}
	if source.File.Traits.HasUnqualifiedSDKs {
		symbol := p.parse(source.File, parts)
		if symbol != nil {
			return symbol
		}
	}
	return p.symbolAmongWildcards(source.File, parts)
}

// symbolAmongWildcards finds the wildcard import that brought a name in, which only a catalog can tell.
func (p *Program) symbolAmongWildcards(file *model.File, parts []string) (guess *Symbol) {
	for _, decl := range slices.Backward(file.Imports) {
		symbol := p.symbolInWildcard(decl, parts)
		switch {
		case symbol == nil:
		case symbol.Type != nil && symbol.InInputs && symbol.Suffix == "":
			// The catalog does not say which nested types have a class with no suffix, so any other match wins.
			guess = cmp.Or(guess, symbol)
		case symbol.Type != nil:
			return symbol
		case symbol.InInputs && strings.HasSuffix(parts[0], "Args"):
			guess = cmp.Or(guess, symbol)
		}
	}
	return guess
}

// IsContested reports whether word could resolve wrongly if it replaced n, a name from a wildcard import. A type that the
// program defines hides the SDK's type, and a name that two wildcard imports provide is ambiguous.
func (p *Program) IsContested(n *model.Node, word string) bool {
	if n.Kind != model.Name || n.Binding != nil || n.Text == word || !n.File.Traits.IsCompiled {
		return false
	}
	modules := map[*catalog.Module]bool{}
	for _, decl := range n.File.Imports {
		symbol := p.symbolInWildcard(decl, []string{word})
		if symbol != nil && symbol.Type != nil {
			modules[symbol.Type.Module] = true
		}
	}
	declaresIt := func(path string) bool {
		file := p.File(path)
		return file == nil || slices.ContainsFunc(file.Nodes, func(other *model.Node) bool { return other.Kind == model.Class && other.Text == word })
	}
	return len(modules) > 1 || slices.ContainsFunc(p.MentioningAround(n.File.Path, word), declaresIt)
}

// symbolInWildcard resolves a name as if a wildcard import provided it. The result is nil if the import cannot provide the name.
func (p *Program) symbolInWildcard(decl *model.ImportDecl, parts []string) *Symbol {
	if decl.Binding != nil || decl.Exported {
		return nil
	}
	symbol := p.parse(decl.Value.File, append([]string{decl.Value.Text}, parts...))
	if symbol == nil || !symbol.ComesWith(decl.Value.Text) {
		return nil
	}
	return symbol
}

// Reference is a place where a file names something in an SDK.
type Reference struct {
	*Symbol
	// Node ends with the type's own name.
	Node *model.Node
}

// References returns a file's mentions of SDK names, outside its import statements.
func (p *Program) References(file *model.File) (references []Reference) {
	for n := range file.All(model.Name, model.Member, model.Import) {
		if !mayBeReference(n) {
			continue
		}
		symbol := p.symbolAt(nearby, n)
		if symbol == nil || len(symbol.Tail) > 0 {
			continue
		}
		// A name that no catalog knows may be just a module in a longer name, so such a name counts only when it is complete.
		isWhole := !n.Parent.Is(model.Member) || hasRole(n.Parent, library.BuilderMethod)
		if symbol.Type != nil || isWhole {
			references = append(references, Reference{symbol, n})
		}
	}
	return references
}

func mayBeReference(n *model.Node) bool {
	root := n.Root()
	switch {
	case n.Has(model.Implicit | model.Target):
		return false
	case root.Kind == model.Import:
		// A YAML program names its types by their tokens, and a TypeScript annotation can import a module in place.
		return n.File.Traits.IsData || n.Has(model.InType)
	}
	return root.Kind == model.Name && (root.Binding == nil || mayBeModule(root.Binding))
}

// TypeOf returns the type that a shape refers to, seen from a module, or nil.
func (p *Program) TypeOf(shape catalog.Shape, from *catalog.Module, file *model.File) *catalog.Type {
	name, qualified, ok := shape.Reference(from)
	if !ok {
		return nil
	}
	provider := from.Provider
	if name != provider.Name {
		provider = p.Tree.SDK(file.Path, name, 0).Catalog
	}
	if provider == nil {
		return nil
	}
	return lists.FirstNonZero([]catalog.Kind{catalog.Nested, catalog.Enum}, func(kind catalog.Kind) *catalog.Type { return provider.Find(kind, qualified) })
}
