package flow

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// OptionsMention reports whether a resource option that lists properties, such as ignoreChanges,
// names one. Each SDK builds options in its own way, so this looks at all that flows into them.
func (p *Program) OptionsMention(site *Site, option, property string) bool {
	seen, found := map[*model.Node]bool{}, false
	var visit func(n *model.Node, inOption bool)
	visit = func(n *model.Node, inOption bool) {
		if n == nil || seen[n] || len(seen) > 1000 {
			return
		}
		seen[n] = true
		switch {
		case n.Kind == model.String:
			found = found || inOption && (catalog.Fold(n.Text) == catalog.Fold(property) || n.Text == "*")
		case n.Is(model.Name, model.Member, model.Index), n.Kind == model.Call && p.callee(n).functions != nil:
			for _, source := range p.Sources(n) {
				if source.Rest == nil && p.Site(source.Node) == nil {
					visit(source.Node, inOption)
				}
			}
		case n.Is(model.Entry, model.Spread):
			visit(n.X, inOption || catalog.Fold(n.Text) == catalog.Fold(option))
		default:
			for _, item := range n.Items {
				visit(item, inOption || n.Kind == model.Call && catalog.Fold(n.X.Text) == catalog.Fold(option))
			}
		}
	}
	for i, item := range site.Node.Items {
		if item.X != site.Args && (slices.Contains([]string{"opts", "options"}, item.Text) || item.Y == nil && i > site.namePosition()) {
			visit(item.X, false)
		}
	}
	return found
}
