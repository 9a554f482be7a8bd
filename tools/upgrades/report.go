package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// report lists what a repository's row counts against the command.
func report(r result) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s (%s): %d breaks. Line numbers are the original's, but for added lines.\n", r.name, r.language, r.breaks)
	writeRefusals(&out, "DID NOT RESOLVE BEFORE", r.oldRefusals)
	writeOutcome(&out, "upgrade", r.byDefault)
	writeOutcome(&out, "upgrade --unsafe", r.unsafe)
	return out.String()
}

func writeOutcome(out *strings.Builder, command string, o outcome) {
	fmt.Fprintf(out, "\n== %s: exit %d; of %d breaks, %d found and %d fixed; %d caused\n", command, o.code, o.breaks, o.found, o.fixed, o.caused)
	if o.code > 1 {
		fmt.Fprintln(out, strings.TrimSpace(o.stderr))
	}
	if o.isFalseAllClear() {
		fmt.Fprintln(out, "FALSE ALL-CLEAR")
	}
	writeRefusals(out, "DOES NOT RESOLVE", o.refusals)
	for _, f := range o.failures {
		fmt.Fprintf(out, "%s %s:%d\n", f.label(), f.path, f.line)
		if !f.added && f.was != f.now {
			fmt.Fprintf(out, "    was: %s\n", brief(f.was))
		}
		fmt.Fprintf(out, "    now: %s\n", brief(f.now))
		for _, message := range f.messages {
			fmt.Fprintf(out, "    > %s\n", brief(message))
		}
	}
}

func writeRefusals(out *strings.Builder, label string, refusals map[string]string) {
	for _, project := range slices.Sorted(maps.Keys(refusals)) {
		fmt.Fprintf(out, "%s %s\n    > %s\n", label, project, refusals[project])
	}
}

func (f *failure) label() string {
	label := "MISSED"
	switch {
	case f.added:
		return "CAUSED (added)"
	case f.caused:
		return "CAUSED"
	case f.found:
		label = "UNFIXED"
	}
	if f.uncovered {
		label += " (uncovered)"
	}
	return label
}
