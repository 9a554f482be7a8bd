package argstodict

import (
	"cmp"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/fixers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// This file keeps the types that a converted value passes true of it.

// holding is a variable or a function's result, and how deep within it a value lies.
type holding struct {
	holder any
	depth  int
}

// retype makes an annotation that names a site's class name its TypedDict.
func (g *group) retype(site *flow.Site, a flow.Annotation) flow.Answer {
	var stale []flow.Declared
	for _, declared := range g.pass.TypesAt(a.Node, a.Path) {
		symbol := g.pass.Symbol(declared.Node)
		isItsClass := symbol != nil && declared.Rest == nil && isTwin(symbol, site)
		switch {
		case declared.IsLoose(), isItsClass && (symbol.Role == spelling.Dict || declared.IsWrappedIn("InputType")):
			return flow.Yes
		case declared.Rest != nil && (symbol != nil || g.pass.IsOwnClass(declared.Node)):
			return flow.Yes // the type of what holds it, which says nothing of it or is dealt with on its own
		case isItsClass:
			stale = append(stale, declared)
		}
	}
	if stale == nil {
		return flow.Unknown(a.Node, "a declared type may not take a dict")
	}
	answer := flow.Yes
	for _, declared := range stale {
		answer = answer.And(g.rename(site, a, declared.Node))
	}
	return answer.And(g.shareAnnotation(a))
}

func isTwin(symbol *flow.Symbol, site *flow.Site) bool {
	return symbol.Type == site.Type && strings.TrimSuffix(symbol.Written, "Dict") == site.Written
}

func (g *group) rename(site *flow.Site, a flow.Annotation, declared *model.Node) flow.Answer {
	if !g.once(declared) {
		return flow.Yes
	}
	if site.Type != nil {
		g.missing = cmp.Or(g.missing, facts.MissingDict(site.SDK, site.Type))
	}
	g.Set(declared, fixers.Sibling(declared, g.pass.Symbol(declared).Name, site.Written+"Dict"))

	// A field's annotation is also met on each variable that holds an instance.
	isWrittenThere := declared.File == a.Node.File && a.Node.Contains(declared.Span)
	field := flow.FieldDeclaredBy(declared)
	switch {
	case g.pass.IsModelField(field):
		return flow.Unknown(declared, "a model checks its field against the class")
	case !isWrittenThere && field == nil:
		return flow.Unknown(declared, "its annotation is an alias that other values may use")
	case field != nil && g.once(field):
		return g.joinAll(g.pass.TraceBinding(field, g.pass.PathWithin(declared), flow.Visitor{}), true)
	}
	return flow.Yes
}

// shareAnnotation joins all the other values that an annotation which is renamed stands over.
func (g *group) shareAnnotation(a flow.Annotation) flow.Answer {
	path := anyPosition(a.Path)
	if a.Function != nil {
		if !g.once(holding{a.Function, path.Len()}) {
			return flow.Yes
		}
		return g.joinAll(g.pass.TraceResults(a.Function, path, flow.Visitor{}), true).And(g.pass.CanRetype(a.Function))
	}
	if a.Binding == nil || !g.once(holding{a.Binding, path.Len()}) {
		return flow.Yes
	}
	answer := g.joinAll(g.pass.TraceBinding(a.Binding, path, flow.Visitor{}), true)
	param := a.Binding.Parameter()
	if param != nil {
		answer = answer.And(g.pass.CanRetype(param.Scope))
	}
	return answer
}

// shareVariable joins the other values of a variable with no annotation, whose type a checker infers from them all.
func (g *group) shareVariable(b *model.Binding, path *flow.Path) flow.Answer {
	isInferred := len(b.Types) == 0 && b.Parameter() == nil
	if !isInferred || !g.once(holding{b, path.Len()}) {
		return flow.Yes
	}
	return g.joinAll(g.pass.TraceBinding(b, anyPosition(path), flow.Visitor{}), false)
}

// joinAll is unknown if any of the values is something that cannot become a dict along with the others.
func (g *group) joinAll(values []flow.Source, isDeclared bool) flow.Answer {
	answer := flow.Yes
	for _, value := range values {
		switch {
		case value.Absent, value.IsA(model.Call) && g.join(value.Node):
		case value.IsA(model.Object) && isDeclared:
		case value.Kind == model.Param && (!isDeclared || g.pass.CanRetype(value.Scope).IsYes()):
		default:
			answer = answer.And(flow.Unknown(value.Node, "it shares a variable with a value that is not converted"))
		}
	}
	return answer
}
