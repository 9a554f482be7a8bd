package manifest

import (
	"errors"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

func parseTOML(file *source.File) (*value, *Problem) {
	root := &value{file: file}
	table := root
	problem := eachExpression(file, func(expression *unstable.Node) {
		switch expression.Kind {
		case unstable.Table:
			table = root.descend(expression)
		case unstable.ArrayTable:
			list := root.descend(expression)
			table = &value{file: file, span: list.span}
			list.items = append(list.items, table)
		default:
			table.descend(expression).fill(expression.Value())
		}
	})
	if problem != nil {
		return nil, problem
	}
	return root, nil
}

// eachExpression visits the headers and the key-value pairs of a file. A node is valid only during its visit.
func eachExpression(file *source.File, visit func(*unstable.Node)) *Problem {
	var parser unstable.Parser
	parser.Reset([]byte(file.Text))
	for parser.NextExpression() {
		visit(parser.Expression())
	}
	if parser.Error() == nil {
		return nil
	}
	offset := len(file.Text) - 1
	syntax, ok := errors.AsType[*unstable.ParserError](parser.Error())
	if ok && len(syntax.Highlight) > 0 {
		offset = int(parser.Range(syntax.Highlight).Offset)
	}
	return invalid(file, offset, "TOML")
}

// descend returns the value that a dotted key names, and makes it if need be.
func (v *value) descend(expression *unstable.Node) *value {
	for keys := expression.Key(); keys.Next(); {
		// A key goes on in the last table of an array.
		last := len(v.items) - 1
		if last >= 0 && v.items[last].key == "" {
			v = v.items[last]
		}
		key := keys.Node()
		child := v.child(string(key.Data))
		if child == nil {
			child = &value{file: v.file, key: string(key.Data), span: tomlSpan(key)}
			v.items = append(v.items, child)
		}
		v = child
	}
	return v
}

func (v *value) fill(node *unstable.Node) {
	switch node.Kind {
	case unstable.InlineTable:
		for entries := node.Children(); entries.Next(); {
			v.descend(entries.Node()).fill(entries.Node().Value())
		}
	case unstable.Array:
		for elements := node.Children(); elements.Next(); {
			item := &value{file: v.file, span: v.span}
			item.fill(elements.Node())
			v.items = append(v.items, item)
		}
	default:
		v.isScalar = true
		v.text = string(node.Data)
		v.span = insideQuotes(v.file, tomlSpan(node), v.text)
	}
}

func tomlSpan(node *unstable.Node) source.Span {
	return source.Span{Start: int(node.Raw.Offset), End: int(node.Raw.Offset + node.Raw.Length)}
}

// insideQuotes narrows the span of a string to its text. With escapes, it is narrowed to
// as many bytes as the text has, so that what precedes the first escape can still be edited.
func insideQuotes(file *source.File, span source.Span, text string) source.Span {
	written := file.Slice(span)
	start := strings.Index(written, text)
	if start < 0 {
		start = len(written) - len(strings.TrimLeft(written, `"'`))
	}
	return source.Span{Start: span.Start + start, End: min(span.Start+start+len(text), span.End)}
}
