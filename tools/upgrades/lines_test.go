package main

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestMapLines(t *testing.T) {
	for _, c := range []struct {
		name, old, now string
		want           []int
	}{
		{"same", "a|b", "a|b", []int{0, 1}},
		{"added", "a|b", "x|a|y|b", []int{-1, 0, -1, 1}},
		{"removed", "a|b|c", "a|c", []int{0, 2}},
		{"replaced in order", "a|b|c|d", "a|x|y|d", []int{0, 1, 2, 3}},
		{"replaced by likeness", "a|vpc=on|value=ip|d", "a|content=ip|d", []int{0, 2, 3}},
		{"added beside a change", "a|value=ip|d", "a|ttl=1|content=ip|d", []int{0, -1, 1, 2}},
		{"split", "a|f(x, y)|d", "a|f(|x,|y)|d", []int{0, 1, 1, 1, 2}},
		{"indented", "a|b: 1|c", "a|x: {|  b:   1|}|c", []int{0, -1, 1, -1, 2}},
		{"moved", "a|b|c|d", "b|c|d|a", []int{1, 2, 3, 0}},
	} {
		got := mapLines(strings.Split(c.old, "|"), strings.Split(c.now, "|"))
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}

func TestCommonLinesAreLongest(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	draw := func() []string {
		lines := make([]string, random.IntN(8))
		for i := range lines {
			lines[i] = string(rune('a' + random.IntN(3)))
		}
		return lines
	}
	for range 2000 {
		old, now := draw(), draw()
		kept, previous := 0, -1
		for i, origin := range commonLines(old, now) {
			if origin < 0 {
				continue
			}
			if origin <= previous || old[origin] != now[i] {
				t.Fatalf("%v to %v: line %d is not line %d", old, now, i, origin)
			}
			kept, previous = kept+1, origin
		}
		if kept != longestCommon(old, now) {
			t.Fatalf("%v to %v: kept only %d lines", old, now, kept)
		}
	}
}

func longestCommon(x, y []string) int {
	switch {
	case len(x) == 0 || len(y) == 0:
		return 0
	case x[0] == y[0]:
		return 1 + longestCommon(x[1:], y[1:])
	}
	return max(longestCommon(x[1:], y), longestCommon(x, y[1:]))
}
