package upgrade

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/engine"
	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/manifest"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/prove"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// This file raises the providers' pins, and the other requirements that the new SDKs need raised.

// raise is a requirement, and the version that it must be raised to.
type raise struct {
	manifest.Requirement
	goal
	move *move
	// why is the message of its finding.
	why string
}

// isAbove reports whether a requirement must be raised: it excludes the target, or still allows an older version.
func (t *target) isAbove(r manifest.Requirement) bool {
	// A requirement with only an upper bound installs the newest release below that bound.
	allowsOlder := r.Range.HasFloor() && !r.Range.Has(t.floor)
	isShortOfLatest := t.isLatest && r.Range.High.Before(t.exact)
	excludesTarget := r.Range.High.Before(t.floor) || !r.Unresolved && t.isExcludedBy(r.Text())
	return allowsOlder || isShortOfLatest || excludesTarget
}

// isRaised reports whether a move changes a pin. If so, every file that shares the pin is part of this run.
func (a *attempt) isRaised(m *move) bool { return slices.ContainsFunc(m.pins, m.isAbove) }

func (a *attempt) raiseManifests() {
	highest := map[placeKey]raise{}
	for _, m := range a.madeMoves() {
		raises := a.raisesOf(m)
		if raises != nil || a.isRaisedAlready(m) {
			raises = append(raises, a.forcedBy(m)...)
			a.reportOldEngine(m)
		}
		for _, r := range raises {
			place := placeKey{r.File.Path, r.Constraint}
			if highest[place].exact.Before(r.exact) {
				highest[place] = r
			}
			a.Tie(append(a.rewrittenIn(m.unit), raises[0].File.Path, r.File.Path)...)
		}
	}
	sorted := slices.SortedFunc(maps.Values(highest), func(x, y raise) int {
		return cmp.Or(cmp.Compare(x.File.Path, y.File.Path), cmp.Compare(x.Constraint.Start, y.Constraint.Start))
	})
	for _, raises := range lists.Partition(sorted, func(r raise) string { return r.File.Path }) {
		a.editManifest(raises)
	}
}

// isRaisedAlready reports whether a pin was raised before this run, perhaps without the requirements that the new SDK needs raised too.
func (a *attempt) isRaisedAlready(m *move) bool {
	asksForTarget := m.pins != nil && m.now.Low == m.exact
	isByHistory := func(l *leg) bool { return l.evidence == byHistory }
	return asksForTarget || slices.ContainsFunc(a.routeOf(m.asker, m.sdk).legs, isByHistory)
}

// raisesOf returns the provider's own requirements that must rise.
func (a *attempt) raisesOf(m *move) (raises []raise) {
	isBehind := !m.now.Has(m.floor) || m.start != nil && !m.start.Has(m.floor)
	// A Pulumi.yaml may be the program too, and so is read as it is after its own fixes.
	for _, r := range m.unit.requirements(a.Tree, m.sdk.Name, m.imported...) {
		isOpenBelow := !r.Range.HasFloor() && !r.Unresolved && r.Role == manifest.Asks && m.unit.ecosystem != nil
		// An install keeps an old release for as long as a requirement allows it.
		mustShutOutOld := isOpenBelow && (isBehind || m.isRewritten || m.isAskedFor)
		// The new names are the catalog's, and an earlier release of the same major version may not have them yet.
		// Go's imports are rewritten wherever the old major version was required beside the new.
		mayLackNames := (m.isRewritten || r.IsModule() && isBehind) && r.Range.High.Before(m.exact)
		switch {
		case a.staysForImport(r, m):
		case m.isAbove(r), r.Unresolved && isBehind, mustShutOutOld:
			raises = append(raises, raise{r, m.goal, m, "this requirement asks for an older " + m.to.Name})
		case mayLackNames:
			raises = append(raises, raise{r, goal{m.exact, m.exact}, m, "the version that this requirement allows may lack names that the program now uses"})
		}
	}
	return raises
}

// staysForImport reports whether a Go module must keep its old version because an import of it could not be moved.
func (a *attempt) staysForImport(r manifest.Requirement, m *move) bool {
	if !r.IsModule() || !a.isStillImported(r) {
		return false
	}
	return r.SplitModule() != "" || r.Range.High[0] < m.sdk.Releases[0].Version[0]
}

// forcedBy returns the raises that the target needs in order to install: of the core SDK, and of the core SDK's own requirements.
func (a *attempt) forcedBy(m *move) (raises []raise) {
	core, isKnown := facts.CoreNeededBy(m.to.Name, m.exact)
	if !isKnown {
		return nil
	}
	needs := map[string]version.Version{manifest.Core: version.Earlier(core, facts.NodeCore)}
	if m.unit.ecosystem == manifest.Python {
		needs = facts.NeedsOfCore(core)
		needs[manifest.Core] = core
	}
	for _, r := range distinctRequirements(lists.FlatMap(m.unit.askers, a.Tree.OtherRequirements)) {
		least := needs[r.Provider]
		// A package manager must find releases for the oldest Python that a project allows.
		allowsOlderPython := r.Provider == "python" && r.Range.Low.Before(least) && r.Range.HasFloor()
		if r.Range.High.Before(least) || allowsOlderPython {
			why := fmt.Sprintf("%s needs %s %s or later", m.to, r.Provider, strings.TrimSuffix(least.String(), ".0"))
			raises = append(raises, raise{r, goal{least, least}, m, why})
		}
	}
	return raises
}

// reportOldEngine warns if go.mod requires too old a release of Pulumi's engine module. It leaves the version to the user, since that
// module's API changes from release to release.
func (a *attempt) reportOldEngine(m *move) {
	core, _ := facts.CoreNeededBy(m.to.Name, m.exact)
	for _, pin := range lists.Filter(m.pins, manifest.Requirement.IsRequireLine) {
		for _, r := range lists.Filter(manifest.EngineRequirements(pin.File), func(r manifest.Requirement) bool { return r.Range.Low.Before(core) }) {
			a.Findings = append(a.Findings, engine.Finding{
				Place: placeOfPin(r), Rule: Name, Severity: rule.Warning, Message: "this release may not build with the core SDK that the new providers need",
				Help: fmt.Sprintf("Run `go get %s@latest`, and fix what that breaks.", manifest.EngineModule),
			})
		}
	}
}

// editManifest makes the raises of one file, or reports why it cannot.
func (a *attempt) editManifest(raises []raise) {
	var edits []source.Edit
	isRequired := requiredModules(raises)
	for _, r := range raises {
		finding := engine.Finding{Place: placeOfPin(r.Requirement), Rule: Name, Severity: rule.Error, Message: r.why, Help: a.obstacleTo(r)}
		if finding.Help != "" {
			a.Findings = append(a.Findings, finding)
			continue
		}
		if r.IsModule() {
			edits = append(edits, a.moveModule(r, isRequired)...)
		} else {
			edits = append(edits, source.Replace(r.Constraint, r.text()))
		}
		if r.HasHashes() {
			a.Findings = append(a.Findings, engine.Finding{
				Place: finding.Place, Rule: Name, Severity: rule.Error, Message: "this requirement's hashes are those of the old release, so pip refuses the new one",
				Help: "Generate the hashes again, for example with `pip-compile --generate-hashes` or `uv pip compile --generate-hashes`.",
			})
		}
		if r.Role != manifest.Selects {
			finding.Fix = &engine.Fix{Class: prove.Inert(), Title: "Require " + r.text()}
			a.Fixed = append(a.Fixed, finding)
		}
		a.raised[r.move] = a.raised[r.move] || catalog.Fold(r.Provider) == r.move.provider
	}
	if edits != nil {
		file := raises[0].File
		if raises[0].IsModule() {
			edits = append(edits, a.raiseSplitModules(file)...)
		}
		merged, _ := source.Merge(edits) // each requirement has a place of its own
		a.Edit(file, file.WithText(source.Apply(file.Text, merged)))
	}
}

// raiseSplitModules raises old Go modules that contain packages which the new SDKs import from separate modules.
func (a *attempt) raiseSplitModules(goMod *source.File) (edits []source.Edit) {
	goSum, err := project.ReadText(filepath.Join(filepath.Dir(goMod.Path), "go.sum"))
	if err != nil {
		goSum = &source.File{} // go.mod alone then shows what is required
	}
	for _, old := range manifest.UnsplitModules(goMod, goSum.Text) {
		a.Fixed = append(a.Fixed, engine.Finding{
			Place: engine.Place{File: goMod, Span: old.Span}, Rule: Name, Severity: rule.Error,
			Message: "an old release of a module contains packages that the new SDKs import from other modules, so Go would find each twice",
			Fix:     &engine.Fix{Class: prove.Inert(), Title: "Require " + old.Release},
		})
		edits = append(edits, old.Edit)
	}
	return edits
}

// text returns the new constraint.
func (r raise) text() string {
	raised := r.raise(r.Text(), r.move.unit.ecosystem)
	if r.Provider != "python" {
		return raised
	}
	// A project that names one minor version of Python goes on naming one.
	isTooOld := r.Range.High.Before(r.floor)
	switch {
	case isTooOld && strings.Contains(r.Text(), "<"):
		return fmt.Sprintf(">=%d.%d,<%[1]d.%[3]d", r.floor[0], r.floor[1], r.floor[1]+1)
	case isTooOld && strings.HasPrefix(raised, "~="):
		return raised
	}
	return strings.Replace(raised, r.floor.String(), fmt.Sprint(r.floor[0], ".", r.floor[1]), 1)
}

// obstacleTo says why a requirement has to be raised by hand, or is "".
func (a *attempt) obstacleTo(r raise) string {
	switch {
	case r.OwnNumbering:
		return "The Kotlin SDKs have their own version numbers, and are no longer maintained. Choose a version by hand."
	case !r.Editable:
		return "The version is not a literal here. Change it to " + r.move.String() + " by hand."
	case !a.mayReach(r.File.Path):
		return "This file is outside the repository. Change the version to " + r.text() + "."
	}
	return ""
}

// requiredModules returns the providers' Go modules that the go.mod being edited already requires.
func requiredModules(raises []raise) map[string]bool {
	required := map[string]bool{}
	for _, r := range raises {
		for _, other := range r.move.pins {
			if other.IsRequireLine() && other.File.Path == r.File.Path {
				required[other.File.Slice(other.Module)] = true
			}
		}
	}
	return required
}

// moveModule rewrites a line of go.mod or go.work to the new version. It deletes the line if the module is gone, or is already required.
func (a *attempt) moveModule(r raise, isRequired map[string]bool) []source.Edit {
	path := r.ModuleIn(r.exact[0])
	isGone := r.SplitModule() != "" && !r.move.to.HasModule(r.SplitModule())
	isRepeat := r.IsRequireLine() && isRequired[path] && path != r.File.Slice(r.Module)
	if isRepeat && a.isStillImported(r.Requirement) {
		return nil
	}
	if isGone || isRepeat {
		return []source.Edit{r.DeleteModule()}
	}
	isRequired[path] = isRequired[path] || r.IsRequireLine()
	edits := r.MoveModule(r.exact)
	if a.isStillImported(r.Requirement) && r.IsRequireLine() {
		edits = []source.Edit{r.AddModule(r.exact)}
	}
	for _, other := range a.Tree.Requirements(r.move.asker, r.Provider) {
		isOtherLine := other.File.Path == r.File.Path && other.Module != r.Module
		isIndirectTwin := isOtherLine && other.IsIndirect() && other.File.Slice(other.Module) == path
		if isIndirectTwin && r.IsRequireLine() {
			edits = append(edits, other.DeleteModule())
		}
	}
	return edits
}
