package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

var pyrightVersion = versionOf("pyright")

func (b *bench) checkPython(t tree, project string) ([]problem, error) {
	files := pythonFiles(t, project)
	if len(files) == 0 {
		return nil, nil
	}
	packages, err := b.pythonPackages(t, project)
	if err != nil {
		return nil, err
	}
	version, err := pyrightVersion()
	if err != nil {
		return nil, err
	}
	config, err := pyrightConfig(files, importRoots(t, project))
	if err != nil {
		return nil, err
	}
	sources := t.only(isPythonSource)
	return remembered(b, "pyright", []any{version, config, packages, sources}, func(dir string) ([]problem, error) {
		var installed []string
		for _, pin := range slices.Sorted(maps.Values(packages)) {
			folder, err := b.uvInstall(pin)
			if err != nil {
				return nil, err
			}
			installed = append(installed, folder)
		}
		// pyright follows a .pth file, so an environment is only a list of folders.
		err := tree{"pyrightconfig.json": config, "env/lib/python3.13/site-packages/all.pth": strings.Join(installed, "\n")}.write(dir)
		if err != nil {
			return nil, err
		}
		root := filepath.Join(dir, "checkout")
		err = sources.write(root)
		if err != nil {
			return nil, err
		}
		end, err := execute(dir, "pyright", "--outputjson", "--project", dir)
		if err != nil {
			return nil, err
		}
		if end.code > 1 {
			return nil, fmt.Errorf("pyright: %s", brief(end.stderr))
		}
		return parsePyright(end.stdout, root)
	})
}

// pythonFiles lists a project's sources. The first project also takes the Pulumi code that is in none.
func pythonFiles(t tree, project string) []string {
	projects := pythonProjects(t)
	return t.only(func(name string) bool {
		owner := nearest(projects, name)
		return isPythonSource(name) && (owner == project || owner == "" && project == projects[0] && namesPulumi(t[name]))
	}).names()
}

// importRoots are the folders from which the repository's own packages are imported.
func importRoots(t tree, project string) []string {
	libraries := t.folders(func(name string) bool { return path.Base(name) == "setup.py" || path.Base(name) == "pyproject.toml" })
	var roots []string
	for _, dir := range slices.Concat([]string{project}, libraries, []string{"."}) {
		roots = append(roots, dir, path.Join(dir, "src"))
	}
	// A package of the repository's that is called pulumi would hide the SDK.
	return slices.DeleteFunc(roots, func(dir string) bool {
		_, hides := t[path.Join(dir, "pulumi/__init__.py")]
		return hides
	})
}

func pyrightConfig(files, roots []string) (string, error) {
	inCheckout := func(names []string) (paths []string) {
		for _, name := range names {
			paths = append(paths, path.Join("checkout", name))
		}
		return paths
	}
	config, err := json.Marshal(map[string]any{
		"include": inCheckout(files), "exclude": []string{"env"}, "extraPaths": inCheckout(roots),
		"venvPath": ".", "venv": "env", "pythonVersion": "3.13", "typeCheckingMode": "basic",
	})
	return string(config), err
}

func parsePyright(output, root string) ([]problem, error) {
	var parsed struct {
		GeneralDiagnostics []struct {
			File, Severity, Message string
			Range                   struct{ Start struct{ Line, Character int } }
		}
	}
	err := json.Unmarshal([]byte(output), &parsed)
	if err != nil {
		return nil, fmt.Errorf("pyright's report: %w", err)
	}
	var problems []problem
	for _, d := range parsed.GeneralDiagnostics {
		name, inside := strings.CutPrefix(d.File, root+"/")
		if inside && d.Severity == "error" {
			problems = append(problems, problem{name, d.Range.Start.Line + 1, d.Range.Start.Character + 1, d.Message})
		}
	}
	return problems, nil
}
