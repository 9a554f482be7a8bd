package upgrade

import (
	"cmp"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
)

// This file removes an input that is gone, where a guide says that the target does without it.

// dropInput returns the fix that removes an input, or nil.
func (c *checker) dropInput(in *flow.Input, row facts.PropertyChange) *rule.Fix {
	value := c.withoutWrapper(in.Entry.Value())
	isLiteral := value.Is(model.String, model.Bool, model.Number)
	isListed := isLiteral && slices.Contains(row.Drop, value.Text)
	isIdle := isListed || c.isInert(value) && slices.Contains(row.Drop, facts.AnyValue)
	if !isIdle || !in.Entry.IsKeyed() {
		return nil
	}
	fix := &rule.Fix{Title: "Remove it", Safety: rule.Update, Effect: cmp.Or(row.Effect, "The input is no longer recorded.")}
	if row.Beside != "" {
		other := in.Find(row.Beside)
		if other == nil || other.Entry.Parent != in.Entry.Parent {
			return nil
		}
		fix.Title = "Remove it: " + row.Beside + " says the same"
		fix.Require(c.NeverNull(other.Entry.Value()))
	}
	fix.RemoveEntry(in.Entry)
	c.proveEntry(fix, in.Entry.Parent, in.Site, row.Name)
	fix.Require(isReadElsewhere(value.Root()))
	return fix
}

// isInert is true of a literal and of a name, which do nothing when they are worked out.
func (c *checker) isInert(value *model.Node) bool {
	isLiteral := c.withoutWrapper(value).Is(model.String, model.Bool, model.Number)
	return isLiteral || value.Root().Is(model.Name, model.Self)
}

// isReadElsewhere answers whether a variable keeps a reader when one goes. A compiler may refuse one that has none.
func isReadElsewhere(n *model.Node) flow.Answer {
	isOnlyReader := n.Is(model.Name) && n.Binding != nil && len(n.Binding.Refs) == 1
	if isOnlyReader && lang.IsTypeChecked(n.File.Path) {
		return flow.No(n, "its variable would be left unused")
	}
	return flow.Yes
}

// checkHandwrittenInput judges a key that no catalog lists, but that a guide says a hand-written SDK took.
func (c *checker) checkHandwrittenInput(in *flow.Input) {
	row := c.propertyRow(in.Type, in.Key)
	if row.Handwritten {
		c.count(in.Entry)
		c.broken(rule.AtName(in.Entry), c.dropInput(in, row), row.Note, "%s of %s is gone", in.Path(), in.Site.Type)
	}
}
