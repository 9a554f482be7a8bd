// Package fixers turns what rules intend into byte edits, in each language's syntax.
// Its functions take internal types: it is no API for other modules.
package fixers

import (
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
}

// Piece is plain text, or a qualified name that may need an import.
type Piece struct {
	Text string
	name *name
}

func (c *Change) put(file *model.File, span source.Span, text ...Piece) {
	c.intents = append(c.intents, intent{file, span, text})
}

func (c *Change) replace(file *model.File, span source.Span, text string) {
	c.put(file, span, Piece{Text: text})
}

func (c *Change) insert(file *model.File, offset int, text string) {
	c.replace(file, source.Span{Start: offset, End: offset}, text)
}

func (c *Change) apply(file *model.File, edits ...source.Edit) {
	for _, edit := range edits {
		c.replace(file, edit.Span, edit.Text)
	}
}

func (c *Change) refuse(reason string) { c.refusal = errors.New(reason) }

// Spans yields the places that the change touches, apart from imports.
func (c *Change) Spans(yield func(*model.File, source.Span) bool) {
	for _, intent := range c.intents {
		if !yield(intent.file, intent.Span) {
			return
		}
	}
}

// Resolve returns the merged edits that carry out all the changes, or why that cannot be done.
func Resolve(changes ...*Change) (map[*model.File][]source.Edit, error) {
	intents := map[*model.File][]intent{}
	for _, change := range changes {
		if change.refusal != nil {
			return nil, change.refusal
		}
		for _, intent := range change.intents {
			intents[intent.file] = append(intents[intent.file], intent)
		}
	}
	edits := map[*model.File][]source.Edit{}
	for file, list := range intents {
		var err error
		if edits[file], err = resolveFile(file, list); err != nil {
			return nil, err
		}
	}
	return edits, nil
}

func resolveFile(file *model.File, intents []intent) ([]source.Edit, error) {
	imports := newImporter(file, intents)
	var edits []source.Edit
	for _, intent := range intents {
		text := ""
		for _, piece := range intent.text {
			if text += piece.Text; piece.name != nil {
				spelled, err := imports.spell(piece.name)
				if err != nil {
					return nil, err
				}
				text += spelled
			}
		}
		if text != file.Slice(intent.Span) {
			edits = append(edits, source.Replace(intent.Span, text))
		}
	}
	merged, ok := source.Merge(append(edits, imports.edits()...))
	if !ok {
		return nil, errors.New("its edits overlap")
	}
	if dropsComment(file, merged) {
		return nil, errors.New("a comment is in the way")
	}
	return merged, nil
}

func dropsComment(file *model.File, edits []source.Edit) bool {
	after := ""
	for _, edit := range edits {
		for _, comment := range commentsIn(file, edit.Span) {
			if after == "" {
				after = source.Apply(file.Text, edits)
			}
			if text := strings.TrimSpace(file.Slice(comment)); strings.Count(after, text) < strings.Count(file.Text, text) {
				return true
			}
		}
	}
	return false
}

// commentsIn returns the comments that overlap a span.
func commentsIn(file *model.File, span source.Span) []source.Span {
	from, _ := slices.BinarySearchFunc(file.Comments, span.Start+1, func(comment source.Span, offset int) int { return comment.End - offset })
	to := from
	for to < len(file.Comments) && file.Comments[to].Start < span.End {
		to++
	}
	return file.Comments[from:to]
}
