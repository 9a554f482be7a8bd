// Package dictkeycase respells camelCase keys in Python dicts that a type checker holds to snake_case.
package dictkeycase

import (
	_ "embed"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

//go:embed page.md
var page string

// Rule is dict-key-case.
var Rule = &rule.Rule{
	Name: "dict-key-case", Page: page, Check: check,
	Wants: func(c *rule.Candidate) bool { return c.Language == model.Python && c.IsProgram },
}

func check(pass *rule.Pass) {
	for _, site := range pass.Sites(pass.File) {
		if !site.IsResource() {
			continue
		}
		for _, in := range pass.Inputs(site) {
			if isMiscased(pass, in) && pass.Once(in.Entry) {
				judge(pass, in)
			}
		}
	}
}

func isMiscased(pass *rule.Pass, in *flow.Input) bool {
	own := pass.Site(in.Entry.Parent)
	return in.Parent != nil && in.Translated && in.Property != nil && in.Key != in.Property.Python && !in.Entry.Has(model.Computed) && (own == nil || own.Role == spelling.Dict)
}

func judge(pass *rule.Pass, in *flow.Input) {
	key := in.Property.Python
	fix := &rule.Fix{Title: "Use " + key}
	holder := in.Entry.Parent
	if slices.ContainsFunc(in.Inputs, func(other *flow.Input) bool { return other.Key == key }) {
		fix.Distrust("%s is set too", key)
	}
	// The key matters to whatever else gets the dict.
	for _, use := range pass.Uses(holder, nil, flow.Visitor{}) {
		switch {
		case use.Kind == flow.Sent && use.Site.Type != nil && pass.Slot(use).Translated && pass.Slot(use).Shape != "":
		case use.Kind == flow.Sent:
			pass.Keep(in.Entry.Y, "the dict also goes to a slot that does not translate keys")
			return
		case use.Kind == flow.Inspected && readsOtherKey(pass, use.Node, in), use.Kind == flow.Tested:
		default:
			fix.Distrust("the dict is also used on line %d", use.Node.File.Line(use.Node.Start))
		}
	}
	if in.Entry.Has(model.Partial) || in.Open {
		fix.Distrust("the dict is put together from several places")
	}
	fix.RenameKey(in.Entry, key)
	finding := rule.Finding{Place: rule.AtName(in.Entry), Severity: rule.Info, Message: in.Key + " is spelled " + key + " in the SDK's typed dicts", Fix: fix}
	finding.UsedBy(in.Site)
	pass.Report(finding)
}

// readsOtherKey reports whether a subscript takes a part of the dict that the new spelling does not affect.
func readsOtherKey(pass *rule.Pass, n *model.Node, in *flow.Input) bool {
	key, known := pass.Constant(n.Y)
	return n.Kind == model.Index && known && key != in.Key && key != in.Property.Python
}
