// Package upgrade compares two versions of a provider where a program touches them.
package upgrade

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/manifest"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// Name is the rule name of upgrade's findings.
const Name = "upgrade"

// Page is its documentation.
//
//go:embed page.md
var Page string

// Upgrade is the move of a tree's projects to one version of one provider.
type Upgrade struct {
	to *catalog.Provider
	// The versions from floor to ceiling count as upgraded. An exact pin becomes exact.
	floor, ceiling, exact version.Version
	// from and start override the projects' own catalog and pin.
	from  *catalog.Provider
	start *version.Range
	// aliased maps the token of an old resource to those in the target that alias it.
	aliased func() map[string][]*catalog.Type
}

// New checks a target such as aws@7. start and the schemas may be empty.
func New(target, start string, from, to *catalog.Provider) (*Upgrade, error) {
	name, pin, err := project.ParseTarget(target)
	if err != nil {
		return nil, err
	}
	floor, parts := version.Parse(target[len(name)+1:])
	releases := catalog.Releases(name)
	for _, schema := range []*catalog.Provider{from, to} {
		if schema != nil && catalog.Fold(schema.Name) != catalog.Fold(name) {
			return nil, fmt.Errorf("the schema describes %s, not %s", schema.Name, name)
		}
	}
	if to == nil {
		if to = catalog.Embedded(name, pin); to == nil {
			return nil, fmt.Errorf("no catalog knows the provider %q; give its schemas with --from-schema and --to-schema", name)
		}
		if to.Version[0] != floor[0] || to.Version.Before(floor) || parts > 1 && len(releases) > 3 && to.Version[1] != floor[1] {
			return nil, fmt.Errorf("no catalog knows %s; the built-in ones are %s; for another, give --to-schema", target, describe(releases))
		}
	} else if to.Version == (version.Version{}) {
		to.Version = floor
	}
	u := &Upgrade{to: to, from: from, floor: floor, ceiling: pin.High, exact: to.Version}
	namesMinor := parts > 1 && to.Version[1] == floor[1]
	if parts == len(floor) {
		u.exact = floor
	} else if namesMinor || u.startsInSameMajor(releases) {
		u.floor = to.Version // within one major version, the breaks are those up to this very release
	}
	if start != "" {
		_, pin, err := project.ParseTarget(name + "@" + start)
		if err != nil {
			return nil, fmt.Errorf("--from: %q is not a version", start)
		}
		u.start = &pin
	}
	u.aliased = sync.OnceValue(u.findAliases)
	return u, nil
}

// startsInSameMajor reports whether the oldest version to start from is of the target's major version.
func (u *Upgrade) startsInSameMajor(releases []catalog.Release) bool {
	if u.from != nil {
		return u.from.Version[0] == u.floor[0]
	}
	return releases != nil && releases[0].Version[0] == u.floor[0]
}

func describe(releases []catalog.Release) string {
	if len(releases) > 3 {
		return releases[0].Version.String() + " to " + releases[len(releases)-1].Version.String()
	}
	var names []string
	for _, release := range releases {
		names = append(names, release.Version.String())
	}
	return strings.Join(names, ", ")
}

// Rule reports the breaks. Its tree must have Adjust as its hook.
func (u *Upgrade) Rule() *rule.Rule {
	return &rule.Rule{Name: Name, Page: Page, Check: u.check, Wants: func(c *rule.Candidate) bool {
		if c.Language == model.YAML {
			return c.IsProgram || c.Mentions(u.to.Name+":") // a stack's settings
		}
		return c.IsProgram || c.Mentions("import", "require(")
	}}
}

func (u *Upgrade) concerns(sdk *project.SDK) bool {
	return catalog.Fold(sdk.Name) == catalog.Fold(u.to.Name)
}

// Adjust makes an SDK describe where its project starts: at the oldest version that it allows.
func (u *Upgrade) Adjust(tree *project.Tree, path string, sdk *project.SDK) {
	if !u.concerns(sdk) {
		return
	}
	sdk.Pin = u.startOf(sdk, tree.Requirements(path, u.to.Name))
	switch {
	case u.from != nil:
		sdk.Catalog = u.from
	case u.hasArrived(sdk):
		// Names that only an older version has can still be mended.
		for _, release := range catalog.Releases(u.to.Name) {
			if release.Version.Before(u.floor) {
				sdk.Catalog = release.Load()
			}
		}
	case sdk.Catalog == nil || !sdk.Catalog.Local:
		sdk.Catalog = catalog.Embedded(u.to.Name, version.Exactly(sdk.Pin.Low))
		if sdk.Catalog != nil && sdk.Pin.High[0] < sdk.Catalog.Version[0] {
			sdk.Catalog = nil // older than any that is known
		}
	}
}

// unstated is the start of a project that names no version.
var unstated = version.Exactly(version.Newest)

func (u *Upgrade) startOf(sdk *project.SDK, requirements []manifest.Requirement) version.Range {
	start := sdk.Pin
	switch {
	case u.start != nil:
		return *u.start
	case sdk.Status == project.Assumed || sdk.Status == project.Unknown:
		start = version.Exactly(sdk.Expected.High) // what an install would choose
	case sdk.Status == project.Contradictory && !slices.ContainsFunc(requirements, u.asksForLess) && sdk.Expected.Has(u.floor):
		start = sdk.Expected // a lock file lags behind the manifest until it is refreshed
	}
	if start == unstated && u.from != nil && u.from.Version.Before(u.floor) {
		return version.Exactly(u.from.Version)
	}
	return start
}

// asksForLess reports whether a requirement can give a version below the target. With only a cap, it gives the newest below that.
func (u *Upgrade) asksForLess(r manifest.Requirement) bool {
	return r.Range.High.Before(u.floor) || r.Range.HasFloor() && !r.Range.Has(u.floor)
}

// hasArrived reports whether a project already asks for the target. Then its code may be of either
// version, and only what the target surely lacks is a break.
func (u *Upgrade) hasArrived(sdk *project.SDK) bool { return sdk.Pin.Has(u.floor) }

// isDowngrade reports whether a project is past the version that was asked for.
func (u *Upgrade) isDowngrade(sdk *project.SDK) bool {
	return sdk.Pin != unstated && u.ceiling.Before(sdk.Pin.Low)
}

func versionText(v version.Version) string {
	return strings.ReplaceAll(v.String(), fmt.Sprint(".", version.Any), "")
}

// guides returns those of the major versions between a catalog and the target.
func (u *Upgrade) guides(from *catalog.Provider) []facts.Guide {
	return slices.DeleteFunc(slices.Clone(*facts.Upgrades()), func(g facts.Guide) bool {
		return g.Provider != u.to.Name || g.Major <= from.Version[0] || g.Major > u.to.Version[0]
	})
}
