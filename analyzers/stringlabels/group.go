package stringlabels

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
)

// group is the literals and annotations of one map and of all that it meets, which must change together.
type group struct {
	pass *rule.Pass
	// each is the step to the map's values. Searches pass it on, so it tells the map from others on the way.
	each *flow.Path
	seen map[any]bool

	literals []*model.Node
	// looseTypes are the value types such as Any, and Go's pulumi.Map and pulumi.ToMap.
	looseTypes []*model.Node
	// unseen are the places that the map comes from and that cannot be looked into.
	unseen []flow.Source
	uses   []flow.Use
	// pending are the searches that only a map with a finding is worth.
	pending []func()
	// takesOutputs says that an annotation has the whole map as an Input.
	takesOutputs bool
	sharesAlias  bool
	// upgrading says that the catalog and the pin are those that the project is leaving.
	upgrading bool
}

// maxSearches bounds one group. In a large repository, all tags may meet in one helper.
const maxSearches = 60

var (
	looseNames = []string{"Any", "any", "unknown", "object", "Object"}
	// goNames maps the untyped names of Go's SDK to their string forms.
	goNames = map[string]string{"Map": "StringMap", "MapInput": "StringMapInput", "ToMap": "ToStringMap"}
)

func (g *group) once(key any) bool {
	seen := g.seen[key]
	g.seen[key] = true
	return !seen
}

// toMap returns the path to the map itself, if path leads to its values.
func (g *group) toMap(path *flow.Path) (*flow.Path, bool) {
	if path == nil || path == g.each {
		return nil, path != nil
	}
	step := *path
	rest, ok := g.toMap(path.Rest)
	step.Rest = rest
	return &step, ok
}

func (g *group) visitor() flow.Visitor {
	return flow.Visitor{Node: g.visitNode, Binding: g.visitBinding}
}

func (g *group) trace(n *model.Node, path *flow.Path) {
	g.note(g.pass.Trace(n, path, flow.Context{}, g.visitor()))
}

func (g *group) note(sources []flow.Source) {
	for _, source := range sources {
		if _, isMap := g.toMap(source.Rest); isMap && g.once([2]any{source.Node, "unseen"}) {
			g.unseen = append(g.unseen, source)
			g.pending = append(g.pending, func() { g.uses = append(g.uses, g.pass.Uses(source.Node, source.Rest, g.visitor())...) })
		}
	}
}

func (g *group) visitNode(n *model.Node, path *flow.Path) {
	outer, ok := g.toMap(path)
	switch {
	case !ok:
	case n.Kind == model.Return && n.Scope.ResultType != nil && g.once(n.Scope):
		if g.annotated(n.Scope.ResultType, outer) {
			g.pending = append(g.pending, func() {
				for _, result := range n.Scope.Returns {
					g.trace(result.X, path)
				}
			})
		}
	case outer != nil || !n.Is(model.Object, model.Call) || !g.once(n):
	case n.Kind == model.Object || g.pass.CalleeName(n) == "dict":
		g.literals = append(g.literals, n)
		g.annotated(n.X, nil)
		g.pending = append(g.pending, func() { g.uses = append(g.uses, g.pass.Uses(n, path, g.visitor())...) })
	default:
		g.goName(n.X)
	}
}

func (g *group) visitBinding(b *model.Binding, path *flow.Path) {
	if outer, ok := g.toMap(path); ok && g.once([2]any{b, path.Len()}) {
		// All that a variable holds must suit its new type, which a compiler infers if it is not written.
		isRetyped := b.File.Language.IsCompiled()
		for _, annotation := range b.Types {
			isRetyped = g.annotated(annotation, outer) || isRetyped
		}
		if isRetyped {
			g.pending = append(g.pending, func() { g.traceBinding(b, path) })
		}
	}
}

func (g *group) traceBinding(b *model.Binding, path *flow.Path) {
	g.note(g.pass.TraceBinding(b, path, flow.Context{}, g.visitor()))
}

// annotated takes the loose types of the map from an annotation, and reports whether it had any.
func (g *group) annotated(annotation *model.Node, path *flow.Path) bool {
	before := len(g.looseTypes)
	for _, declared := range g.pass.TypesAt(annotation, path) {
		g.goName(declared)
		if declared.Kind != model.Generic || declared.Text != "map" && !isMapName(declared.X) {
			continue
		}
		for _, element := range g.pass.TypesAt(declared, flow.Each(nil)) {
			if element.Is(model.Name, model.Member) && slices.Contains(looseNames, element.Text) && g.once(element) {
				g.looseTypes = append(g.looseTypes, element)
				g.takesOutputs = g.takesOutputs || isInInput(declared)
				g.sharesAlias = g.sharesAlias || isSharedAlias(declared)
			}
		}
	}
	return len(g.looseTypes) > before
}

func isMapName(n *model.Node) bool {
	return n != nil && slices.ContainsFunc([]string{"Map", "Mapping", "Dict", "dict", "Record", "Dictionary"}, func(end string) bool { return strings.HasSuffix(n.Text, end) })
}

func isInInput(n *model.Node) bool {
	return n.Parent.Is(model.Generic) && n.Parent.X != nil && n.Parent.X.Text == "Input"
}

// isSharedAlias reports whether a map type has a name of its own that other variables use too.
func isSharedAlias(n *model.Node) bool {
	for n.Parent.Is(model.Generic, model.Choice) {
		n = n.Parent
	}
	if !n.Parent.Is(model.Assign) || n.Parent.Binding == nil {
		return false
	}
	name := strings.ToLower(n.Parent.Binding.Name)
	return len(n.Parent.Binding.Refs) != 1 && !strings.Contains(name, "label") && !strings.Contains(name, "tag")
}

func (g *group) goName(n *model.Node) {
	if n.Is(model.Name, model.Member) && goNames[n.Text] != "" && g.isGoSDK(n) && g.once(n) {
		g.looseTypes = append(g.looseTypes, n)
	}
}

func (g *group) isGoSDK(n *model.Node) bool {
	return n.File.Language == model.Go && strings.HasSuffix(g.pass.Qualified(n), "/go/pulumi."+n.Text)
}

// close follows the map forwards too, until nothing new joins.
func (g *group) close() {
	for i := 0; i < min(len(g.pending), maxSearches); i++ {
		g.pending[i]()
	}
}

// values returns the value of each entry, taking conditionals apart.
func (g *group) values() (values []*model.Node) {
	var add func(*model.Node)
	add = func(n *model.Node) {
		if !n.Is(model.Choice) || n.File.Language == model.YAML {
			values = append(values, n)
			return
		}
		for _, item := range n.Items {
			if !item.Has(model.Implicit) || item.Kind != model.Bool {
				add(item)
			}
		}
	}
	for _, literal := range g.literals {
		for _, item := range literal.Items {
			if item.Kind == model.Entry && (item.Y != nil || item.Has(model.Partial)) {
				add(item.X)
			}
		}
	}
	return values
}
