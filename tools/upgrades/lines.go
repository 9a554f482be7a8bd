package main

import (
	"regexp"
	"slices"
	"strings"
)

// mapLines gives each new line the index of the old line that it came from, or -1 if it was added.
func mapLines(old, now []string) []int {
	old, now = squeeze(old), squeeze(now)
	kept := commonLines(old, now)
	origins := slices.Clone(kept)
	gone := make([]bool, len(old))
	for i := range gone {
		gone[i] = true
	}
	for _, origin := range kept {
		if origin >= 0 {
			gone[origin] = false
		}
	}
	for start := 0; start < len(now); start++ {
		if kept[start] >= 0 {
			continue
		}
		// The new lines from start to end replace the old ones from first to last.
		end, first, last := start, 0, len(old)
		for end < len(now) && kept[end] < 0 {
			end++
		}
		if start > 0 {
			first = kept[start-1] + 1
		}
		if end < len(now) {
			last = kept[end]
		}
		for i := start; i < end; i++ {
			origins[i] = movedFrom(old, gone, now[i], first)
			if origins[i] < 0 {
				origins[i] = mostAlike(old, first, last, now[i], first+i-start)
			}
		}
		dropStrangers(old, now[start:end], origins[start:end])
		start = end
	}
	return origins
}

// squeeze drops the spaces that a formatter may change.
func squeeze(lines []string) []string {
	squeezed := make([]string, len(lines))
	for i, line := range lines {
		squeezed[i] = strings.Join(strings.Fields(line), " ")
	}
	return squeezed
}

var word = regexp.MustCompile(`\w+`)

// movedFrom finds the nearest equal line that left its place, as when imports are sorted.
func movedFrom(old []string, gone []bool, line string, near int) int {
	best := -1
	for i := range old {
		if gone[i] && old[i] == line && word.MatchString(line) && (best < 0 || distance(i, near) < distance(best, near)) {
			best = i
		}
	}
	return best
}

// mostAlike finds the old line of a range that shares the most words with a line, and then the nearest.
func mostAlike(old []string, first, last int, line string, near int) int {
	best, most := -1, -1
	for i := first; i < last; i++ {
		shared := sharedWords(old[i], line)
		if shared > most || shared == most && distance(i, near) < distance(best, near) {
			best, most = i, shared
		}
	}
	return best
}

// dropStrangers takes a line for added if it is unlike its origin, and another line is like it.
func dropStrangers(old, lines []string, origins []int) {
	isAlike := func(i int) bool { return origins[i] >= 0 && sharedWords(old[origins[i]], lines[i]) > 0 }
	claimed := map[int]bool{}
	for i, origin := range origins {
		claimed[origin] = claimed[origin] || isAlike(i)
	}
	for i, origin := range origins {
		if claimed[origin] && !isAlike(i) {
			origins[i] = -1
		}
	}
}

func sharedWords(x, y string) int {
	words, shared := word.FindAllString(x, -1), 0
	for _, other := range word.FindAllString(y, -1) {
		shared += count(slices.Contains(words, other))
	}
	return shared
}

func distance(x, y int) int {
	return max(x-y, y-x)
}
