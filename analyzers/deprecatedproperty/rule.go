// Package deprecatedproperty finds inputs that are set, and outputs that are read, which a provider deprecates.
package deprecatedproperty

import (
	_ "embed"
	"fmt"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

//go:embed page.md
var page string

// Rule is deprecated-property.
var Rule = &rule.Rule{Name: "deprecated-property", Page: page, Wants: rule.Programs, Check: check}

func check(pass *rule.Pass) {
	for _, site := range pass.Sites(pass.File) {
		for _, in := range pass.Inputs(site) {
			if in.Property != nil && !in.InUnion && mayBeDeprecated(site, in.Property) && isSet(pass, in) {
				input(pass, in)
			}
		}
	}
	for _, read := range pass.OutputReads(pass.File) {
		if mayBeDeprecated(read.Site, read.Property) && pass.Once(read.Node) {
			output(pass, read)
		}
	}
}

// mayBeDeprecated spares other providers the reading of the facts: only Hetzner's outrun the catalog.
func mayBeDeprecated(site *flow.Site, p *catalog.Property) bool {
	return p.Deprecated || site.SDK.Name == "hcloud" && (p.Name == "datacenter" || p.Name == "type")
}

func isSet(pass *rule.Pass, in *flow.Input) bool {
	return in.Entry.X.Kind != model.Null && !in.Context.Dormant && pass.Once([2]any{in.Entry, in.Site.Type})
}

func input(pass *rule.Pass, in *flow.Input) {
	row := facts.Successors().Find(in.Site.Type, in.Path(), "")
	if row != nil && row.When != "" {
		value(pass, in, row)
		return
	}
	finding, ok := pass.Deprecation(in.Path()+" of "+in.Site.Type.String(), in.Site.SDK, in.Property.Deprecated, in.Property.Message, row)
	if !ok {
		return
	}
	if finding.Place = rule.AtName(in.Entry); row != nil && row.Use != "" {
		replace(pass, &finding, in, row)
	}
	finding.UsedBy(in.Site)
	pass.Report(finding)
}

// value reports an input that is deprecated with one value only.
func value(pass *rule.Pass, in *flow.Input, row *facts.Successor) {
	for _, source := range pass.Sources(in.Entry.X) {
		finding, ok := pass.Deprecation(fmt.Sprintf("%s %q of %s", in.Path(), row.When, in.Site.Type), in.Site.SDK, false, "", row)
		if !ok || !source.IsA(model.String) || source.Text != row.When {
			continue
		}
		finding.Place = rule.At(source.Node)
		if finding.Fix = finding.Succeed(fmt.Sprintf("Use %q", row.Values[row.When]), in.Site.SDK, row); finding.Fix != nil {
			finding.Fix.SetString(source.Node, row.Values[row.When])
		}
		finding.UsedBy(in.Site)
		pass.Report(finding)
	}
}

func output(pass *rule.Pass, read flow.OutputRead) {
	row := facts.Successors().Find(read.Owner, "", read.Property.Name)
	finding, ok := pass.Deprecation("the output "+read.Property.Name+" of "+read.Owner.String(), read.Site.SDK, read.Property.Deprecated, read.Property.Message, row)
	if !ok {
		return
	}
	if finding.Place = rule.AtName(read.Node); row != nil && read.Owner.Output(row.Use) != nil {
		key := spelling.Key(read.Site.Language, read.Owner.Output(row.Use))
		// A value that may come from several resources must suit them all.
		isSure := !slices.ContainsFunc(pass.Sources(read.Node.X), func(s flow.Source) bool { return !s.Absent && pass.Owner(s).Type != read.Site.Type })
		if fix := finding.Succeed("Read "+key, read.Site.SDK, row); fix != nil && isSure {
			fix.SetWord(read.Node, key)
			finding.Fix = fix
		}
	}
	pass.Report(finding)
}
