package upgrade

import (
	"cmp"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/engine"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/migrate"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
	"github.com/pulumi-migrate/pulumi-migrate/internal/upgrade/record"
)

// This file decides whether a break is in code that was written for a step's old version. Code for the new version may look like a break: a
// new resource may leave an input out because it wants the new default.

// breakTag is the Tag of a step's finding. It ties the finding to its leg.
type breakTag struct {
	*leg
	// subject identifies the break. If it is "", the text of the break's line is used instead.
	subject          string
	uncovers         bool
	isOfMissingInput bool
}

func tagOf(l *leg, b *migrate.Break) breakTag {
	t := breakTag{l, b.Subject, b.Uncovers, b.IsOfMissingInput}
	if b.IsSure {
		t.subject = cmp.Or(b.Subject, b.File.Slice(b.Span))
	}
	return t
}

// fingerprint returns the hash that identifies a break in an upgrade record.
func (t breakTag) fingerprint(place engine.Place) string {
	return record.Fingerprint(cmp.Or(t.subject, place.File.Slice(place.File.LineSpan(place.From().Line))))
}

// isDue reports whether a break should be reported. If the code's old version is only assumed, it lowers an uncertain break to a warning, and
// marks the fix unsafe.
func (a *attempt) isDue(program *flow.Program, l *leg, b *migrate.Break) bool {
	// What one step rejects may be valid again in a later version, which the code may already be on.
	isOfPinnedVersion := l.route.now.Low[0] <= l.floor[0] || l.to == l.route.to
	if b.IsSure && isOfPinnedVersion {
		return true
	}
	place := a.asFound(placeOf(b.Place))
	switch l.evidence {
	case longAgo:
		return false
	case byHistory:
		return !a.isLaterLine(a.historyOf(l.route).commit, place.File, place.From().Line)
	case byState:
		site := program.CreatorAround(b.File, b.Span)
		return site == nil || program.MayHaveMade(site) != nil || !program.HasStateOf(site)
	case byRecord:
		if !slices.Contains(l.recorded.Left, tagOf(l, b).fingerprint(place)) {
			return false
		}
	}
	if l.isAssumed() && !b.IsSure {
		b.Severity = rule.Warning
		if b.Fix != nil {
			b.Fix.Distrust("this code may not have been written for %s %d", l.from.Name, l.from.Version[0])
		}
	}
	return true
}

func (l *leg) isAssumed() bool {
	return l.evidence == byAssumption || l.evidence == byRecord && l.recorded.IsAssumed
}

// asFound returns where a place was before this run edited its file.
func (a *attempt) asFound(place engine.Place) engine.Place {
	before := a.Rewrites[place.File.Path].Before
	if before == nil {
		return place
	}
	edits := a.editsBack.Get(place.File, func() []source.Edit { return source.LineEdits(place.File.Text, before.Text) })
	return engine.Place{File: before, Span: place.File.Follow(place.Span, edits, before)}
}
