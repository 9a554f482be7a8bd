// Package retiredservertype finds Hetzner server types that can no longer be ordered.
package retiredservertype

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
)

//go:embed page.md
var page string

// Rule is retired-server-type.
var Rule = &rule.Rule{Name: "retired-server-type", Page: page, Wants: wants, Check: check}

const resize = "`pulumi up` powers off any server that takes this value and resizes it in place; its disk grows for good unless keepDisk is set."

func wants(c *rule.Candidate) bool {
	for _, family := range []string{"cx", "cpx"} {
		for rest := c.Text; strings.Contains(rest, family); {
			if _, rest, _ = strings.Cut(rest, family); len(rest) > 1 && '1' <= rest[0] && rest[0] <= '6' && (rest[1] == '1' || rest[1] == '2') {
				return true
			}
		}
	}
	return c.IsProgram && c.Mentions("hcloud", "HCloud")
}

func check(pass *rule.Pass) {
	for n := range pass.File.All(model.String) {
		judge(pass, n)
	}
	// Its servers may take their types from files that are not among those to check.
	if pass.File.ImportsAny("hcloud") {
		for _, site := range pass.Sites(pass.File) {
			if input := typeInputs[site.Type.ID()]; input != "" {
				for _, source := range pass.Values(site, input, flow.Context{}) {
					if source.IsA(model.String) {
						judge(pass, source.Node)
					}
				}
			}
		}
	}
}

// retirement returns why a type cannot be ordered, as far as was known on the day, or nil.
func retirement(pass *rule.Pass, name string) *facts.ServerTypes {
	if !strings.HasPrefix(name, "c") || !strings.Contains(name, "x") {
		return nil
	}
	if group := facts.Hetzner().ServerType(name); group != nil && !group.Gone.IsZero() && group.IsKnown(pass.Today) {
		return group
	}
	return nil
}

func judge(pass *rule.Pass, literal *model.Node) {
	retired := retirement(pass, literal.Text)
	if retired == nil || literal.Has(model.InType) || pass.IsInTest(literal) || !pass.Once(literal) {
		return
	}
	u := findUsage(pass, literal)
	affected := slices.DeleteFunc(slices.Clone(u.regions), func(region string) bool { return slices.Contains(retired.StillSoldIn, region) })
	if len(affected) == 0 {
		return
	}
	finding := rule.Finding{Place: rule.At(literal), Severity: rule.Warning}
	finding.Message = fmt.Sprintf("server type %s cannot be ordered from %s", literal.Text, retired.Day())
	if retired.IsGone(pass.Today) {
		finding.Severity, finding.Message = rule.Error, fmt.Sprintf("server type %s cannot be ordered since %s", literal.Text, retired.Day())
	}
	if retired.StillSoldIn != nil {
		finding.Message += " outside the US"
	}
	for _, use := range u.servers {
		finding.UsedAt(use)
	}
	if u.likely {
		finding.Severity, finding.Message = rule.Warning, "this looks like a server type: "+strings.TrimPrefix(finding.Message, "server type ")
	}
	if retired.StillSoldIn != nil && !slices.ContainsFunc(affected, func(region string) bool { return region != unknown }) {
		finding.Severity = rule.Warning
		finding.Help = fmt.Sprintf("Its location is not known. Outside the US, use %s.", retired.Types[literal.Text].Latest)
	} else {
		advise(pass, &finding, literal, retired, u)
	}
	pass.Report(finding)
}

func advise(pass *rule.Pass, finding *rule.Finding, literal *model.Node, retired *facts.ServerTypes, u *usage) {
	row := retired.Types[literal.Text]
	successor := row.Next
	if latest := pass.Settings.Latest; latest != nil && *latest && (row.Next == "" || retirement(pass, row.Next) != nil) {
		successor = row.Latest
	}
	successor = cmp.Or(pass.Settings.ServerTypes[literal.Text], successor)
	unsold := slices.DeleteFunc(slices.Clone(u.regions), func(region string) bool { return isSoldIn(cmp.Or(successor, row.Latest), region, retired) })
	switch {
	case len(unsold) == len(u.regions):
		finding.Help = fmt.Sprintf("Choose a type that is sold in its location: %s is not.", cmp.Or(successor, row.Latest))
		return
	case successor == "" || successor == literal.Text:
		finding.Message += "; `fix --latest` moves it to " + row.Latest
		finding.Help = "A running server is not affected, but creating one or resizing one to it fails."
		return
	case retirement(pass, successor) != nil:
		finding.Help = fmt.Sprintf("%s is retired too; `fix --latest` goes straight to %s.", successor, row.Latest)
	}
	fix := &rule.Fix{Safety: rule.Update, Title: "Use " + successor, Effect: resize}
	if len(unsold) > 0 {
		fix.Distrust("it is also the type of a server in a location where %s may not be sold", successor)
	}
	if u.doubt != "" {
		fix.Distrust("%s", u.doubt)
	}
	fix.SetString(literal, successor)
	finding.Fix = fix
}

// isSoldIn reports whether a successor can be had wherever a server of a retired type may be.
func isSoldIn(successor, region string, retired *facts.ServerTypes) bool {
	group := facts.Hetzner().ServerType(successor)
	if group == nil || group.SoldIn == nil {
		return true // the user's own choice
	}
	if region != unknown {
		return slices.Contains(group.SoldIn, region)
	}
	return len(group.SoldIn) == len(facts.Hetzner().Regions) || retired.SoldIn != nil && slices.Contains(group.SoldIn, retired.SoldIn[0])
}
