package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/engine"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/manifest"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/report"
)

// manifestNames match manifests, lock files and settings, also those that have no say in a version.
var manifestNames = []string{
	"*.lock", "*.lockfile", "*.toml", ".gitignore",
	"*requirements*.txt", "*requirements*.in", "*constraints*.txt", "Pipfile", "setup.cfg",
	"package.json", "package-lock.json", "npm-shrinkwrap.json", "pnpm-*.yaml", "tsconfig*.json", "jsconfig.json",
	"go.mod", "go.sum", "go.work",
	"pom.xml", "*.gradle", "*.gradle.kts", "gradle.properties",
	"*.csproj", "*.props", "*.targets", "packages.lock.json",
}

// guardOutputs refuses to write a report or a baseline over a file that is read. One slip is
// enough for that: in `--write-baseline *.py`, the first program is the flag's value.
func (o *options) guardOutputs(config engine.Config) error {
	if isSamePlace(o.output, o.baseline) || isSamePlace(o.output, o.writeBaseline) {
		return fmt.Errorf("--output %s: refusing to write the report over the baseline", o.output)
	}
	err := o.guardOutput(config, o.output)
	if err != nil {
		return fmt.Errorf("--output %s: %w", o.output, err)
	}
	err = o.guardOutput(config, o.writeBaseline)
	if err != nil {
		return fmt.Errorf("--write-baseline %s: %w", o.writeBaseline, err)
	}
	return nil
}

func (o *options) guardOutput(config engine.Config, path string) error {
	// realPath tidies ".." away before it follows links, and the system after, so the two may name different files.
	for _, spelling := range []string{path, realPath(path)} {
		target, err := os.Stat(spelling)
		if err != nil || !target.Mode().IsRegular() {
			continue // there is nothing to lose
		}
		input := o.inputAt(config, spelling, target)
		if input != "" {
			return fmt.Errorf("refusing to write over %s, which pulumi-migrate reads", filepath.Base(input))
		}
	}
	return nil
}

// inputAt returns a name under which the file at path is read, or "".
func (o *options) inputAt(config engine.Config, path string, target fs.FileInfo) string {
	resolved, _ := filepath.EvalSymlinks(path) // it exists
	for _, name := range []string{path, resolved} {
		if isInput(name) {
			return name
		}
	}
	for _, schema := range o.schemas {
		if isSamePlace(schema, path) {
			return schema
		}
	}

	// A hard link, a link that points here, or another case of its letters gives the file another name.
	folders := []string{filepath.Dir(realPath(resolved))}
	for _, top := range readRoots(config) {
		folders = append(folders, foldersAround(config.Tree, top)...)
	}
	slices.Sort(folders)
	for _, folder := range slices.Compact(folders) {
		for _, name := range namesIn(config.Tree, folder, target) {
			if isInput(name) {
				return name
			}
		}
	}
	return ""
}

// readRoots returns the paths that were given, and the tops of their repositories, where shared code is looked for.
func readRoots(config engine.Config) []string {
	var roots []string
	for _, given := range config.Paths {
		path := realPath(given)
		roots = append(roots, path)
		repository := config.Tree.Nearest(path, ".git")
		if repository != "" {
			roots = append(roots, filepath.Dir(repository))
		}
	}
	slices.Sort(roots)
	return slices.Compact(roots)
}

// namesIn returns the paths in a folder that lead to the target.
func namesIn(tree *project.Tree, folder string, target fs.FileInfo) []string {
	var names []string
	for _, entry := range tree.Entries(folder) {
		path := filepath.Join(folder, entry.Name())
		info, err := os.Stat(path)
		if err == nil && os.SameFile(info, target) {
			names = append(names, path)
		}
	}
	return names
}

// isInput reports whether the file is a program, a manifest, a stack or a catalog, or data that one of them may load.
func isInput(path string) bool {
	if lang.Of(path) != nil && !model.IsData(path) {
		return true
	}
	isListed := slices.ContainsFunc(manifestNames, func(pattern string) bool { return matchesName(pattern, path) })
	if isListed || project.IsCatalogFolder(filepath.Dir(realPath(path))) {
		return true
	}
	if !sharesEndingWithReports(path) {
		return manifest.MayBeRead(filepath.Base(path))
	}
	file, err := project.ReadText(path)
	if err != nil || report.IsOurs(file.Text) {
		return false
	}
	if model.IsData(path) {
		return strings.ContainsAny(file.Text, `:"`) // a key or a string, so more than a placeholder
	}
	return listsPulumiPackage(file.Text)
}

// sharesEndingWithReports is true of data, and of the files that a requirements.txt may include. Only their text tells.
func sharesEndingWithReports(path string) bool {
	return model.IsData(path) || filepath.Ext(path) == ".txt"
}

func matchesName(pattern, path string) bool {
	matched, _ := filepath.Match(pattern, filepath.Base(path)) // the patterns are well formed
	return matched
}

func listsPulumiPackage(text string) bool {
	for line := range strings.Lines(strings.ToLower(text)) {
		if strings.HasPrefix(line, "pulumi") && !strings.HasPrefix(line, "pulumi-migrate") {
			return true
		}
	}
	return false
}

// isSamePlace reports whether two paths, which need not exist, were both given and name one file.
func isSamePlace(a, b string) bool {
	if a == "" || b == "" {
		return false
	}
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	if errors.Join(firstErr, secondErr) != nil {
		return realPath(a) == realPath(b)
	}
	return os.SameFile(first, second)
}
