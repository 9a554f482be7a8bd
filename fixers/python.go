package fixers

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// formatString returns the innermost f-string that n is written in, or nil.
func formatString(n *model.Node) (inner *model.Node) {
	if n.File.Language != model.Python {
		return nil
	}
	for _, text := range n.File.Templates {
		if text != n && text.Contains(n.Span) && text.Items[0].Start > text.Start && (inner == nil || inner.Contains(text.Span)) {
			inner = text
		}
	}
	return inner
}

// ToDict turns a call with keyword arguments into a dict literal, without those that are None.
func (c *Change) ToDict(call *model.Node) {
	file := call.File
	opening, closing := "{", "}"
	if outer := formatString(call); outer != nil {
		if formatString(outer) != nil {
			c.refuse("nested f-strings leave no quotes for its keys")
		}
		// Doubled braces would be literal ones.
		if isAt(file, call.Start-1, "{") {
			opening = " {"
		}
		if isAt(file, call.End, "}") {
			closing = "} "
		}
	}
	c.replace(file, source.Span{Start: call.Start, End: call.Y.Start + 1}, opening)
	c.replace(file, source.Span{Start: call.End - 1, End: call.End}, closing)
	var dropped []source.Span
	for _, item := range call.Items {
		switch {
		case item.Kind == model.Spread:
		case item.X.Is(model.Null):
			dropped = append(dropped, item.Span)
		default:
			equals := nextToken(file, item.Y.End)
			sign, colon := source.Span{Start: max(item.Y.End, beforeBlanks(file, equals)), End: afterBlanks(file, equals+1)}, ": "
			if nextToken(file, sign.End) != sign.End {
				sign.End, colon = equals+1, ":"
			}
			c.replace(file, item.Y.Span, quoted(call, item.Text))
			c.replace(file, sign, colon)
		}
	}
	c.apply(file, removeItems(file, spans(call.Items), dropped)...)
}

// Flatten passes the keywords of an argument that is a call to the call around it.
// A positional argument after it becomes opts.
func (c *Change) Flatten(argument *model.Node) {
	file, inner, outer := argument.File, argument.X, argument.Parent
	if argument.End != inner.End || !isAt(file, previousToken(file, argument.Start)-1, ",") {
		c.refuse("it is not written as a plain argument")
		return
	}
	following := outer.Items[slices.Index(outer.Items, argument)+1:]
	if len(following) > 0 && following[0].Kind == model.Entry && following[0].Y == nil {
		c.insert(file, nextToken(file, commaAfter(file, inner.End)), "opts=")
	}
	if len(inner.Items) == 0 {
		c.apply(file, removeItems(file, spans(outer.Items), []source.Span{argument.Span})...)
		return
	}
	opener := source.Span{Start: argument.Start, End: inner.Y.Start + 1}
	closer := source.Span{Start: inner.End - 1, End: commaAfter(file, inner.End)}
	last := previousToken(file, closer.Start)
	hasComma, ownLine := isAt(file, last-1, ","), file.StartsLine(closer.Start)
	switch {
	case hasComma || closer.End == inner.End:
	case ownLine:
		c.insert(file, last, ",")
	default:
		closer.End = inner.End
	}
	edits := unnest(file, opener, closer)
	if next := afterBlanks(file, closer.End); ownLine && len(following) > 0 && next == nextToken(file, next) && !file.StartsLine(opener.Start) {
		edits[1] = source.Replace(source.Span{Start: file.LineStart(closer.Start), End: next}, file.Indent(inner.Items[0].Start))
	}
	c.apply(file, edits...)
}

// Annotate gives the target of an assignment a type.
func (c *Change) Annotate(target *model.Node, annotation ...Piece) {
	c.put(target.File, source.Span{Start: target.End, End: target.End}, append([]Piece{{Text: ": "}}, annotation...)...)
}

// Widen turns a generic type of one argument into the union of that argument and another type.
func (c *Change) Widen(generic *model.Node, other Piece) {
	file, argument, quote := generic.File, generic.Items[0], ""
	if argument.Has(model.Quoted) && strings.ContainsAny(file.Text[argument.End:argument.End+1], `"'`) {
		quote = file.Text[argument.End : argument.End+1]
	}
	end := argument.End + len(quote)
	c.Set(generic.X, Library(generic, "typing", "Union"))
	c.put(file, source.Span{Start: end, End: end}, Piece{Text: ", " + quote}, other, Piece{Text: quote})
}
