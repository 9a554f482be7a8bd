package cli_test

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/report"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
)

func TestTheSettingsSchemaIsCurrent(t *testing.T) {
	path := fixture.Path("pulumi-migrate.schema.json")
	printed, _, _ := output(t, fixture.Files{}, "settings-schema")
	if fixture.Updating {
		fixture.Must(t, os.WriteFile(path, []byte(printed), 0o666))
	}
	stored, _ := os.ReadFile(path)
	fixture.Compare(t, fixture.Files{path: printed}, fixture.Files{path: string(stored)})

	if !slices.Equal(project.SeverityNames, rule.Severities) || !slices.Equal(project.FormatNames, slices.Sorted(maps.Keys(report.Formats))) {
		t.Error("the settings and the flags take different values")
	}
}

func TestTheSettingsSchemaAgreesWithTheCommand(t *testing.T) {
	schema, err := jsonschema.NewCompiler().Compile(fixture.Path("pulumi-migrate.schema.json"))
	fixture.Must(t, err)
	valid := []string{
		"", "select = ['args-to-dict']", "exclude = ['a/**']", "per-path-ignores = { a = ['retired-image'] }", "latest = false",
		"targets = ['aws@7', 'hcloud@v1.20.1']", "kubernetes-version = '1.31'", "server-types = { cx11 = 'cx33' }",
		"fail-on = 'error'", "format = 'markdown'", "as-of = '2025-01-31'", "safe = true", "schemas = []",
	}
	invalid := []string{
		"selct = []", "select = ['nothing']", "ignore = 'args-to-dict'", "per-path-ignores = { a = ['nothing'] }", "latest = 1",
		"targets = ['aws']", "kubernetes-version = '1'", "server-types = { cx11 = 'CX 33' }",
		"fail-on = 'fatal'", "format = 'xml'", "as-of = 'May'", "baseline = true", "output = 'a'",
	}
	for _, text := range slices.Concat(valid, invalid) {
		document := map[string]any{}
		fixture.Must(t, toml.Unmarshal([]byte(text), &document))
		verdict := schema.Validate(document)
		_, stderr, exit := output(t, fixture.Files{"pulumi-migrate.toml": text}, "check")
		isValid := slices.Contains(valid, text)
		if (verdict == nil) != isValid || (exit == 0) != isValid {
			t.Errorf("%s: the schema says %v, and the command %s", text, verdict, stderr)
		}
	}
}

func TestTheManualNamesEachSettingAndFlag(t *testing.T) {
	page, err := os.ReadFile(fixture.Path("docs", "configuration.md"))
	fixture.Must(t, err)
	var names []string
	for _, field := range project.SettingFields() {
		names = append(names, "`"+field.Tag.Get("toml")+"`")
	}
	for _, command := range []string{"check", "fix"} {
		help, _, _ := output(t, fixture.Files{}, command, "--help")
		for word := range strings.FieldsSeq(help) {
			if strings.HasPrefix(word, "--") && word != "--help" {
				names = append(names, "`"+word)
			}
		}
	}
	for _, name := range names {
		if !strings.Contains(string(page), name) {
			t.Errorf("docs/configuration.md lacks %s", name)
		}
	}
}
