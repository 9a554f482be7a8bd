// Package yaml reads stack files, Pulumi YAML programs and plain YAML or JSON tables into the model.
package yaml

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

type reader struct {
	*model.Build
	anchors map[*yaml.Node]*model.Binding
	inCode  bool // "${...}" and "fn::" mean something
	scalars []source.Span
	depth   int
	tooDeep bool

	last       source.Position // so that one long line is not counted again for each node
	lastOffset int
}

// otherBreaks hides the characters that the YAML library counts as line ends, and editors do not.
var otherBreaks = strings.NewReplacer("\u0085", "?", "\u2028", "?", "\u2029", "?")

// Read builds the model of a YAML or JSON file. Aliases are followed by name, never expanded.
func Read(text *source.File) (*model.File, error) {
	r := &reader{Build: model.NewBuild(text, Traits), anchors: map[*yaml.Node]*model.Binding{}}
	var document yaml.Node
	err := yaml.NewDecoder(strings.NewReader(otherBreaks.Replace(strings.ToValidUTF8(text.Text, "?")))).Decode(&document)
	switch {
	case err != nil && strings.Contains(err.Error(), "exceeded max depth"):
		return nil, model.ErrTooDeep
	case err != nil && !errors.Is(err, io.EOF):
		line := 1
		_, _ = fmt.Sscanf(err.Error(), "yaml: line %d", &line) // the message itself may quote a secret
		r.Unread = []source.Span{{Start: r.LineSpan(line).Start, End: len(text.Text)}}
	case len(document.Content) > 0 && model.IsProjectFile(text.Path):
		r.Data = r.program(document.Content[0])
	case len(document.Content) > 0:
		r.Data = r.value(document.Content[0])
	}
	if r.tooDeep {
		return nil, model.ErrTooDeep
	}
	r.comments()
	return r.Finish(), nil
}

// start returns where a node's own text begins, after its anchor and tag.
func (r *reader) start(n *yaml.Node) int {
	if n.Line != r.last.Line || n.Column < r.last.Column {
		r.last, r.lastOffset = source.Position{Line: n.Line, Column: 1}, r.LineSpan(n.Line).Start
	}
	for ; r.last.Column < n.Column && r.lastOffset < len(r.Text); r.last.Column++ {
		_, size := utf8.DecodeRuneInString(r.Text[r.lastOffset:])
		r.lastOffset += size
	}
	rest := r.Text[r.lastOffset:]
	for strings.HasPrefix(rest, "&") || strings.HasPrefix(rest, "!") {
		end := strings.IndexAny(rest, " \t\r\n")
		if end < 0 {
			break
		}
		rest = strings.TrimLeft(rest[end:], " \t\r\n")
	}
	return len(r.Text) - len(rest)
}

func (r *reader) value(n *yaml.Node) *model.Node {
	start := r.start(n)
	if n.Kind == yaml.AliasNode {
		span := source.Span{Start: start, End: min(start+1+len(n.Value), len(r.Text))}
		if anchor := r.anchors[n.Alias]; anchor != nil {
			return r.New(model.Name, span, anchor.Name)
		}
		return r.New(model.Other, span, "")
	}
	if r.depth++; r.depth > model.MaxDepth {
		r.tooDeep, n = true, &yaml.Node{}
	}
	value := r.content(n, start)
	r.depth--
	if n.Anchor == "" {
		return value
	}
	reference := r.Temporary(value)(value.Span)
	r.anchors[n] = r.Current.Bindings[reference.Text]
	return reference
}

func (r *reader) content(n *yaml.Node, start int) *model.Node {
	switch n.Kind {
	case yaml.MappingNode:
		if len(n.Content) == 2 && n.Content[0].Value == "secure" {
			return r.New(model.Other, source.Span{Start: start, End: start}, "")
		}
		if r.inCode && len(n.Content) == 2 && strings.HasPrefix(strings.ToLower(n.Content[0].Value), "fn::") {
			return r.function(n.Content[0], n.Content[1])
		}
		return r.mapping(n, func(_ string, value *yaml.Node) *model.Node { return r.value(value) })
	case yaml.SequenceNode:
		list := r.New(model.List, source.Span{Start: start}, "")
		for _, item := range n.Content {
			list.Items = append(list.Items, r.value(item))
		}
		return r.closed(list, "]")
	}
	return r.scalar(n, start)
}

func (r *reader) mapping(n *yaml.Node, read func(key string, value *yaml.Node) *model.Node) *model.Node {
	object := r.New(model.Object, source.Span{Start: r.start(n)}, "")
	var merged []*model.Node
	for i := 0; i+1 < len(n.Content) && n.Kind == yaml.MappingNode; i += 2 {
		key := r.literal(n.Content[i], r.start(n.Content[i]))
		key.Kind, key.Text = model.String, n.Content[i].Value
		value := read(key.Text, n.Content[i+1])
		span := source.Span{Start: key.Start, End: max(key.End, value.End)}
		switch {
		case key.Text != "<<":
			object.Items = append(object.Items, r.Entry(span, key, value))
		case value.Kind == model.List:
			merged = append(merged, r.Over(model.Spread, span, "", r.Index(span, value, nil)))
		default:
			merged = append(merged, r.Over(model.Spread, span, "", value))
		}
	}
	object.Items = append(merged, object.Items...) // a merge never overrides a key, wherever it stands
	return r.closed(object, "}")
}

// closed ends a collection's span after its last item, or after its bracket.
func (r *reader) closed(n *model.Node, bracket string) *model.Node {
	n.End = n.Start
	for _, item := range n.Items {
		n.End = max(n.End, item.End)
	}
	if rest := r.Text[n.Start:]; strings.HasPrefix(rest, "{") || strings.HasPrefix(rest, "[") {
		n.End += strings.Index(r.Text[n.End:], bracket) + 1
	}
	return n
}

func (r *reader) scalar(n *yaml.Node, start int) *model.Node {
	literal := r.literal(n, start)
	if r.inCode && literal.Kind == model.String && strings.Contains(literal.Text, "${") {
		return r.interpolation(literal)
	}
	return literal
}

var scalarKinds = map[string]model.Kind{"!!int": model.Number, "!!float": model.Number, "!!bool": model.Bool, "!!null": model.Null}

func (r *reader) literal(n *yaml.Node, start int) *model.Node {
	literal := r.New(model.String, source.Span{Start: start, End: start}, n.Value)
	if kind, ok := scalarKinds[n.ShortTag()]; ok {
		literal.Kind, literal.Text = kind, strings.ToLower(n.Value)
	}
	quote := map[yaml.Style]string{yaml.DoubleQuotedStyle: `"`, yaml.SingleQuotedStyle: "'"}[n.Style&^yaml.TaggedStyle]
	if written := quote + n.Value + quote; strings.HasPrefix(r.Text[start:], written) {
		literal.End += len(written)
	} else {
		literal.End, literal.Flags = r.LineEnd(start), model.Verbatim
		for next := r.NextLine(start); n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 && next < len(r.Text); next = r.NextLine(next) {
			if !r.EndsLine(next) && len(r.Indent(next)) <= len(r.Indent(start)) {
				break
			}
			literal.End = r.LineEnd(next)
		}
	}
	if strings.Contains(n.Value, "#") {
		r.scalars = append(r.scalars, literal.Span)
	}
	return literal
}

func (r *reader) comments() {
	for i := 0; i < len(r.Text); i++ {
		for len(r.scalars) > 0 && r.scalars[0].Start <= i {
			i, r.scalars = max(i, r.scalars[0].End), r.scalars[1:]
		}
		if i < len(r.Text) && r.Text[i] == '#' && (i == 0 || strings.ContainsRune(" \t\n", rune(r.Text[i-1]))) {
			r.Comments = append(r.Comments, source.Span{Start: i, End: r.LineEnd(i)})
			i = r.LineEnd(i)
		}
	}
}
