package sdk

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

// Rewrite is a program before and after `fix --latest`.
type Rewrite struct{ Before, After fixture.Files }

// Verdict is what the SDKs and type checkers make of a rewrite.
type Verdict struct {
	// Unfit says why the program proves nothing: it did not run even before the rewrite.
	Unfit string
	// OldErrors are what the type checkers found before the rewrite.
	OldErrors []string
	// Faults are what the rewrite broke.
	Faults []string
}

// Judge runs programs before and after their rewrite, once for each stack, and type-checks them.
func Judge(t testing.TB, rewrites []Rewrite) (verdicts []Verdict) {
	var programs []fixture.Files
	for _, r := range rewrites {
		programs = append(programs, r.Before, r.After)
	}
	observations := observe(t, programs)
	for i, r := range rewrites {
		verdicts = append(verdicts, r.compare(t, observations[2*i], observations[2*i+1]))
	}
	return verdicts
}

func (r Rewrite) compare(t testing.TB, before, after observation) (v Verdict) {
	for _, p := range before.Problems {
		v.OldErrors = append(v.OldErrors, p.String())
	}
	if len(before.Requests) == 0 {
		v.Unfit = "it does not compile: " + strings.Join(v.OldErrors, "\n")
		return v
	}
	if before.crash() != "" {
		v.Unfit = "it crashes: " + before.crash()
		return v
	}
	if after.crash() != "" {
		v.Faults = append(v.Faults, "crash: "+after.crash())
		return v
	}

	for _, p := range r.newProblems(before.Problems, after.Problems) {
		v.Faults = append(v.Faults, "types: "+p.String())
	}
	for _, stack := range slices.Sorted(maps.Keys(after.Requests)) {
		for _, difference := range differences(t, before.Requests[stack], after.Requests[stack]) {
			v.Faults = append(v.Faults, fmt.Sprintf("requests: stack %s: %s", stack, difference))
		}
	}
	return v
}

// newProblems leaves out those that were there before. A rewrite changes the types that a message
// names, so a problem also counts as old if its checker had one on the same line.
func (r Rewrite) newProblems(before, after []problem) (added []problem) {
	unmatched := slices.Clone(before)
	for _, p := range after {
		at := slices.IndexFunc(unmatched, func(old problem) bool {
			isSameFile := old.Checker == p.Checker && old.Path == p.Path
			return isSameFile && (old.Message == p.Message || r.lineAfter(old.Path, old.Line) == p.Line)
		})
		if at < 0 {
			added = append(added, p)
			continue
		}
		unmatched = slices.Delete(unmatched, at, at+1)
	}
	return added
}

// lineAfter returns where a line of a file is after the rewrite.
func (r Rewrite) lineAfter(path string, line int) int {
	before := r.Before[path]
	moved := line
	for _, edit := range udiff.Strings(before, r.After[path]) {
		if strings.Count(before[:edit.End], "\n") < line {
			moved += strings.Count(edit.New, "\n") - strings.Count(before[edit.Start:edit.End], "\n")
		}
	}
	return moved
}
