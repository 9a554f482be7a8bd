package stringlabels

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

func wants(c *rule.Candidate) bool {
	if !c.IsProgram {
		return false
	}
	survey := c.Survey()
	if survey == nil {
		return true
	}
	maps, ok := survey.Spelled(func(r *catalog.Reach) map[string]bool { return r.StringMaps })
	return !ok || slices.ContainsFunc(append(maps, "labels", "Labels"), func(name string) bool {
		return slices.ContainsFunc(survey.Files, func(file *source.File) bool { return !isAlwaysPlain(file.Text, name) })
	})
}

// isAlwaysPlain reports whether a word is only ever the key of a literal whose values are all quoted.
func isAlwaysPlain(text, word string) bool {
	for {
		before, after, found := strings.Cut(text, word)
		if text = after; !found {
			return true
		}
		if before != "" && source.IsWordByte(before[len(before)-1]) || after != "" && source.IsWordByte(after[0]) {
			continue
		}
		rest, isLiteral := strings.CutPrefix(after, ": {")
		body, rest, _ := strings.Cut(rest, "\n"+before[strings.LastIndexByte(before, '\n')+1:]+"}")
		if line, _, _ := strings.Cut(body, "\n"); strings.Contains(line, "}") {
			body, rest, _ = strings.Cut(body, "}")
		}
		if !isLiteral || !isQuotedValues(body) || strings.HasPrefix(rest, " as") {
			return false
		}
	}
}

func isQuotedValues(body string) bool {
	for entry := range strings.SplitSeq(body, ",") {
		_, value, _ := strings.Cut(entry, ": ")
		if value = strings.TrimSpace(value); strings.TrimSpace(entry) == "" {
			continue
		}
		if len(value) < 2 || !strings.ContainsRune("\"'`", rune(value[0])) || strings.IndexByte(value[1:], value[0]) != len(value)-2 || strings.Contains(entry, "...") {
			return false
		}
	}
	return true
}
