package main

import (
	"regexp"
	"slices"
)

// The rules, by lines of the original source:
//
//   - A break has an error against the new SDKs, and had none against the old ones.
//   - It is fixed if the lines that it became have no error, and found if it is fixed or a finding covers it.
//   - Any other new error is caused by a rewrite if its line was changed or added. Otherwise it is
//     uncovered, and counts as one more break of that run, which is not fixed.
//   - Where an error is about the contents of a call or a literal, a finding inside the brackets that
//     open on the error's line covers it too.

type place struct {
	path string
	line int
}

// baseline is the original source, with the lines that had errors before and those that break.
type baseline struct {
	files           tree
	excused, breaks map[place]bool
}

func newBaseline(files tree, before, after []problem) baseline {
	base := baseline{files, map[place]bool{}, map[place]bool{}}
	for _, p := range before {
		base.excused[place{p.Path, p.Line}] = true
	}
	for _, p := range after {
		at := place{p.Path, p.Line}
		if !base.excused[at] {
			base.breaks[at] = true
		}
	}
	return base
}

// failure is a line that has a new error after the upgrade.
type failure struct {
	// place is in the original, or for an added line in the upgraded file.
	place
	added, caused, uncovered, found bool
	was, now                        string
	messages                        []string
}

// tally is one run's score. Its breaks include the uncovered ones.
type tally struct {
	breaks, uncovered, found, fixed, caused int
	failures                                []*failure
}

// outcome is all that the judges say of one run.
type outcome struct {
	ending
	tally
	refusals map[string]string
}

func (o outcome) isWhole() bool {
	return len(o.refusals) == 0 && len(o.failures) == 0
}

func (o outcome) isFalseAllClear() bool {
	return o.code == 0 && !o.isWhole()
}

func score(base baseline, files tree, problems []problem, findings []finding) tally {
	t := tally{found: len(base.breaks), fixed: len(base.breaks), failures: failures(base, files, problems, findings)}
	for _, f := range t.failures {
		switch {
		case f.caused:
			t.caused++
		case f.uncovered:
			t.uncovered++
			t.found += count(f.found)
		default:
			t.fixed--
			t.found -= count(!f.found)
		}
	}
	t.breaks = len(base.breaks) + t.uncovered
	return t
}

func failures(base baseline, files tree, problems []problem, findings []finding) []*failure {
	var all []*failure
	origins := map[string][]int{}
	for _, p := range problems {
		old, lines := base.files.lines(p.Path), files.lines(p.Path)
		if origins[p.Path] == nil {
			origins[p.Path] = mapLines(old, lines)
		}
		p.Line = min(max(p.Line, 1), len(lines))
		origin := origins[p.Path][p.Line-1]
		f := &failure{place: place{p.Path, p.Line}, added: true, caused: true, now: lines[p.Line-1]}
		if origin >= 0 {
			f.line, f.added, f.was = origin+1, false, old[origin]
			if base.excused[f.place] {
				continue
			}
			f.caused = !base.breaks[f.place] && f.was != f.now
			f.uncovered = !base.breaks[f.place] && f.was == f.now
		}
		known := slices.IndexFunc(all, func(other *failure) bool { return other.place == f.place && other.added == f.added })
		if known < 0 {
			known, all = len(all), append(all, f)
		}
		all[known].found = all[known].found || isCovered(p, lines, findings)
		all[known].messages = append(all[known].messages, p.Message)
	}
	return all
}

// aboutContents matches the errors that checkers put at the start of a call or a literal.
var aboutContents = regexp.MustCompile(`^(No overloads? |Arguments? missing|Argument of type|Expected \d|cannot use )|is not assignable to|is missing (in type|the following)|has no properties in common`)

func isCovered(p problem, lines []string, findings []finding) bool {
	last := p.Line
	if aboutContents.MatchString(p.Message) {
		last = closingLine(lines, p.Line, p.Column)
	}
	return slices.ContainsFunc(findings, func(f finding) bool {
		return f.Path == p.Path && f.Line <= last && max(f.Line, f.EndLine) >= p.Line
	})
}

// inert matches strings and comments on one line, whose brackets don't count.
var inert = regexp.MustCompile(`"(\\.|[^"\\])*"|'(\\.|[^'\\])*'|(^|\s)(#|//).*`)

// closingLine returns the line that closes the brackets which open on a line, from a column on.
func closingLine(lines []string, line, column int) int {
	depth := 0
	for i, text := range lines[line-1:] {
		if i == 0 {
			text = text[min(max(column-1, 0), len(text)):]
		}
		for _, letter := range inert.ReplaceAllString(text, "") {
			switch letter {
			case '(', '[', '{':
				depth++
			case ')', ']', '}':
				depth = max(depth-1, 0)
				if depth == 0 && i > 0 {
					return line + i
				}
			}
		}
		if depth == 0 {
			break
		}
	}
	return line
}

func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
