package facts

import (
	"iter"
	"strings"
)

// Tables of retired values are plain text, because a run of 10 ms has no time to decode them from YAML.
// A line in brackets heads the lines below it, and two or more spaces part the cells of either.

// sections yields the cells of each heading, and the text below it.
func sections(text string) iter.Seq2[[]string, string] {
	return func(yield func([]string, string) bool) {
		for _, section := range strings.Split("\n"+text, "\n[")[1:] {
			heading, body, _ := strings.Cut(section, "\n")
			if !yield(cells(strings.TrimSuffix(strings.TrimSpace(heading), "]")), body) {
				return
			}
		}
	}
}

// records yields the cells of each line that is neither empty nor a comment.
func records(body string) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		for line := range strings.Lines(body) {
			isRecord := strings.TrimSpace(line) != "" && line[0] != '#'
			if isRecord && !yield(cells(line)) {
				return
			}
		}
	}
}

// cells splits a line. A dash stands for an empty cell.
func cells(line string) []string {
	all := make([]string, 0, 6)
	for line = strings.TrimSpace(line); line != ""; line = strings.TrimLeft(line, " ") {
		var cell string
		cell, line, _ = strings.Cut(line, "  ")
		if cell == "-" {
			cell = ""
		}
		all = append(all, cell)
	}
	return all
}

// MatchesAny reports whether a text fits one of some patterns, in any case. In a pattern, * stands for any text.
func MatchesAny(patterns []string, text string) bool {
	text = strings.ToLower(text)
	for _, pattern := range patterns {
		if matches(strings.ToLower(pattern), text) {
			return true
		}
	}
	return false
}

func matches(pattern, text string) bool {
	head, pattern, hasStar := strings.Cut(pattern, "*")
	if !hasStar {
		return head == text
	}
	text, fits := strings.CutPrefix(text, head)
	for fits {
		var part string
		part, pattern, hasStar = strings.Cut(pattern, "*")
		if !hasStar {
			return strings.HasSuffix(text, part)
		}
		_, text, fits = strings.Cut(text, part)
	}
	return false
}
