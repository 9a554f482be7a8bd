package pretty

import (
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// Statement is tokens that start a line, and that a formatter lays out without regard to their neighbours.
type Statement struct {
	File *source.File
	Run
}

// Source returns the statement as it is written.
func (s Statement) Source() string { return s.File.Slice(s.Span()) }

// Indent returns the blanks before the statement.
func (s Statement) Indent() string { return s.File.Indent(s.Run[0].Start) }

// Formatter is a model of a code formatter.
type Formatter interface {
	// Format returns the text of a statement as the formatter writes it, but for the exceptions.
	Format(s Statement, exceptions *Exceptions) string
	// Meaning returns the tokens and comments of a statement's text, without those that only serve its layout.
	// It is nil if the text is not one statement.
	Meaning(text string) []string
	// Nested returns the statements within a statement.
	Nested(s Statement) []Statement
}

// Keep returns the edits that lay out each statement of after that was changed, if it was laid out so before.
// A model that is wrong can cost the layout, but never a token: its output is scanned again and compared.
func Keep(f Formatter, before, after []Statement) []source.Edit {
	var edits []source.Edit
	for _, pair := range changed(before, after) {
		old, now := pair.before, pair.after
		exceptions := &Exceptions{untouched: squeezed(now.Source()), found: map[string]bool{}}
		if f.Format(old, exceptions) != old.Source() {
			edits = append(edits, Keep(f, f.Nested(old), f.Nested(now))...)
			continue
		}
		text := f.Format(now, &Exceptions{found: exceptions.found})
		if text == now.Source() {
			continue
		}
		meaning := f.Meaning(text)
		keepsTokens := meaning != nil && slices.Equal(meaning, f.Meaning(now.Source()))
		if keepsTokens && keepsDirectives(now, text) {
			edits = append(edits, source.Replace(now.Span(), text))
		}
	}
	return edits
}

// Reproduced counts the statements that are laid out as f would.
func Reproduced(f Formatter, statements []Statement) int {
	return len(lists.Filter(statements, func(s Statement) bool { return f.Format(s, &Exceptions{}) == s.Source() }))
}

type versions struct{ before, after Statement }

// changed pairs each statement that is new or changed with the one that it came from, or was modelled on.
func changed(before, after []Statement) []versions {
	if len(before) == 0 {
		return nil
	}
	var pairs []versions
	for _, hunk := range lcs.DiffLines(lists.Map(before, Statement.Source), lists.Map(after, Statement.Source)) {
		old := before[hunk.Start:hunk.End]
		added := after[hunk.ReplStart:hunk.ReplEnd]
		for i, now := range added {
			switch len(old) {
			case len(added):
				pairs = append(pairs, versions{old[i], now})
			case 0:
				pairs = append(pairs, versions{before[max(hunk.Start-1, 0)], now})
			default:
				pairs = append(pairs, versions{mostAlike(old, now), now})
			}
		}
	}
	return pairs
}

// mostAlike returns the candidate that shares the longest start with s.
func mostAlike(candidates []Statement, s Statement) Statement {
	shared := func(candidate Statement) int {
		a, b := candidate.Source(), s.Source()
		length := 0
		for length < min(len(a), len(b)) && a[length] == b[length] {
			length++
		}
		return length
	}
	return slices.MaxFunc(candidates, func(a, b Statement) int { return shared(a) - shared(b) })
}

// directives are comments that speak of one line. Code that moved off it would be fixed, or fail its type checker.
var directives = []string{"pulumi-migrate:", "type: ignore", "pyright: ignore", "@ts-ignore", "@ts-expect-error"}

// keepsDirectives reports whether each line that a directive speaks of is still whole in text.
func keepsDirectives(s Statement, text string) bool {
	span := s.Span()
	laidOut := squeezed(text + s.File.Text[span.End:s.File.LineEnd(span.End)])
	lineAbove := s.File.LineStart(max(s.File.LineStart(span.Start)-1, 0))
	isAnnounced := false
	for at := lineAbove; at < span.End; at = s.File.NextLine(at) {
		line := strings.TrimSpace(s.File.Text[at:s.File.LineEnd(at)])
		hasDirective := slices.ContainsFunc(directives, func(directive string) bool { return strings.Contains(line, directive) })
		isSpokenOf := (hasDirective || isAnnounced) && s.File.NextLine(at) > span.Start
		if isSpokenOf && !strings.Contains(laidOut, squeezed(line)) {
			return false
		}
		isComment := strings.HasPrefix(line, "#") || strings.HasPrefix(line, "/")
		isAnnounced = hasDirective && isComment
	}
	return true
}

var squeezed = strings.NewReplacer(" ", "", "\t", "", ",", "").Replace
