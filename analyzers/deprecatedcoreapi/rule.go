// Package deprecatedcoreapi finds what Pulumi's core SDKs and Pulumi YAML have removed or deprecated.
package deprecatedcoreapi

import (
	_ "embed"
	"slices"
	"strings"
	"unicode"

	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

//go:embed page.md
var page string

// Rule is deprecated-core-api.
var Rule = &rule.Rule{
	Name: "deprecated-core-api", Page: page, Check: check,
	Wants: func(c *rule.Candidate) bool { return mayHoldOldKeys(c.File) || rowsFor(c) != nil },
}

func check(pass *rule.Pass) {
	if model.IsProjectFile(pass.File.Path) {
		checkProjectFile(pass)
		return
	}
	for _, row := range rowsFor(rule.NewCandidate(pass.File.File)) {
		for _, use := range usesOf(pass, row) {
			report(pass, row, use)
		}
	}
}

// rowsFor returns the rows whose names appear in a candidate file's text.
func rowsFor(c *rule.Candidate) []*facts.CoreRow {
	return lists.Filter(facts.CoreRows(string(c.Family)), func(row *facts.CoreRow) bool {
		isWritten := func(name string) bool { return holdsWord(c.Text, name) }
		return (c.IsProgram || row.Rare) && slices.ContainsFunc(row.Names, isWritten) && c.Mentions(row.Argument)
	})
}

// holdsWord reports whether a text contains a name with no letter after it. If the name ends with *, letters may follow.
func holdsWord(text, name string) bool {
	name, isPrefix := strings.CutSuffix(name, "*")
	for at := range source.Occurrences(text, name) {
		after := text[at+len(name):]
		if isPrefix || after == "" || !unicode.IsLetter(rune(after[0])) {
			return true
		}
	}
	return false
}
