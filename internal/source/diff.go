package source

import (
	"strings"

	"github.com/aymanbagabas/go-udiff"
)

// LineEdits returns the replacements of whole lines that turn before into after.
func LineEdits(before, after string) []Edit {
	var edits []Edit
	for _, e := range udiff.Lines(before, after) {
		edits = append(edits, Edit{Span{e.Start, e.End}, e.New})
	}
	return edits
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
			first := f.Line(edit.Start) - 1
			line := after.LineSpan(after.Line(edit.Start+shift) + min(f.Line(span.Start)-first-1, max(strings.Count(edit.Text, "\n")-1, 0)))
			text := f.Text[span.Start:min(span.End, f.LineEnd(span.Start))]
			if at := strings.Index(after.Slice(line), text); at >= 0 {
				return Span{line.Start + at, line.Start + at + len(text)}
			}
			return Span{line.Start + len(after.Indent(line.Start)), line.End}
		}
	}
	return Span{span.Start + shift, min(span.End+shift, len(after.Text))}
}
