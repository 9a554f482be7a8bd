package main

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

func TestParsePyright(t *testing.T) {
	got, err := parsePyright(`{"generalDiagnostics": [
		{"file": "/w/a.py", "severity": "error", "message": "no", "range": {"start": {"line": 2, "character": 4}}},
		{"file": "/w/a.py", "severity": "warning", "message": "maybe"},
		{"file": "/sdk/b.py", "severity": "error", "message": "elsewhere"}]}`, "/w")
	if err != nil || !slices.Equal(got, []problem{{"a.py", 3, 5, "no"}}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestParseTsc(t *testing.T) {
	got := parseTsc("a (b)/c.ts(3,5): error TS2769: No overload.\n  Because.\nd.ts(1,1): error TS2304: Unknown.\n")
	if !slices.Equal(got, []problem{{"a (b)/c.ts", 3, 5, "No overload.\n  Because."}, {"d.ts", 1, 1, "Unknown."}}) {
		t.Errorf("got %v", got)
	}
}

func TestParseGoError(t *testing.T) {
	got, ok := parseGoError(packages.Error{Pos: "/w/a.go:3:5", Msg: "undefined: x", Kind: packages.TypeError}, "/w")
	if !ok || got != (problem{"a.go", 3, 5, "undefined: x"}) {
		t.Errorf("got %v", got)
	}
	_, ok = parseGoError(packages.Error{Pos: "/sdk/a.go:3:5", Msg: "missing body", Kind: packages.TypeError}, "/w")
	if ok {
		t.Error("a dependency's error counts")
	}
}

func TestMoveImports(t *testing.T) {
	const aws, azure = "github.com/pulumi/pulumi-aws/sdk", "github.com/pulumi/pulumi-azure-native-sdk"
	source := "package a\nimport (\n\"fmt\"\n\"" + aws + "/v6/go/aws\"\ni \"" + azure + "/insights/v2\"\n)\n"
	old := tree{"a.go": source, "go.mod": "require " + aws + "/v6 v6.0.0\nrequire " + azure + "/insights/v2 v2.0.0\n"}
	now := tree{"go.mod": "require " + aws + "/v7 v7.0.0\nrequire " + azure + "/monitor/v3 v3.0.0\n"}
	moved, stale := moveImports(old, old, now)
	if moved["a.go"] != strings.NewReplacer("v6", "v7", "v2", "v3").Replace(source) || len(stale) != 2 {
		t.Errorf("got %s and %v", moved["a.go"], stale)
	}
	_, stale = moveImports(moved, old, now)
	if len(stale) > 0 {
		t.Errorf("moved twice: %v", stale)
	}
}

func TestPythonRequirements(t *testing.T) {
	files := tree{
		"pip/requirements.txt":  "-r base.in\npulumi_aws==6.0.0 \\\n  --hash=sha256:0\n-e .\nx @ https://example.com/x\nshared # ours\n",
		"pip/base.in":           "six; python_version < '4'\n",
		"lib/setup.py":          `setup(name="shared", install_requires=["attrs[x]"])`,
		"poetry/pyproject.toml": "[tool.poetry.dependencies]\npython = '^3.9'\npulumi = '^3.1'\na = {version = '~1.2.3'}\nb = {path = '.'}\nc = '^0.4.1'\n",
		"poetry/poetry.lock":    "[[package]]\nname = \"pulumi\"\nversion = \"3.2.0\"\n",
	}
	for project, want := range map[string][]string{
		"pip":    {"pulumi_aws==6.0.0", "six; python_version < '4'"},
		"poetry": {"a>=1.2.3,==1.2.*", "c>=0.4.1,==0.4.*", "pulumi>=3.1,==3.*"},
		"lib":    nil,
	} {
		got := projectRequirements(files, project)
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q", project, got)
		}
	}
	if !slices.Equal(lockedPulumi(files, "poetry"), []string{"pulumi==3.2.0"}) || lockedPulumi(files, "pip") != nil {
		t.Error("a lock file must serve its own project alone")
	}
}

func TestRegistryManifest(t *testing.T) {
	got := registryManifest(tree{
		"package.json":     `{"dependencies": {"@pulumi/aws": "^6", "shared": "*", "a": "file:a", "b": "owner/b"}}`,
		"lib/package.json": `{"name": "shared"}`,
	}, ".")
	if !maps.Equal(got.Dependencies, map[string]string{"@pulumi/aws": "^6"}) {
		t.Errorf("got %v", got)
	}
}
