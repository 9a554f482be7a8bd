package upgrade

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/manifest"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
)

// toolchain is the commands of a project that has a file, which may have to hold some text.
type toolchain struct {
	file, holds string
	// install brings the SDKs and the lock file up to the manifest. runner runs a tool that was installed so.
	install, runner string
}

// toolchains are tried in order, and the first that matches counts.
var toolchains = map[*manifest.Ecosystem][]toolchain{
	manifest.Python: {
		{file: "uv.lock", install: "uv sync", runner: "uv run "},
		{file: "poetry.lock", install: "poetry lock && poetry install", runner: "poetry run "},
		{file: "pdm.lock", install: "pdm lock && pdm install", runner: "pdm run "},
		{file: "Pipfile", install: "pipenv lock && pipenv sync", runner: "pipenv run "},
	},
	manifest.Node: {
		{file: "pnpm-lock.yaml", install: "pnpm install", runner: "pnpm exec "},
		{file: "pnpm-workspace.yaml", install: "pnpm install", runner: "pnpm exec "},
		{file: "yarn.lock", install: "yarn install", runner: "yarn "},
		{file: "bun.lock", install: "bun install", runner: "bunx "},
		{file: "bun.lockb", install: "bun install", runner: "bunx "},
		{file: "package-lock.json", install: "npm install", runner: "npx "},
		{file: "package.json", holds: `"pnpm@`, install: "pnpm install", runner: "pnpm exec "},
		{file: "package.json", holds: `"yarn@`, install: "yarn install", runner: "yarn "},
		{file: "package.json", holds: `"bun@`, install: "bun install", runner: "bunx "},
		{file: "package.json", install: "npm install", runner: "npx "},
	},
	manifest.Go: {{file: "go.mod", install: "go mod tidy"}},
}

// typeChecker is the command that checks the sources with an extension, where a file or else its text says so.
type typeChecker struct {
	extension, file, holds string
	command                string
	// isInstalled says that the project's own toolchain installs and runs it.
	isInstalled bool
}

// typeCheckers are tried in order, and the first that matches counts.
var typeCheckers = []typeChecker{
	{extension: ".ts", command: "tsc --noEmit", isInstalled: true},
	{extension: ".py", file: "mypy.ini", command: "mypy .", isInstalled: true},
	{extension: ".py", file: "pyproject.toml", holds: "[tool.mypy", command: "mypy .", isInstalled: true},
	{extension: ".py", command: "pyright", isInstalled: true},
	{extension: ".go", command: "go vet ./..."},
	{extension: ".cs", command: "dotnet build"},
	{extension: ".java", file: "pom.xml", command: "mvn compile"},
	{extension: ".kt", file: "pom.xml", command: "mvn compile"},
	{extension: ".java", command: "gradle classes"},
	{extension: ".kt", command: "gradle classes"},
}

// steps are the commands that follow an upgrade, by their stage. Each maps to the folders in which to run it.
type steps struct {
	companions, installs, checks commands
	deployment                   string
}

type commands map[string][]string

func (c *commands) add(command, dir string) {
	if *c == nil {
		*c = commands{}
	}
	if !slices.Contains((*c)[command], dir) {
		(*c)[command] = append((*c)[command], dir)
	}
}

func (s *steps) list() (list []string) {
	for _, stage := range []commands{s.companions, s.installs, s.checks} {
		for _, command := range slices.Sorted(maps.Keys(stage)) {
			step := "`" + command + "`"
			dirs := stage[command]
			if !slices.Equal(dirs, []string{"."}) {
				step += " in " + someOf(slices.Sorted(slices.Values(dirs)))
			}
			list = append(list, step)
		}
	}
	return append(list, "`pulumi-migrate fix`", "`"+cmp.Or(s.deployment, "pulumi preview")+"`")
}

func (f *finisher) noteSteps(path string, sdk *project.SDK) {
	tree := f.result.Tree
	for _, guide := range f.guides(sdk.Catalog) {
		f.steps.deployment = cmp.Or(guide.Next, f.steps.deployment)
		for _, change := range guide.Unseen {
			put(&f.ledger, &f.unseen, change, true)
		}
		if guide.OutputsMayBeUnset && isTypeScriptChecked(path) {
			put(&f.ledger, &f.unseen, "to tsc an optional input may be an Output of undefined", true)
		}
		// The packages that are still built on the old version.
		for name, major := range guide.Companions {
			isOld := func(r manifest.Requirement) bool { return r.Range.High[0] < major }
			if slices.ContainsFunc(tree.Requirements(path, name), isOld) {
				f.steps.companions.add(fmt.Sprintf("pulumi-migrate upgrade %s@%d", name, major), ".")
			}
		}
	}
	folders := tree.ManifestFolders(path)
	if len(folders) > 0 && !lang.Of(path).IsData {
		f.noteTools(path, folders)
	}
}

// noteTools finds how a source file's project is installed and checked. folders start with its own, and hold its workspace's.
func (f *finisher) noteTools(path string, folders []string) {
	own := folders[0]
	chosen := toolchain{install: "pulumi install"}
	home := own
	for _, candidate := range toolchains[manifest.ByLanguage[lang.Of(path).Language]] {
		dir := f.folderWith(folders, candidate.file, candidate.holds)
		if dir != "" {
			chosen = candidate
			home = dir
			break
		}
	}
	f.steps.installs.add(chosen.install, f.Show(home))

	for _, checker := range typeCheckers {
		isConfigured := checker.file == "" || f.folderWith(folders, checker.file, checker.holds) != ""
		if checker.extension != filepath.Ext(path) || !isConfigured {
			continue
		}
		command := checker.command
		if checker.isInstalled {
			command = chosen.runner + command
		}
		f.steps.checks.add(command, f.Show(own))
		return
	}
}

// folderWith returns the last of some folders that has a file with some text in it, or "". That is a workspace's top.
func (f *finisher) folderWith(folders []string, name, text string) string {
	for _, dir := range slices.Backward(folders) {
		path := filepath.Join(dir, name)
		if f.result.Tree.Exists(path) && (text == "" || strings.Contains(f.result.Tree.ManifestText(path), text)) {
			return dir
		}
	}
	return ""
}
