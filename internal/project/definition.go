package project

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// The search for a project that points into a folder from outside is bounded, so that one file is checked quickly.
const (
	maxClaimHeight = 4   // folders above the one that is pointed to
	maxClaimDepth  = 3   // folders from there down to the project
	maxClaimWidth  = 100 // entries of a folder whose subfolders are searched
)

// definition is what a Pulumi.yaml says of its project. Its folders are absolute, or "" where it names none.
type definition struct {
	path, name        string
	mainDir, stackDir string
}

func (t *Tree) definition(path string) *definition {
	if path == "" {
		return &definition{}
	}
	return t.definitions.get(path, func() *definition {
		var written struct {
			Name, Main     string
			StackConfigDir string `yaml:"stackConfigDir"`
			Config         yaml.Node
		}
		_ = yaml.Unmarshal([]byte(t.ManifestText(path)), &written) // a broken file is reported when it is checked
		d := &definition{path: path, name: written.Name}
		if written.Main != "" {
			d.mainDir = filepath.Join(filepath.Dir(path), written.Main)
			if !t.IsDir(d.mainDir) {
				d.mainDir = filepath.Dir(d.mainDir)
			}
		}
		// `config: DIR` is the older spelling.
		if dir := cmp.Or(written.StackConfigDir, written.Config.Value); dir != "" {
			d.stackDir = filepath.Join(filepath.Dir(path), dir)
		}
		return d
	})
}

func (d *definition) folders() []string {
	return slices.DeleteFunc([]string{d.mainDir, d.stackDir}, func(dir string) bool { return dir == "" })
}

// claimants returns the project files elsewhere whose `main` or `stackConfigDir` holds a folder.
func (t *Tree) claimants(dir string) []string {
	var paths []string
	for height, ancestor := range Ancestors(dir) {
		if height > maxClaimHeight || isCommonGround(ancestor) {
			break
		}
		for _, d := range t.claims.get(ancestor, func() []*definition { return t.outwardDefinitions(ancestor, maxClaimDepth) }) {
			if slices.ContainsFunc(d.folders(), func(claimed string) bool { return Within(dir, claimed) && Within(claimed, ancestor) }) {
				paths = append(paths, d.path)
			}
		}
		if t.entry(ancestor, ".git") != nil {
			break
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// isCommonGround reports whether a folder holds unrelated things, as the home folder does.
func isCommonGround(dir string) bool {
	home, _ := os.UserHomeDir()
	return dir == filepath.Dir(dir) || dir == home || dir == filepath.Clean(os.TempDir())
}

// outwardDefinitions returns the projects below a folder that may point out of their own.
func (t *Tree) outwardDefinitions(dir string, depth int) []*definition {
	entries := t.Entries(dir)
	if depth == 0 || len(entries) > maxClaimWidth {
		return nil
	}
	var found []*definition
	for _, entry := range entries {
		if !entry.IsDir() {
			continue
		}
		below := filepath.Join(dir, entry.Name())
		if t.IsForeign(below) || t.entry(below, ".git") != nil {
			continue
		}
		files := t.filesIn(below, func(name string) bool { return slices.Contains(model.ProjectFiles, name) })
		if files == nil {
			found = append(found, t.outwardDefinitions(below, depth-1)...)
		} else if strings.Contains(t.ManifestText(files[0]), "..") {
			found = append(found, t.definition(files[0]))
		}
	}
	return found
}
