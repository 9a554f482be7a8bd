package rule

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// Deprecation words a finding about something that a provider's catalog, or else a row of facts,
// calls deprecated. It reports false if nothing does on the day. row may be nil.
func (p *Pass) Deprecation(what string, sdk *project.SDK, flagged bool, providersWords string, row *facts.Successor) (Finding, bool) {
	finding := Finding{Severity: Warning, Message: what + " is deprecated"}
	isDated := row != nil && !row.Gone.IsZero()
	isDeprecated := flagged && sdk.SameMajor()
	if isDated {
		isDeprecated = row.IsKnown(p.Today)
	}
	switch {
	case !isDeprecated:
		return finding, false
	case isDated && row.IsGone(p.Today):
		finding.Severity = Error
		finding.Message = what + " was removed from the API on " + row.Day()
	case isDated:
		finding.Message += " and goes on " + row.Day()
	case !sdk.Exact() && !sdk.Pin.Has(sdk.Catalog.Version):
		finding.Message += " in " + sdk.Catalog.String()
	}
	if providersWords != "" {
		finding.Message += ": " + providersWords
	}
	if row != nil {
		finding.Help = row.Note
	}
	return finding, true
}

// Succeed starts the fix that a row of facts describes. If it has none, or the pinned SDK is too
// old for it, it returns nil and puts the title in the finding's help.
func (f *Finding) Succeed(title string, sdk *project.SDK, row *facts.Successor) *Fix {
	safety := Safety(slices.Index(safeties, row.Safety))
	switch {
	case !sdk.Pin.Has(version.Of(row.SDK)):
		title += ", which needs " + sdk.Name + " " + row.SDK + ". " + strings.TrimSuffix(sdk.PinHelp(version.Of(row.SDK)), ".")
	case safety == Unsafe:
		return &Fix{Safety: safety, Title: title, Doubt: row.Effect, Next: row.Next}
	case safety >= Safe:
		return &Fix{Safety: safety, Title: title, Effect: row.Effect, Next: row.Next}
	}
	f.Advise(title)
	return nil
}

// Advise puts a sentence, given without its full stop, before the rest of the finding's help.
func (f *Finding) Advise(sentence string) { f.Help = strings.TrimSpace(sentence + ". " + f.Help) }
