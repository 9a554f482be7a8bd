// Package dictkeycase respells camelCase keys in Python dicts that a type checker holds to snake_case,
// and finds the snake_case keys that a provider never sees.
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
	Name: "dict-key-case", Page: page, Languages: []model.Language{model.Python}, Wants: rule.Programs, CheckInputs: checkInputs,
}

func checkInputs(pass *rule.Pass, inputs []*flow.Input) {
	for _, in := range inputs {
		if in.Site.IsResource() && isMiscased(pass, in) && pass.Once(in.Entry) {
			respell(pass, in)
		}
		if isLost(pass, in) && pass.Once([2]any{in.Entry, in.Site.Type}) {
			reportLost(pass, in)
		}
	}
}

func isMiscased(pass *rule.Pass, in *flow.Input) bool {
	isWireName := in.Parent != nil && in.Translated && in.Property != nil && in.Key != in.Property.Python
	// No type checker reads a stack file.
	if !isWireName || in.Entry.Has(model.Computed) || in.Entry.File.Traits.IsData {
		return false
	}
	own := pass.Site(in.Entry.Parent)
	return own == nil || own.Role == spelling.Dict
}

func respell(pass *rule.Pass, in *flow.Input) {
	key := in.Property.Python
	fix := &rule.Fix{Title: "Use " + key}
	if slices.ContainsFunc(in.Inputs, func(other *flow.Input) bool { return other.Key == key }) {
		fix.Distrust("%s is set too", key)
	}
	// The key matters to whatever else gets the dict.
	uses, complete := pass.Uses(in.Entry.Parent, nil, flow.Visitor{
		Annotation: func(a flow.Annotation) { fix.Require(pass.TakesAnyKeys(a)) },
	})
	for _, use := range uses {
		switch {
		case use.Kind == flow.Sent && !translates(pass, use, in):
			pass.Keep(in.Entry.Key(), "the dict also goes to a slot that does not translate keys")
			return
		case use.Kind == flow.Sent:
			fix.Require(pass.TransformsSpare(use.Site, key))
		case use.Kind == flow.Inspected && readsOtherKey(pass, use.Node, in), use.Kind == flow.Tested, use.Kind == flow.Changed:
		default:
			fix.Require(use.Gap().Because("the dict is also used elsewhere"))
		}
	}
	if in.Entry.Has(model.Partial) || in.Open || in.Entry.Parent != in.Node {
		fix.Distrust("the dict is put together from several places")
	}
	fix.Prove(complete)
	fix.RenameKey(in.Entry, key)
	finding := rule.Finding{
		Place: rule.AtName(in.Entry), Severity: rule.Info, Fix: fix,
		Message: in.Key + " is spelled " + key + " in the SDK's typed dicts",
	}
	finding.UsedBy(in.Site)
	pass.Report(finding)
}

// translates reports whether a slot takes the dict as a type that has the same property.
func translates(pass *rule.Pass, use flow.Use, in *flow.Input) bool {
	slot := pass.Slot(use)
	if !slot.Translated || slot.Owner == nil {
		return false
	}
	t := pass.TypeOf(slot.Shape, slot.Owner.Module, use.Node.File)
	return t != nil && t.Input(in.Property.Name) != nil
}

// readsOtherKey reports whether a subscript takes a part of the dict that the new spelling does not affect.
func readsOtherKey(pass *rule.Pass, n *model.Node, in *flow.Input) bool {
	if n.Kind != model.Index {
		return false
	}
	key, isKnown := pass.Constant(n.Key())
	return isKnown && key != in.Key && key != in.Property.Python
}
