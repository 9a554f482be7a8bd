package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
)

func isGoSource(name string) bool {
	return path.Ext(name) == ".go"
}

func isGoManifest(name string) bool {
	return slices.Contains([]string{"go.mod", "go.sum", "go.work"}, path.Base(name))
}

func isGoMod(name string) bool {
	return path.Base(name) == "go.mod"
}

func readGoMod(t tree, dir string) (*modfile.File, error) {
	name := path.Join(dir, "go.mod")
	return modfile.Parse(name, []byte(t[name]), nil)
}

// pulumiModules gives the versions of the Pulumi modules that a folder's go.mod requires.
func pulumiModules(t tree, dir string) map[string]string {
	versions := map[string]string{}
	file, err := readGoMod(t, dir)
	if err != nil {
		return versions
	}
	for _, r := range file.Require {
		if namesPulumi(r.Mod.Path) {
			versions[r.Mod.Path] = r.Mod.Version
		}
	}
	return versions
}

var pulumiRequire = regexp.MustCompile(`(?m)^\s*(require\s+)?\S*pulumi\S* v\d`)

// goProjects reads the text, so that a go.mod that no longer parses is still judged.
func goProjects(t tree) []string {
	return t.folders(func(name string) bool { return isGoMod(name) && pulumiRequire.MatchString(t[name]) })
}

// withReplacements points a project at the user's checkouts, and at the other modules of its workspace.
func (b *bench) withReplacements(t tree, project string) (tree, error) {
	file, err := readGoMod(t, project)
	if err != nil {
		return nil, err
	}
	name := path.Join(project, "go.mod")
	workspaces := t.folders(func(name string) bool { return path.Base(name) == "go.work" })
	for _, dir := range t.folders(isGoMod) {
		module := modfile.ModulePath([]byte(t[path.Join(dir, "go.mod")]))
		if nearest(workspaces, name) != "" && dir != project && module != "" {
			relative, _ := filepath.Rel(project, dir)
			err = errors.Join(err, file.AddReplace(module, "", "./"+relative, ""))
		}
	}
	stamps := ""
	for _, module := range slices.Sorted(maps.Keys(b.replacements)) {
		// Other checkouts stay out, so that a new -replace does not void the whole cache.
		if strings.Contains(t[name], module+" ") {
			err = errors.Join(err, file.AddReplace(module, "", b.replacements[module], ""))
			stamps += "// " + stamp(b.replacements[module]) + "\n"
		}
	}
	return t.with(tree{name: string(modfile.Format(file.Syntax)) + "\n" + stamps}), err
}

// stamp changes with the contents of a checkout, and with it the keys of what was judged against it.
func stamp(dir string) string {
	var files, size int64
	_ = walk(dir, func(_ string, entry fs.DirEntry) error {
		info, err := entry.Info()
		if err == nil {
			files, size = files+1, size+info.Size()
		}
		return nil
	})
	return fmt.Sprintf("%d files, %d bytes", files, size)
}

// withPulumiOnly drops the other requirements, so that the go command takes whatever it can find of them.
func withPulumiOnly(t tree, project string) (tree, error) {
	file, err := readGoMod(t, project)
	if err != nil {
		return nil, err
	}
	for _, r := range file.Require {
		if r.Mod.Path != "" && (r.Indirect || !namesPulumi(r.Mod.Path)) {
			err = errors.Join(err, file.DropRequire(r.Mod.Path))
		}
	}
	file.Cleanup()
	return t.with(tree{path.Join(project, "go.mod"): string(modfile.Format(file.Syntax)), path.Join(project, "go.sum"): ""}), err
}

var (
	// goOutage is a failure of the network, which must not be cached as a refusal.
	goOutage   = regexp.MustCompile(`dial tcp|i/o timeout|handshake timeout|connection re|unexpected EOF|: (429|5\d\d) |no space left`)
	goProgress = regexp.MustCompile(`(?m)^go: (downloading|finding|found) .*`)
)

func (b *bench) tidyRefusal(t tree, project string) (string, error) {
	t, err := b.withReplacements(t, project)
	if err != nil {
		return brief(err.Error()), nil
	}
	return remembered(b, "tidy", []any{project, t.only(isGoManifest), importsByFile(t)}, func(dir string) (string, error) {
		err := t.write(dir)
		if err != nil {
			return "", err
		}
		end, err := execute(filepath.Join(dir, project), "go", "mod", "tidy")
		if err != nil || end.code == 0 {
			return "", err
		}
		reason := goProgress.ReplaceAllString(end.stderr, "")
		if goOutage.MatchString(reason) {
			return "", errors.New("go mod tidy: " + brief(reason))
		}
		return "go mod tidy: " + brief(reason), nil
	})
}
