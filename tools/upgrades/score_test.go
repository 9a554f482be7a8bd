package main

import (
	"slices"
	"strings"
	"testing"
)

func errorsOn(lines ...int) (problems []problem) {
	for _, line := range lines {
		problems = append(problems, problem{"a.py", line, 1, "unknown"})
	}
	return problems
}

func TestScore(t *testing.T) {
	old := tree{"a.py": "wrong\nfixed\nfound\nmissed\nhidden\nfine"}
	now := tree{"a.py": "added\nwrong\nmended\nfound\nmissed\nhidden\nspoiled"}
	base := newBaseline(old, errorsOn(1), errorsOn(1, 2, 3, 3, 4))
	got := score(base, now, errorsOn(1, 2, 4, 4, 5, 6, 7), []finding{{"a.py", 4, 4}, {"a.py", 6, 6}, {"b.py", 5, 5}})

	var labels []string
	for _, f := range got.failures {
		labels = append(labels, f.label())
	}
	if !slices.Equal(labels, []string{"CAUSED (added)", "UNFIXED", "MISSED", "UNFIXED (uncovered)", "CAUSED"}) {
		t.Errorf("labels: %q", labels)
	}
	if got.breaks != 4 || got.uncovered != 1 || got.found != 3 || got.fixed != 1 || got.caused != 2 {
		t.Errorf("tally: %+v", got)
	}
}

func TestFindingInsideACall(t *testing.T) {
	lines := []string{`Record("(",  # (`, `  value=f(1),`, `)`, `other()`}
	for _, c := range []struct {
		message string
		line    int
		want    bool
	}{
		{`No overloads for "__init__" match the provided arguments`, 2, true},
		{`Argument missing for parameter "ttl"`, 2, true},
		{`Argument missing for parameter "ttl"`, 4, false},
		{`"Record" is not defined`, 2, false},
		{`"Record" is not defined`, 1, true},
	} {
		got := isCovered(problem{"a.py", 1, 1, c.message}, lines, []finding{{"a.py", c.line, c.line}})
		if got != c.want {
			t.Errorf("%s, with a finding on line %d: got %v", c.message, c.line, got)
		}
	}
}

func TestTotals(t *testing.T) {
	mended := outcome{tally: tally{breaks: 4, found: 4, fixed: 4}}
	left := outcome{ending: ending{code: 1}, tally: tally{breaks: 4, found: 3, fixed: 2, failures: []*failure{{}, {}}}}
	refused := outcome{refusals: map[string]string{"Go in .": "no"}}
	got := table([]result{
		{name: "a", language: "Go", breaks: 4, byDefault: left, unsafe: mended},
		{name: "b", language: "Go", byDefault: refused, unsafe: refused},
	})
	want := "| Total of 2 | all | 4 | 0 / 0 | 75.0% (3) | 50.0% (2) | 100.0% (4) | 0 / 0 | 1 of 1 | 1 / 1 | 1 / 1 |"
	if !strings.Contains(got, want) {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
