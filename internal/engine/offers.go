package engine

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/fixers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/memo"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/prove"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// This file turns the findings that rules report into the findings that a run shows, with the fixes that it may apply.

// verdict is either a fix that can be offered, or the obstacle that prevents the fix.
type verdict struct {
	fix      *Fix
	obstacle string
}

// settle drops the ignored findings. A finding in a generated file or outside the given paths is moved to a use within those paths, or dropped.
func (j *batchCheck) settle() (kept []rawFinding) {
	for _, f := range j.raw {
		settings, _ := j.Config.Tree.Settings(filepath.Dir(f.File.Path))
		if j.isSuppressed(f.rule, f.File, f.Start) || settings.Ignores(f.rule, f.File.Path) {
			continue
		}
		if j.scope[f.File.Path] != "" && !j.snapshot.IsGenerated(f.File.Path) {
			kept = append(kept, f)
			continue
		}
		i := slices.IndexFunc(f.Related, func(r rule.Related) bool { return j.scope[r.File.Path] != "" && r.File != f.File })
		if i < 0 || settings.Excludes(f.File.Path) {
			continue
		}
		use := f.Related[i].Place
		if !j.isSuppressed(f.rule, use.File, use.Start) {
			f.Related = []rule.Related{{Place: f.Place, Message: "written here"}}
			f.Place = use
			kept = append(kept, f)
		}
	}
	return kept
}

func (j *batchCheck) offer(findings []rawFinding) {
	for _, f := range findings {
		o := offer{Finding: Finding{Place: Place{f.File.File, f.Span}, Rule: f.rule, Severity: f.Severity, Message: f.Message, Help: f.Help, Tag: f.Tag}}
		o.aspect, o.IsFromState = f.Aspect, f.Resources != nil
		asRemark := func(related rule.Related) Remark {
			return Remark{Place{related.File.File, related.Span}, related.Message}
		}
		o.Related = distinctRemarks(lists.Map(f.Related, asRemark))
		if f.Fix != nil {
			j.attachFix(&o, f)
		}
		if j.Config.Tree.Live != nil && f.Severity != rule.Info {
			o.Deployment = j.deploymentOf(f.Finding)
		}
		j.out.findings = append(j.out.findings, o)
	}
}

func (j *batchCheck) attachFix(o *offer, f rawFinding) {
	v := memo.In(j.verdicts, f.Fix, func() verdict { return j.verdictOn(f) })
	o.Fix = v.fix
	switch {
	case v.fix == nil:
		o.Help = strings.TrimSpace(f.Fix.Title + ". Make this change by hand, because " + v.obstacle + ". " + f.Help)
	case j.Fix && v.fix.Safety() <= j.MaxSafety:
		o.change = &f.Fix.Change
	}
}

func (j *batchCheck) verdictOn(f rawFinding) verdict {
	edits, err := fixers.Resolve(&f.Fix.Change)
	if err != nil {
		return verdict{obstacle: err.Error()}
	}
	fix := &Fix{Title: f.Fix.Title, Effect: f.Fix.Effect, Next: f.Fix.Next, Edits: map[*source.File][]source.Edit{}}
	for file, list := range edits {
		if len(list) > 0 {
			fix.Edits[file.File] = list
		}
	}
	if len(fix.Edits) == 0 {
		return verdict{obstacle: "the code that must change is in another place"}
	}
	for file, span := range f.Fix.Spans {
		obstacle := j.obstacleAt(f.rule, file, span)
		if obstacle != "" {
			return verdict{obstacle: obstacle}
		}
	}
	fix.Class = f.Fix.Class(j.program)
	if fix.Obstacle() != "" {
		return verdict{obstacle: fix.Obstacle()}
	}
	fix.Changes = lists.Map(fix.Subjects(), func(subject prove.Subject) prove.Subject { return described(subject, fix.Edits[subject.File]) })
	return verdict{fix: fix}
}

// obstacleAt returns why a rule may not change a span, or "".
func (j *batchCheck) obstacleAt(name string, file *model.File, span source.Span) string {
	settings, _ := j.Config.Tree.Settings(filepath.Dir(file.Path))
	touches := func(unread source.Span) bool { return unread.Start <= span.End && span.Start <= unread.End }
	switch {
	case !j.mayChange(file.Path) || settings.Ignores(name, file.Path):
		return "the fix must also change " + filepath.Base(file.Path) + ", which is not among the files to fix"
	case j.snapshot.IsGenerated(file.Path):
		return "the fix must also change " + filepath.Base(file.Path) + ", which is generated"
	case j.isSuppressed(name, file, span.Start):
		return "the fix would change a line that ignores this rule"
	case slices.ContainsFunc(file.Unread, touches):
		return "the fix would change syntax that could not be parsed"
	}
	return ""
}
