package engine

import (
	"errors"
	"path/filepath"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/fixers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

var errBrokenFix = errors.New("a fix would have broken its syntax, so it was not applied; this is a bug in pulumi-migrate")

// applyFixes rewrites the batch in memory, and returns the findings that are left.
func (j *judgement) applyFixes(findings []rawFinding) []rawFinding {
	var changes []*fixers.Change
	chosen := map[*fixers.Change]bool{}
	for _, f := range findings {
		if f.Fix != nil && f.Fix.Safety <= j.MaxSafety && j.verdictOn(f).fix != nil && !chosen[&f.Fix.Change] {
			chosen[&f.Fix.Change], changes = true, append(changes, &f.Fix.Change)
		}
	}
	for changes = compatible(nil, changes); ; {
		broken := j.rewrite(changes)
		if broken == nil {
			break
		}
		j.out.problems[broken.Path] = errBrokenFix
		changes = slices.DeleteFunc(changes, func(c *fixers.Change) bool { return slices.Contains(pathsOf(c), broken.Path) })
	}
	clear(chosen)
	for _, change := range changes {
		if chosen[change] = true; len(pathsOf(change)) > 1 {
			j.out.together = append(j.out.together, pathsOf(change))
		}
	}
	return slices.DeleteFunc(findings, func(f rawFinding) bool {
		isFixed := f.Fix != nil && chosen[&f.Fix.Change]
		if isFixed {
			j.out.fixed = append(j.out.fixed, j.convert(f))
		}
		return isFixed
	})
}

// compatible adds to accepted the changes that do not collide with it. The others wait for the next pass.
func compatible(accepted, changes []*fixers.Change) []*fixers.Change {
	all := slices.Concat(accepted, changes)
	if _, err := fixers.Resolve(all...); err == nil {
		return all
	}
	if len(changes) == 1 {
		return accepted
	}
	return compatible(compatible(accepted, changes[:len(changes)/2]), changes[len(changes)/2:])
}

func pathsOf(change *fixers.Change) (paths []string) {
	for file := range change.Spans {
		if !slices.Contains(paths, file.Path) {
			paths = append(paths, file.Path)
		}
	}
	return paths
}

// rewrite carries out compatible changes. If a file would no longer parse, it returns that file.
func (j *judgement) rewrite(changes []*fixers.Change) (broken *model.File) {
	edits, _ := fixers.Resolve(changes...)
	j.out.rewrites = map[string]Rewrite{}
	for file, list := range edits {
		after := j.edited(file, list)
		if after != nil {
			after = j.edited(after, fixers.DropUnusedImports(file, after, j.isShared))
		}
		if after == nil {
			return file
		}
		text, err := fixers.KeepLayout(file.File, after.File)
		if err != nil {
			j.out.notices = append(j.out.notices, Remark{Place{File: file.File}, err.Error()})
		}
		if text.Text != file.Text {
			j.out.rewrites[file.Path] = Rewrite{file.File, text}
		}
	}
	return nil
}

func (j *judgement) edited(file *model.File, edits []source.Edit) *model.File {
	if len(edits) == 0 {
		return file
	}
	after, err := j.Read(file.WithText(source.Apply(file.Text, edits)))
	if err != nil || len(after.Unread) > len(file.Unread) {
		return nil
	}
	return after
}

// isShared reports whether other files may take an imported name from the file that imports it.
func (j *judgement) isShared(b *model.Binding) bool {
	if b.Private || !b.IsGlobal() || b.File.Language != model.Python {
		return false
	}
	readers, sure := j.program.Readers(b)
	return len(readers) > 0 || !sure || filepath.Base(b.File.Path) == "__init__.py"
}
