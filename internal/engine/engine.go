// Package engine runs the pipeline: find files, read, follow values, judge, edit.
package engine

import (
	"errors"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/memo"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/prove"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
	"github.com/pulumi-migrate/pulumi-migrate/internal/workspace"
)

// maxPasses bounds the fix loop. Nested fixes take one pass for each level.
const maxPasses = 20

var errEndless = errors.New("the fixes in this file keep undoing each other, so the file was left unchanged")

// Config is what to run, and on what.
type Config struct {
	Tree  *project.Tree
	Paths []string
	Rules []*rule.Rule
	Read  workspace.Reader
	Today time.Time
	// ForceExclude applies the settings' excludes even to files that are named explicitly.
	ForceExclude bool
	// Fix applies the fixes up to MaxSafety.
	Fix       bool
	MaxSafety prove.Safety
	// Review, if set, decides which of each pass's fixes are made.
	Review func([]*Proposal)
	// OnePass stops after one pass of fixes, for rules that cannot check their own output. WholeProjects checks each
	// project in one batch, however large.
	OnePass, WholeProjects bool
	// ReadOnly are more files to check, which no fix may change.
	ReadOnly []string
	// Only, if set, selects the files to check. Fixes may still change other files.
	Only func(snapshot *workspace.Snapshot, path string) bool
	// Memory, if set, lets runs on the same files share what they have read and parsed. Such runs must not overlap in time.
	Memory *Memory
	// Progress is told, from any goroutine, how many files are done. It may be nil.
	Progress func(done, total int)
}

// Memory carries parsed files from one run to the next. The zero value is empty.
type Memory struct{ snapshot *workspace.Snapshot }

type run struct {
	Config
	*Result
	// scope maps each file that may be reported and changed to the path that was given for it.
	scope map[string]string
	// mayAlsoChange, if set, reports whether a fix may change a file that is outside scope.
	mayAlsoChange func(path string) bool
	// walked are the folders that were given. tops are the folders to treat as repository roots where there is no git checkout.
	walked, tops []string
	snapshot     *workspace.Snapshot
	done, total  atomic.Int64
	refusals     refusals
}

// Run checks the paths, and fixes them in memory. It fails only if settings are wrong, or an added catalog or a row file cannot be used.
func Run(config Config) (*Result, error) {
	r := newRun(config)
	batches, err := r.findFiles()
	if err != nil {
		return nil, err
	}
	r.takeSnapshot()
	r.judgeAll(batches)
	if r.Fix {
		r.fixAll(batches)
	}
	r.Parsed = Memory{r.snapshot}
	if r.Memory != nil {
		*r.Memory = r.Parsed
	}
	err = config.Tree.CatalogError()
	if err != nil {
		return nil, err
	}
	r.gather(batches)
	r.writeIgnores()
	return r.Result, nil
}

// Sources returns the files that a run would look at.
func Sources(config Config) ([]string, error) {
	r := newRun(config)
	_, err := r.findFiles()
	return r.Sources, err
}

func (r *run) takeSnapshot() {
	if r.Memory != nil && r.Memory.snapshot != nil {
		r.snapshot = r.Memory.snapshot.Next(r.Config.Tree)
	} else {
		r.snapshot = workspace.New(r.Config.Tree, r.Read, r.tops)
	}
	if r.Memory != nil {
		r.snapshot.KeepModels()
	}
}

// fixAll applies all compatible fixes, rechecks the files that they may affect, and repeats until no fix is left or maxPasses is reached.
func (r *run) fixAll(batches []*batch) {
	for pass := 1; ; pass++ {
		changed := r.applyFixes(batches)
		if len(changed) == 0 || r.OnePass {
			break
		}
		r.judgeAll(slices.DeleteFunc(slices.Clone(batches), func(b *batch) bool { return !b.forget(changed) }))
		if pass == maxPasses {
			for path := range changed {
				r.Fail(path, errEndless)
			}
			break
		}
	}
	if r.Result.Tree.Edited == nil {
		r.Result.Tree.Edited = map[string]*source.File{}
	}
	for path, rewrite := range r.Rewrites {
		r.Result.Tree.Edited[path] = rewrite.After
	}
}

func (r *run) judgeAll(batches []*batch) {
	for _, b := range batches {
		r.total.Add(int64(len(b.paths)))
	}
	inParallel(len(batches), func(i int) {
		r.checkBatch(batches[i])
		done := r.done.Add(int64(len(batches[i].paths)))
		if r.Progress != nil {
			r.Progress(int(done), int(r.total.Load()))
		}
	})
}

// inParallel calls work for each index below count, on all cores. Each goroutine handles many indexes, so its stack grows only once.
func inParallel(count int, work func(index int)) {
	// Run a single item inline: an editor checks one file again and again, and the caller's stack has already grown.
	if count == 1 {
		work(0)
		return
	}

	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), count) {
		workers.Go(func() {
			for i := int(next.Add(1)); i <= count; i = int(next.Add(1)) {
				work(i - 1)
			}
		})
	}
	workers.Wait()
}

func (r *run) gather(batches []*batch) {
	used := usedSuppressions(outcomes(batches))
	for _, o := range outcomes(batches) {
		r.Findings = append(r.Findings, lists.Map(o.findings, func(f offer) Finding { return f.Finding })...)
		r.Findings = append(r.Findings, r.unusedSuppressions(o.suppressions, used)...)
		r.Notices = append(r.Notices, o.notices...)
		r.Kept = append(r.Kept, o.kept...)
		r.Consulted = append(r.Consulted, o.consulted...)
		r.SawPulumi = r.SawPulumi || o.sawPulumi
		for _, problem := range o.problems {
			r.Fail(problem.Path, problem.Err)
		}
	}
	r.Sort()
}

// Sort orders and deduplicates a result's findings and remarks, and moves each finding to its line in the rewritten text.
func (r *Result) Sort() {
	r.Fixed = distinct(r.Fixed)
	r.follow(r.Fixed)
	r.follow(r.Findings)
	r.Findings = distinct(r.Findings)
	r.Notices = distinctRemarks(r.Notices)
	r.Kept = distinctRemarks(r.Kept)
}

// follow moves findings to where their lines went when their file was rewritten.
func (r *Result) follow(findings []Finding) {
	moved := r.Follower()
	for i, f := range findings {
		findings[i].Place = moved(f.Place)
	}
}

// Follower returns a function that maps a place in a file to the matching place in the file's rewritten text.
func (r *Result) Follower() func(Place) Place {
	diffs := map[*source.File][]source.Edit{}
	return func(p Place) Place {
		after := r.Rewrites[p.File.Path].After
		if after == nil || after == p.File {
			return p
		}
		edits := memo.In(diffs, p.File, func() []source.Edit { return source.LineEdits(p.File.Text, after.Text) })
		return Place{after, p.File.Follow(p.Span, edits, after)}
	}
}

func newRun(config Config) *run {
	return &run{Config: config, Result: &Result{Tree: config.Tree, Rewrites: map[string]Rewrite{}}, scope: map[string]string{}}
}
