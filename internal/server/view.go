package server

import (
	"cmp"
	"maps"
	"path/filepath"
	"time"

	"github.com/pulumi-migrate/pulumi-migrate/analyzers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/engine"
	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/index"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/readers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/memo"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/report"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
	"github.com/pulumi-migrate/pulumi-migrate/internal/workspace"
)

// staleness is how much of a snapshot must be made again.
type staleness int

const (
	upToDate staleness = iota
	textChanged
	diskChanged
)

// view is the analysis of one folder, as `check` would see it from there.
type view struct {
	top      string
	snapshot *workspace.Snapshot
	stale    staleness

	// The rest is read from the disk, and lasts as long as the snapshot's tree.
	asOf      time.Time
	invalid   error
	baselines map[string]*report.Baseline
}

func (v *view) outdate(change staleness) { v.stale = max(v.stale, change) }

func (s *server) viewOf(d *document) *view {
	top := s.folderOf(d.text.Path).real
	return memo.In(s.views, top, func() *view { return &view{top: top, stale: diskChanged} })
}

// prepare brings a document's view up to date, and returns it with the run to make on it.
func (s *server) prepare(d *document) (*view, engine.Config, error) {
	v := s.viewOf(d)
	switch v.stale {
	case diskChanged:
		v.reread(s.unsavedTexts())
	case textChanged:
		v.snapshot.Tree.Edited = s.unsavedTexts()
		v.snapshot = v.snapshot.Next(v.snapshot.Tree)
	}
	v.stale = upToDate

	tree := v.snapshot.Tree
	config := engine.Config{Tree: tree, Rules: analyzers.Rules(), Read: readers.Read, Today: cmp.Or(v.asOf, time.Now())}
	settings, err := tree.Settings(filepath.Dir(d.text.Path))
	if err != nil {
		return v, config, err
	}
	// A fix is to name a server type that can be ordered, whatever the settings once chose.
	maps.DeleteFunc(settings.ServerTypes, func(_, successor string) bool {
		group := facts.Hetzner().ServerType(successor)
		return group != nil && !group.Gone.IsZero() && group.IsGone(config.Today)
	})
	if len(d.text.Text) > project.MaxFileSize && !model.IsData(d.text.Path) {
		return v, config, project.ErrTooLarge
	}
	return v, config, v.invalid
}

// unsavedTexts leaves out what is too large, as a run would refuse it on the disk too.
func (s *server) unsavedTexts() map[string]*source.File {
	texts := map[string]*source.File{}
	for path, d := range s.documents {
		if len(d.text.Text) <= project.MaxFileSize {
			texts[path] = d.text
		}
	}
	return texts
}

func (v *view) reread(unsaved map[string]*source.File) {
	tree := &project.Tree{Edited: unsaved, RuleNames: analyzers.Names()}
	v.baselines = map[string]*report.Baseline{}
	v.invalid = v.applyRunSettings(tree)
	switch {
	case v.snapshot != nil:
		v.snapshot = v.snapshot.Reread(tree)
	case v.top == "":
		v.snapshot = workspace.New(tree, readers.Read, nil)
	default:
		v.snapshot = workspace.New(tree, readers.Read, []string{v.top})
	}
}

// applyRunSettings takes those that hold for a whole run from the top of the folder.
func (v *view) applyRunSettings(tree *project.Tree) error {
	if v.top == "" {
		return nil
	}
	settings, err := tree.Settings(v.top)
	if err != nil {
		return err
	}
	index.Use(settings.NoCache == nil || !*settings.NoCache)
	v.asOf, _ = time.Parse(time.DateOnly, settings.AsOf) // it has been validated, and is zero if there is none
	return tree.AddSchemas(settings.Schemas)
}

// beyondBaseline drops the findings of a file that its baseline records.
func (v *view) beyondBaseline(path string, findings []engine.Finding) ([]engine.Finding, error) {
	settings, err := v.snapshot.Tree.Settings(filepath.Dir(path))
	if err != nil || settings.Baseline == "" {
		return findings, err
	}
	if v.baselines[settings.Baseline] == nil {
		v.baselines[settings.Baseline], err = report.ReadBaseline(settings.Baseline)
		if err != nil {
			return nil, &project.FileError{Path: settings.Baseline, Err: err}
		}
	}
	return v.baselines[settings.Baseline].Filter(findings), nil
}
