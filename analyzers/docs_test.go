package analyzers_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/analyzers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

var languages = []model.Language{model.Python, model.TypeScript, model.Go, model.Java, model.Kotlin, model.CSharp, model.YAML}

// languageRow says in which languages a rule's fixtures expect a finding, and in which a fix.
func languageRow(t *testing.T, name string) string {
	cells := map[model.Language]string{}
	for _, c := range fixture.Cases(t, name) {
		for path, text := range c.Before {
			language := lang.NameOf(path)
			if c.After[path] != text {
				cells[language] = "fix"
			} else if strings.Contains(text, `want "`) && cells[language] == "" {
				cells[language] = "check"
				if name == "unknown-property" && filepath.Ext(path) == ".js" {
					cells[language] += " (JS)"
				}
			}
		}
	}
	row := fmt.Sprintf("| [%s](#%[1]s) |", name)
	for _, language := range languages {
		row += " " + cells[language] + " |"
	}
	return row + "\n"
}

func TestTheRulesPageIsCurrent(t *testing.T) {
	page := "# Rules\n\n<!-- Generated from analyzers/*/page.md and testdata/src by `UPDATE=1 go test ./analyzers`. -->\n\n" +
		"The table shows where a fixture has a finding, and where plain `fix` rewrites one. TypeScript includes JavaScript.\n\n| Rule |"
	for _, language := range languages {
		page += " " + string(language) + " |"
	}
	page += "\n" + strings.Repeat("|---", len(languages)+1) + "|\n"
	for _, r := range analyzers.Rules() {
		page += languageRow(t, r.Name)
	}
	for _, r := range analyzers.Rules() {
		page += "\n## " + r.Name + "\n\n" + r.Page
	}
	path := fixture.Path("docs", "rules.md")
	if fixture.Updating {
		fixture.Must(t, os.WriteFile(path, []byte(page), 0o666))
	}
	stored, _ := os.ReadFile(path)
	fixture.Compare(t, fixture.Files{path: page}, fixture.Files{path: string(stored)})
}
