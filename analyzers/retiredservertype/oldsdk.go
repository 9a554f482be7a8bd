package retiredservertype

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// An old provider reads a server's location from a field that the API has dropped. A resize then
// stores an empty location, and the update after it replaces the server.

// losesLocation reports whether a resize does that to the server that a use gives its type.
func losesLocation(pass *rule.Pass, use flow.Use) bool {
	fault := facts.Hetzner().LostLocation
	isServer := pass.IsGivenTo(use, facts.Hetzner().TypeInputs) && use.Site.IsResource()
	return isServer && fault.IsGone(pass.Today) && use.Site.SDK.Expected.High.Before(version.Of(fault.MendedIn))
}

// mentionOldSDK adds that to a finding, and has its fix leave it as an error.
func mentionOldSDK(finding *rule.Finding, u *usage) {
	atRisk := slices.IndexFunc(u.uses, func(use flow.Use) bool { return losesLocation(u.pass, use) })
	if atRisk < 0 {
		return
	}
	fault := facts.Hetzner().LostLocation
	raiseFirst := "raise hcloud to " + fault.MendedIn + " before `pulumi up`, or the update after the resize replaces the server"
	finding.Message += "; " + raiseFirst

	// A successor that is retired too gets a finding of its own, which says so again.
	successor := successorOf(u.pass, u.literal.Text)
	if finding.Fix == nil || retirement(u.pass, successor) != nil {
		return
	}
	finding.Fix.Leaves = &rule.Chore{
		Message: "the server type is now " + successor + ": " + raiseFirst,
		Help: "Older providers read the location from a field that the API dropped on " + fault.Day() + ". " +
			u.uses[atRisk].Site.SDK.PinHelp(version.Of(fault.MendedIn)),
	}
}
