package deprecatedcoreapi

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// receiver tests whether the value that a member is accessed on has one of the given types, and gets the member from that type.
type receiver struct {
	*rule.Pass
	member string
	types  []string
}

// isMemberOf reports whether every value that a member may be accessed on is constructed or declared as one of the given types.
func isMemberOf(pass *rule.Pass, member *model.Node, types []string) bool {
	r := receiver{pass, member.Text, types}
	passesInterface := false
	sources := pass.Trace(member.Base(), nil, flow.Context{}, flow.Visitor{SettlesType: r.isDeclared, Annotation: func(a flow.Annotation) {
		passesInterface = passesInterface || slices.ContainsFunc(pass.TypesAt(a.Node, a.Path), pass.IsOwnInterface)
	}})
	sources = lists.Filter(sources, func(s flow.Source) bool { return !s.Absent })
	// A member that is read through the program's own interface is that interface's.
	return !passesInterface && len(sources) > 0 && lists.All(sources, r.isMade)
}

func (r receiver) isDeclared(a flow.Annotation) bool {
	types := lists.Filter(r.TypesAt(a.Node, a.Path), func(d flow.Declared) bool { return d.Kind != model.Null })
	return len(types) > 0 && lists.All(types, func(d flow.Declared) bool { return d.Rest == nil && r.isType(d.Node) })
}

func (r receiver) isMade(s flow.Source) bool {
	site := r.Owner(s)
	isWhole := s.Rest == nil && (site == nil || site.Node == s.Node)
	switch {
	case s.Settled:
		return true
	case site != nil && site.Type != nil && site.IsResource() && !isWhole:
		return slices.Contains(r.types, facts.AnyOutput) && s.Rest.Len() <= 1
	case !isWhole:
		return false
	case s.Kind == model.Self:
		return r.inherits(s.Scope)
	}
	return s.Is(model.Call, model.Object) && r.isType(s.Callee())
}

// isType reports whether a name is one of the types, or a subclass that inherits the member from one of them.
func (r receiver) isType(n *model.Node) bool {
	if n == nil {
		return false
	}
	class := r.ClassOf(n)
	if class != nil {
		return r.inherits(class)
	}
	return slices.Contains(r.types, facts.AnyResource) && givesResource(r.Symbol(n)) || covers(r.types, r.LibraryNames(n))
}

// givesResource reports whether a name makes or looks up a resource of the core SDK's kind, which Kotlin's wrappers are not.
func givesResource(symbol *flow.Symbol) bool {
	if symbol == nil || symbol.Type == nil || slices.Contains(symbol.Segments, "kotlin") {
		return false
	}
	return symbol.Type.Kind == catalog.Resource && (symbol.Role == spelling.Create || symbol.Role == spelling.Get)
}

func (r receiver) inherits(class *model.Scope) bool {
	return covers(r.types, r.LibraryBases(class)) && !r.Declares(class, r.member)
}

// isKeyOf reports whether an entry sets one of a row's options, or an argument of its method.
func isKeyOf(pass *rule.Pass, entry *model.Node, row *facts.CoreRow) bool {
	holder, value := entry.Parent, entry.Value()
	if holder == nil || value.Is(model.Null) || row.Argument != "" && (value.Kind != model.Bool || value.Text != "true") {
		return false
	}
	isMethod := func(call *model.Node) bool {
		return call.Receiver() != nil && call.Callee().Text == row.Argument && isMemberOf(pass, call.Callee(), row.Of)
	}
	if holder.Kind == model.Call || holder.WrittenType() != nil {
		return holder.Kind == model.Call && isMethod(holder) || covers(row.Options, pass.LibraryNames(holder.Callee()))
	}

	// Identify an untyped object by where the entry flows, including through a spread.
	isFound := false
	isEntry := func(path *flow.Path) bool { return path != nil && path.Last().Key == entry.Text }
	pass.Uses(holder, flow.Field(entry.Text, nil), flow.Visitor{
		Annotation: func(a flow.Annotation) {
			isOptions := func(d flow.Declared) bool { return d.Rest == nil && covers(row.Options, pass.LibraryNames(d.Node)) }
			isFound = isFound || isEntry(a.Path) && slices.ContainsFunc(pass.TypesAt(a.Node, a.Path.WithoutLast()), isOptions)
		},
		Node: func(n *model.Node, path *flow.Path) {
			if isEntry(path) && path.Rest == nil && n.Parent.Is(model.Entry) && n.Parent.Parent.Is(model.Call) {
				call := n.Parent.Parent
				isFound = isFound || isMethod(call) || slices.Contains(row.Options, facts.AnyResource) && takesAsOptions(pass, call, n.Parent)
			}
		},
	})
	return isFound
}

// optionsAt gives the argument positions at which the core SDK's constructors and functions take resource options.
var optionsAt = map[string][]int{"ComponentResource": {3}, "CustomResource": {3}, "StackReference": {2}, "mergeOptions": {0, 1}}

// takesAsOptions reports whether an argument is the options of a resource.
func takesAsOptions(pass *rule.Pass, call, argument *model.Node) bool {
	site := pass.Site(call)
	if site != nil {
		return site.IsResource() && slices.Contains(site.Options(), argument)
	}
	names := pass.LibraryNames(call.Callee())
	if call.Has(model.Super) && call.Scope.Class() != nil {
		names = lists.FlatMap(call.Scope.Class().Node.Bases(), pass.LibraryNames)
	}
	return slices.ContainsFunc(names, func(parts []string) bool {
		isCore := len(parts) == 2 && slices.Contains([]string{"@pulumi/pulumi", "Pulumi"}, parts[0])
		return isCore && slices.Contains(optionsAt[parts[1]], slices.Index(call.Items, argument))
	})
}
