package migrate

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// This file serves the rules that find what is deprecated, and still works.

// SuccessorRow returns the row for a deprecated type, or for one of its properties, or an empty row. team is the repository's own guides.
func SuccessorRow(team []Guide, t *catalog.Type, name string) Row {
	return findRow(deprecationsOf(team, t.Module.Provider.Name), t, name)
}

// IsDeprecatedByRow reports whether a team's row or a dated row deprecates any of a provider's properties with a name, or any type for "".
func IsDeprecatedByRow(team []Guide, provider, name string) bool {
	if team == nil && !datesSuccessors(provider) {
		return false
	}
	deprecates := func(row Row) bool { return row.Name == name && (row.IsOfTeam || !row.Gone.IsZero()) }
	return slices.ContainsFunc(deprecationsOf(team, provider), func(guide Guide) bool {
		return guide.Provider == provider && slices.ContainsFunc(guide.Rows, deprecates)
	})
}

// MayBeDeprecatedByDate reports whether a built-in, dated row deprecates a property of any provider that has a name in some spelling.
func MayBeDeprecatedByDate(name string) bool { return datedNames()[catalog.Fold(name)] }

var datedNames = sync.OnceValue(func() map[string]bool {
	files, _ := fs.Glob(builtInFiles, "successors/*.yaml") // the pattern is well formed
	providers := lists.Map(files, func(file string) string { return strings.TrimSuffix(path.Base(file), ".yaml") })
	guides := lists.FlatMap(lists.Filter(providers, datesSuccessors), func(provider string) []Guide { return deprecationsOf(nil, provider) })
	rows := lists.FlatMap(guides, func(guide Guide) []Row { return guide.Rows })
	return lists.Set(lists.Map(rows, func(row Row) string { return catalog.Fold(row.Name) }))
})

// Deprecation builds the finding for something that a provider's catalog or a row deprecates. It returns false if the thing is not deprecated
// as of pass.Today.
func Deprecation(pass *rule.Pass, what string, sdk *project.SDK, flagged bool, providersWords string, row Row) (rule.Finding, bool) {
	finding := rule.Finding{Severity: rule.Warning, Message: what + " is deprecated", Help: row.Note}
	isDated := !row.Gone.IsZero()
	isDeprecated := flagged && sdk.SameMajor()
	switch {
	case row.IsOfTeam:
		isDeprecated = isDeprecated || !pass.Today.Before(row.Announced)
	case isDated:
		isDeprecated = row.IsKnown(pass.Today)
	}
	switch {
	case !isDeprecated:
		return finding, false
	case row.IsOfTeam && row.IsGone(pass.Today):
		finding.Severity = rule.Error
		finding.Message = what + " is retired since " + row.Day()
	case row.IsGone(pass.Today):
		finding.Severity = rule.Error
		finding.Message = what + " was removed from the API on " + row.Day()
	case isDated:
		finding.Message += " and will be removed on " + row.Day()
	case !sdk.Exact() && !sdk.Pin.Has(sdk.Catalog.Version):
		finding.Message += " in " + sdk.Catalog.String()
	}
	if providersWords != "" {
		finding.Message += ": " + providersWords
	}
	return finding, true
}

// Offers reports whether the row has an automatic fix that works with the pinned SDK. If not, it puts title in the finding's help.
// hasSuccessor reports whether a release has the replacement.
func (r Row) Offers(finding *rule.Finding, title string, sdk *project.SDK, hasSuccessor func(*catalog.Provider) bool) bool {
	since := version.Later(version.Of(r.SDK), firstWith(sdk, hasSuccessor))
	switch {
	case !sdk.Pin.Has(since):
		title = afterMoving(title, sdk, since)
	case r.Use == "":
		return true
	}
	finding.Advise(title)
	return false
}

// Advise adds advice about a successor to a finding. If the pinned release may lack the successor, it also names the release to move to.
func Advise(finding *rule.Finding, advice string, sdk *project.SDK, hasSuccessor func(*catalog.Provider) bool) {
	Row{Use: advice}.Offers(finding, advice, sdk, hasSuccessor)
}

func afterMoving(advice string, sdk *project.SDK, since version.Version) string {
	return fmt.Sprintf("%s, which %s %s has. %s", advice, sdk.Name, since, strings.TrimSuffix(sdk.PinHelp(since), "."))
}

// firstWith returns the first release that satisfies has, among the major versions that the SDK may be on. It returns zero if all releases
// do, if none is known to, or if the exact release in use was catalogued and does.
func firstWith(sdk *project.SDK, has func(*catalog.Provider) bool) version.Version {
	wasRead := sdk.Exact() && slices.Contains(sdk.Catalog.ReleasesRead(), sdk.Catalog.Version)
	if wasRead && has(sdk.Catalog) {
		return version.Version{}
	}
	return sdk.Releases.Since(min(sdk.Pin.Low[0], sdk.Catalog.Version[0]), sdk.Catalog.Version[0], has)
}

// HasType returns the test of whether a release has a resource or a function.
func HasType(kind catalog.Kind, name string) func(*catalog.Provider) bool {
	return func(release *catalog.Provider) bool { return release.Find(kind, name) != nil }
}

// HasProperty returns the test of whether a release gives a type an input or an output.
func HasProperty(owner *catalog.Type, name string) func(*catalog.Provider) bool {
	return func(release *catalog.Provider) bool {
		same := release.Find(owner.Kind, owner.Qualified())
		return same != nil && (same.Input(name) != nil || same.Output(name) != nil)
	}
}

// Outcome is a fix, or the reason why the fix cannot be made.
type Outcome struct {
	Fix      *rule.Fix
	Obstacle string
}

// GiveTo attaches the fix to a finding. If there is an obstacle, it advises making the edit named by title by hand, and says why.
func (o Outcome) GiveTo(finding *rule.Finding, title string) {
	if o.Obstacle == "" {
		finding.Fix = o.Fix
	} else {
		finding.Advise(title + " by hand: " + o.Obstacle)
	}
}
