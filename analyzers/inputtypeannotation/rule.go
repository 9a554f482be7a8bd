// Package inputtypeannotation replaces pulumi.InputType, which hides a dict's keys from type checkers.
package inputtypeannotation

import (
	_ "embed"

	"github.com/pulumi-migrate/pulumi-migrate/fixers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

//go:embed page.md
var page string

// Rule is input-type-annotation.
var Rule = &rule.Rule{
	Name: "input-type-annotation", Page: page, Check: check,
	Wants: func(c *rule.Candidate) bool { return c.Language == model.Python && c.Mentions("InputType") },
}

func check(pass *rule.Pass) {
	for n := range pass.File.All(model.Generic) {
		if name := pass.Qualified(n.X); len(n.Items) != 1 || name != "pulumi.InputType" && name != "pulumi.output.InputType" {
			continue
		}
		class := pass.Symbol(n.Items[0])
		if class == nil || class.Type == nil || class.Type.Kind != catalog.Nested || class.Role != spelling.Inputs {
			continue
		}
		twin := class.Written + "Dict"
		finding := rule.Finding{Place: rule.At(n), Severity: rule.Info, Message: "InputType takes any mapping; " + twin + " would check its keys"}
		if missing := facts.MissingDict(class.SDK, class.Type); missing != "" {
			finding.Help = twin + " needs " + missing + "."
		} else {
			finding.Fix = &rule.Fix{Title: "Use Union[" + class.Written + ", " + twin + "]"}
			finding.Fix.Widen(n, fixers.Sibling(n.Items[0], class.Name, twin))
		}
		pass.Report(finding)
	}
}
