package upgrade

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/engine"
	"github.com/pulumi-migrate/pulumi-migrate/internal/manifest"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// installers name the command that brings a folder's SDKs and lock file up to its manifest. The first match counts.
var installers = []struct{ file, command string }{
	{"uv.lock", "uv sync"}, {"poetry.lock", "poetry lock"}, {"pdm.lock", "pdm lock"}, {"Pipfile", "pipenv lock"},
	{"pnpm-lock.yaml", "pnpm install"}, {"pnpm-workspace.yaml", "pnpm install"}, {"yarn.lock", "yarn install"},
	{"bun.lock", "bun install"}, {"package.json", "npm install"}, {"go.mod", "go mod tidy"},
}

// finisher gathers, over all projects, what is left to do once their code is rewritten.
type finisher struct {
	*Upgrade
	result *engine.Result
	// outdated are the requirements to raise, each once.
	outdated []manifest.Requirement
	isListed map[placeKey]bool
	// The steps that follow, in their order.
	companions, installs []string
	deployment           string
}

type placeKey struct {
	path string
	span source.Span
}

// Finish bumps the manifests and Go's import paths in a result, and returns the commands that must
// follow. If a project cannot be upgraded it fails, and the result must not be written.
func (u *Upgrade) Finish(result *engine.Result, roots []string) (steps []string, err error) {
	f := &finisher{Upgrade: u, result: result, isListed: map[placeKey]bool{}, deployment: "pulumi preview"}
	for _, path := range result.Sources {
		if err := f.source(path); err != nil {
			return nil, err
		}
	}
	f.raiseAll(roots)
	result.Sort()
	slices.Sort(f.companions)
	slices.Sort(f.installs)
	for _, command := range slices.Compact(slices.Concat(f.companions, f.installs, []string{f.deployment})) {
		steps = append(steps, "`"+command+"`")
	}
	return steps, nil
}

func (f *finisher) source(path string) error {
	tree := f.result.Tree
	requirements := tree.Requirements(path, f.to.Name)
	// A file that only a lock or another package ties to a version still has imports to move.
	if len(requirements) == 0 {
		f.bumpImports(f.result, path)
		return nil
	}
	sdk := tree.SDK(path, f.to.Name, 0)
	first := requirements[0].File.Path
	switch {
	case f.isDowngrade(sdk):
		cause := fmt.Errorf("it is on %s %s, so %s would be a downgrade", f.to.Name, versionText(sdk.Pin.Low), f.target())
		return &project.FileError{Path: first, Err: cause}
	case sdk.Catalog == nil:
		start := versionText(sdk.Pin.High)
		f.result.Fail(first, fmt.Errorf("not upgraded: no catalog knows %s %s; give that schema with --from-schema", f.to.Name, start))
		return nil
	}
	f.bumpImports(f.result, path)
	for _, r := range requirements {
		if f.result.Rewrites[path].After != nil {
			f.result.Tie(r.File.Path, path)
		}
		place := placeKey{r.File.Path, r.Constraint}
		if !f.isListed[place] && f.mustRise(r, sdk) {
			f.isListed[place] = true
			f.outdated = append(f.outdated, r)
		}
	}
	f.noteSteps(path, sdk, tree.ManifestFolders(path))
	return nil
}

func (f *finisher) mustRise(r manifest.Requirement, sdk *project.SDK) bool {
	isIndirectModule := r.Module != source.Span{} && r.Role == manifest.Limits
	return f.asksForLess(r) && !isIndirectModule || r.Unresolved && !f.hasArrived(sdk)
}

func (f *finisher) noteSteps(path string, sdk *project.SDK, folders []string) {
	tree := f.result.Tree
	for _, guide := range f.guides(sdk.Catalog) {
		f.deployment = cmp.Or(guide.Next, f.deployment)
		// The packages that are still built on the old version.
		for name, major := range guide.Companions {
			if slices.ContainsFunc(tree.Requirements(path, name), func(r manifest.Requirement) bool { return r.Range.High[0] < major }) {
				f.companions = append(f.companions, fmt.Sprintf("pulumi-migrate upgrade %s@%d", name, major))
			}
		}
	}
	for _, installer := range installers {
		if slices.ContainsFunc(folders, func(dir string) bool { return tree.Exists(filepath.Join(dir, installer.file)) }) {
			f.installs = append(f.installs, installer.command)
			return
		}
	}
	f.installs = append(f.installs, "pulumi install")
}

func (f *finisher) raiseAll(roots []string) {
	edits := map[string][]source.Edit{}
	files := map[string]*source.File{}
	for _, r := range f.outdated {
		finding := engine.Finding{
			Place: engine.Place{File: r.File, Span: r.Constraint}, Rule: Name, Severity: rule.Error,
			Message: "this asks for an older " + f.to.Name, Help: f.obstacle(r, roots),
		}
		if finding.Help != "" {
			f.result.Findings = append(f.result.Findings, finding)
			continue
		}
		files[r.File.Path] = r.File
		edits[r.File.Path] = append(edits[r.File.Path], f.raise(r)...)
		if r.Role != manifest.Selects {
			finding.Fix = &engine.Fix{Title: "Ask for " + f.bump(r.Text())}
			f.result.Fixed = append(f.result.Fixed, finding)
		}
	}
	for path, file := range files {
		// A Pulumi.yaml may be the program too, and then was read as it is after its own fixes.
		before := cmp.Or(f.result.Rewrites[path].Before, file)
		merged, _ := source.Merge(edits[path]) // the same edit may come from several projects, and no others overlap
		f.result.Rewrites[path] = engine.Rewrite{Before: before, After: file.WithText(source.Apply(file.Text, merged))}
	}
}

// obstacle says why a requirement has to be raised by hand, or is "".
func (f *finisher) obstacle(r manifest.Requirement, roots []string) string {
	switch {
	case r.OwnNumbering:
		return "The Kotlin SDKs number their own releases, and are no longer maintained. Choose one by hand."
	case !r.Editable:
		return "Its version is not written out here. Move it to " + f.target() + " by hand."
	case !slices.ContainsFunc(roots, func(root string) bool { return project.Within(r.File.Path, root) }):
		return "It lies outside the given paths. Change it to " + f.bump(r.Text()) + "."
	}
	return ""
}

func (f *finisher) raise(r manifest.Requirement) []source.Edit {
	if r.Module != (source.Span{}) {
		return f.moduleEdits(r)
	}
	return []source.Edit{source.Replace(r.Constraint, f.bump(r.Text()))}
}
