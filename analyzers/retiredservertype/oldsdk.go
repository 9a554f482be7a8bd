package retiredservertype

import (
	"regexp"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// An old provider reads a server's location from a field that the API has dropped. A resize then
// stores an empty location, and the update after it replaces the server.

// losesLocation reports whether a resize does that to the server of a site.
func losesLocation(pass *rule.Pass, site *flow.Site) bool {
	fault := facts.Hetzner().LostLocation
	isServer := site.Type != nil && site.Type.Kind == catalog.Resource && typeInput(site) != ""
	return isServer && fault.IsGone(pass.Today) && site.SDK.Expected.High.Before(version.Of(fault.MendedIn))
}

func raiseFirst() string {
	return "raise hcloud to " + facts.Hetzner().LostLocation.MendedIn +
		" before `pulumi up`, or the update after the resize replaces the server"
}

// mentionOldSDK adds that to the finding for a type that is still to be changed.
func mentionOldSDK(finding *rule.Finding, u *usage) {
	isAtRisk := func(use flow.Use) bool { return u.isServerType(use) && losesLocation(u.pass, use.Site) }
	if slices.ContainsFunc(u.uses, isAtRisk) {
		finding.Message += "; " + raiseFirst()
	}
}

// reportResizesOnOldSDK leaves an error at each type that this run has written for such a server.
func reportResizesOnOldSDK(pass *rule.Pass) {
	for _, site := range pass.Sites(pass.File) {
		if !losesLocation(pass, site) {
			continue
		}
		for _, value := range pass.Values(site, typeInput(site), flow.Context{}) {
			// A type that is retired too has a finding already.
			if !value.IsA(model.String) || retirement(pass, value.Text) != nil || !isRewritten(pass, value.Node) {
				continue
			}
			fault := facts.Hetzner().LostLocation
			finding := rule.Finding{
				Place: rule.At(value.Node), Severity: rule.Error, Message: "the server type is now " + value.Text + ": " + raiseFirst(),
				Help: "Older providers read the location from a field that the API dropped on " + fault.Day() + ". " +
					site.SDK.PinHelp(version.Of(fault.MendedIn)),
			}
			finding.UsedBy(site)
			pass.Report(finding)
		}
	}
}

// isRewritten reports whether the run found another type in a literal's place. No fix adds or
// removes the name of a type, so the place is that of as many names from the start of the file.
func isRewritten(pass *rule.Pass, literal *model.Node) bool {
	before, err := pass.Tree.Text(literal.File.Path)
	if err != nil || before.Text == literal.File.Text {
		return false
	}
	typeName := regexp.MustCompile(`\bc[acp]?x\d+\b`)
	position := len(typeName.FindAllString(literal.File.Text[:literal.Start], -1))
	names := typeName.FindAllString(before.Text, -1)
	return position < len(names) && names[position] != literal.Text
}
