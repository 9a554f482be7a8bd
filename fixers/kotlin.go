package fixers

import (
	"cmp"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// Setter is an entry as a builder's method will take it: as blocks, or else as a value.
type Setter struct {
	Entry, Value *model.Node
	Blocks       []Block
}

// Block is a call to an input class, and the setters that take its place.
type Block struct {
	Call    *model.Node
	Setters []Setter
}

// ToBlocks rewrites a builder's setter to take blocks.
func (c *Change) ToBlocks(setter Setter) {
	entry := setter.Entry
	w := &blockWriter{file: entry.File, newline: entry.File.Newline(entry.Start), comments: commentsIn(entry.File, entry.Span), unit: "    "}
	indent := entry.File.Indent(entry.Start)
	if deeper := entry.File.Indent(min(entry.File.NextLine(entry.Start), entry.End)); strings.HasPrefix(deeper, indent) {
		w.unit = cmp.Or(deeper[len(indent):], w.unit)
	}
	w.setter(setter, indent)
	c.replace(entry.File, entry.Span, w.String())
}

type blockWriter struct {
	strings.Builder
	file          *model.File
	newline, unit string
	// comments are those still to write.
	comments []source.Span
}

func (w *blockWriter) setter(s Setter, indent string) {
	w.WriteString(s.Entry.Text)
	switch len(s.Blocks) {
	case 0:
		w.WriteString("(" + w.value(s.Value, indent) + ")")
	case 1:
		w.WriteString(" ")
		w.block(s.Blocks[0], s.Entry.Span, indent)
	default:
		w.WriteString("(")
		for i, block := range s.Blocks {
			if w.isOneLine(s.Entry.Span) {
				w.WriteString(strings.Repeat(", ", min(i, 1)))
				w.block(block, block.Call.Span, indent)
				continue
			}
			w.line(block.Call.Start, indent+w.unit, indent+w.unit)
			w.block(block, block.Call.Span, indent+w.unit)
			w.WriteString(",")
		}
		if !w.isOneLine(s.Entry.Span) {
			w.line(s.Entry.End, indent+w.unit, indent)
		}
		w.WriteString(")")
	}
}

func (w *blockWriter) isOneLine(span source.Span) bool {
	return !strings.Contains(w.file.Slice(span), "\n") && len(commentsIn(w.file, span)) == 0
}

func (w *blockWriter) block(b Block, span source.Span, indent string) {
	w.WriteString("{")
	for i, s := range b.Setters {
		if w.isOneLine(span) {
			w.WriteString(strings.Repeat(";", min(i, 1)) + " ")
		} else {
			w.line(s.Entry.Start, indent+w.unit, indent+w.unit)
		}
		w.setter(s, indent+w.unit)
	}
	if !w.isOneLine(span) {
		w.line(span.End, indent+w.unit, indent)
	} else if len(b.Setters) > 0 {
		w.WriteString(" ")
	}
	w.WriteString("}")
}

// line writes the comments that stood before offset, each as it stood, and starts a new line.
func (w *blockWriter) line(offset int, commentIndent, indent string) {
	for i := 0; len(w.comments) > 0 && w.comments[0].Start < offset; i++ {
		if i > 0 || w.file.StartsLine(w.comments[0].Start) {
			w.WriteString(w.newline + commentIndent)
		} else {
			w.WriteString(" ")
		}
		w.WriteString(w.file.Slice(w.comments[0]))
		w.comments = w.comments[1:]
	}
	w.WriteString(w.newline + indent)
}

// value returns a value as it is written, with the comments inside it, at its new indentation.
func (w *blockWriter) value(n *model.Node, indent string) string {
	var outside []source.Span
	for _, comment := range w.comments {
		if !n.Contains(comment) {
			outside = append(outside, comment)
		}
	}
	if w.comments = outside; strings.Contains(n.Source(), `"""`) || strings.Contains(n.Source(), "/*") {
		return n.Source()
	}
	return strings.ReplaceAll(n.Source(), "\n"+w.file.Indent(n.Start), "\n"+indent)
}
