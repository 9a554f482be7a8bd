package project_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
)

func settingsOf(t *testing.T, files fixture.Files, folder string) (settings *project.Settings, top string, err error) {
	top = files.Write(t)
	settings, err = (&project.Tree{RuleNames: []string{"a-rule"}}).Settings(filepath.Join(top, folder))
	return settings, top, err
}

func TestWhichFileHoldsTheSettings(t *testing.T) {
	const (
		own   = "kubernetes-version = '1.20'\n"
		table = "[tool.pulumi-migrate]\nkubernetes-version = '1.30'\n"
	)
	for name, c := range map[string]struct{ pyproject, want string }{
		"a table":         {"[project]\nname = 'x'\n[tool.ruff]\nselect = ['E']\n" + table + "[tool.mypy]\nstrict = true\n", "1.30"},
		"CRLF and a BOM":  {"\ufeff" + strings.ReplaceAll(table, "\n", "\r\n"), "1.30"},
		"a quoted name":   {"[tool.'pulumi-migrate']\nkubernetes-version = '1.30'", "1.30"},
		"dotted keys":     {"[tool]\npulumi-migrate.kubernetes-version = '1.30'", "1.30"},
		"an inline table": {"[tool]\npulumi-migrate = { kubernetes-version = '1.30' }", "1.30"},
		"an empty table":  {"[tool.pulumi-migrate]\n", ""},
		"no table":        {"[tool.ruff]\nselect = ['E']\n", "1.20"},
		"a dependency":    {"[project]\ndependencies = ['pulumi-migrate']\n[tool.uv.sources]\npulumi-migrate = { path = 'x' }\n", "1.20"},
		"a comment":       {"# [tool.pulumi-migrate]\n", "1.20"},
		"broken":          {"[project\ndependencies = ['pulumi-migrate']\n", "1.20"},
	} {
		s, _, err := settingsOf(t, fixture.Files{"pulumi-migrate.toml": own, "a/pyproject.toml": c.pyproject, "a/b/x.py": ""}, "a/b")
		if err != nil || s.KubernetesVersion != c.want {
			t.Errorf("%s: got %q, %v; want %q", name, s.KubernetesVersion, err, c.want)
		}
	}
	s, _, err := settingsOf(t, fixture.Files{"pulumi-migrate.toml": own, "pyproject.toml": table}, ".")
	if err != nil || s.KubernetesVersion != "1.20" {
		t.Errorf("in one folder: got %q, %v", s.KubernetesVersion, err)
	}
}

func TestFaultsInSettingsAreNamed(t *testing.T) {
	for _, c := range []struct{ file, text, want string }{
		{"pyproject.toml", "[project]\nx = 1\n[tool.pulumi-migrate]\nfailon = 'error'", `line 4: unknown key "failon"; the nearest valid key is "fail-on"`},
		{"pyproject.toml", "[tool.pulumi-migrate.server-type]\na = 'b'", `line 1: unknown key "server-type"`},
		{"pyproject.toml", "[tool]\npulumi-migrate = { selct = [] }", `unknown key "selct"`},
		{"pyproject.toml", "[tool]\npulumi-migrate.selct = []", `line 2: unknown key "selct"`},
		{"pyproject.toml", "[tool.pulumi-migrate]\nlatest = 'yes'", "line 2: "},
		{"pyproject.toml", "[tool.pulumi-migrate]\nlatest = ", "line 2: "},
		{"pyproject.toml", "[tool]\npulumi-migrate = 1", "line 2: "},
		{"pyproject.toml", "[tool.ruff]\nx = 1\n[tool.pulumi-migrate]\nignore = ['b-rule']", `unknown rule "b-rule"`},
		{"pulumi-migrate.toml", "fail-on = 'fatal'", `fail-on: unknown severity "fatal"`},
		{"pulumi-migrate.toml", "format = 'xml'", `format: unknown format "xml"`},
		{"pulumi-migrate.toml", "as-of = 'May'", `as-of: "May" is not a date`},
		{"pulumi-migrate.toml", "path = 'x'", `line 1: unknown key "path"`},
	} {
		_, _, err := settingsOf(t, fixture.Files{c.file: c.text}, ".")
		if err == nil || !strings.Contains(err.Error(), c.file+": "+c.want) {
			t.Errorf("%q: got %v, want %s", c.text, err, c.want)
		}
	}
}

func TestRuleChoicesAreNotInherited(t *testing.T) {
	s, top, err := settingsOf(t, fixture.Files{
		"pulumi-migrate.toml":     "fail-on = 'error'\nbaseline = 'ci/known.json'\nignore = ['a-rule']",
		"a/pyproject.toml":        "[tool.pulumi-migrate]\nfail-on = 'warning'",
		"a/b/pulumi-migrate.toml": "",
	}, "a/b")
	fixture.Must(t, err)
	if s.FailOn != "warning" || s.Baseline != filepath.Join(top, "ci", "known.json") || !s.Selects("a-rule") {
		t.Errorf("got %+v", s)
	}
}
