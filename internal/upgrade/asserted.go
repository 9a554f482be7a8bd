package upgrade

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
)

// Recent TypeScript SDKs type an optional input as Input<T | undefined>. Then args.name! may still be an Output of nothing.

// isTakenAsSet reports whether an optional input is asserted to be there, as in args.name!, or has a fallback.
func isTakenAsSet(read flow.OutputRead) bool {
	n := read.Node
	after := n.File.Text[n.End:]
	isAsserted := strings.HasPrefix(after, "!") && !strings.HasPrefix(after, "!=")
	hasFallback := n.Parent.Has(model.Fallback) && n.Parent.Preferred() == n
	return !read.Property.Required && lang.IsTypeChecked(n.File.Path) && (isAsserted || hasFallback)
}

// checkTakenAsSet reports such a read where it surely no longer compiles, and else notes it.
func (c *checker) checkTakenAsSet(read flow.OutputRead, what string) {
	isRecent := slices.ContainsFunc(c.guides(read.Site.SDK.Catalog), func(guide facts.Guide) bool { return guide.OutputsMayBeUnset })
	if isRecent && c.goesWhereNeeded(read.Node) {
		help := "Cast it, as in `as pulumi.Input<string>`, or see to the unset value in an apply."
		c.broken(rule.AtName(read.Node), nil, help, "%s may be an Output that holds no value", what)
		return
	}
	why := flow.Unknown(nil, "in recent SDKs an optional input may be an Output that holds no value")
	c.unfollow(read.Node, why, "%s may be unset", what)
}

// goesWhereNeeded reports whether a value keeps its type on the way to a required input, or into an input's list or map.
func (c *checker) goesWhereNeeded(value *model.Node) bool {
	mayBeRetyped := false
	uses, _ := c.Uses(value, nil, flow.Visitor{Annotation: func(flow.Annotation) { mayBeRetyped = true }})
	return !mayBeRetyped && slices.ContainsFunc(uses, func(use flow.Use) bool {
		slot := c.Slot(use)
		if slot.Shape == "" || slot.IsUntyped() {
			return false
		}
		isElement := slot.Shape != slot.Property.Shape
		return isElement || slot.Property.Required
	})
}
