package project_test

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
)

func TestProjectOfAFileUnderMain(t *testing.T) {
	for name, c := range map[string]struct{ file, text, source string }{
		"sibling":      {"deploy/Pulumi.yaml", "name: p\nmain: ../src/\n", "src/net/a.py"},
		"sibling file": {"deploy/Pulumi.yml", "name: p\nmain: ../src/a.py\n", "src/a.py"},
		"parent":       {"deploy/Pulumi.json", `{"name": "p", "main": ".."}`, "a.py"},
		"cousin":       {"envs/eu/prod/Pulumi.yaml", "name: p\nmain: ../../../src\n", "src/a.py"},
		"below":        {"Pulumi.yaml", "name: p\nmain: src\n", "src/a.py"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := fixture.Files{c.file: c.text, c.source: ""}.Write(t)
			path := filepath.Join(dir, c.source)
			p := new(project.Tree).ProjectOf(path)
			if p.File != filepath.Join(dir, c.file) || p.Name() != "p" {
				t.Fatalf("got the project %q of %q", p.Name(), p.File)
			}
			if !p.Holds(path) || !slices.Contains(p.Files(), path) {
				t.Errorf("%s is not among %v", path, p.Files())
			}
		})
	}
}

func TestAProgramOfSeveralProjectsBelongsToNone(t *testing.T) {
	const definition = "name: p\nmain: ../src\n"
	dir := fixture.Files{"a/Pulumi.yaml": definition, "b/Pulumi.yaml": definition, "src/a.py": ""}.Write(t)
	p := new(project.Tree).ProjectOf(filepath.Join(dir, "src", "a.py"))
	if p.File != "" {
		t.Errorf("got %s", p.File)
	}
}

func TestStackFiles(t *testing.T) {
	for name, c := range map[string]struct{ file, text, stack string }{
		"beside":         {"p/Pulumi.yaml", "config: {size: 1}\n", "p/Pulumi.dev.yaml"},
		"stackConfigDir": {"p/Pulumi.yml", "stackConfigDir: stacks\n", "p/stacks/Pulumi.dev.yml"},
		"config":         {"p/Pulumi.yaml", "config: ../stacks\n", "stacks/Pulumi.dev.yaml"},
		"JSON":           {"p/Pulumi.json", `{"name": "p"}`, "p/Pulumi.dev.json"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := fixture.Files{c.file: c.text, c.stack: "", "p/Pulumi.Aws.deps.json": ""}.Write(t)
			tree, stack := new(project.Tree), filepath.Join(dir, c.stack)
			p := tree.ProjectOf(stack)
			got := tree.StackFiles(p)
			if p.File == "" || !slices.Equal(got, []string{stack}) {
				t.Errorf("got %v in %q", got, p.File)
			}
		})
	}
}
