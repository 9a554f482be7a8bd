// Package removedkubernetesapi finds API versions that the cluster no longer serves, or soon will not.
package removedkubernetesapi

import (
	"cmp"
	_ "embed"
	"fmt"
	"strings"
	"sync"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/change"
	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/migrate"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

//go:embed page.md
var page string

// Rule is removed-kubernetes-api.
var Rule = &rule.Rule{Name: "removed-kubernetes-api", Page: page, Wants: wants, Check: check}

// prefilter holds the last part of each row's apiVersion, such as v1beta1.
var prefilter = sync.OnceValue(func() *rule.Vocabulary { return rule.NewVocabulary(lists.Distinct(facts.Kubernetes().Versions())) })

func wants(c *rule.Candidate) bool {
	if !c.IsProgram || !c.MentionsName("kubernetes") {
		return false
	}
	isUntyped := c.MentionsName("customResource") || c.MentionsName("configFile") || c.MentionsName("configGroup")
	return isUntyped || mayNameRow(c.Text)
}

// mayNameRow ignores case, as C# writes V1Beta1.
func mayNameRow(text string) bool { return prefilter().IsIn(strings.ToLower(text)) }

func check(pass *rule.Pass) {
	for call := range pass.File.All(model.Call) {
		checkUntyped(pass, call)
		site := pass.Site(call)
		isTyped := site != nil && site.SDK.Name == "kubernetes" && !site.Loose
		if !isTyped || !mayNameRow(site.Module()) {
			continue
		}
		// The SDK may have dropped the type, so the name is taken as it is written.
		kind := strings.TrimPrefix(strings.TrimSuffix(site.Written, "Resource"), pass.File.Traits.ConstructorPrefix)
		if site.Type != nil {
			kind = site.Type.Name
		}
		plain := strings.TrimSuffix(strings.TrimSuffix(kind, "Patch"), "List")
		row := facts.Kubernetes().Find(site.Module(), plain)
		if row != nil {
			reportIfDue(pass, site, row, kind[len(plain):])
		}
	}
}

// describe words the finding for a row, if it is due on the cluster. It has help if no move can be automatic.
func describe(pass *rule.Pass, site *flow.Site, row *facts.API) (finding rule.Finding, isDue bool) {
	clusters := clustersOf(pass, site)
	reached := func(since string) bool { return since != "" && !clusters.newest.Before(version.Of(since)) }
	switch {
	case reached(row.Removed):
		finding.Severity = rule.Error
		finding.Message = fmt.Sprintf("%s was removed in Kubernetes %s", row.API, row.Removed)
	case reached(cmp.Or(row.Deprecated, row.Since)):
		finding.Severity = rule.Warning
		finding.Message = fmt.Sprintf("%s is deprecated and will be removed in Kubernetes %s", row.API, cmp.Or(row.Removed, "a later version"))
	default:
		return finding, false
	}
	finding.Message += fmt.Sprintf(" (%s a %s cluster)", clusters.basis, series(clusters.newest))
	switch {
	case row.Use == "":
		finding.Help = "Kubernetes has no other version of this kind, so remove the resource."
	case clusters.oldest.Before(version.Of(row.Since)):
		finding.Help = fmt.Sprintf("Use %s once the cluster runs Kubernetes %s. The cluster may still run %s; pass `--kubernetes-version` to say which version it runs.", row.Use, row.Since, series(clusters.oldest))
	case row.Changes != "":
		finding.Help = fmt.Sprintf("Use %s by hand: %s.%s", row.Use, row.Changes, goneFields(row))
	}
	return finding, true
}

func goneFields(row *facts.API) string {
	if row.Gone == nil {
		return ""
	}
	return " These fields were removed: " + strings.Join(row.Gone, ", ") + "."
}

func reportIfDue(pass *rule.Pass, site *flow.Site, row *facts.API, variant string) {
	finding, isDue := describe(pass, site, row)
	if !isDue {
		return
	}
	finding.Place = rule.At(site.Node.Callee())
	var to *catalog.Type
	if site.Type != nil && row.Use != "" {
		to = site.SDK.Catalog.Find(catalog.Resource, row.Use.Module()+"/"+row.Use.Kind()+variant)
	}
	title := fmt.Sprint("Use ", row.Use)
	since := cmp.Or(row.SDK, site.SDK.Catalog.Version.String())
	switch {
	case finding.Help != "":
	case site.Type == nil:
		finding.Help = title + " by hand: the SDK no longer has the old type."
	case to == nil || !site.SDK.Pin.Has(version.Of(since)):
		finding.Help = fmt.Sprintf("%s, which needs pulumi-kubernetes %s or later. %s", title, since, site.SDK.PinHelp(version.Of(since)))
	default:
		move := migrate.Row{Effect: "`pulumi up` updates the object in place under its new apiVersion."}
		move.Evidence = change.Evidence{Preview: change.Update, Source: "pulumi-kubernetes aliases the two versions"}
		if !row.Aliased || variant == "List" {
			move.Evidence = change.Evidence{Doubt: "the SDK does not alias the two versions, so the object is replaced"}
		}
		migrate.Move(pass, site, to, title, move).GiveTo(&finding, title)
	}
	pass.Report(finding)
}
