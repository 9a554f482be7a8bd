package upgrade

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/fixers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/engine"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/golang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// installers names the command that brings a folder's SDKs and lock file up to its manifest. The first match counts.
var installers = [][2]string{
	{"uv.lock", "uv sync"}, {"poetry.lock", "poetry lock"}, {"pnpm-lock.yaml", "pnpm install"}, {"yarn.lock", "yarn install"},
	{"package.json", "npm install"}, {"go.mod", "go mod tidy"}, {"", "pulumi install"},
}

// Finish bumps the manifests and Go's import paths in a result, and returns the commands that must
// follow. If a project cannot be upgraded it fails, and the result must not be written.
func (u *Upgrade) Finish(result *engine.Result, roots []string) (steps []string, err error) {
	tree, seen, last := result.Tree, map[*source.File][]project.Dependency{}, "`pulumi preview`"
	var companions []string
	for _, path := range result.Sources {
		language, dir := model.LanguageOf(path), filepath.Dir(path)
		dependencies := tree.Dependencies(dir, language, u.to.Name)
		if len(dependencies) == 0 {
			u.bumpImports(result, path)
			continue
		}
		manifest, sdk := dependencies[0].File, tree.SDK(path, u.to.Name, 0)
		if u.isDowngrade(sdk) {
			return nil, &project.FileError{Path: manifest.Path, Err: fmt.Errorf("it is on %s %s, so %s would be a downgrade", u.to.Name, versionText(sdk.Pin.Low), u.target())}
		}
		if sdk.Catalog == nil {
			result.Fail(manifest.Path, fmt.Errorf("not upgraded: no catalog knows %s %s; give that schema with --from-schema", u.to.Name, versionText(sdk.Pin.High)))
			continue
		}
		u.bumpImports(result, path)
		if result.Rewrites[path].After != nil {
			result.Tie(manifest.Path, path)
		}
		if seen[manifest] != nil {
			continue
		}
		seen[manifest] = dependencies
		for _, guide := range u.guides(sdk.Catalog) {
			if guide.Next != "" {
				last = "`" + guide.Next + "`"
			}
			companions = append(companions, laggards(tree, dir, language, guide.Companions)...)
		}
		for _, row := range installers {
			if row[0] == "" || tree.Exists(filepath.Join(filepath.Dir(manifest.Path), row[0])) {
				steps = append(steps, "`"+row[1]+"`")
				break
			}
		}
	}
	for _, manifest := range slices.SortedFunc(maps.Keys(seen), func(a, b *source.File) int { return cmp.Compare(a.Path, b.Path) }) {
		u.bumpManifest(result, seen[manifest], roots)
	}
	result.Sort()
	slices.Sort(steps)
	slices.Sort(companions)
	return slices.Compact(slices.Concat(companions, steps, []string{last})), nil
}

// laggards returns the upgrades of the packages that are still built on the old version.
func laggards(tree *project.Tree, dir string, language model.Language, majors map[string]int) (steps []string) {
	for name, major := range majors {
		if slices.ContainsFunc(tree.Dependencies(dir, language, name), func(d project.Dependency) bool { return d.Range.High[0] < major }) {
			steps = append(steps, fmt.Sprintf("`pulumi-migrate upgrade %s@%d`", name, major))
		}
	}
	return steps
}

func (u *Upgrade) bumpManifest(result *engine.Result, dependencies []project.Dependency, roots []string) {
	edits := map[*source.File][]source.Edit{}
	for _, d := range dependencies {
		text := d.File.Slice(d.Constraint)
		if d.Range == version.Unpinned || d.Range.Has(u.floor) || strings.Contains(d.File.Text[d.Constraint.End:d.File.LineEnd(d.Constraint.End)], "// indirect") {
			continue
		}
		finding := engine.Finding{Place: engine.Place{File: d.File, Span: d.Constraint}, Rule: Name, Severity: rule.Error, Message: "this asks for an older " + u.to.Name}
		if !slices.ContainsFunc(roots, func(root string) bool { return project.Within(d.File.Path, root) }) {
			finding.Help = "It lies outside the given paths. Change it to " + u.bump(text) + "."
		} else if strings.HasPrefix(d.File.Slice(d.Name), "org.virtuslab") {
			finding.Help = "The Kotlin SDKs number their own releases, and are no longer maintained. Choose one by hand."
		}
		if finding.Help != "" {
			result.Findings = append(result.Findings, finding)
			continue
		}
		change := []source.Edit{source.Replace(d.Constraint, u.bump(text))}
		if filepath.Base(d.File.Path) == "go.mod" {
			change = append(change, source.Replace(d.Name, u.goPath(d.File.Slice(d.Name))))
			// Each of azure-native's modules is a Go module, and some are gone.
			if parts := strings.Split(d.File.Slice(d.Name), "/"); strings.HasSuffix(parts[2], "-sdk") && len(parts) > 4 && !u.to.HasModule(parts[3]) {
				change = []source.Edit{source.Delete(d.File.LineStart(d.Name.Start), d.File.NextLine(d.Name.Start))}
			}
		}
		finding.Fix = &engine.Fix{Title: "Ask for " + u.bump(text)}
		edits[d.File], result.Fixed = append(edits[d.File], change...), append(result.Fixed, finding)
	}
	for file, list := range edits {
		merged, _ := source.Merge(list)
		result.Rewrites[file.Path] = engine.Rewrite{Before: file, After: file.WithText(source.Apply(file.Text, merged))}
	}
}

// bump moves a constraint to the target, in its own style.
func (u *Upgrade) bump(constraint string) string {
	if strings.Contains(constraint, "||") {
		return "^" + u.floor.String()
	}
	clause := regexp.MustCompile(`([<>=!~^\[(]*\s*v?)(\d+(?:\.\d+)*)(\.[*xX+]|[\w.+-]*)([\])]?)`)
	return clause.ReplaceAllStringFunc(constraint, func(text string) string {
		parts := clause.FindStringSubmatch(text)
		old, count := version.Parse(parts[2])
		operator, next, ending := strings.Trim(parts[1], " \tv"), u.exact, parts[4]
		switch isCap := strings.HasPrefix(operator, "<") || ending != "" && operator == ""; {
		case operator == "!=", isCap && u.exact.Before(old):
			return text
		case isCap && (operator == "<" || ending == ")"):
			next = version.Version{u.floor[0] + 1}
		case isCap && old[1] > next[1]: // such as 6.999
			next = version.Version{u.floor[0], old[1], old[2]}
		case len(parts[3]) == 2 && parts[3][0] == '.':
			ending = parts[3]
		case operator == ">":
			parts[1] = strings.Replace(parts[1], ">", ">=", 1)
			fallthrough
		case operator == ">=", operator == "^", operator == "~=" && count < 3, operator == "[" && strings.Contains(constraint, ","), operator == "" && count == 1:
			if next = u.floor; u.floor[1] > 0 && operator != "~=" {
				count = 3
			}
		case count == 2 && operator != "~" && operator != "":
			count = 3
		}
		return parts[1] + strings.Join(strings.Split(next.String(), ".")[:count], ".") + ending
	})
}

// goPath moves a module or an import path to the target's major version.
func (u *Upgrade) goPath(path string) string {
	segments, major := strings.Split(path, "/"), fmt.Sprint("v", u.floor[0])
	if i := slices.IndexFunc(segments[:min(5, len(segments))], spelling.IsMajor); i >= 0 {
		segments[i] = major
	} else if u.floor[0] > 1 {
		segments = slices.Insert(segments, min(4, len(segments)), major)
	}
	return strings.Join(segments, "/")
}

func (u *Upgrade) bumpImports(result *engine.Result, path string) {
	if model.LanguageOf(path) != model.Go {
		return
	}
	text, err := result.Tree.Text(path)
	if err != nil || !strings.Contains(text.Text, "pulumi-"+u.to.Name) || project.IsGenerated(text.Text) {
		return
	}
	file, err := golang.Read(text)
	if err != nil {
		return
	}
	var edits []source.Edit
	for _, decl := range file.Imports {
		imported := decl.Value
		if provider, major, _ := spelling.Package(model.Go, strings.Split(imported.Text, "/")); provider == u.to.Name && max(major, 1) < u.floor[0] {
			edits = append(edits, source.Replace(imported.Span, `"`+u.goPath(imported.Text)+`"`))
			result.Fixed = append(result.Fixed, engine.Finding{Place: engine.Place{File: text, Span: imported.Span}, Rule: Name, Fix: &engine.Fix{Title: "Import the new major version"}})
		}
	}
	if edits != nil {
		after := text.WithText(fixers.KeepFormatted(text.Text, source.Apply(text.Text, edits)))
		result.Rewrites[path] = engine.Rewrite{Before: cmp.Or(result.Rewrites[path].Before, text), After: after}
	}
}
