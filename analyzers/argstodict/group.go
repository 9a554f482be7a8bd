package argstodict

import (
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
)

// group is the calls that must be converted together: a tree that is half dicts fails mypy, and so
// does a variable that holds both.
type group struct {
	verdict
	pass    *rule.Pass
	members []*flow.Site
	joined  map[*model.Node]bool
	nested  map[*model.Node]bool
	// followed holds the variables and functions whose other values have joined.
	followed map[any]bool
	retyped  map[*model.Node]bool
	// waiting says that a resource's own arguments hold it, and must be flattened first.
	waiting bool
	// missing is the SDK that an annotation needs, if the project's is older.
	missing string
}

func newGroup(pass *rule.Pass, first *flow.Site) *group {
	g := &group{pass: pass, joined: map[*model.Node]bool{}, nested: map[*model.Node]bool{}, followed: map[any]bool{}, retyped: map[*model.Node]bool{}}
	g.join(first.Node)
	for i := 0; i < len(g.members); i++ {
		site := g.members[i]
		g.keywords(site)
		g.values(pass, site)
		g.descend(site)
		for _, use := range g.follow(site) {
			g.use(pass, site, use)
		}
		g.ToDict(site.Node)
		g.annotate(site)
	}
	return g
}

func (g *group) join(n *model.Node) bool {
	site := argsCall(g.pass, n)
	switch {
	case site == nil:
		return false
	case isResourceLevel(g.pass, site):
		g.waiting = true
	case !g.joined[n]:
		g.pass.Once(n)
		g.joined[n], g.members = true, append(g.members, site)
	}
	return true
}

// descend joins the calls below a site, wherever they are written.
func (g *group) descend(site *flow.Site) {
	var below func(n *model.Node, path *flow.Path)
	below = func(n *model.Node, path *flow.Path) {
		for _, source := range g.pass.Trace(n, path, flow.Context{}, flow.Visitor{}) {
			switch {
			case source.IsA(model.Call) && g.join(source.Node):
				g.nested[source.Node] = g.nested[source.Node] || site.Node.Contains(source.Span) && source.File == site.Node.File
			case source.IsA(model.List, model.Object) && path.Len() < 3:
				below(n, flow.Each(path))
				return
			}
		}
	}
	for _, item := range site.Node.Items {
		below(item.X, nil)
	}
}

// follow returns a site's uses, and on the way joins the calls that hold it or share a variable with it.
func (g *group) follow(site *flow.Site) []flow.Use {
	type place struct {
		holder any
		depth  int
	}
	share := func(holder any, annotations []*model.Node, path *flow.Path, trace func(*flow.Path) []flow.Source) {
		annotated := g.retype(site, annotations, path)
		if key := (place{holder, path.Len()}); !g.followed[key] && (annotated || !isParameter(holder)) {
			g.followed[key] = true
			for _, source := range trace(anyPosition(path)) {
				joined := source.IsA(model.Call) && g.join(source.Node)
				if !joined && annotated && source.Kind == model.Param && g.pass.IsLibrary(source.File) {
					g.Distrust("callers that are not in sight may pass %s", site.Written)
				}
			}
		}
	}
	return g.pass.Uses(site.Node, nil, flow.Visitor{
		Node: func(n *model.Node, path *flow.Path) {
			if n.Kind == model.Call && path != nil && path.Holder == n {
				g.join(n)
			}
			if n.Kind == model.Return && n.Scope.ResultType != nil {
				share(n.Scope, []*model.Node{n.Scope.ResultType}, path, func(path *flow.Path) (sources []flow.Source) {
					for _, result := range n.Scope.Returns {
						sources = append(sources, g.pass.Trace(result.X, path, flow.Context{}, flow.Visitor{})...)
					}
					return sources
				})
			}
		},
		Binding: func(b *model.Binding, path *flow.Path) {
			share(b, b.Types, path, func(path *flow.Path) []flow.Source {
				return g.pass.TraceBinding(b, path, flow.Context{}, flow.Visitor{})
			})
		},
	})
}

func isParameter(holder any) bool {
	b, ok := holder.(*model.Binding)
	return ok && len(b.Defs) > 0 && b.Defs[0].X.Is(model.Param)
}

// anyPosition widens a path to every element of the lists and tables on it.
func anyPosition(path *flow.Path) *flow.Path {
	switch {
	case path == nil:
		return nil
	case path.Any || path.Holder.Is(model.List, model.Object):
		return flow.Each(anyPosition(path.Rest))
	}
	return flow.Field(path.Key, anyPosition(path.Rest))
}

func (g *group) report() {
	if g.waiting {
		g.keep("it is inside a resource's own arguments, which come first")
	}
	g.Title = "Use a dict literal"
	for _, site := range g.members {
		finding := rule.Finding{Place: rule.At(site.Node.X), Severity: rule.Info, Message: site.Written + "(...) can be a dict literal", Fix: &g.Fix}
		if g.missing != "" {
			finding.Fix, finding.Help = nil, "Its annotation must become ...ArgsDict, which needs "+g.missing+"."
		}
		if g.kept != "" {
			g.pass.Keep(site.Node.X, g.kept)
		} else if !g.nested[site.Node] {
			g.pass.Report(finding)
		}
	}
}
