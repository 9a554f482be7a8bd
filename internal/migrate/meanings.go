package migrate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/fixers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/change"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
)

// This file checks reads of outputs that keep their name and type, but have a different value in the target.

func (r Row) isAboutReads() bool { return r.Into != nil }

// checkMeaning checks a member read against the rows about changed values. It traces the resource itself, since no catalog lists `id`.
func (c *checker) checkMeaning(member *model.Node) {
	if member.Has(model.Target) {
		return
	}
	siteItself := func(value flow.Source) *flow.Site { return c.siteItself(value, member.Text) }
	for _, site := range lists.Distinct(lists.MapNonZero(c.HoldersOf(member), siteItself)) {
		for _, row := range lists.Filter(c.rowsAbout(site.Type), Row.isAboutReads) {
			if catalog.FoldsAlike(row.Name, member.Text) {
				c.sdk = site.SDK
				c.checkReaders(flow.OutputRead{Site: site, Node: member, Owner: site.Type, Property: &catalog.Property{Name: row.Name}}, row)
			}
		}
	}
}

// siteItself returns the site if a value is a whole resource or function result of this provider, or else nil.
func (c *checker) siteItself(value flow.Source, member string) *flow.Site {
	site := cmp.Or(c.Site(value.Node), c.ExtendedSite(value, member))
	if site == nil || site.Type == nil || site.Loose || value.Rest != nil || !c.Concerns(site.SDK) {
		return nil
	}
	return site
}

func (c *checker) checkReaders(read flow.OutputRead, row Row) {
	value := valueOfRead(read.Node)
	uses, complete := c.Uses(value, nil, flow.Visitor{})
	wantsOld := func(use flow.Use) bool { return c.goesInto(use, row.Into) }
	if !slices.ContainsFunc(uses, wantsOld) && !slices.Contains(row.Into, anyValue) {
		lost := lists.Find(uses, isEscaped)
		// Where it is the input that changes, and not the output, most uses are fine.
		if lost.Node != nil && row.Changes != "" {
			c.mayBreak(read.Node, lost.Gap(), mayWantOldValue, row.Name, read.Owner)
		}
		return
	}
	var fix *rule.Fix
	if row.Instead != "" && lists.All(uses, wantsOld) {
		fix = c.readInstead(read, value, row)
	}
	if fix != nil {
		fix.Require(complete)
	}
	c.count(read.Node)
	c.reportBehaviour(rule.AtName(read.Node), fix, read.Owner, row)
}

const mayWantOldValue = "this may pass the output %s of %s to an input that needs its old value, which changes"

// isEscaped reports whether a value goes to code that was not analysed. Options such as dependsOn take a resource and read nothing of it.
func isEscaped(use flow.Use) bool { return use.IsLost() && use.Site == nil && !use.Gap().IsOutside() }

// checkLostMeanings looks for reads of an output that changes its value, from what may be a resource that was lost sight of.
func (c *checker) checkLostMeanings(site *flow.Site, usesOfSite func() []flow.Use) {
	rows := lists.Filter(c.rowsAbout(site.Type), Row.isAboutReads)
	if len(rows) == 0 {
		return
	}
	for _, row := range rows {
		for _, member := range c.methodReferences(site, row.Name) {
			c.mayBreak(member, flow.Unknown(nil, "the result of a method reference is not followed"), mayWantOldValue, row.Name, site.Type)
		}
	}
	lost := lists.Find(usesOfSite(), isEscaped)
	if lost.Node == nil {
		return
	}
	for _, row := range rows {
		for _, member := range c.untracedMembers(site.Node.File, strings.TrimSuffix(outputKey(site, row.Name), "()")) {
			reached, _ := c.Uses(valueOfRead(member), nil, flow.Visitor{})
			if slices.ContainsFunc(reached, func(use flow.Use) bool { return c.goesInto(use, row.Into) }) {
				c.mayBreak(member, lost.Gap(), mayWantOldValue, row.Name, site.Type)
			}
		}
	}
}

// goesInto reports whether a use sends a value to an input that one of some patterns matches.
func (c *checker) goesInto(use flow.Use, patterns []string) bool {
	slot := c.Slot(use)
	if slot.Property == nil {
		return false
	}
	input := slot.Owner.ID() + "." + slot.Property.Name
	return slices.ContainsFunc(patterns, func(pattern string) bool { return pattern != anyValue && wholly(pattern).MatchString(input) })
}

// isInSDKLiteral reports whether a Go value is written directly in a literal of a provider's type, or in a list or a map of the core SDK.
func (c *checker) isInSDKLiteral(value *model.Node) bool {
	literal := value.Parent
	if literal.Is(model.Entry) {
		literal = literal.Parent
	}
	written := literal.WrittenType()
	return c.Site(literal) != nil || written != nil && c.IsCore(written) && !strings.HasPrefix(written.Text, "ID")
}

// readInstead returns the fix that reads the output named by row.Instead, or nil. value is the read, including the call if it is a getter.
func (c *checker) readInstead(read flow.OutputRead, value *model.Node, row Row) *rule.Fix {
	n := read.Node
	// In a compiled language an ID has its own type, so only an input is sure to accept the replacement output.
	isRightInInput := value.Parent.Is(model.Entry, model.List) && !value.Parent.IsPositional()
	if n.File.Traits.HasPointers {
		isRightInInput = isRightInInput && c.isInSDKLiteral(value)
	}
	isOfPlainResult := n.File.Traits.HasPointers && !read.Site.IsResource()
	if !isDotted(n) || n.File.Traits.IsCompiled && (!isRightInInput || isOfPlainResult) || c.isDeclaredOtherwise(n) || c.mayLackOutput(read, row.Instead) {
		return nil
	}
	key := outputKey(read.Site, row.Instead)
	rereading := change.Rereading(read, value).Forced(true)
	rereading.Doubt = row.Doubt
	if row.Preview != change.Same {
		rereading.Doubt = cmp.Or(row.Doubt, "the input would get a different value than the one that is deployed")
	}
	fix := rule.NewFix("Read "+key, rereading)
	if n.File.Traits.HasPointers && value != n {
		fix.Replace(value, fixers.Piece{Text: n.Base().Source() + "." + key})
	} else {
		fix.SetWord(n, key)
	}
	return fix
}
