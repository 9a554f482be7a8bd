package project

import (
	"cmp"
	"path/filepath"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/manifest"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// disk is a Tree as the readers of manifests see it.
type disk struct{ *Tree }

func (d disk) Read(path string) (*source.File, error) {
	edited := d.Edited[path]
	if edited != nil {
		return edited, nil
	}
	text := cmp.Or(d.original, d.Tree).texts.Get(path, func() readResult {
		file, err := ReadText(path)
		return readResult{file, err}
	})
	return text.file, text.err
}

type readResult struct {
	file *source.File
	err  error
}

func (d disk) Enclosing(dir string) (dirs []string) {
	for enclosing := range d.upwards(dir) {
		dirs = append(dirs, enclosing.path)
		if enclosing.isCheckout() {
			break
		}
	}
	return dirs
}

func (t *Tree) manifests() *manifest.Reader {
	return t.reader.Get(true, func() *manifest.Reader {
		if t.original != nil {
			return t.original.manifests().On(disk{t})
		}
		return manifest.NewReader(disk{t})
	})
}

// ManifestText returns the text of a manifest or a lock file, or "" if it cannot be read.
func (t *Tree) ManifestText(path string) string {
	file, err := (disk{t}).Read(path)
	if err == nil {
		return file.Text
	}
	return ""
}

// Manifests returns the manifests of the nearest folder that has any.
func (t *Tree) Manifests(dir string) []string {
	_, paths := t.nearestManifests(dir)
	return paths
}

func (t *Tree) nearestManifests(dir string) (home string, paths []string) {
	for enclosing := range t.upwards(dir) {
		paths = enclosing.manifests.Get(func() []string { return t.manifests().AllManifests(enclosing.path) })
		if paths != nil {
			return enclosing.path, paths
		}
		if enclosing.isCheckout() {
			break
		}
	}
	return "", nil
}

// ecosystemOf returns the ecosystem that provides a file's SDKs. A stack file has its program's ecosystem, and a YAML program has none.
func (t *Tree) ecosystemOf(path string) *manifest.Ecosystem {
	ecosystem := manifest.ByLanguage[lang.NameOf(path)]
	if ecosystem != nil {
		return ecosystem
	}
	runtime := t.ProjectOf(path).definition().Runtime
	if runtime != "" {
		return manifest.ByRuntime[runtime]
	}
	home, _ := t.nearestManifests(filepath.Dir(path))
	return lists.Find(manifest.Ecosystems, func(e *manifest.Ecosystem) bool { return home != "" && t.manifests().Manifests(home, e) != nil })
}

// setting is where a file's SDKs come from: its folder, the project that runs it, and their package manager.
type setting struct {
	*Tree
	dir     string
	project *manifest.Project // empty if there is none
	// ecosystem is nil for a YAML program.
	ecosystem *manifest.Ecosystem
}

// settingsOf returns one setting, or several for a program that several projects run.
func (t *Tree) settingsOf(dir string, ecosystem *manifest.Ecosystem) []setting {
	return t.folderSettings.Get(settingKey{dir, ecosystem}, func() []setting { return t.findSettings(dir, ecosystem) })
}

type settingKey struct {
	dir       string
	ecosystem *manifest.Ecosystem
}

func (t *Tree) findSettings(dir string, ecosystem *manifest.Ecosystem) []setting {
	own := t.projectAt(dir)
	var settings []setting
	if own.File == "" {
		for _, path := range t.claimants(dir) {
			settings = append(settings, setting{t, dir, t.definition(path), ecosystem})
		}
	}
	if settings == nil {
		settings = append(settings, setting{t, dir, own.definition(), ecosystem})
	}
	return settings
}

// homes returns the folders of the project's program and of its Pulumi.yaml, where it has them.
func (s setting) homes() []string {
	var dirs []string
	if s.project.MainDir != "" {
		dirs = append(dirs, s.project.MainDir)
	}
	if s.project.Path != "" {
		dirs = append(dirs, Dir(s.project.Path))
	}
	return dirs
}

// declarations returns the manifest declarations that apply to the folder. speaks reports whether a declaration is relevant to the caller.
func (s setting) declarations(speaks func(*manifest.Declaration) bool) []*manifest.Declaration {
	if s.ecosystem == nil {
		return nil
	}
	homes := s.homes()
	nearest := s.manifests().Nearest(s.dir, s.ecosystem)
	// A package inside a project has dependencies of its own.
	isInside := nearest != nil && slices.ContainsFunc(homes, func(home string) bool { return Within(nearest.Dir, home) })
	if isInside && !slices.Contains(homes, nearest.Dir) && speaks(nearest) {
		return []*manifest.Declaration{nearest}
	}
	found := lists.Distinct(lists.MapNonZero(homes, func(home string) *manifest.Declaration { return s.manifests().Nearest(home, s.ecosystem) }))
	own := lists.Filter(found, func(d *manifest.Declaration) bool { return slices.Contains(homes, d.Dir) })
	switch {
	case own != nil:
		return own
	case found != nil: // the manifests are above the project
		return found[:1]
	case nearest != nil:
		return []*manifest.Declaration{nearest}
	}
	return nil
}

// Requirements returns the requirements for a provider, or for every provider if it is "", in a file's manifests and Pulumi.yaml.
func (t *Tree) Requirements(path, provider string) []manifest.Requirement {
	var all []manifest.Requirement
	for _, s := range t.settingsOf(Dir(path), t.ecosystemOf(path)) {
		for _, d := range s.declarations(func(d *manifest.Declaration) bool { return d.Of(provider) != nil }) {
			all = append(all, d.Of(provider)...)
		}
		all = append(all, s.currentProject().Of(provider)...)
	}
	return all
}

// currentProject is the project as it stands after this run's fixes, since a YAML program is its own manifest.
func (s setting) currentProject() *manifest.Project {
	isEdited := func(r manifest.Requirement) bool { return s.Edited[r.File.Path] != nil }
	if slices.ContainsFunc(s.project.Requirements, isEdited) {
		return manifest.NewReader(disk{s.Tree}).Project(s.project.Path)
	}
	return s.project
}

// ManifestFolders returns the folders of a file's manifests, and the tops of their workspaces.
func (t *Tree) ManifestFolders(path string) []string {
	return lists.FlatMap(t.declarationsOf(path), foldersDeclaring)
}

func foldersDeclaring(d *manifest.Declaration) []string { return []string{d.Dir, d.Root} }

func (t *Tree) declarationsOf(path string) []*manifest.Declaration {
	return lists.FlatMap(t.settingsOf(Dir(path), t.ecosystemOf(path)), func(s setting) []*manifest.Declaration {
		return s.declarations(func(d *manifest.Declaration) bool { return d.Of("") != nil })
	})
}

// DrawsOn reports whether a manifest or a lock file has a say in the SDKs of a source file.
func (t *Tree) DrawsOn(path, manifestPath string) bool {
	return slices.ContainsFunc(t.declarationsOf(path), func(d *manifest.Declaration) bool {
		return slices.Contains(d.Files, manifestPath) || slices.Contains(t.manifests().LockFiles(d), manifestPath)
	})
}

// ParseProblem returns what keeps a project file or a stack file from parsing, or nil.
func (t *Tree) ParseProblem(path string) *manifest.Problem {
	if model.IsProjectFile(path) {
		return t.definition(path).Problem
	}
	file, err := t.Text(path)
	if err != nil {
		return nil // the error is reported where the file is read
	}
	return manifest.ParseProblem(file)
}

// OtherRequirements returns a file's requirements for the core SDK, and for the other packages that a provider's SDK may need.
func (t *Tree) OtherRequirements(path string) []manifest.Requirement {
	return lists.FlatMap(t.declarationsOf(path), func(d *manifest.Declaration) []manifest.Requirement { return d.Others })
}

// Installation returns the folder whose manifests give a file its SDKs, else that of its project, and their ecosystem.
func (t *Tree) Installation(path string) (home string, ecosystem *manifest.Ecosystem) {
	folders := append(t.ManifestFolders(path), t.ProjectOf(path).Dir)
	return folders[0], t.ecosystemOf(path)
}
