package fixers

import (
	"cmp"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// SetString gives a string literal other text, in the same quotes. The text needs no escapes.
func (c *Change) SetString(n *model.Node, text string) {
	at := strings.LastIndex(n.Source(), n.Text)
	if at < 0 || n.Text == "" {
		c.refuse("the string is not written plainly")
		return
	}
	c.replace(n.File, source.Span{Start: n.Start + at, End: n.Start + at + len(n.Text)}, text)
}

// ToString puts a string literal in the place of any value.
func (c *Change) ToString(n *model.Node, text string) { c.replace(n.File, n.Span, quoted(n, text)) }

// SetWord replaces a name, or the last part of a dotted one.
func (c *Change) SetWord(n *model.Node, word string) {
	if n.Has(model.Shorthand) {
		word += ": " + n.Text
	}
	c.replace(n.File, n.NameSpan(), word)
}

// Append adds text after a node.
func (c *Change) Append(n *model.Node, text string) { c.insert(n.File, n.End, text) }

// quoted writes a string in the file's style, or in the quotes that an f-string around at leaves free.
func quoted(at *model.Node, text string) string {
	quote := at.File.Quote
	if outer := formatString(at); outer != nil && strings.HasSuffix(outer.Source(), quote) {
		quote = strings.Trim(`"'`, quote)
	}
	return quote + text + quote
}

// RenameKey gives an entry another key.
func (c *Change) RenameKey(entry *model.Node, key string) {
	switch {
	case entry.Y == nil || entry.Has(model.Computed):
		c.refuse("the key is not written here")
	case entry.Has(model.Shorthand):
		c.insert(entry.File, entry.Start, key+": ")
	default:
		c.SetString(entry.Y, key)
	}
}

// RemoveEntry deletes an entry and keeps its comments.
func (c *Change) RemoveEntry(entry *model.Node) {
	file := entry.File
	switch {
	case entry.Has(model.Partial) || entry.Parent == nil:
		c.refuse("it is set by a statement of its own")
	case file.Language == model.Go:
		c.removeGoField(entry)
	case entry.Has(model.Builder), isBlockYAML(entry.Parent) && file.StartsLine(entry.Start):
		c.apply(file, erase(file, entry.Span))
	case isBlockYAML(entry.Parent):
		c.apply(file, source.Delete(entry.Start, nextToken(file, entry.End)))
	default:
		c.apply(file, removeItems(file, spans(entry.Parent.Items), []source.Span{entry.Span})...)
	}
}

// AddEntry sets a property to a string, or to true or false, after the last entry of a literal or a call.
func (c *Change) AddEntry(holder *model.Node, property *catalog.Property, value string) {
	file := holder.File
	if len(holder.Items) == 0 && !isAt(file, holder.End-1, "}") || holder.Has(model.Implicit|model.Partial) {
		c.refuse("there is no list of inputs to add it to")
		return
	}
	text := entryText(holder, property, value)
	if len(holder.Items) == 0 {
		c.insert(file, holder.End-1, text)
		return
	}
	last := holder.Items[len(holder.Items)-1]
	end, separator := last.End, ","
	for last.Y == nil && isAt(file, nextToken(file, end), ")") && nextToken(file, end) < holder.End-1 {
		end = nextToken(file, end) + 1 // the model leaves out a value's parentheses
	}
	indent := file.Indent(last.Start)
	switch {
	case isBlockYAML(holder):
		c.insert(file, file.LineEnd(end), file.Newline(end)+strings.Repeat(" ", last.Start-file.LineStart(last.Start))+text)
		return
	case holder.Has(model.Builder):
		separator = ""
	}
	comma := commaAfter(file, end)
	switch {
	case file.StartsLine(last.Start) && nextToken(file, comma) >= file.LineEnd(comma):
		if comma == end {
			c.insert(file, end, separator)
			separator = ""
		}
		c.insert(file, file.LineEnd(comma), file.Newline(end)+indent+text+separator)
	case file.StartsLine(last.Start):
		c.insert(file, end, separator+file.Newline(end)+indent+text)
	case file.Language == model.Java:
		c.insert(file, end, text)
	case holder.Has(model.Builder):
		c.insert(file, end, "; "+text)
	default:
		c.insert(file, end, ", "+text)
	}
}

func entryText(holder *model.Node, property *catalog.Property, value string) string {
	language := holder.File.Language
	key, literal := spelling.Key(language, property), value
	if property.Shape != catalog.Bool {
		literal = quoted(holder, value)
	} else if language == model.Python {
		literal = catalog.Title(value)
	}
	switch {
	case language == model.Python && holder.Kind == model.Call:
		return key + "=" + literal
	case language == model.Python:
		key = quoted(holder, key)
	case language == model.Go:
		literal = cmp.Or(goPackageName(holder.File), "pulumi") + "." + catalog.Title(string(property.Shape)) + "(" + literal + ")"
	case language == model.Java:
		return "." + key + "(" + literal + ")"
	case language == model.Kotlin && holder.Has(model.Builder):
		return key + "(" + literal + ")"
	case language == model.Kotlin, language == model.CSharp:
		return key + " = " + literal
	}
	return key + ": " + literal
}

// Wrap makes a literal the one element of a list.
func (c *Change) Wrap(value *model.Node) {
	switch file := value.File; {
	case value.Has(model.Builder): // setters take one element in the place of a list
	case file.Language == model.Go:
		c.wrapGo(value)
	case isBlockYAML(value):
		c.wrapYAML(value)
	case file.Language == model.CSharp:
		c.insert(file, value.Start, "{ ")
		c.insert(file, value.End, " }")
	default:
		c.insert(file, value.Start, "[")
		c.insert(file, value.End, "]")
	}
}

// Unwrap puts a list's one element in its place.
func (c *Change) Unwrap(list *model.Node) {
	file, element := list.File, list.Items[0]
	switch {
	case file.Language == model.Go:
		c.unwrapGo(list)
	case isBlockYAML(list):
		c.unwrapYAML(list)
	case file.StartsLine(element.Start) && file.EndsLine(previousToken(file, element.Start)):
		c.apply(file, source.Delete(list.Start, element.Start), source.Delete(element.End, list.End))
		c.apply(file, dedent(file, element.Span, file.Indent(list.Start), file.Indent(element.Start))...)
	default:
		c.apply(file, source.Delete(list.Start, element.Start), source.Delete(element.End, list.End))
	}
}
