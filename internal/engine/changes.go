package engine

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/change"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/prove"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// maxShownCode is how many characters of a value a report shows.
const maxShownCode = 60

// described returns a subject with From and To set to its code before and after the edits.
func described(subject prove.Subject, edits []source.Edit) prove.Subject {
	span := subject.Span
	within := lists.Filter(edits, func(edit source.Edit) bool { return span.Contains(edit.Span) })
	switch subject.Operation {
	case change.MoveType:
	case change.Add:
		code := func(edit source.Edit) string { return strings.Trim(edit.Text, " ,;\t\r\n") }
		addsCode := func(edit source.Edit) bool { return edit.Start >= span.Start && edit.Len() == 0 && code(edit) != "" }
		subject.To = shortCode(code(lists.Find(edits, addsCode)))
	case change.Drop, change.Split:
		subject.From = shortCode(subject.File.Slice(span))
	default:
		for i := range within {
			within[i].Span = source.Span{Start: within[i].Start - span.Start, End: within[i].End - span.Start}
		}
		before := subject.File.Slice(span)
		subject.From, subject.To = shortCode(before), shortCode(source.Apply(before, within))
		// The change is then past the cut, or the code has been merged into another input.
		if subject.From == subject.To {
			subject.From, subject.To = "", ""
		}
	}
	return subject
}

// shortCode puts code on one line, and cuts it where it is long.
func shortCode(code string) string {
	letters := []rune(strings.Join(strings.Fields(code), " "))
	if len(letters) > maxShownCode {
		return string(letters[:maxShownCode-len("...")]) + "..."
	}
	return string(letters)
}
