package yaml

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// program reads Pulumi.yaml: settings as data, and resources and variables as code.
func (r *reader) program(root *yaml.Node) *model.Node {
	data := r.section(root)
	for n := range r.All(model.Name) {
		if r.Lookup(n.Scope, n.Text, n.Start) == nil && n.Scope.Parent == nil && n.Text != "pulumi" {
			n.Kind = model.Config
		}
	}
	return data
}

func (r *reader) section(n *yaml.Node) *model.Node {
	return r.mapping(n, func(key string, value *yaml.Node) *model.Node {
		r.inCode = slices.Contains([]string{"resources", "variables", "outputs", "components"}, key)
		if !r.inCode {
			return r.value(value)
		}
		for i := 0; i+1 < len(value.Content) && value.Kind == yaml.MappingNode; i += 2 {
			name := r.literal(value.Content[i], r.start(value.Content[i]))
			switch body := value.Content[i+1]; key {
			case "resources":
				r.Define(r.DeclareAs(name.Text, name.Span), r.resource(name, body))
			case "variables":
				r.Define(r.DeclareAs(name.Text, name.Span), r.value(body))
			case "components":
				r.InScope(name.Span, func() { r.section(body) })
			default:
				r.value(body)
			}
		}
		return r.New(model.Other, source.Span{}, "")
	})
}

// parts reads a mapping whose values the caller arranges anew.
func (r *reader) parts(n *yaml.Node) (map[string]*model.Node, source.Span) {
	object := r.mapping(n, func(_ string, value *yaml.Node) *model.Node { return r.value(value) })
	parts := map[string]*model.Node{}
	for _, entry := range object.Items {
		parts[entry.Text] = entry.X
		entry.Kind, entry.X = model.Other, nil
	}
	object.Kind = model.Other
	return parts, object.Span
}

func (r *reader) resource(name *model.Node, body *yaml.Node) *model.Node {
	parts, span := r.parts(body)
	empty := func() *model.Node {
		return r.New(model.Object, source.Span{Start: span.End, End: span.End}, "").With(model.Implicit)
	}
	if parts["get"] == nil {
		return r.call(span, r.token(parts["type"], span), cmp.Or(parts["name"], name), cmp.Or(parts["properties"], empty()), cmp.Or(parts["options"], empty()))
	}
	callee := r.token(parts["type"], span)
	state := r.Over(model.Member, span, "state", parts["get"]).With(model.Implicit)
	return r.call(span, r.Over(model.Member, callee.Span, "get", callee).With(model.Implicit), name, empty(), state)
}

func (r *reader) token(n *model.Node, fallback source.Span) *model.Node {
	if !n.Is(model.String) {
		return r.New(model.Other, fallback, "")
	}
	n.Kind = model.Import
	return n
}

func (r *reader) call(span source.Span, callee *model.Node, values ...*model.Node) *model.Node {
	for i, value := range values {
		values[i] = r.Positional(value)
	}
	return r.Call(span, callee, span, values)
}

func (r *reader) function(key, body *yaml.Node) *model.Node {
	name := r.literal(key, r.start(key))
	switch function := name.Text[len("fn::"):]; {
	case strings.EqualFold(function, "secret"):
		return r.value(body)
	case strings.EqualFold(function, "invoke"):
		parts, span := r.parts(body)
		arguments := cmp.Or(parts["arguments"], parts["Arguments"], r.New(model.Object, span, "").With(model.Implicit))
		call := r.call(span, r.token(cmp.Or(parts["function"], parts["Function"]), span), arguments)
		if result := cmp.Or(parts["return"], parts["Return"]); result.Is(model.String) {
			result.Kind, result.X = model.Member, call
			return result
		}
		return call
	case strings.Contains(function, ":"):
		name.Text, name.Start = function, min(name.Start+len("fn::"), name.End)
		arguments := r.value(body)
		return r.call(source.Span{Start: name.Start, End: max(name.End, arguments.End)}, r.token(name, name.Span), arguments)
	}
	arguments := r.value(body)
	return r.New(model.Other, source.Span{Start: name.Start, End: max(name.End, arguments.End)}, "", arguments)
}

func (r *reader) interpolation(text *model.Node) *model.Node {
	written := text.Source()
	for at := 0; ; {
		open := strings.Index(written[at:], "${")
		length := strings.IndexByte(written[at+max(open, 0):], '}')
		if open < 0 || length < 0 {
			break
		}
		open += at
		at = open + length
		if open == 0 || written[open-1] != '$' {
			text.Items = append(text.Items, r.reference(source.Span{Start: text.Start + open + 2, End: text.Start + at}))
		}
	}
	text.Kind = model.Template
	if len(text.Items) == 1 && text.Text == "${"+text.Items[0].Source()+"}" {
		text.Kind = model.Choice
	}
	return text
}

// reference reads a.b[0]["c"].
func (r *reader) reference(span source.Span) *model.Node {
	var n *model.Node
	for at, parts := span.Start, 0; at < span.End && parts < model.MaxDepth; parts++ {
		rest := r.Text[at:span.End]
		word := rest[:strings.IndexAny(rest[1:]+".", ".[")+1]
		if rest[0] == '[' {
			word = rest[:min(strings.IndexByte(rest+"]", ']')+1, len(rest))]
		}
		at += len(word)
		switch upTo := (source.Span{Start: span.Start, End: at}); {
		case n == nil:
			n = r.New(model.Name, upTo, word)
		case word[0] == '[':
			n = r.Index(upTo, n, r.New(model.String, upTo, strings.Trim(word, `[]"`)).With(model.Verbatim))
		default:
			n = r.Over(model.Member, upTo, word[1:], n)
		}
	}
	return cmp.Or(n, r.New(model.Other, span, ""))
}
