package fixers

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
	"github.com/pulumi-migrate/pulumi-migrate/internal/splice"
)

// This file puts values in objects, where a language writes those with no type.

// Nested is an entry, and the keys of the objects that its value is to stand in, the first outermost.
type Nested struct {
	Entry *model.Node
	Keys  []string
}

// Nest gathers entries in one object under a key, where the first of them stands.
func (c *Change) Nest(key string, parts []Nested) {
	first := parts[0]
	file := first.Entry.File
	w := writerOf(file)
	isTaken := map[string]bool{first.Keys[0]: true}
	others := ""
	for _, part := range parts[1:] {
		value := file.Text[valueStart(part.Entry):part.Entry.End]
		if isTaken[part.Keys[0]] || strings.Contains(value, "\n") {
			c.refuse("its parts cannot be put side by side")
		}
		isTaken[part.Keys[0]] = true
		opening, _ := w.Enclosure(part.Entry, part.Keys[0])
		before, after := enclosures(part.Entry, part.Keys[1:])
		// It joins an object that is open already.
		others += ", " + strings.TrimLeft(opening, "{ ") + before + value + after
		c.RemoveEntry(part.Entry)
	}
	opening, closing := w.Enclosure(first.Entry, first.Keys[0])
	before, after := enclosures(first.Entry, first.Keys[1:])
	c.RenameKey(first.Entry, key)
	c.surroundValue(first.Entry, opening+before, after+others+closing)
}

// EncloseValue puts an entry's value in an object under a key.
func (c *Change) EncloseValue(entry *model.Node, key string) {
	opening, closing := writerOf(entry.File).Enclosure(entry, key)
	c.surroundValue(entry, opening, closing)
}

// enclosures returns what stands around a value that is in an object for each key.
func enclosures(at *model.Node, keys []string) (before, after string) {
	for _, key := range keys {
		opening, closing := writerOf(at.File).Enclosure(at, key)
		before += opening
		after = closing + after
	}
	return before, after
}

func (c *Change) surroundValue(entry *model.Node, before, after string) {
	if !entry.IsKeyed() || entry.Has(model.Computed) {
		c.refuse("the key is not written here")
		return
	}
	c.insert(entry.File, valueStart(entry), Piece{Text: before})
	c.insert(entry.File, entry.End, Piece{Text: after})
}

// valueStart is where an entry's value starts. The value's own span leaves out brackets and words such as await.
func valueStart(entry *model.Node) int {
	if entry.Has(model.Shorthand) {
		return entry.Start
	}
	separator := splice.NextToken(entry.File, entry.Key().End)
	return splice.NextToken(entry.File, separator+1)
}

// EncloseEach puts each element of a list, or each value of a map, in an object under a key.
// Unless tag is "", each object also has that string under tagKey.
func (c *Change) EncloseEach(container *model.Node, key, tagKey, tag string) {
	w := writerOf(container.File)
	opening, closing := w.Enclosure(container, key)
	if tag != "" {
		closing = ", " + w.EntryText(container, tagKey, splice.Literal{Text: tag}) + closing
	}
	for _, item := range container.Items {
		switch {
		case item.IsKeyed() && !item.Has(model.Shorthand):
			c.surroundValue(item, opening, closing)
		case isPlainElement(item):
			c.insert(item.File, item.Start, Piece{Text: opening})
			c.insert(item.File, item.End, Piece{Text: closing})
		default:
			c.refuse("not all of its elements are written out")
		}
	}
}

// isPlainElement reports whether a node is the whole of one element of a list.
func isPlainElement(n *model.Node) bool {
	file := n.File
	isFirstToken := splice.Follows(file, n.Start, "[") || splice.Follows(file, n.Start, ",")
	isLastToken := splice.Precedes(file, n.End, "]") || splice.Precedes(file, n.End, ",")
	return n.Parent.Is(model.List) && n.Kind != model.Spread && isFirstToken && isLastToken
}

// SplitHolder repeats a list's element, whose one entry is a list, for each value in that. Each copy
// has its value in an object: [{ks: [a, b]}] becomes [{k: {inner: a}}, {k: {inner: b}}].
// The caller renames the first key.
func (c *Change) SplitHolder(entry *model.Node, key, innerKey string) {
	file := entry.File
	holder := entry.Parent
	list := entry.Value()
	isBare := valueStart(entry) == list.Start && list.End == entry.End
	canRepeat := len(list.Items) == 1 || isPlainElement(holder)
	if !isBare || !canRepeat || len(splice.CommentsIn(file, holder.Span)) > 0 {
		c.refuse("it is not written plainly")
		return
	}
	opening, closing := writerOf(file).Enclosure(entry, innerKey)
	// A key may be written in quotes, which stay.
	head := file.Text[holder.Start:entry.Start] + strings.Replace(file.Text[entry.Start:list.Start], entry.Text, key, 1)
	tail := file.Text[list.End:holder.End]

	gap := source.Span{Start: list.Start}
	text := opening
	for _, element := range list.Items {
		if !isPlainElement(element) {
			c.refuse("not all of its elements are written out")
		}
		gap.End = element.Start
		c.replace(file, gap, text)
		gap.Start = element.End
		text = closing + tail + jointBefore(holder) + head + opening
	}
	gap.End = list.End
	c.replace(file, gap, closing)
}

// JoinLists makes the elements of an entry's list follow those of the entry right before it.
func (c *Change) JoinLists(first, second *model.Node) {
	file := first.File
	elements := first.Value().Items
	last, next := elements[len(elements)-1], second.Value().Items[0]
	isNeighbour := first.Parent == second.Parent && splice.NextToken(file, splice.CommaAfter(file, first.End)) == second.Start
	isBare := first.Value().End == first.End && valueStart(second) == second.Value().Start
	if !isNeighbour || !isBare || !isPlainElement(last) || !isPlainElement(next) {
		c.refuse("the lists are not written one after the other")
		return
	}
	c.replace(file, source.Span{Start: last.End, End: next.Start}, jointBefore(next))
}

// jointBefore returns the comma and the space that lead to an element, on a line of its own if it has one.
func jointBefore(element *model.Node) string {
	file := element.File
	if file.StartsLine(element.Start) {
		return "," + file.Newline(element.Start) + file.Indent(element.Start)
	}
	return ", "
}
