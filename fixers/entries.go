package fixers

import (
	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
	"github.com/pulumi-migrate/pulumi-migrate/internal/splice"
)

// RenameKey gives an entry another key.
func (c *Change) RenameKey(entry *model.Node, key string) {
	switch {
	case entry.Key() == nil || entry.Has(model.Computed):
		c.refuse("the key is not written here")
	case entry.Has(model.Shorthand):
		c.insert(entry.File, entry.Start, Piece{Text: key + ": "})
	default:
		c.SetString(entry.Key(), key)
	}
}

// NestEntry gives an entry another key, and puts its value in an object for each of the inner keys.
func (c *Change) NestEntry(entry *model.Node, key string, innerKeys []string) {
	if entry.Key() == nil || entry.Has(model.Computed) {
		c.refuse("the key is not written here")
		return
	}
	file := entry.File
	var before, after string
	for _, inner := range innerKeys {
		opening, closing := writerOf(file).Enclosure(entry, inner)
		before += opening
		after = closing + after
	}
	c.insert(file, entry.End, Piece{Text: after})
	if entry.Has(model.Shorthand) {
		c.insert(file, entry.Start, Piece{Text: key + ": " + before})
		return
	}
	c.SetString(entry.Key(), key)
	// The value's own span leaves out brackets and words such as await.
	separator := splice.NextToken(file, entry.Key().End)
	c.insert(file, splice.NextToken(file, separator+1), Piece{Text: before})
}

// RemoveEntry deletes an entry and keeps its comments.
func (c *Change) RemoveEntry(entry *model.Node) {
	if entry.Has(model.Partial) || entry.Parent == nil {
		c.refuse("it is set by a statement of its own")
		return
	}
	c.intents = append(c.intents, intent{file: entry.File, Span: entry.Span, removes: entry})
}

// AddEntry sets a property to a string, a number, or true or false, after the last entry of a literal or a call.
func (c *Change) AddEntry(holder *model.Node, property *catalog.Property, value string) {
	file := holder.File
	isEmpty := len(holder.Items) == 0
	hasBraces := splice.IsAt(file, holder.End-1, "}")
	if isEmpty && !hasBraces || holder.Has(model.Implicit|model.Partial) {
		c.refuse("there is no list of inputs to add it to")
		return
	}
	if property.Shape == catalog.Number && file.Traits.IsCompiled {
		c.refuse("no catalog says which type of number it takes")
		return
	}
	w := writerOf(file)
	literal := splice.Literal{Text: value, IsBool: property.Shape == catalog.Bool, IsNumber: property.Shape == catalog.Number}
	text := w.EntryText(holder, spelling.Key(file.Language, property), literal)
	if isEmpty {
		c.insert(file, holder.End-1, Piece{Text: text})
		return
	}
	end := splice.LastItemEnd(holder)
	c.intents = append(c.intents, intent{file: file, Span: source.Span{Start: end, End: end}, text: []Piece{{Text: text}}, addsTo: holder})
}
