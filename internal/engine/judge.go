package engine

import (
	"cmp"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/fixers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// outcome is what one pass over a batch gave.
type outcome struct {
	findings, fixed  []Finding
	notices, kept    []Remark
	problems         map[string]error
	touched          []string
	sawPulumi        bool
	suppressions     []suppression
	usedSuppressions map[suppressionKey]bool
	rewrites         map[string]Rewrite
	together         [][]string
}

// judgement is a pass over a batch while its models are alive.
type judgement struct {
	*run
	*batch
	out      *outcome
	program  *flow.Program
	memos    map[*rule.Rule]map[any]any
	raw      []rawFinding
	texts    map[string]*source.File
	comments map[*model.File][]suppression
	fixes    map[*rule.Fix]verdict
}

type rawFinding struct {
	rule.Finding
	rule string
}

// verdict is a fix as it is offered, or why it is not.
type verdict struct {
	fix      *Fix
	obstacle string
}

func (r *run) judge(b *batch, fix bool) *outcome {
	j := &judgement{
		run: r, batch: b, out: &outcome{problems: map[string]error{}, usedSuppressions: map[suppressionKey]bool{}},
		memos: map[*rule.Rule]map[any]any{}, comments: map[*model.File][]suppression{}, fixes: map[*rule.Fix]verdict{},
	}
	if !j.readAhead() {
		return j.out
	}
	for _, path := range b.paths {
		j.guarded(path, func() error { return j.checkFile(path) })
	}
	if j.program == nil {
		return j.out
	}
	j.guarded(b.paths[0], func() error {
		raw := j.settle()
		if fix {
			raw = j.applyFixes(raw)
		}
		for _, finding := range raw {
			j.out.findings = append(j.out.findings, j.convert(finding))
		}
		j.confirmSuppressions()
		return nil
	})
	j.out.touched = j.program.Touched()
	for path, err := range j.program.Problems {
		if r.scope[path] != "" && !model.IsData(path) {
			j.out.problems[path] = err
		}
	}
	return j.out
}

func (j *judgement) guarded(path string, work func() error) {
	if err := flow.Guarded(work); err != nil && !model.IsData(path) {
		j.out.problems[path] = err
	}
}

func (j *judgement) checkFile(path string) error {
	if model.IsData(path) && (j.project.File == "" || strings.Contains(filepath.Base(path), "lock")) {
		return nil
	}
	tree := j.Config.Tree
	text, err := j.text(path)
	if err != nil {
		return err
	}
	candidate := rule.NewCandidate(text)
	j.out.sawPulumi = j.out.sawPulumi || candidate.IsProgram
	rules := slices.DeleteFunc(slices.Clone(j.Rules), func(r *rule.Rule) bool { return !j.settings.Selects(r.Name) || !r.Wants(candidate) })
	if len(rules) == 0 || project.IsGenerated(text.Text) {
		return nil
	}
	if !strings.Contains(text.Text, "\n") && strings.Contains(text.Text, "\r") {
		return errors.New("its lines end in CR alone; save it with LF or CRLF")
	}
	if j.program == nil {
		j.program = flow.New(tree, j.project, j.root, j.models.get)
	}
	file := j.program.Load(text)
	if file == nil {
		return j.program.Problems[path]
	}
	if len(file.Unread) > 0 && !model.IsData(path) {
		j.out.notices = append(j.out.notices, Remark{Place{text, file.Unread[0]}, "syntax that could not be read was skipped"})
	}
	if j.scope[path] != "" {
		j.out.suppressions = append(j.out.suppressions, j.suppressionsIn(file)...)
	}
	for _, r := range rules {
		j.check(r, file)
	}
	return nil
}

func (j *judgement) check(r *rule.Rule, file *model.File) {
	if j.memos[r] == nil {
		j.memos[r] = map[any]any{}
	}
	r.Check(&rule.Pass{
		Program: j.program, File: file, Settings: j.settings, Today: j.Today, Memo: j.memos[r],
		Report: func(f rule.Finding) { j.raw = append(j.raw, rawFinding{f, r.Name}) },
		Keep: func(n *model.Node, reason string) {
			if j.scope[n.File.Path] != "" {
				j.out.kept = append(j.out.kept, Remark{Place{n.File.File, n.Span}, r.Name + ": kept: " + reason})
			}
		},
	})
}

// settle drops what is ignored, and brings what is defined outside the given paths to its use.
func (j *judgement) settle() []rawFinding {
	var kept []rawFinding
	for _, f := range j.raw {
		settings, _ := j.Config.Tree.Settings(filepath.Dir(f.File.Path))
		if j.isSuppressed(f.rule, f.File, f.Start) || settings.Ignores(f.rule, f.File.Path) {
			continue
		}
		if j.scope[f.File.Path] == "" {
			i := slices.IndexFunc(f.Related, func(r rule.Related) bool { return j.scope[r.File.Path] != "" })
			if i < 0 || settings.Excludes(f.File.Path) || j.isSuppressed(f.rule, f.Related[i].File, f.Related[i].Start) {
				continue
			}
			f.Place, f.Related = f.Related[i].Place, []rule.Related{{Place: f.Place, Message: "written here"}}
		}
		kept = append(kept, f)
	}
	slices.SortStableFunc(kept, func(a, b rawFinding) int {
		return cmp.Or(cmp.Compare(a.File.Path, b.File.Path), cmp.Compare(a.Start, b.Start))
	})
	// Where the uses of one place disagree, the most careful fix stands for all.
	for i := range kept {
		for k := i - 1; k >= 0 && kept[k].Place == kept[i].Place; k-- {
			if a, b := kept[k].Fix, kept[i].Fix; kept[k].rule == kept[i].rule && a != b {
				if a == nil || b != nil && a.Safety > b.Safety {
					kept[i].Fix = a
				} else if b == nil || b.Safety > a.Safety {
					kept[k].Fix = b
				}
			}
		}
	}
	return kept
}

func (j *judgement) convert(f rawFinding) Finding {
	finding := Finding{Place: Place{f.File.File, f.Span}, Rule: f.rule, Severity: f.Severity, Message: f.Message, Help: f.Help}
	for _, related := range f.Related {
		finding.Related = append(finding.Related, Remark{Place{related.File.File, related.Span}, related.Message})
	}
	if f.Fix != nil {
		v := j.verdictOn(f)
		if finding.Fix = v.fix; v.fix == nil {
			finding.Help = strings.TrimSpace(f.Fix.Title + ". This is not automatic: " + v.obstacle + ". " + f.Help)
		}
	}
	return finding
}

func (j *judgement) verdictOn(f rawFinding) verdict {
	v, known := j.fixes[f.Fix]
	if known {
		return v
	}
	for file, span := range f.Fix.Spans {
		settings, _ := j.Config.Tree.Settings(filepath.Dir(file.Path))
		switch {
		case j.scope[file.Path] == "" || settings.Ignores(f.rule, file.Path):
			v.obstacle = "it must also change " + filepath.Base(file.Path) + ", which is not among the files to fix"
		case j.isSuppressed(f.rule, file, span.Start):
			v.obstacle = "it would change a line that ignores this rule"
		case slices.ContainsFunc(file.Unread, func(unread source.Span) bool { return unread.Start <= span.End && span.Start <= unread.End }):
			v.obstacle = "it would change syntax that could not be read"
		}
	}
	if edits, err := fixers.Resolve(&f.Fix.Change); err != nil {
		v.obstacle = err.Error()
	} else if !slices.ContainsFunc(slices.Collect(maps.Values(edits)), func(list []source.Edit) bool { return len(list) > 0 }) {
		v.obstacle = "what must change is written elsewhere"
	} else if v.obstacle == "" {
		v.fix = &Fix{f.Fix.Safety, f.Fix.Title, f.Fix.Doubt, f.Fix.Effect, f.Fix.Next, map[*source.File][]source.Edit{}}
		for file, list := range edits {
			v.fix.Edits[file.File] = list
		}
	}
	j.fixes[f.Fix] = v
	return v
}
