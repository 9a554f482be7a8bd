package engine

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/memo"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
	"github.com/pulumi-migrate/pulumi-migrate/internal/workspace"
)

// batchCheck is the state of one check of a batch. It keeps the batch's models in memory.
type batchCheck struct {
	*run
	*batch
	program *flow.Program
	// out and raw are the outcome and the unfiltered findings of the file being checked.
	out *outcome
	raw []rawFinding
	// round is nil while findings are reported, and set while other files are checked only to learn which ignore comments are used.
	round    *batch
	memos    map[*rule.Rule]map[any]any
	comments map[*model.File][]suppression
	verdicts map[*rule.Fix]verdict
}

type rawFinding struct {
	rule.Finding
	rule string
}

// checkBatch checks each file of a batch that has no outcome yet.
func (r *run) checkBatch(b *batch) {
	if b.outcomes == nil {
		b.outcomes = make([]*outcome, len(b.paths))
	}
	j := &batchCheck{run: r, batch: b}
	isPulumi := j.speaksOfPulumi()
	var judged []*outcome
	for i, path := range b.paths {
		if b.outcomes[i] != nil {
			continue
		}
		j.out = &outcome{}
		b.outcomes[i] = j.out
		if r.Only != nil && !r.Only(r.snapshot, path) {
			continue
		}
		judged = append(judged, j.out)
		if isPulumi {
			j.guarded(path, func() error { return j.judgeFile(path) })
		} else {
			j.guarded(path, func() error { return j.checkReadable(path) })
		}
	}
	if j.program != nil {
		j.finish(judged)
	}
}

// speaksOfPulumi reports whether a batch may be Pulumi code, judging by its project, manifests and text. If not, no rule needs to run.
func (j *batchCheck) speaksOfPulumi() bool {
	isAskedForAlone := !project.Within(j.project.Dir, j.scope[j.paths[0]]) || len(j.scope) == 1
	asksForPulumi := func(manifest string) bool { return model.MentionsPulumi(j.Config.Tree.ManifestText(manifest)) }
	if j.project.File != "" || isAskedForAlone || slices.ContainsFunc(j.project.Manifests, asksForPulumi) {
		return true
	}
	return slices.ContainsFunc(j.paths, func(path string) bool {
		if model.IsData(path) {
			return false
		}
		text, err := j.snapshot.Text(path)
		return err == nil && model.MentionsPulumi(text.Text)
	})
}

func (j *batchCheck) checkReadable(path string) error {
	if model.IsData(path) {
		return nil
	}
	_, err := j.snapshot.Text(path)
	// A file that is too large to read is an error only if it may be Pulumi code.
	if errors.Is(err, project.ErrTooLarge) && !j.snapshot.Holds(path, "pulumi") && !j.snapshot.Holds(path, "Pulumi") {
		return nil
	}
	return err
}

func (j *batchCheck) guarded(path string, work func() error) {
	err := workspace.Guarded(work)
	if err != nil && !model.IsData(path) {
		j.out.problems = append(j.out.problems, &project.FileError{Path: path, Err: err})
	}
}

func (j *batchCheck) judgeFile(path string) error {
	j.raw = nil
	err := j.checkFile(path)
	j.offer(j.settle())
	return err
}

func (j *batchCheck) checkFile(path string) error {
	if model.IsData(path) && (j.project.File == "" || strings.Contains(filepath.Base(path), "lock")) {
		return nil
	}
	text, err := j.snapshot.Text(path)
	if err != nil {
		return j.checkReadable(path)
	}
	candidate := rule.NewCandidate(text)
	j.out.sawPulumi = candidate.IsProgram
	if j.snapshot.IsGenerated(path) {
		if candidate.IsProgram {
			j.out.kept = append(j.out.kept, Remark{placeAt(text, 0), "not checked: the file says that it is generated"})
		}
		return nil
	}
	rules := j.selected(func(r *rule.Rule) bool {
		return r.Concerns(candidate) || r.ReadsOutputs && j.snapshot.MayRunWithPulumi(path)
	})
	mayFeedOthers := j.isPartOfMore(path)
	switch {
	case len(rules) == 0 && !mayFeedOthers:
		return nil
	case !strings.Contains(text.Text, "\n") && strings.Contains(text.Text, "\r"):
		return source.ErrCarriageReturns
	}
	file := j.model(path)
	if file == nil {
		return j.program.Problems[path]
	}
	if len(file.Unread) > 0 && !model.IsData(path) && len(rules) > 0 {
		j.out.notices = append(j.out.notices, Remark{Place{text, file.Unread[0]}, "this syntax could not be parsed, so the code here was not checked"})
	}
	j.out.suppressions = j.suppressionsIn(file)
	for _, r := range rules {
		r.Judge(j.pass(r, file))
	}
	if mayFeedOthers {
		j.followLeads(file)
	}
	return nil
}

func (j *batchCheck) selected(isWanted func(*rule.Rule) bool) []*rule.Rule {
	return lists.Filter(j.Rules, func(r *rule.Rule) bool { return j.settings.Selects(r.Name) && isWanted(r) })
}

func (j *batchCheck) model(path string) *model.File {
	if j.program == nil {
		j.program = flow.New(j.snapshot)
		j.memos = map[*rule.Rule]map[any]any{}
		j.comments = map[*model.File][]suppression{}
		j.verdicts = map[*rule.Fix]verdict{}
	}
	return j.program.File(path)
}

type round struct {
	rule  *rule.Rule
	batch *batch
}

func (j *batchCheck) pass(r *rule.Rule, file *model.File) *rule.Pass {
	notes := memo.In(j.memos, r, func() map[any]any { return map[any]any{} })
	return &rule.Pass{
		Program: j.program, File: file, Settings: j.settings, Today: j.Today, IsPartial: j.isPartial(file.Path), Memo: notes, Round: round{r, j.round},
		Report:  func(f rule.Finding) { j.raw = append(j.raw, rawFinding{f, r.Name}) },
		Consult: func(family string) { j.out.consulted = append(j.out.consulted, family) },
		Keep: func(n *model.Node, reason string) {
			if j.scope[n.File.Path] != "" {
				j.out.kept = append(j.out.kept, Remark{Place{n.File.File, n.Span}, r.Name + ": kept: " + reason})
			}
		},
	}
}

// finish confirms unused ignore comments, and records which files the batch's analysis read and which it could not read.
func (j *batchCheck) finish(judged []*outcome) {
	j.guarded(j.paths[0], func() error {
		j.confirmSuppressions(judged)
		return nil
	})
	touched := sync.OnceValue(j.program.Touched)
	for _, o := range judged {
		if j.Fix && len(o.findings)+len(o.kept)+len(o.usedSuppressions) > 0 {
			o.touched = touched()
		}
	}
	for path, err := range j.program.Problems {
		isOwnCode := j.scope[path] != "" && !model.IsData(path)
		if isOwnCode && j.checkReadable(path) == nil && !errors.Is(err, project.ErrTooLarge) {
			j.out.problems = append(j.out.problems, &project.FileError{Path: path, Err: err})
		}
	}
}
