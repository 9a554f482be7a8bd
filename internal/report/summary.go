package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/fatih/color"

	"github.com/pulumi-migrate/pulumi-migrate/internal/engine"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
)

// Mode says what the run did with its fixes.
type Mode int

// The modes of a run.
const (
	Checked Mode = iota
	Previewed
	Written
)

// Count writes a number and its noun.
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Statistics lists how many findings each rule has, the most first.
func Statistics(findings []engine.Finding) string {
	counts := map[string]int{}
	for _, f := range findings {
		counts[f.Rule]++
	}
	var out strings.Builder
	for _, name := range slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) }) {
		fmt.Fprintf(&out, "%6d  %s\n", counts[name], name)
	}
	return out.String()
}

// Summary says what changed, what that does to live infrastructure, what is left and what to run
// next. command applies fixes; steps must come before the next deployment.
func (r *Report) Summary(mode Mode, command string, steps []string) string {
	var out strings.Builder
	if len(r.Rewrites) > 0 {
		verb := map[Mode]string{Previewed: "Would fix", Written: "Fixed"}[mode]
		fmt.Fprintf(&out, "%s\n%s", r.paint(fmt.Sprintf("%s %s in %s.", verb, Count(len(r.Fixed), "finding"), Count(len(r.Rewrites), "file"))), Statistics(r.Fixed))
	}
	heading, next := r.paint("These edits reach live infrastructure:", color.FgYellow)+"\n", "pulumi preview"
	for _, f := range r.Fixed {
		if f.Fix.Safety != rule.Safe {
			effect := f.Fix.Effect
			if f.Fix.Safety == rule.Unsafe {
				effect = strings.TrimSpace("Unsafe: " + f.Fix.Doubt + ". " + effect)
			}
			fmt.Fprintf(&out, "%s  %s:%d: %s. %s\n", heading, Printable(r.Path(f.File.Path)), f.From().Line, Printable(f.Fix.Title), Printable(effect))
			heading, next = "", cmp.Or(f.Fix.Next, next)
		}
	}
	out.WriteString(r.remainder(mode, command))
	if len(r.Unjudged) > 0 {
		fmt.Fprintf(&out, "%s %s.\n", r.paint("Not judged:", color.FgYellow), Printable(strings.Join(r.Unjudged, ", ")))
	}
	if mode == Written && len(r.Rewrites) > 0 {
		if len(steps) == 0 {
			steps = []string{"`" + next + "`"}
		}
		fmt.Fprintf(&out, "%s read the diff, then run %s.\n", r.paint("Next:", color.FgGreen), strings.Join(steps, ", then "))
	}
	return out.String()
}

// allClear says that nothing was found, and claims no more than was looked at.
func (r *Report) allClear() string {
	switch {
	case len(r.Errors) > 0:
		return "No findings in the files that could be processed.\n"
	case len(r.Unjudged) > 0:
		return "No findings in what could be judged.\n"
	case len(r.Rewrites) > 0:
		return r.paint("Nothing is left to report.", color.FgGreen) + "\n"
	}
	return r.paint("No findings.", color.FgGreen) + "\n"
}

func (r *Report) remainder(mode Mode, command string) string {
	if len(r.Findings) == 0 {
		return r.allClear()
	}
	var bySeverity, bySafety [3]int
	byHand := 0
	for _, f := range r.Findings {
		if bySeverity[f.Severity]++; f.Fix == nil {
			byHand++
		} else {
			bySafety[f.Fix.Safety]++
		}
	}
	var counts []string
	for severity, n := range slices.Backward(bySeverity[:]) {
		if name := rule.Severity(severity).String(); n > 0 {
			counts = append(counts, strings.Replace(Count(n, name), "infos", "info", 1))
		}
	}
	out := r.paint(fmt.Sprintf("%s: %s.", map[bool]string{true: "Found", false: "Left"}[mode == Checked], strings.Join(counts, ", "))) + "\n"
	line := func(n int, text string) {
		if n > 0 {
			out += fmt.Sprintf("%6d  %s\n", n, text)
		}
	}
	line(bySafety[rule.Safe]+bySafety[rule.Update], "fixable with `"+command+"`")
	line(bySafety[rule.Unsafe], "fixable with `"+command+" --unsafe`")
	line(byHand, "to mend by hand, or as their help says")
	return out
}
