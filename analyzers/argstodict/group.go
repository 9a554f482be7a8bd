package argstodict

import (
	"github.com/pulumi-migrate/pulumi-migrate/internal/change"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// maxNesting bounds the lists and maps around a call that is written away from the call that takes it.
const maxNesting = 3

// group is the calls that must be converted together: a tree that is half dicts fails mypy, and so
// does a variable that holds both.
type group struct {
	rule.Fix
	pass    *rule.Pass
	members []*flow.Site
	joined  map[*model.Node]bool
	// nested holds the members that are written inside another, whose finding stands for them.
	nested map[*model.Node]bool
	// done holds the variables, functions and annotations that have been dealt with.
	done map[any]bool
	// isWaiting says that a resource's own arguments hold it, and must be flattened first.
	isWaiting bool
	// missing is the SDK that an annotation needs, if the project's is older.
	missing string
}

func newGroup(pass *rule.Pass, first *flow.Site) *group {
	g := &group{pass: pass, joined: map[*model.Node]bool{}, nested: map[*model.Node]bool{}, done: map[any]bool{}}
	g.join(first.Node)
	// Members join as the others are followed.
	for i := 0; i < len(g.members); i++ {
		site := g.members[i]
		g.State(change.Converting(change.ToDict, site, site.Node))
		g.joinBelow(site)
		g.follow(site)
		g.ToDict(site.Node)
	}
	return g
}

func (g *group) once(key any) bool {
	wasDone := g.done[key]
	g.done[key] = true
	return !wasDone
}

// join reports whether a node is a call to an input class, and makes it a member if so.
func (g *group) join(n *model.Node) bool {
	site := argsCall(g.pass, n)
	switch {
	case site == nil:
		return false
	case isResourceLevel(g.pass, site):
		g.isWaiting = true
	case !g.joined[n]:
		g.pass.Once(n)
		g.joined[n] = true
		g.members = append(g.members, site)
	}
	return true
}

// joinBelow joins the calls below a site, wherever they are written.
func (g *group) joinBelow(site *flow.Site) {
	for _, item := range site.Node.Items {
		if mayHoldArgs(site, item) {
			g.joinWithin(site, item.Value(), nil)
		}
	}
}

// mayHoldArgs is false of a keyword that takes only scalars, or containers of them.
func mayHoldArgs(site *flow.Site, keyword *model.Node) bool {
	if site.Type == nil {
		return true
	}
	p := spelling.Property(site.Language, site.Type.Inputs, keyword.Text)
	return p == nil || !p.Shape.Innermost().IsScalar()
}

func (g *group) joinWithin(site *flow.Site, value *model.Node, path *flow.Path) {
	holdsMore := false
	for _, source := range g.pass.Trace(value, path, flow.Context{}, flow.Visitor{}) {
		holdsMore = holdsMore || source.IsA(model.List, model.Object)
		if !source.IsA(model.Call) || !g.join(source.Node) {
			continue
		}
		if source.File == site.Node.File && site.Node.Contains(source.Span) {
			g.nested[source.Node] = true
		}
	}
	if holdsMore && path.Len() < maxNesting {
		g.joinWithin(site, value, flow.Each(path))
	}
}

// follow retypes the annotations on a site's way, and joins the calls that hold it or share a variable with it.
func (g *group) follow(site *flow.Site) {
	// A call that is written inside another goes wherever that one does, so one search serves the whole tree.
	if g.join(enclosingCall(site.Node)) {
		g.Require(g.giveContext(site, false))
		return
	}
	isReturned := false
	g.pass.Uses(site.Node, nil, flow.Visitor{
		Node: func(n *model.Node, path *flow.Path) {
			isReturned = isReturned || n.Kind == model.Return
			if n.Kind == model.Call && path != nil && path.Holder == n {
				g.join(n)
			}
		},
		Annotation: func(a flow.Annotation) { g.Require(g.retype(site, a)) },
		Binding:    func(b *model.Binding, path *flow.Path) { g.Require(g.shareVariable(b, path)) },
	})
	g.Require(g.giveContext(site, isReturned))
}

// enclosingCall returns the call that has a value as a keyword argument, directly or within lists and dicts, or nil.
func enclosingCall(value *model.Node) *model.Node {
	for value.Parent.Is(model.Entry, model.List, model.Object) && !value.Parent.Has(model.Partial) {
		value = value.Parent
	}
	if value.IsKeyed() && value.Parent.Is(model.Call) {
		return value.Parent
	}
	return nil
}

// anyPosition widens a path to every element of the lists and tables on it. A tuple's positions have types of their own.
func anyPosition(path *flow.Path) *flow.Path {
	if path == nil {
		return nil
	}
	isUniform := path.Holder.Is(model.List, model.Object) && !path.Holder.Has(model.Tuple)
	if path.Any || isUniform {
		return flow.Each(anyPosition(path.Rest))
	}
	return flow.Field(path.Key, anyPosition(path.Rest))
}

func (g *group) report() {
	kept := g.Class(g.pass.Program).Obstacle()
	if g.isWaiting && kept == "" {
		kept = "it is inside the resource's own Args object, which must become keyword arguments first"
	}
	g.Title = "Use a dict literal"
	for _, site := range g.members {
		name := site.Node.Callee()
		finding := rule.Finding{Place: rule.At(name), Severity: rule.Info, Message: site.Written + "(...) can be a dict literal", Fix: &g.Fix}
		if g.missing != "" {
			finding.Fix = nil
			finding.Help = "The annotation must become ...ArgsDict, which needs " + g.missing + "."
		}
		switch {
		case kept != "":
			g.pass.Keep(name, kept)
		case !g.nested[site.Node]:
			g.pass.Report(finding)
		}
	}
}
