package engine

import (
	"cmp"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/prove"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// Place is a span of a file's text. Unlike a rule.Place, it keeps no model in memory.
type Place struct {
	File *source.File
	source.Span
}

// From returns where the place starts.
func (p Place) From() source.Position { return p.File.Position(p.Start) }

// To returns where the place ends.
func (p Place) To() source.Position { return p.File.Position(p.End) }

func (p Place) compare(other Place) int {
	return cmp.Or(cmp.Compare(p.File.Path, other.File.Path), cmp.Compare(p.Start, other.Start))
}

// Remark is a message about a place.
type Remark struct {
	Place
	Message string
}

// Finding is a rule's finding, ready to report.
type Finding struct {
	Place
	Rule          string
	Severity      rule.Severity
	Message, Help string
	Related       []Remark
	Fix           *Fix
	// Deployment is nil unless the run has the state of a stack that the finding concerns.
	Deployment *Deployment
	// IsFromState says that the finding comes from a stack's state, whatever the source code says.
	IsFromState bool
	// Tag is data that the rule attached to the finding.
	Tag any
	// IsDeferred says that the finding's fix was accepted, but collided with another fix in the last pass.
	IsDeferred bool
}

// Fix is a fix that can be applied.
type Fix struct {
	prove.Class
	Title, Effect, Next string
	Edits               map[*source.File][]source.Edit
	// Changes are the class's subjects, with their old and new code.
	Changes []prove.Subject
}

// Rewrite is a file before and after its fixes.
type Rewrite struct {
	Before, After *source.File
	// IsNew says that the file does not exist yet. Before is empty then.
	IsNew bool
	// IsRecord says that the file is one of pulumi-migrate's own records, not code that a fix changed.
	IsRecord bool
	// Edits are the last pass's edits, before unused imports were removed and the code was formatted.
	Edits []source.Edit
}

// Result is all that a run found and would change. Nothing is written until Write.
type Result struct {
	Tree *project.Tree
	// Sources are the files that were asked for.
	Sources []string
	// Findings are the findings that remain, and Fixed the findings that were fixed. Both point into the rewritten text.
	Findings, Fixed []Finding
	Rewrites        map[string]Rewrite
	Errors          []*project.FileError
	// Notices name syntax that was skipped, and Kept what rules chose not to report.
	Notices, Kept []Remark
	SawPulumi     bool
	// Consulted are the families of facts in which a value was looked up.
	Consulted []string
	// VersionNotices name the versions that are not known, and the providers that were not checked. Unjudged has a
	// short name for each provider, stack or program that was not checked.
	VersionNotices []Remark
	Unjudged       []string

	// Parsed holds what the run has read and parsed, for a later run to start from.
	Parsed Memory

	// Ignored counts the findings that a review gave an ignore comment.
	Ignored int

	// together holds the sets of files that one fix changed.
	together [][]string
	// halfFixed holds the files of the fixes that a killed run wrote only in part.
	halfFixed []string
}

// Fail records a problem with a file, once.
func (r *Result) Fail(path string, err error) {
	at, known := slices.BinarySearchFunc(r.Errors, path, byPath)
	if !known {
		r.Errors = slices.Insert(r.Errors, at, &project.FileError{Path: path, Err: err})
	}
}

func byPath(e *project.FileError, path string) int { return cmp.Compare(e.Path, path) }

// Append merges in the result of a later run, which started from this run's rewritten texts.
func (r *Result) Append(next *Result) {
	for path, rewrite := range next.Rewrites {
		r.Edit(rewrite.Before, rewrite.After)
		r.Tree.Edited[path] = rewrite.After
	}
	for _, problem := range next.Errors {
		r.Fail(problem.Path, problem.Err)
	}
	r.Findings = append(r.Findings, next.Findings...)
	r.Fixed = append(r.Fixed, next.Fixed...)
	r.Notices = append(r.Notices, next.Notices...)
	r.Ignored += next.Ignored
	r.together = append(r.together, next.together...)
	r.Sort()
}

// Edit records a file's new text. If the file was rewritten before, its original text is kept as Before.
func (r *Result) Edit(before, after *source.File) {
	r.Rewrites[after.Path] = Rewrite{Before: cmp.Or(r.Rewrites[after.Path].Before, before), After: after}
}

// Tie makes Write store either all of the given files or none.
func (r *Result) Tie(paths ...string) { r.together = append(r.together, paths) }

func compareFindings(a, b Finding) int {
	return cmp.Or(a.compare(b.Place), cmp.Compare(a.Rule, b.Rule), cmp.Compare(a.Message, b.Message), cmp.Compare(a.origin(), b.origin()))
}

// origin is a sort key that keeps a finding from a state apart from the same finding in the source, which may have a fix.
func (f Finding) origin() int {
	if f.IsFromState {
		return 1
	}
	return 0
}

// caution is a sort key for duplicates of a finding: the less safe the fix, the higher the key. Having no fix ranks highest.
func (f Finding) caution() (prove.Safety, string) {
	if f.Fix == nil {
		return prove.Unsafe + 1, f.Help
	}
	return f.Fix.Safety(), f.Fix.Doubt()
}

// distinct sorts findings, and merges the duplicates that were reached from several files. The duplicate with the least safe fix, or no fix, wins.
func distinct(findings []Finding) (merged []Finding) {
	slices.SortStableFunc(findings, func(a, b Finding) int {
		order := compareFindings(a, b)
		if order != 0 {
			return order
		}
		safetyOfA, reasonOfA := a.caution()
		safetyOfB, reasonOfB := b.caution()
		return cmp.Or(cmp.Compare(safetyOfB, safetyOfA), cmp.Compare(reasonOfA, reasonOfB))
	})
	for _, finding := range findings {
		last := len(merged) - 1
		if last >= 0 && compareFindings(merged[last], finding) == 0 {
			merged[last].Related = append(merged[last].Related, finding.Related...)
			merged[last].Deployment = merged[last].Deployment.with(finding.Deployment)
		} else {
			finding.Related = slices.Clip(finding.Related)
			merged = append(merged, finding)
		}
	}
	for i := range merged {
		merged[i].Related = distinctRemarks(merged[i].Related)
	}
	return merged
}

func distinctRemarks(remarks []Remark) []Remark {
	slices.SortStableFunc(remarks, func(a, b Remark) int { return a.compare(b.Place) })
	return slices.CompactFunc(remarks, func(a, b Remark) bool { return a.compare(b.Place) == 0 })
}
