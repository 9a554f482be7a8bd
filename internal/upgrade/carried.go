package upgrade

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// This file sees to the value of a renamed input that keeps its shape, but not always its meaning.

// carryValue adds to the fix that renames an input what a guide says of its value, and reports whether it could.
func (c *checker) carryValue(in *flow.Input, to *catalog.Type, row facts.PropertyChange, fix *rule.Fix) bool {
	switch {
	case row.Outputs != nil:
		return c.readOtherOutput(in.Entry.Value(), row.Outputs, fix)
	case row.Values == nil:
		return true
	}
	literal := c.withoutWrapper(in.Entry.Value())
	converted, isListed := row.Values[literal.Text]
	if !literal.Is(model.String) || !isListed {
		return false
	}
	fix.SetString(literal, converted)
	if row.Also == "" {
		return true
	}
	fix.AddEntry(in.Entry.Parent, to.Input(row.Also), converted)
	c.proveEntry(fix, in.Entry.Parent, in.Site, row.Also)
	return in.Find(row.Also) == nil
}

// readOtherOutput rewrites a value that is read right from a resource. outputs maps Type.output to another output.
func (c *checker) readOtherOutput(value *model.Node, outputs map[string]string, fix *rule.Fix) bool {
	// In a compiled language an ID has a type and a method of its own.
	if !value.Is(model.Member) || !hasPlainObjects(value.File) {
		return false
	}
	owners, complete := c.AllSources(value.Base(), nil, flow.Visitor{})
	var names []string
	for _, owner := range owners {
		names = append(names, c.otherOutput(owner, value.Text, outputs))
	}
	names = slices.Compact(names)
	if len(names) != 1 || names[0] == "" {
		return false
	}
	fix.SetWord(value, names[0])
	fix.Require(complete)
	return true
}

// otherOutput returns what to read from a value in the place of a member, or "".
func (c *checker) otherOutput(owner flow.Source, member string, outputs map[string]string) string {
	site := c.Site(owner.Node)
	if site == nil || site.Type == nil || owner.Rest != nil || !site.IsResource() || !c.concerns(site.SDK) {
		return ""
	}
	for old, name := range outputs {
		if catalog.Fold(old) == catalog.Fold(qualified(site.Type)+"."+member) {
			return spelling.Key(site.Language, &catalog.Property{Name: name, Python: catalog.Snake(name)})
		}
	}
	return ""
}
