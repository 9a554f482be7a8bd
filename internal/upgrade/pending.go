package upgrade

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/analyzers/unknownname"
	"github.com/pulumi-migrate/pulumi-migrate/analyzers/unknownproperty"
	"github.com/pulumi-migrate/pulumi-migrate/internal/engine"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/manifest"
	"github.com/pulumi-migrate/pulumi-migrate/internal/prove"
	"github.com/pulumi-migrate/pulumi-migrate/internal/upgrade/record"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// This file finds, for `check`, the breaks that an upgrade has left, and those of a pin that was raised without one.

// Pending adds unfinished upgrades' breaks to the result of a check, and returns the `upgrade` targets, such as aws@7, that they belong to.
func Pending(driver Driver, checked *engine.Result) (targets []string, err error) {
	if !checked.SawPulumi {
		return nil, nil
	}
	p := newPlan(driver)
	*p.Config.Memory = checked.Parsed
	if len(checked.Rewrites) == 0 {
		p.pinned = checked.Tree // the check's tree has already read the manifests
	}
	p.sortIntoUnits(lists.Filter(checked.Sources, p.runsRule))
	p.ignoresHistory = !slices.ContainsFunc(p.roots, p.pinned.IsDir) && !slices.ContainsFunc(p.roots, isManifest)
	if !p.isAnyPending() {
		return nil, p.recordProblem()
	}
	err = p.takeSurvey()
	if err != nil {
		return nil, err
	}
	a := p.newAttempt(nil)
	a.aimAtPins()
	for _, s := range a.planSteps() {
		err = s.run()
		if err != nil {
			return nil, err
		}
	}
	isSource := lists.Set(checked.Sources)
	for _, f := range lists.Filter(a.Findings, func(f engine.Finding) bool { return isSource[f.File.Path] }) {
		s := f.Tag.(breakTag).route
		target := fmt.Sprint(s.to.Name, "@", s.exact[0])
		targets = append(targets, target)
		checked.Findings = slices.DeleteFunc(checked.Findings, func(other engine.Finding) bool { return repeats(other, f) })
		checked.Findings = append(checked.Findings, withoutFix(f, "pulumi-migrate upgrade "+target))
	}
	checked.Findings = append(checked.Findings, a.stops...)
	checked.Sort()
	return lists.SortedDistinct(targets), p.recordProblem()
}

func isManifest(path string) bool { return manifest.MayBeRead(filepath.Base(path)) }

func (p *plan) runsRule(path string) bool {
	settings, _ := p.pinned.Settings(filepath.Dir(path)) // an error here would already have ended the run
	return settings.Selects(Name)
}

// isAnyPending reports whether an upgrade may be unfinished. It reads no programs, so it is cheap for a repository with nothing pending.
func (p *plan) isAnyPending() bool {
	hasLeft := func(step record.Step) bool { return step.Left != nil }
	if slices.ContainsFunc(p.sortedUnits(), func(u *unit) bool { return slices.ContainsFunc(p.recordOf(u).Steps, hasLeft) }) {
		return true
	}
	if p.ignoresHistory {
		return false
	}
	a := &attempt{plan: p}
	a.aimAtPins()
	return slices.ContainsFunc(a.madeMoves(), func(m *move) bool { return a.routeOf(m.asker, m.sdk).legs != nil })
}

// aimAtPins sets each provider's target to the version that it is already on, so that the planned steps are the steps that led there.
func (a *attempt) aimAtPins() {
	a.findMoves()
	for _, m := range a.moves {
		major := m.now.Low[0]
		// Some of a Go module's imports may have been left behind.
		newest := a.pinned.SDK(m.asker, m.sdk.Name, 0).Pin.High[0]
		for _, step := range a.recordedSteps(m) {
			if version.Of(step.To)[0] <= newest {
				major = max(major, version.Of(step.To)[0])
			}
		}
		hasEarlier := len(m.sdk.Releases) > 1 || a.recordedSteps(m) != nil
		if hasEarlier && len(m.sdk.Releases) > 0 && m.sdk.Releases[0].Version[0] <= major {
			m.target = newestOf(m.sdk.Releases, major)
		}
		if m.target != nil && hasMinors(m.sdk.Releases) {
			m.to = m.sdk.Releases.Best(m.now)
			m.goal = goal{version.Earlier(m.to.Version, m.now.Low), m.to.Version}
		}
	}
}

// repeats reports whether other is an unknown-name or unknown-property finding at the same place as the upgrade finding f.
func repeats(other, f engine.Finding) bool {
	isAboutLack := other.Rule == unknownname.Rule.Name || other.Rule == unknownproperty.Rule.Name
	return isAboutLack && other.File.Path == f.File.Path && other.Start == f.Start
}

// withoutFix replaces a finding's fix with help that names the upgrade command, since `fix` does not apply upgrade fixes.
func withoutFix(f engine.Finding, command string) engine.Finding {
	switch {
	case f.Fix == nil:
		return f
	case f.Fix.Safety() == prove.Unsafe:
		f.Help = fmt.Sprintf("%s: `%s --unsafe` does that, but %s. %s %s", f.Fix.Title, command, f.Fix.Doubt(), f.Fix.Remedy(), f.Help)
	default:
		f.Help = fmt.Sprintf("%s: run `%s`. %s", f.Fix.Title, command, f.Help)
	}
	f.Fix, f.Help = nil, strings.TrimSpace(f.Help)
	return f
}
