package upgrade

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/history"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/manifest"
	"github.com/pulumi-migrate/pulumi-migrate/internal/memo"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// This file asks git whether a pin was raised lately, by a bot or by hand.

// pinHistory is what the recent commits say of a pin.
type pinHistory struct {
	// isKnown says that the commits show whether or not the pin was raised.
	isKnown bool
	// commit is the last commit before the pin left its oldest recent version, and pin is that version. commit is nil if the pin was not
	// raised.
	commit *history.Commit
	pin    version.Range
	// core is the version of the core SDK at that commit.
	core version.Range
}

type pinHistoryKey struct {
	moveKey
	// files are the paths of the files that give the version, joined by newlines.
	files string
}

func (a *attempt) historyOf(s *route) pinHistory {
	// Ignore the major version in a Go import path: a bot may have changed the path too.
	sdk := a.pinned.SDK(s.asker, s.sdk.Name, 0)
	var files []string
	for _, e := range sdk.Evidence {
		if e.File != nil && e.Kind != "installed" {
			files = append(files, e.File.Path)
		}
	}
	top := a.pinned.Checkout(s.unit.home)
	if top == "" || files == nil || a.ignoresHistory {
		return pinHistory{}
	}
	files = lists.SortedDistinct(files)
	return a.histories.Get(pinHistoryKey{s.moveKey, strings.Join(files, "\n")}, func() pinHistory {
		return a.readHistory(a.logs.Get(top, func() history.Log { return history.Open(top) }), files, s.asker, sdk)
	})
}

func (p *plan) readHistory(log history.Log, files []string, asker string, sdk *project.SDK) pinHistory {
	// The oldest commit that has the files tells whether there is anything to look for.
	hasFile := func(commit *history.Commit) bool {
		return slices.ContainsFunc(files, func(path string) bool { return commit.Version(path) != "" })
	}
	commits := log.Commits
	for len(commits) > 0 && !hasFile(commits[len(commits)-1]) {
		commits = commits[:len(commits)-1]
	}
	if len(commits) == 0 {
		return pinHistory{}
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
		return pinHistory{isKnown: log.ReachesBack && len(commits) == len(log.Commits)}
	}
	last := lists.Find(commits, func(commit *history.Commit) bool {
		return pinAt(commit).Low[0] == oldest.Low[0] && isOlder(pinAt(commit))
	})
	return pinHistory{isKnown: true, commit: last, pin: pinAt(last), core: p.treeAt(last, files).Core(asker, 0).Expected}
}

// coreWrittenFor returns the versions of the core SDK that a route's old code ran with.
func (a *attempt) coreWrittenFor(s *route) version.Range {
	if s.legs[0].evidence == byHistory {
		return a.historyOf(s).core
	}
	return a.pinned.Core(s.asker, 0).Pin
}

// treeAt returns the tree in which some files are as they were at a commit.
func (p *plan) treeAt(commit *history.Commit, files []string) *project.Tree {
	changed := map[string]*source.File{}
	for _, path := range files {
		text := p.changedText(commit, path)
		if text != nil {
			changed[path] = text
		}
	}
	if len(changed) == 0 {
		return p.pinned
	}
	paths := strings.Join(slices.Sorted(maps.Keys(changed)), "\n")
	return p.trees.Get(commitKey{commit, paths}, func() *project.Tree { return p.pinned.With(changed) })
}

// changedText returns a file as it was at a commit, or nil if it was missing or is still the same.
func (p *plan) changedText(commit *history.Commit, path string) *source.File {
	version := commit.Version(path)
	return p.oldTexts.Get([2]string{path, version}, func() *source.File {
		now := p.pinned.ManifestText(path)
		if version == "" || commit.HasText(path, now) {
			return nil
		}
		text := commit.Text(path)
		if text == nil || text.Text == now {
			return nil
		}
		return text
	})
}

// pinAt reads the version that some files gave at a commit.
func (p *plan) pinAt(commit *history.Commit, files []string, asker string, sdk *project.SDK) version.Range {
	if p.rulesOutOlder(commit, files, asker, sdk) {
		return versionOf(p.pinned, asker, sdk)
	}
	tree := p.treeAt(commit, files)
	if tree == p.pinned {
		return versionOf(tree, asker, sdk)
	}
	then := tree.SDK(asker, sdk.Name, 0)
	// What is installed today says nothing about that commit, so go by the manifests.
	if then.Status == project.Contradictory {
		return then.Expected
	}
	return versionOf(tree, asker, then)
}

// rulesOutOlder reports whether the manifests at a commit already asked for today's major version. Then that commit's lock files, which
// are slow to unpack, cannot show an upgrade.
func (p *plan) rulesOutOlder(commit *history.Commit, files []string, asker string, sdk *project.SDK) bool {
	if hasMinors(sdk.Releases) {
		return false
	}
	isLock := func(path string) bool {
		return slices.ContainsFunc(sdk.Evidence, func(e project.Evidence) bool { return e.Kind == "lock" && e.File.Path == path })
	}
	manifests := slices.DeleteFunc(slices.Clone(files), isLock)
	required := p.treeAt(commit, manifests).Requirements(asker, sdk.Name)
	today := versionOf(p.pinned, asker, sdk).Low[0]
	return required != nil && lists.All(required, func(r manifest.Requirement) bool { return r.Range.Low[0] >= today })
}

// isLaterLine reports whether a line of a file was not there at a commit.
func (p *plan) isLaterLine(commit *history.Commit, file *source.File, line int) bool {
	later := p.laterLines.Get(commitKey{commit, file.Path}, func() map[int]bool {
		old := commit.Text(file.Path)
		if old != nil {
			return linesAdded(old.Text, file)
		}
		// The file may have been renamed. Take its old text from the deleted file with which it shares the most lines.
		added := linesAdded("", file)
		for _, gone := range p.goneSince(commit, filepath.Ext(file.Path)) {
			since := linesAdded(gone.Text, file)
			keepsMost := 2*len(since) <= strings.Count(file.Text, "\n")
			if keepsMost && len(since) < len(added) {
				added = since
			}
		}
		return added
	})
	return later[line]
}

// goneSince returns the files of a commit that have an extension, and are no longer there.
func (p *plan) goneSince(commit *history.Commit, extension string) []*source.File {
	return p.gone.Get(commitKey{commit, extension}, func() []*source.File {
		isGone := func(path string) bool { return filepath.Ext(path) == extension && !p.pinned.Exists(path) }
		files := lists.Map(lists.Filter(commit.Paths(), isGone), commit.Text)
		return slices.DeleteFunc(files, func(file *source.File) bool { return file == nil })
	})
}

// linesAdded returns the numbers of a file's lines that an earlier text lacks.
func linesAdded(then string, file *source.File) map[int]bool {
	// git may have changed the ends of the lines on checkout.
	now := file.WithText(strings.ReplaceAll(file.Text, "\r", ""))
	lines := map[int]bool{}
	for _, edit := range source.LineEdits(now.Text, strings.ReplaceAll(then, "\r", "")) {
		for at := edit.Start; at < edit.End; at = now.NextLine(at) {
			lines[now.Line(at)] = true
		}
	}
	return lines
}

// commitKey is a commit, and some paths or an extension.
type commitKey struct {
	commit *history.Commit
	name   string
}
