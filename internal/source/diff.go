package source

import (
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
)

// LineEdits returns the replacements of whole lines that turn before into after.
func LineEdits(before, after string) []Edit {
	return lists.Map(udiff.Lines(before, after), func(e udiff.Edit) Edit { return Edit{Span{e.Start, e.End}, e.New} })
}

// Follow returns where a span went when line edits made after of f. On a line that changed, that
// is the same text if it is still there, else the line.
func (f *File) Follow(span Span, edits []Edit, after *File) Span {
	shift := 0
	for _, edit := range edits {
		switch {
		case edit.End <= span.Start:
			shift += len(edit.Text) - edit.Len()
		case edit.Start <= span.Start:
			return f.followInto(span, edit, edit.Start+shift, after)
		}
	}
	return Span{span.Start + shift, min(span.End+shift, len(after.Text))}
}

// Moved returns where a span is after some edits, with the new text of any that touch it.
func Moved(span Span, edits []Edit) Span {
	moved := span
	for _, edit := range edits {
		growth := len(edit.Text) - edit.Len()
		if edit.End <= span.Start && edit.Start < span.Start {
			moved.Start += growth
		}
		if edit.End <= span.End {
			moved.End += growth
		}
	}
	return moved
}

// followInto finds a span that starts within an edit, whose new text lies at newStart in after.
func (f *File) followInto(span Span, edit Edit, newStart int, after *File) Span {
	text := f.Text[span.Start:min(span.End, f.LineEnd(span.Start))]
	// Where a text is there as often as it was, each is the one that it was.
	if text != "" {
		was, now := slices.Collect(Occurrences(f.Slice(edit.Span), text)), slices.Collect(Occurrences(edit.Text, text))
		i := slices.Index(was, span.Start-edit.Start)
		if i >= 0 && len(was) == len(now) {
			return Span{newStart + now[i], newStart + now[i] + len(text)}
		}
	}

	// Else it is taken to be as many lines into the new text as it was into the old, or on the last of them.
	linesIn := f.Line(span.Start) - f.Line(edit.Start)
	lastNewLine := max(strings.Count(edit.Text, "\n")-1, 0)
	line := after.LineSpan(after.Line(newStart) + min(linesIn, lastNewLine))

	at := strings.Index(after.Slice(line), text)
	if at < 0 {
		return Span{line.Start + len(after.Indent(line.Start)), line.End}
	}
	return Span{line.Start + at, line.Start + at + len(text)}
}
