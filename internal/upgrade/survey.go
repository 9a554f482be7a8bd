package upgrade

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/engine"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/manifest"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
	"github.com/pulumi-migrate/pulumi-migrate/internal/workspace"
)

// survey is what one look at all the programs shows: which file uses which SDK, and for what.
type survey struct {
	surveyed *engine.Result
	// surveying guards the fields below while the survey runs.
	surveying sync.Mutex
	uses      []use
	// names holds the SDK names that are written anywhere, by their provider's folded name.
	names map[string]map[string]mention
	// standIns holds, for the folder of a library that pins nothing, a file of a program that imports it.
	standIns map[string]string
	// skipped are the files that use Pulumi and are imported, but are excluded or generated.
	skipped []string
}

// use is a file's use of an SDK, at the version that the file's manifests give.
type use struct {
	path string
	sdk  *project.SDK
}

// mention is an SDK name that a program writes. isDeclared says that a type annotation uses the name.
type mention struct {
	spelling.Name
	isDeclared bool
}

func (p *plan) takeSurvey() error {
	p.survey = &survey{names: map[string]map[string]mention{}, standIns: map[string]string{}}
	config := p.Config
	config.Fix = false
	// A file that never mentions Pulumi may take an SDK from a file that re-exports it.
	config.Rules = []*rule.Rule{{Name: Name, Wants: rule.Programs, ReadsOutputs: true, Check: p.noteUses}}
	var snapshot *workspace.Snapshot
	var once sync.Once
	config.Only = func(s *workspace.Snapshot, _ string) bool {
		once.Do(func() { snapshot = s })
		return true
	}
	result, err := engine.Run(config)
	if err != nil {
		return err
	}
	result.NoteVersions(p.Show, true)
	p.surveyed = result
	if snapshot == nil {
		return nil
	}
	p.findImports(snapshot)
	if p.Config.ReadOnly != nil {
		config.ReadOnly = p.Config.ReadOnly
		config.Only = func(_ *workspace.Snapshot, path string) bool { return slices.Contains(config.ReadOnly, path) }
		_, err = engine.Run(config)
	}
	p.findGenerated(snapshot)
	slices.SortStableFunc(p.uses, func(a, b use) int { return strings.Compare(a.path, b.path) })
	return err
}

func (p *plan) noteUses(pass *rule.Pass) {
	sdks := map[*project.SDK]bool{}
	references := pass.References(pass.File)
	for _, site := range pass.Sites(pass.File) {
		sdks[site.SDK] = true
	}
	for _, noted := range pass.Tree.Uses(pass.File.Path) {
		sdks[noted.SDK] = true
	}
	// A file may do no more than import an SDK, or read its config module.
	for _, decl := range pass.File.Imports {
		_, _ = spelling.Parse(pass.File.Language, []string{decl.Value.Root().Text, "X"}, func(provider string, major int) *catalog.Provider {
			sdks[pass.Tree.ImportedSDK(pass.File.Path, provider, major)] = true
			return nil
		})
	}

	p.surveying.Lock()
	defer p.surveying.Unlock()
	for _, r := range references {
		sdks[r.SDK] = true
		provider, written := catalog.Fold(r.SDK.Name), strings.Join(r.Segments, ".")
		if p.names[provider] == nil {
			p.names[provider] = map[string]mention{}
		}
		isDeclared := p.names[provider][written].isDeclared || r.Node.Has(model.InType) || r.IsRecord() && pass.File.Traits.IsCompiled
		p.names[provider][written] = mention{r.Name, isDeclared}
	}
	for sdk := range maps.Keys(sdks) {
		p.uses = append(p.uses, use{pass.File.Path, sdk})
	}
}

// findImports finds the imported code that has no pins of its own, or that is outside the paths given on the command line.
func (p *plan) findImports(snapshot *workspace.Snapshot) {
	isSource := lists.Set(p.surveyed.Sources)
	usesPulumi := lists.Set(lists.Map(p.uses, func(u use) string { return u.path }))
	for _, u := range p.sortedUnits() {
		if len(u.requirements(p.pinned, "")) == 0 && p.pinned.ProjectOf(u.files[0]).File == "" {
			continue
		}
		programs := lists.Filter(u.files, func(path string) bool { return lang.Of(path).Modules != nil })
		for _, path := range snapshot.WithImports(programs) {
			text, err := snapshot.Text(path)
			switch {
			case err != nil || lang.Of(path) == nil || model.IsData(path):
			case usesPulumi[path]:
				p.standInFor(path, u, false)
			case !model.MentionsPulumi(text.Text):
			case snapshot.IsGenerated(path) || !isSource[path] && p.isLeftOut(path):
				p.skipped = append(p.skipped, path)
			case !isSource[path]:
				p.Config.ReadOnly = append(p.Config.ReadOnly, path)
				p.standInFor(path, u, true)
			}
		}
	}
	p.skipped = lists.SortedDistinct(p.skipped)
	p.Config.ReadOnly = lists.SortedDistinct(p.Config.ReadOnly)
}

// findGenerated lists the generated files whose import paths hold a major version. They are compiled even if nothing imports them.
func (p *plan) findGenerated(snapshot *workspace.Snapshot) {
	for _, path := range p.surveyed.Sources {
		if manifest.HasMajorInPath(lang.NameOf(path)) && snapshot.IsGenerated(path) && snapshot.Holds(path, "pulumi") {
			p.skipped = append(p.skipped, path)
		}
	}
	p.skipped = lists.SortedDistinct(p.skipped)
}

// isLeftOut reports whether a file that is not among the sources was skipped on purpose.
func (p *plan) isLeftOut(path string) bool {
	settings, _ := p.pinned.Settings(filepath.Dir(path)) // on an error, the settings exclude nothing
	return p.isGiven(path) || settings.Excludes(path)
}

// standInFor gives a library the versions of the first program that imports it, unless it has pins that this run moves.
func (p *plan) standInFor(library string, program *unit, isOutside bool) {
	dir := filepath.Dir(library)
	hasOwnVersions := p.pinned.ProjectOf(library).File != "" || p.pinned.Requirements(library, "") != nil
	if p.standIns[dir] == "" && p.keyOf(library) != program.unitKey && (isOutside || !hasOwnVersions) {
		p.standIns[dir] = lists.Find(program.files, func(path string) bool { return lang.Of(path) == lang.Of(library) })
	}
}

// asker returns the file whose manifests give a file's SDK versions: the file itself, or the importing program that stands in for a library.
func (p *plan) asker(path string) string {
	if p.survey != nil && p.standIns[filepath.Dir(path)] != "" {
		return p.standIns[filepath.Dir(path)]
	}
	return path
}
