package upgrade

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/history"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/memo"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// This file asks git whether a pin was raised lately, by a bot or by hand.

// past is what the recent commits say of a pin.
type past struct {
	// isKnown says that they tell whether it was raised.
	isKnown bool
	// commit is the last one with the oldest recent pin, and pin is that. commit is nil if the pin was not raised.
	commit *history.Commit
	pin    version.Range
}

type pastKey struct {
	moveKey
	// files are those that give the version, joined.
	files string
}

func (a *attempt) pastOf(s *start) past {
	// A Go import path has no say here: a bot may have changed it too.
	sdk := a.pinned.SDK(s.asker, s.sdk.Name, 0)
	var files []string
	for _, e := range sdk.Evidence {
		if e.File != nil && e.Kind != "installed" {
			files = append(files, e.File.Path)
		}
	}
	top := a.pinned.Checkout(s.unit.home)
	if top == "" || files == nil || a.ignoresHistory {
		return past{}
	}
	files = lists.SortedDistinct(files)
	return a.pasts.Get(pastKey{s.moveKey, strings.Join(files, "\n")}, func() past {
		return a.readPast(a.logs.Get(top, func() history.Log { return history.Open(top) }), files, s.asker, sdk)
	})
}

func (p *plan) readPast(log history.Log, files []string, asker string, sdk *project.SDK) past {
	// The oldest commit that has the files tells whether there is anything to look for.
	hasFile := func(commit *history.Commit) bool {
		return slices.ContainsFunc(files, func(path string) bool { return commit.Version(path) != "" })
	}
	commits := log.Commits
	for len(commits) > 0 && !hasFile(commits[len(commits)-1]) {
		commits = commits[:len(commits)-1]
	}
	if len(commits) == 0 {
		return past{}
	}
	pins := map[string]version.Range{}
	pinAt := func(commit *history.Commit) version.Range {
		versions := strings.Join(lists.Map(files, commit.Version), " ")
		return memo.In(pins, versions, func() version.Range { return p.pinAt(commit, files, asker, sdk) })
	}
	oldest, now := pinAt(commits[len(commits)-1]), versionOf(p.pinned, asker, sdk)
	isOlder := func(pin version.Range) bool {
		return pin.High[0] < now.Low[0] || hasMinors(sdk.Releases) && pin.High.Before(now.Low)
	}
	if !isOlder(oldest) {
		return past{isKnown: log.ReachesBack && len(commits) == len(log.Commits)}
	}
	last := lists.Find(commits, func(commit *history.Commit) bool {
		return pinAt(commit).Low[0] == oldest.Low[0] && isOlder(pinAt(commit))
	})
	return past{isKnown: true, commit: last, pin: pinAt(last)}
}

// pinAt reads the version that some files gave at a commit.
func (p *plan) pinAt(commit *history.Commit, files []string, asker string, sdk *project.SDK) version.Range {
	texts := map[string]*source.File{}
	for _, path := range files {
		text := commit.Text(path)
		if text != nil && text.Text != p.pinned.ManifestText(path) {
			texts[path] = text
		}
	}
	if len(texts) == 0 {
		return versionOf(p.pinned, asker, sdk)
	}
	tree := p.pinned.With(texts)
	then := tree.SDK(asker, sdk.Name, 0)
	// What is installed today was not then.
	if then.Status == project.Contradictory {
		return then.Expected
	}
	return versionOf(tree, asker, then)
}

// isLaterLine reports whether a line of a file was not there at a commit.
func (p *plan) isLaterLine(commit *history.Commit, file *source.File, line int) bool {
	later := p.laterLines.Get(linesKey{commit, file.Path}, func() map[int]bool {
		// git may have changed the ends of the lines on checkout.
		now, then := file.WithText(strings.ReplaceAll(file.Text, "\r", "")), ""
		old := commit.Text(file.Path)
		if old != nil {
			then = strings.ReplaceAll(old.Text, "\r", "")
		}
		lines := map[int]bool{}
		for _, edit := range source.LineEdits(now.Text, then) {
			for at := edit.Start; at < edit.End; at = now.NextLine(at) {
				lines[now.Line(at)] = true
			}
		}
		return lines
	})
	return later[line]
}

type linesKey struct {
	commit *history.Commit
	path   string
}
