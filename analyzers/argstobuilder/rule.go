// Package argstobuilder turns Kotlin's XArgs(...) values in a builder into nested builder blocks.
package argstobuilder

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/fixers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

//go:embed page.md
var page string

// Rule is args-to-builder.
var Rule = &rule.Rule{
	Name: "args-to-builder", Page: page, Check: check,
	Languages: []model.Language{model.Kotlin},
	Wants:     func(c *rule.Candidate) bool { return c.Mentions(".kotlin.inputs") },
}

type conversion struct {
	pass *rule.Pass
	fix  *rule.Fix
	// untyped holds the entries whose setters take Any, and so would take a block for a value.
	untyped map[*model.Node]bool
}

func check(pass *rule.Pass) {
	untyped := map[*model.Node]bool{}
	for _, site := range pass.Sites(pass.File) {
		for _, in := range pass.Inputs(site) {
			untyped[in.Entry] = in.Property != nil && (in.Property.Shape.IsUnion() || strings.HasSuffix(string(in.Property.Shape), string(catalog.Any)))
		}
	}
	for entry := range pass.File.All(model.Entry) {
		// Java's builders, which Kotlin may call too, take no blocks.
		if !entry.Has(model.Builder) || entry.Has(model.Partial) || entry.Parent == nil || entry.Parent.X != nil {
			continue
		}
		c := &conversion{pass, &rule.Fix{Title: "Use a builder block"}, untyped}
		if setter := c.setter(entry); setter.Blocks != nil {
			c.fix.Prove(flow.Yes) // the setters are the class's own keywords, and block has looked at each value
			c.fix.ToBlocks(setter)
			first := setter.Blocks[0].Call.X
			pass.Report(rule.Finding{Place: rule.At(first), Severity: rule.Info, Message: first.Text + "(...) can be a builder block", Fix: c.fix})
		}
	}
}

func (c *conversion) setter(entry *model.Node) fixers.Setter {
	setter := fixers.Setter{Entry: entry, Value: c.unwrapped(entry.X)}
	elements := []*model.Node{setter.Value}
	if setter.Value.Kind == model.List {
		elements = setter.Value.Items
	}
	if c.untyped[entry] || slices.ContainsFunc(elements, func(n *model.Node) bool { return c.class(c.unwrapped(n)) == nil }) {
		return setter
	}
	for _, element := range elements {
		setter.Blocks = append(setter.Blocks, c.block(c.class(c.unwrapped(element))))
	}
	return setter
}

func (c *conversion) unwrapped(n *model.Node) *model.Node {
	if n.Kind == model.Call && len(n.Items) == 1 && c.pass.CalleeName(n) == "com.pulumi.core.Output.of" {
		return n.Items[0].X
	}
	return n
}

// class returns the site of a call to a Kotlin SDK's input class with named arguments, or nil.
func (c *conversion) class(n *model.Node) *flow.Site {
	site := c.pass.Site(n)
	if n.Kind != model.Call || site == nil || !site.Loose || !site.InInputs || !slices.Contains(site.Segments, "kotlin") ||
		slices.ContainsFunc(n.Items, func(item *model.Node) bool { return item.Y == nil }) {
		return nil
	}
	return site
}

func (c *conversion) block(site *flow.Site) fixers.Block {
	block := fixers.Block{Call: site.Node}
	for _, item := range site.Node.Items {
		if item.X.Kind == model.Null {
			continue
		}
		setter := c.setter(item)
		if block.Setters = append(block.Setters, setter); setter.Blocks == nil && c.mayBeNull(setter.Value) {
			c.fix.Distrust("%s may be null, which its setter may refuse", item.Text)
		}
		item.X.Walk(func(n *model.Node) {
			if n.Kind == model.Name && isSetter(site, n.Text) || !n.Has(model.Implicit) && n.Is(model.Self, model.Other) && n.Source() == "this" {
				c.fix.Distrust("the block would shadow %s", n.Source())
			}
		})
	}
	return block
}

func (c *conversion) mayBeNull(value *model.Node) bool {
	isOptionalOutput := func(source flow.Source) bool {
		site := c.pass.Owner(source)
		if site == nil || site.Type == nil || source.Rest.Len() != 1 {
			return false
		}
		output := spelling.Property(model.Kotlin, site.Type.Outputs, source.Rest.Key)
		return output != nil && !output.Required
	}
	return !c.pass.NeverNull(value).IsYes() || value.Kind == model.Member && strings.Contains(value.Source(), "?.") ||
		value.Kind != model.Choice && slices.ContainsFunc(c.pass.Sources(value), isOptionalOutput)
}

func isSetter(site *flow.Site, name string) bool {
	return site.Node.Argument(-1, name) != nil || site.Type != nil && site.Type.Input(name) != nil
}
