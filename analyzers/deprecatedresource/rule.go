// Package deprecatedresource finds resources and functions that their provider deprecates.
package deprecatedresource

import (
	_ "embed"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/succession"
)

//go:embed page.md
var page string

// Rule is deprecated-resource.
var Rule = &rule.Rule{Name: "deprecated-resource", Page: page, Wants: rule.Programs, Check: check}

func check(pass *rule.Pass) {
	for _, site := range pass.Sites(pass.File) {
		t := site.Type
		if site.Loose || !t.Deprecated && !facts.HasDatedRows(site.SDK.Name) {
			continue
		}
		// removed-kubernetes-api knows the cluster, which the SDK's notices do not.
		if site.SDK.Name == "kubernetes" && facts.Kubernetes().Find(t.Module.Path, t.Name) != nil {
			continue
		}
		row := facts.Successors().Find(t, "", "")
		finding, isDeprecated := pass.Deprecation(t.String(), site.SDK, t.Deprecated, t.Message, row)
		if !isDeprecated {
			continue
		}
		finding.Place = rule.At(site.Node.Callee())
		switch {
		case row != nil && row.Use != "":
			advise(pass, &finding, site, row)
		case t.Successor() != nil:
			finding.Advise("Use " + t.Successor().String())
		}
		pass.Report(finding)
	}
}

func advise(pass *rule.Pass, finding *rule.Finding, site *flow.Site, row *facts.Successor) {
	name := row.Renamed(site.Type)
	title := "Use " + site.SDK.Name + "." + strings.ReplaceAll(name, "/", ".")
	fix := finding.Succeed(title, site.SDK, row)
	to := site.SDK.Catalog.Find(site.Type.Kind, name)
	if fix == nil || to == nil {
		return
	}
	outcome := succession.Move(pass, site, to, *fix)
	finding.Fix = outcome.Fix
	if outcome.Fix == nil {
		finding.Help = title + " by hand: " + outcome.Obstacle + "."
	}
}
