package edit

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
	"github.com/pulumi-migrate/pulumi-migrate/internal/splice"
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
func ToBlocks(setter Setter) source.Edit {
	entry := setter.Entry
	file := entry.File
	w := &blockWriter{
		file:     file,
		newline:  file.Newline(entry.Start),
		level:    levelOf(entry),
		comments: splice.CommentsIn(file, entry.Span),
	}
	w.setter(setter, file.Indent(entry.Start))
	return source.Replace(entry.Span, w.String())
}

// levelOf returns one level of indentation, as the second line of an entry shows it.
func levelOf(entry *model.Node) string {
	file := entry.File
	second := file.Indent(min(file.NextLine(entry.Start), entry.End))
	level, ok := strings.CutPrefix(second, file.Indent(entry.Start))
	if ok && level != "" {
		return level
	}
	return "    "
}

type blockWriter struct {
	strings.Builder
	file           *model.File
	newline, level string
	// comments are those still to write.
	comments []source.Span
}

func (w *blockWriter) setter(s Setter, indent string) {
	w.WriteString(s.Entry.Text)
	switch {
	case len(s.Blocks) == 0:
		w.WriteString("(" + w.value(s.Value, indent) + ")")
	case len(s.Blocks) == 1:
		w.WriteString(" ")
		w.block(s.Blocks[0], s.Entry.Span, indent)
	case w.isOneLine(s.Entry.Span):
		w.blocksOnOneLine(s, indent)
	default:
		w.blocksOnTheirLines(s, indent)
	}
}

func (w *blockWriter) blocksOnOneLine(s Setter, indent string) {
	w.WriteString("(")
	for i, block := range s.Blocks {
		if i > 0 {
			w.WriteString(", ")
		}
		w.block(block, block.Call.Span, indent)
	}
	w.WriteString(")")
}

func (w *blockWriter) blocksOnTheirLines(s Setter, indent string) {
	deeper := indent + w.level
	w.WriteString("(")
	for _, block := range s.Blocks {
		w.line(block.Call.Start, deeper, deeper)
		w.block(block, block.Call.Span, deeper)
		w.WriteString(",")
	}
	w.line(s.Entry.End, deeper, indent)
	w.WriteString(")")
}

func (w *blockWriter) isOneLine(span source.Span) bool {
	return !strings.Contains(w.file.Slice(span), "\n") && len(splice.CommentsIn(w.file, span)) == 0
}

// block writes braces, on one line if the span that they replace is.
func (w *blockWriter) block(b Block, span source.Span, indent string) {
	deeper := indent + w.level
	isOneLine := w.isOneLine(span)
	w.WriteString("{")
	for i, s := range b.Setters {
		switch {
		case !isOneLine:
			w.line(s.Entry.Start, deeper, deeper)
		case i == 0:
			w.WriteString(" ")
		default:
			w.WriteString("; ")
		}
		w.setter(s, deeper)
	}
	if !isOneLine {
		w.line(span.End, deeper, indent)
	} else if len(b.Setters) > 0 {
		w.WriteString(" ")
	}
	w.WriteString("}")
}

// line writes the comments that stood before offset, each as it stood, and starts a new line.
func (w *blockWriter) line(offset int, commentIndent, indent string) {
	for i := 0; len(w.comments) > 0 && w.comments[0].Start < offset; i++ {
		comment := w.comments[0]
		w.comments = w.comments[1:]
		if i > 0 || w.file.StartsLine(comment.Start) {
			w.WriteString(w.newline + commentIndent)
		} else {
			w.WriteString(" ")
		}
		w.WriteString(w.file.Slice(comment))
	}
	w.WriteString(w.newline + indent)
}

// value returns a value as it is written, with the comments inside it, at its new indentation.
func (w *blockWriter) value(n *model.Node, indent string) string {
	w.comments = slices.DeleteFunc(slices.Clone(w.comments), n.Contains)
	// The lines of a raw string or a block comment must not move.
	if strings.Contains(n.Source(), `"""`) || strings.Contains(n.Source(), "/*") {
		return n.Source()
	}
	return strings.ReplaceAll(n.Source(), "\n"+w.file.Indent(n.Start), "\n"+indent)
}
