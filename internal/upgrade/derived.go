package upgrade

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
)

// This file rewrites the read of an output whose value the target gives in another way.

// deriveRead returns the fix that works an output which is gone out from those that are left, or nil.
func (c *checker) deriveRead(read flow.OutputRead, all []flow.OutputRead) *rule.Fix {
	n := read.Node
	derived := c.propertyRow(read.Owner, read.Property.Name).Read[read.Site.Language]
	mayEndString := n.Parent.Is(model.Template) && strings.Contains(derived, `"`)
	isOfInputs := read.Site.Loose && read.Site.IsRecord()
	if derived == "" || !isDotted(n) || mayEndString || isOfInputs {
		return nil
	}
	fix := &rule.Fix{Title: "Read " + derived}
	fix.SetWord(n, derived)
	fix.Prove(c.isReadOfOneType(read, all))
	return fix
}

// isDotted is false of a member in a pattern that takes a value apart, which has room only for a name.
func isDotted(member *model.Node) bool {
	return member.Contains(member.Base().Span) && member.Base().End < member.NameSpan().Start
}
