// Package deprecatedproperty finds inputs that are set, and outputs that are read, which a provider deprecates.
package deprecatedproperty

import (
	_ "embed"
	"fmt"

	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

//go:embed page.md
var page string

// Rule is deprecated-property.
var Rule = &rule.Rule{Name: "deprecated-property", Page: page, Wants: rule.Programs, CheckInputs: checkInputs, Check: checkOutputs}

func checkInputs(pass *rule.Pass, inputs []*flow.Input) {
	for _, in := range inputs {
		isKnown := in.Property != nil && !in.InUnion
		if isKnown && facts.MayBeDeprecated(in.Site.SDK.Name, in.Property) && isNewlySet(pass, in) {
			checkInput(pass, in)
		}
	}
}

func checkOutputs(pass *rule.Pass) {
	for _, read := range pass.OutputReads(pass.File) {
		if facts.MayBeDeprecated(read.Site.SDK.Name, read.Property) && pass.Once(read.Node) {
			checkOutput(pass, read)
		}
	}
}

func isNewlySet(pass *rule.Pass, in *flow.Input) bool {
	isSet := in.Entry.Value().Kind != model.Null && !in.Context.Dormant
	return isSet && pass.Once([2]any{in.Entry, in.Site.Type})
}

func checkInput(pass *rule.Pass, in *flow.Input) {
	row := facts.Successors().Find(in.Site.Type, in.Path(), "")
	if row != nil && row.When != "" {
		checkValue(pass, in, row)
		return
	}
	what := spelledPath(in) + " of " + in.Site.Type.String()
	finding, isDeprecated := pass.Deprecation(what, in.Site.SDK, in.Property.Deprecated, in.Property.Message, row)
	if !isDeprecated || pass.ArrivesAt(in).IsNo() {
		return
	}
	finding.Place = rule.AtName(in.Entry)
	if row != nil && row.Use != "" {
		replace(pass, &finding, in, row)
	} else {
		adviseInput(&finding, in, row)
	}
	finding.UsedBy(in.Site)
	pass.Report(finding)
}

// checkValue reports an input that is deprecated with one value only.
func checkValue(pass *rule.Pass, in *flow.Input, row *facts.Successor) {
	what := fmt.Sprintf("%s %q of %s", spelledPath(in), row.When, in.Site.Type)
	for _, source := range pass.Sources(in.Entry.Value()) {
		finding, isDeprecated := pass.Deprecation(what, in.Site.SDK, false, "", row)
		if !isDeprecated || !source.IsA(model.String) || source.Text != row.When {
			continue
		}
		successor := row.Values[row.When]
		finding.Place = rule.At(source.Node)
		finding.Fix = finding.Succeed(fmt.Sprintf("Use %q", successor), in.Site.SDK, row)
		if finding.Fix != nil {
			finding.Fix.Prove(isOnlyInput(pass, source.Node, successor, in))
			finding.Fix.SetString(source.Node, successor)
		}
		finding.UsedBy(in.Site)
		pass.Report(finding)
	}
}

// isOnlyInput answers whether a literal goes only to the same input of such resources, and may hold other text.
func isOnlyInput(pass *rule.Pass, literal *model.Node, text string, in *flow.Input) flow.Answer {
	uses, complete, isAdmitted := pass.UsesOfText(literal, text, flow.Visitor{})
	for _, use := range uses {
		if pass.Slot(use).Property != in.Property {
			return use.Gap()
		}
	}
	return complete.And(isAdmitted)
}

func checkOutput(pass *rule.Pass, read flow.OutputRead) {
	row := facts.Successors().Find(read.Owner, "", read.Property.Name)
	what := "the output " + spelling.Key(read.Node.File.Language, read.Property) + " of " + read.Owner.String()
	finding, isDeprecated := pass.Deprecation(what, read.Site.SDK, read.Property.Deprecated, read.Property.Message, row)
	if !isDeprecated {
		return
	}
	finding.Place = rule.AtName(read.Node)
	if row != nil && read.Owner.Output(row.Use) != nil {
		key := spelling.Key(read.Site.Language, read.Owner.Output(row.Use))
		finding.Fix = finding.Succeed("Read "+key, read.Site.SDK, row)
		if finding.Fix != nil {
			finding.Fix.Prove(pass.IsOnlyOfItsType(read))
			finding.Fix.SetWord(read.Node, key)
		}
	} else {
		adviseOutput(&finding, read, row)
	}
	pass.Report(finding)
}
