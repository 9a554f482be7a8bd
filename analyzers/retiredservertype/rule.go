// Package retiredservertype finds Hetzner server types that can no longer be ordered.
package retiredservertype

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"sync"

	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
)

//go:embed page.md
var page string

// Rule is retired-server-type.
var Rule = &rule.Rule{Name: "retired-server-type", Page: page, Wants: wants, Check: check}

const resize = "`pulumi up` powers off any server that takes this value and resizes it in place; its disk grows for good unless keepDisk is set."

var retiredNames = sync.OnceValue(func() *rule.Vocabulary { return rule.NewVocabulary(facts.Hetzner().RetiredServerTypes) })

func wants(c *rule.Candidate) bool { return c.Uses("hcloud") || retiredNames().IsIn(c.Text) }

func check(pass *rule.Pass) {
	for n := range pass.File.All(model.String) {
		reportIfRetired(pass, n)
	}
	// Its servers may take their types from files that are not among those to check.
	if pass.File.ImportsAny("hcloud") {
		for _, literal := range pass.StringsGivenTo(facts.Hetzner().TypeInputs) {
			reportIfRetired(pass, literal)
		}
	}
}

// retirement returns why a type cannot be ordered, as far as was known on the day, or nil.
func retirement(pass *rule.Pass, name string) *facts.ServerTypes {
	group := facts.Hetzner().ServerType(name)
	if group == nil || group.Gone.IsZero() || !group.IsKnown(pass.Today) {
		return nil
	}
	return group
}

// successorOf returns the type that a fix writes under the run's settings, or "".
func successorOf(pass *rule.Pass, name string) string {
	retired := retirement(pass, name)
	if retired == nil {
		return ""
	}
	row := retired.Types[name]
	successor := row.Next
	wantsLatest := pass.Settings.Latest != nil && *pass.Settings.Latest
	if wantsLatest && (row.Next == "" || retirement(pass, row.Next) != nil) {
		successor = row.Latest
	}
	return cmp.Or(pass.Settings.ServerTypes[name], successor)
}

func reportIfRetired(pass *rule.Pass, literal *model.Node) {
	retired := retirement(pass, literal.Text)
	if retired == nil || literal.Has(model.InType) {
		return
	}
	if pass.IsInTest(literal) || !pass.Claim(literal) {
		return
	}
	u := findUsage(pass, literal)
	affected := slices.DeleteFunc(slices.Clone(u.regions), func(region string) bool { return slices.Contains(retired.StillSoldIn, region) })
	if len(affected) == 0 {
		return
	}
	finding := describe(pass, u, retired)
	isPlaced := slices.ContainsFunc(affected, func(region string) bool { return region != unknown })
	if retired.StillSoldIn != nil && !isPlaced {
		finding.Severity = rule.Warning
		finding.Help = fmt.Sprintf("Its location is not known. Outside the US, use %s.", retired.Types[literal.Text].Latest)
	} else {
		advise(pass, &finding, retired, u)
	}
	mentionOldSDK(&finding, u)
	pass.Report(finding)
}

func describe(pass *rule.Pass, u *usage, retired *facts.ServerTypes) rule.Finding {
	finding := rule.Finding{Place: rule.At(u.literal), Severity: rule.Warning}
	subject, when := "server type ", "from "
	if retired.IsGone(pass.Today) {
		when = "since "
		finding.Severity = rule.Error
	}
	if u.isOnlyLikely {
		subject = "this looks like a server type: "
		finding.Severity = rule.Warning
	}
	finding.Message = subject + u.literal.Text + " cannot be ordered " + when + retired.Day()
	if retired.StillSoldIn != nil {
		finding.Message += " outside the US"
	}
	for _, use := range u.servers {
		finding.UsedAt(use)
	}
	return finding
}

func advise(pass *rule.Pass, finding *rule.Finding, retired *facts.ServerTypes, u *usage) {
	latest := retired.Types[u.literal.Text].Latest
	successor := successorOf(pass, u.literal.Text)
	wanted := cmp.Or(successor, latest)
	unsold := slices.DeleteFunc(slices.Clone(u.regions), func(region string) bool { return isSoldIn(wanted, region, retired) })
	switch {
	case len(unsold) == len(u.regions):
		finding.Help = fmt.Sprintf("Choose a type that is sold in its location: %s is not.", wanted)
		return
	case successor == "" || successor == u.literal.Text:
		finding.Message += "; `fix --latest` moves it to " + latest
		finding.Help = "A running server is not affected, but creating one or resizing one to it fails."
		return
	case retirement(pass, successor) != nil:
		finding.Help = fmt.Sprintf("%s is retired too; `fix --latest` goes straight to %s.", successor, latest)
	}
	finding.Fix = &rule.Fix{Safety: rule.Update, Title: "Use " + successor, Effect: resize}
	if len(unsold) > 0 {
		finding.Fix.Distrust("it is also the type of a server in a location where %s may not be sold", successor)
	}
	finding.Fix.Prove(u.onlyResizes(successor))
	finding.Fix.SetString(u.literal, successor)
}

// isSoldIn reports whether a successor can be had wherever a server of a retired type may be.
func isSoldIn(successor, region string, retired *facts.ServerTypes) bool {
	group := facts.Hetzner().ServerType(successor)
	switch {
	case group == nil || group.SoldIn == nil:
		return true // the user's own choice
	case region != unknown:
		return slices.Contains(group.SoldIn, region)
	case len(group.SoldIn) == len(facts.Hetzner().Regions):
		return true
	}
	// A server of unknown location can only be where its old type was sold.
	return retired.SoldIn != nil && slices.Contains(group.SoldIn, retired.SoldIn[0])
}
