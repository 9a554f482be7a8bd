package retiredservertype

import (
	"regexp"
	"slices"
	"sync"

	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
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

func raiseFirst() string {
	return "raise hcloud to " + facts.Hetzner().LostLocation.MendedIn +
		" before `pulumi up`, or the update after the resize replaces the server"
}

// mentionOldSDK adds that to the finding for a type that is still to be changed.
func mentionOldSDK(finding *rule.Finding, u *usage) {
	isAtRisk := func(use flow.Use) bool { return losesLocation(u.pass, use) }
	if slices.ContainsFunc(u.uses, isAtRisk) {
		finding.Message += "; " + raiseFirst()
	}
}

// reportIfResizedOnOldSDK leaves an error at a type that this run has written for such a server.
func reportIfResizedOnOldSDK(pass *rule.Pass, literal *model.Node) {
	// A type that is retired too has a finding already.
	isCurrent := facts.Hetzner().ServerType(literal.Text) != nil && retirement(pass, literal.Text) == nil
	if !isCurrent || !isRewritten(pass, literal) {
		return
	}
	fault := facts.Hetzner().LostLocation
	uses, _ := pass.Uses(literal, nil, flow.Visitor{})
	for _, use := range uses {
		if !losesLocation(pass, use) {
			continue
		}
		finding := rule.Finding{
			Place: rule.At(literal), Severity: rule.Error, Message: "the server type is now " + literal.Text + ": " + raiseFirst(),
			Help: "Older providers read the location from a field that the API dropped on " + fault.Day() + ". " +
				use.Site.SDK.PinHelp(version.Of(fault.MendedIn)),
		}
		finding.UsedBy(use.Site)
		pass.Report(finding)
	}
}

// namePattern is compiled on first use, since most runs never need it.
var namePattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\bc[acp]?x\d+\b`) })

// isRewritten reports whether the run found another type in a literal's place. No fix adds or
// removes the name of a type, so the place is that of as many names from the start of the file.
func isRewritten(pass *rule.Pass, literal *model.Node) bool {
	before, err := pass.TextBeforeFixes(literal.File.Path)
	if err != nil || before.Text == literal.File.Text {
		return false
	}
	position := len(namePattern().FindAllString(literal.File.Text[:literal.Start], -1))
	names := namePattern().FindAllString(before.Text, -1)
	return position < len(names) && names[position] != literal.Text
}
