// Package fixers turns what rules intend into byte edits, in each language's syntax.
// Its functions take internal types: it is no API for other modules.
package fixers

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// Change is a set of intents that are carried out together or not at all. The zero value is empty.
type Change struct {
	intents []intent
	refusal error
}

// An intent puts text in a span. Names are spelled late, once all that happens to a file's imports is known.
type intent struct {
	file *model.File
	source.Span
	text []Piece
	// removes is an entry to delete, and addsTo a holder that gets the text as an entry. Their edits
	// are worked out last, since each comma depends on what else happens to the holder.
	removes, addsTo *model.Node
}

// Piece is plain text, or a qualified name that may need an import.
type Piece struct {
	Text string
	name *name
}

func (c *Change) put(file *model.File, span source.Span, text ...Piece) {
	c.intents = append(c.intents, intent{file: file, Span: span, text: text})
	for _, outer := range file.Templates {
		quote := file.Text[outer.End-1 : outer.End]
		isWithin := outer.Start < span.Start && span.End < outer.End && !strings.HasSuffix(outer.Source(), quote+quote+quote)
		addsQuote := func(piece Piece) bool {
			return strings.Contains(piece.Text, quote) && !strings.Contains(file.Slice(span), quote)
		}
		if isWithin && strings.Contains(`"'`, quote) && slices.ContainsFunc(text, addsQuote) {
			c.refuse("a quote in the new code would end the surrounding string")
		}
	}
}

func (c *Change) replace(file *model.File, span source.Span, text string) {
	c.put(file, span, Piece{Text: text})
}

func (c *Change) insert(file *model.File, offset int, text ...Piece) {
	c.put(file, source.Span{Start: offset, End: offset}, text...)
}

func (c *Change) apply(file *model.File, edits ...source.Edit) {
	for _, edit := range edits {
		c.replace(file, edit.Span, edit.Text)
	}
}

// rewrite takes the edits that a writer makes of a node, or its reason for making none.
func (c *Change) rewrite(n *model.Node, write func(*model.Node) ([]source.Edit, error)) {
	edits, err := write(n)
	c.refusal = cmp.Or(err, c.refusal)
	c.apply(n.File, edits...)
}

// Add takes over the intents of another change.
func (c *Change) Add(other *Change) {
	c.intents = append(c.intents, other.intents...)
	c.refusal = cmp.Or(c.refusal, other.refusal)
}

// Refuse keeps the change from being made.
func (c *Change) Refuse(reason string) { c.refuse(reason) }

func (c *Change) refuse(reason string) { c.refusal = errors.New(reason) }

// Spans yields the places that the change touches, apart from imports.
func (c *Change) Spans(yield func(*model.File, source.Span) bool) {
	for _, intent := range c.intents {
		if !yield(intent.file, intent.Span) {
			return
		}
	}
}
