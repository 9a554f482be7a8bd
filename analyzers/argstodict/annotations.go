package argstodict

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/fixers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// retype makes the annotations that name a site's class name its TypedDict, and reports whether there were any.
func (g *group) retype(site *flow.Site, annotations []*model.Node, path *flow.Path) (found bool) {
	for _, annotation := range annotations {
		var stale []*model.Node
		takesDict := false
		for _, declared := range g.pass.TypesAt(annotation, path) {
			if symbol := g.pass.Symbol(declared); symbol != nil && symbol.Type == site.Type && strings.TrimSuffix(symbol.Written, "Dict") == site.Written {
				takesDict = takesDict || symbol.Role == spelling.Dict || declared.Parent.Is(model.Generic) && declared.Parent.X.Is(model.Name, model.Member) && declared.Parent.X.Text == "InputType"
				stale = append(stale, declared)
			}
		}
		for _, declared := range stale {
			if found = found || !takesDict; takesDict || g.retyped[declared] {
				continue
			}
			g.retyped[declared] = true
			if site.Type != nil && g.missing == "" {
				g.missing = facts.MissingDict(site.SDK, site.Type)
			}
			if declared.File != annotation.File || !annotation.Contains(declared.Span) && !g.isOwnField(declared) {
				g.Distrust("its annotation is an alias that other values may use")
			}
			g.Set(declared, fixers.Sibling(declared, g.pass.Symbol(declared).Name, site.Written+"Dict"))
		}
	}
	return found
}

func (g *group) isOwnField(declared *model.Node) bool {
	return declared.Scope.Node.Is(model.Class, model.Func)
}

// annotate types the variable that a site is written into: mypy would infer a plain dict, which no slot takes.
func (g *group) annotate(site *flow.Site) {
	if site.Type == nil || facts.MissingDict(site.SDK, site.Type) != "" {
		return
	}
	annotation := []fixers.Piece{fixers.Sibling(site.Node.X, site.Name, site.Written+"Dict")}
	wrap := func(opening ...fixers.Piece) {
		annotation = slices.Concat(opening, annotation, []fixers.Piece{{Text: "]"}})
	}
	optional := false
	n := site.Node
	for ; !n.Parent.Is(model.Assign); n = n.Parent {
		switch parent := n.Parent; {
		case parent.Is(model.List) && n.Kind != model.Spread && !parent.Has(model.Tuple) && g.allAlike(parent, site):
			wrap(fixers.Piece{Text: "list["})
		case parent.Is(model.Object) && n.Kind == model.Entry && !n.Y.Is(model.Number) && g.allAlike(parent, site):
			wrap(fixers.Piece{Text: "dict[str, "})
		case parent.Is(model.Choice):
			optional = slices.ContainsFunc(parent.Items, func(item *model.Node) bool { return item.Is(model.Null) })
		case parent.Is(model.Entry, model.Spread), n.Kind == model.Spread && parent.Is(model.List):
		default:
			return
		}
	}
	b := n.Parent.Binding
	if b == nil || len(b.Types) > 0 || g.followed[b] || !isAnnotatable(b) {
		return
	}
	g.followed[b] = true
	if optional || slices.ContainsFunc(b.Defs, func(def *model.Node) bool { return def.X.Is(model.Null) }) {
		wrap(fixers.Library(b.Defs[0].Y, "typing", "Optional"), fixers.Piece{Text: "["})
	}
	g.Annotate(b.Defs[0].Y, annotation...)
}

// allAlike reports whether every input class that is written directly in a container is the site's.
func (g *group) allAlike(container *model.Node, site *flow.Site) bool {
	return !slices.ContainsFunc(container.Items, func(n *model.Node) bool {
		if n.Kind == model.Entry {
			n = n.X
		}
		other := argsCall(g.pass, n)
		return other != nil && other.Type != site.Type || n.Is(model.String, model.Number, model.Bool, model.Template, model.Null)
	})
}

// isAnnotatable reports whether a variable starts with a plain assignment, in code that mypy checks.
func isAnnotatable(b *model.Binding) bool {
	first := b.Defs[0]
	if first.Y == nil || first.Has(model.Partial) || !first.File.StartsLine(first.Y.Start) || first.Y.Scope.Node.Is(model.Class) ||
		!strings.HasPrefix(strings.TrimLeft(first.File.Text[first.Y.End:], " \t"), "=") || !b.IsField() && first.Y.Scope != b.Scope {
		return false
	}
	function := first.Y.Scope.Function()
	return function.Node == nil || function.ResultType != nil ||
		slices.ContainsFunc(function.Params, func(param *model.Node) bool { return param.Parent != nil && len(param.Parent.Binding.Types) > 0 })
}
