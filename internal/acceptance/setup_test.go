//go:build acceptance

package acceptance

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/acceptance/sdk"
	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

func attempt(dir string, args ...string) (string, error) {
	command := exec.Command(args[0], args[1:]...)
	command.Dir = dir
	out, err := command.CombinedOutput()
	return string(out), err
}

func run(t *testing.T, dir string, args ...string) string {
	t.Helper()
	out, err := attempt(dir, args...)
	if err != nil {
		t.Fatalf("%s: %v\n%s", strings.Join(args[:min(len(args), 6)], " "), err, out)
	}
	return out
}

var (
	need      = sdk.Need
	installed = sdk.Installed
	python    = sdk.Python
	goModule  = sdk.Go
)

// fixedIn returns the cases whose fix changes a file with the given ending.
func fixedIn(t *testing.T, ending string) (cases []fixture.Case) {
	for _, c := range append(fixture.Cases(t, "*"), fixture.Seeds(t)...) {
		for path, text := range c.After {
			if strings.HasSuffix(path, ending) && text != c.Before[path] {
				cases = append(cases, c)
				break
			}
		}
	}
	if len(cases) == 0 {
		t.Fatalf("no case fixes a %s file", ending)
	}
	return cases
}

// layOut writes the fixed files with an ending below dir/cases, a folder for each case, and returns their paths by case.
func layOut(t *testing.T, dir, ending string, cases []fixture.Case) map[string][]string {
	fixture.Must(t, os.RemoveAll(filepath.Join(dir, "cases")))
	paths := map[string][]string{}
	for _, c := range cases {
		for path, text := range c.After {
			name := c.Rule + "-" + c.Name
			if strings.HasSuffix(path, ending) {
				path = filepath.Join("cases", name, path)
				fixture.Files{path: text}.WriteTo(t, dir)
				paths[name] = append(paths[name], path)
			}
		}
	}
	return paths
}
