// Package engine runs the pipeline: find files, read, follow values, judge, edit.
package engine

import (
	"errors"
	"maps"
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// maxPasses bounds the fix loop. Nested fixes take one pass for each level.
const maxPasses = 20

var errEndless = errors.New("its fixes keep undoing each other, so it was left as it was")

// Config is what to run, and on what.
type Config struct {
	Tree  *project.Tree
	Paths []string
	Rules []*rule.Rule
	Read  flow.Reader
	Today time.Time
	// ForceExclude applies the settings' excludes to files that are named outright.
	ForceExclude bool
	// Fix applies the fixes up to MaxSafety.
	Fix       bool
	MaxSafety rule.Safety
	// Once is for rules that cannot judge their own output: each file is fixed in one pass.
	Once bool
	// Progress is told, from any goroutine, how many files are done. It may be nil.
	Progress func(done, total int)
}

type run struct {
	Config
	*Result
	// scope maps each file that may be reported and changed to the path that was given for it.
	scope       map[string]string
	models      *sharedModels
	done, total atomic.Int64
}

// Run checks the paths, and fixes them in memory. It fails only if settings are wrong.
func Run(config Config) (*Result, error) {
	if config.Tree.Edited == nil {
		config.Tree.Edited = map[string]*source.File{}
	}
	r := &run{Config: config, Result: &Result{Tree: config.Tree, Rewrites: map[string]Rewrite{}}, scope: map[string]string{}}
	r.models = &sharedModels{read: config.Read, files: map[string]*model.File{}, refused: map[string]refusal{}}
	batches, err := r.findFiles()
	if err != nil {
		return nil, err
	}
	for pass, pending := 1, batches; len(pending) > 0; pass++ {
		r.judgeAll(pending, r.Fix && pass < maxPasses)
		changed, waiting := r.takeFixes(pending)
		if pending = waiting; !r.Once {
			pending = slices.DeleteFunc(slices.Clone(batches), func(b *batch) bool { return !b.dependsOn(changed) && !slices.Contains(waiting, b) })
		}
		for path := range changed {
			if pass == maxPasses-1 {
				r.Fail(path, errEndless)
			}
		}
	}
	r.gather(batches)
	return r.Result, nil
}

func (r *run) judgeAll(batches []*batch, fix bool) {
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for _, b := range batches {
		r.total.Add(int64(len(b.paths)))
	}
	for _, b := range batches {
		workers.Go(func() error {
			b.outcome = r.judge(b, fix)
			if done := r.done.Add(int64(len(b.paths))); r.Progress != nil {
				r.Progress(int(done), int(r.total.Load()))
			}
			return nil
		})
	}
	_ = workers.Wait() // workers report through their outcomes
}

// takeFixes keeps each batch's rewrites, unless an earlier batch changed a file that it looked at.
func (r *run) takeFixes(batches []*batch) (changed map[string]bool, waiting []*batch) {
	changed = map[string]bool{}
	for _, b := range batches {
		if len(b.rewrites) == 0 {
			continue
		}
		if b.dependsOn(changed) && (!r.Once || b.clashes(r.Rewrites)) {
			waiting = append(waiting, b)
			continue
		}
		for path, rewrite := range b.rewrites {
			if earlier, ok := r.Rewrites[path]; ok {
				rewrite.Before = earlier.Before
			}
			changed[path], r.Rewrites[path], r.Result.Tree.Edited[path] = true, rewrite, rewrite.After
		}
		r.Fixed, r.together = append(r.Fixed, b.fixed...), append(r.together, b.together...)
	}
	return changed, waiting
}

func (b *batch) dependsOn(changed map[string]bool) bool {
	return slices.ContainsFunc(b.touched, func(path string) bool { return changed[path] }) ||
		slices.ContainsFunc(b.paths, func(path string) bool { return changed[path] })
}

func (b *batch) clashes(taken map[string]Rewrite) bool {
	for path, rewrite := range b.rewrites {
		if other, ok := taken[path]; ok && other.After.Text != rewrite.After.Text && other.After != rewrite.Before {
			return true
		}
	}
	return false
}

func (r *run) gather(batches []*batch) {
	used := map[suppressionKey]bool{}
	for _, b := range batches {
		maps.Copy(used, b.usedSuppressions)
	}
	for _, b := range batches {
		r.Findings = append(append(r.Findings, b.findings...), r.unusedSuppressions(b.suppressions, used)...)
		r.Notices, r.Kept = append(r.Notices, b.notices...), append(r.Kept, b.kept...)
		r.SawPulumi = r.SawPulumi || b.sawPulumi
		for path, err := range b.problems {
			r.Fail(path, err)
		}
	}
	r.Sort()
}

// Sort puts a result in its stable order, with each finding where its line is in the rewritten text.
func (r *Result) Sort() {
	r.Fixed = distinct(r.Fixed)
	r.follow(r.Fixed)
	r.follow(r.Findings)
	r.Findings, r.Notices, r.Kept = distinct(r.Findings), distinctRemarks(r.Notices), distinctRemarks(r.Kept)
}

// follow moves findings to where their lines went when their file was rewritten.
func (r *Result) follow(findings []Finding) {
	diffs := map[*source.File][]source.Edit{}
	for i, f := range findings {
		after := r.Rewrites[f.File.Path].After
		if after == nil || after.Text == f.File.Text {
			continue
		}
		if diffs[f.File] == nil {
			diffs[f.File] = source.LineEdits(f.File.Text, after.Text)
		}
		findings[i].Place = Place{after, f.File.Follow(f.Span, diffs[f.File], after)}
	}
}
