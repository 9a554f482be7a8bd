// Package deprecatedproperty finds inputs that are set, and outputs that are read, which a provider deprecates.
package deprecatedproperty

import (
	_ "embed"
	"fmt"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/change"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/migrate"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
	"github.com/pulumi-migrate/pulumi-migrate/internal/team"
)

//go:embed page.md
var page string

// Rule is deprecated-property.
var Rule = &rule.Rule{Name: "deprecated-property", Page: page, Wants: rule.Programs, CheckInputs: checkInputs, Check: checkOutputs}

func checkInputs(pass *rule.Pass, inputs []*flow.Input) {
	for _, in := range inputs {
		isKnown := in.Property != nil && !in.InUnion
		isSet := in.Entry.Value().Kind != model.Null && !in.Context.Dormant
		if isKnown && isSet && mayBeDeprecated(pass, in.Site, in.Property) && pass.Once([2]any{in.Entry, in.Site.Type}) {
			checkInput(pass, in)
		}
	}
}

func checkOutputs(pass *rule.Pass) {
	// To follow every member of a library to its callers is costly, so skip the names that nothing deprecates. To know them takes
	// a scan of the repository, which a run on a few files would not make up for.
	hasKnownNames := !pass.IsPartial && pass.UsesOnlyBuiltIn(pass.File.Path)
	isWanted := func(name string) bool {
		return !hasKnownNames || catalog.MayBeDeprecatedOutput(name) || migrate.MayBeDeprecatedByDate(name)
	}
	for _, read := range pass.OutputReads(pass.File, isWanted) {
		if mayBeDeprecated(pass, read.Site, read.Property) && pass.Once(read.Node) {
			checkOutput(pass, read)
		}
	}
}

// teamGuides returns those of the repository that hold where a resource is made.
func teamGuides(pass *rule.Pass, site *flow.Site) []migrate.Guide {
	return team.For(pass.Tree, site.Node.File.Path).Guides
}

func mayBeDeprecated(pass *rule.Pass, site *flow.Site, p *catalog.Property) bool {
	return p.Deprecated || migrate.IsDeprecatedByRow(teamGuides(pass, site), site.SDK.Name, p.Name)
}

func checkInput(pass *rule.Pass, in *flow.Input) {
	row := migrate.SuccessorRow(teamGuides(pass, in.Site), in.Site.Type, in.Path())
	if row.Set != nil && row.Move == "" {
		checkValue(pass, in, row)
		return
	}
	what := migrate.SpelledPath(in) + " of " + in.Site.Type.String()
	finding, isDeprecated := migrate.Deprecation(pass, what, in.Site.SDK, in.Property.Deprecated, in.Property.Message, row)
	if !isDeprecated || pass.ArrivesAt(in).IsNo() {
		return
	}
	finding.Place = rule.AtName(in.Entry)
	title := "Use " + spelling.Key(in.Site.Language, migrate.SuccessorInput(in, row))
	if row.Move == "" {
		advise(&finding, in.Site.SDK, in.Type, in.Property, row, "Use ", "Declare a separate ")
	} else if row.Offers(&finding, title, in.Site.SDK, migrate.HasProperty(in.Type, row.Move)) {
		migrate.Replace(pass, teamGuides(pass, in.Site), in).GiveTo(&finding, title)
	}
	finding.UsedBy(in.Site)
	pass.Report(finding)
}

// checkValue reports an input that is deprecated with some values only.
func checkValue(pass *rule.Pass, in *flow.Input, row migrate.Row) {
	for _, source := range pass.Sources(in.Entry.Value()) {
		what := fmt.Sprintf("%s %q of %s", migrate.SpelledPath(in), source.Text, in.Site.Type)
		finding, isDeprecated := migrate.Deprecation(pass, what, in.Site.SDK, false, "", row)
		successor, isListed := row.Converted(source.Text)
		if !isDeprecated || !source.IsA(model.String) || !isListed {
			continue
		}
		finding.Place = rule.At(source.Node)
		title := fmt.Sprintf("Use %q", successor)
		if row.Offers(&finding, title, in.Site.SDK, migrate.HasProperty(in.Type, in.Property.Name)) {
			value := change.Value{Text: successor, IsMeant: func(use flow.Use) bool { return pass.Slot(use).Property == in.Property }}
			finding.Fix = rule.NewFix(title, change.Setting(source.Node, value, row.Evidence))
			finding.Fix.SetString(source.Node, successor)
		}
		finding.UsedBy(in.Site)
		pass.Report(finding)
	}
}

func checkOutput(pass *rule.Pass, read flow.OutputRead) {
	row := migrate.SuccessorRow(teamGuides(pass, read.Site), read.Owner, read.Property.Name)
	if row.Set != nil && row.Move == "" { // only some of the input's values are deprecated
		row = migrate.Row{}
	}
	if read.Owner.Kind == catalog.Resource && read.Owner.Input(row.Name) != nil {
		row.Note = "" // it is about setting the input
	}
	what := "the output " + spelling.Key(read.Node.File.Language, read.Property) + " of " + read.Owner.String()
	finding, isDeprecated := migrate.Deprecation(pass, what, read.Site.SDK, read.Property.Deprecated, read.Property.Message, row)
	if !isDeprecated {
		return
	}
	finding.Place = rule.AtName(read.Node)
	successor := read.Owner.Output(row.Move)
	if successor == nil || row.Set != nil {
		advise(&finding, read.Site.SDK, read.Owner, read.Property, row, "Read ", "Read it from a separate ")
	} else if row.Offers(&finding, "Read "+spelling.Key(read.Site.Language, successor), read.Site.SDK, migrate.HasProperty(read.Owner, row.Move)) {
		key := spelling.Key(read.Site.Language, successor)
		rereading := change.Rereading(read, read.Node)
		rereading.Doubt = row.Doubt
		finding.Fix = rule.NewFix("Read "+key, rereading)
		finding.Fix.SetWord(read.Node, key)
	}
	pass.Report(finding)
}
