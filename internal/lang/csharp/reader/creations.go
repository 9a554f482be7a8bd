package reader

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/syntax"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// creation reads `new T(arguments) { initializer }`, of which each part may be left out.
func (r *reader) creation(n syntax.Node) *model.Node {
	initializer := n.Find("initializer_expression")
	made := r.constructed(n, initializer.Exists())
	if len(initializer.Children()) == 0 {
		return made
	}
	// The initializer decides between a map and a list, and gives the value a text of its own.
	contents := r.initializer(initializer)
	made.Kind = contents.Kind
	made.Flags = 0
	made.Items = append(made.Items, contents.DetachItems()...)
	return made
}

// constructed reads what a creation makes before its initializer runs.
func (r *reader) constructed(n syntax.Node, hasInitializer bool) *model.Node {
	typ := n.Field("type").Optional(r.expression)
	r.NoteType(typ)
	list := n.Find("argument_list")
	if isNamedGeneric(typ) {
		return r.Collection(n.Span(), typ, list.Map(r.argumentValue))
	}
	isPlainData := hasInitializer || typ == nil || strings.HasSuffix(typ.Text, "Args")
	if isPlainData && len(list.Children()) == 0 {
		return r.Over(model.Object, n.Span(), "", typ)
	}
	if typ == nil {
		typ = r.Opaque(n.Span()).With(model.Implicit) // until targetTyped knows better
	}
	call := r.call(n, typ, list)
	if !hasInitializer {
		return call
	}
	return r.New(model.Object, n.Span(), "", r.Spread(n.Span(), call))
}

func (r *reader) initializer(n syntax.Node) *model.Node {
	contents := r.New(model.Object, n.Span(), "")
	contents.Items = n.Map(r.initializerItem)
	if slices.ContainsFunc(contents.Items, func(item *model.Node) bool { return item.Kind != model.Entry }) {
		contents.Kind = model.List
	}
	return contents
}

// initializerItem reads an entry of an object or a dictionary, or an element of a list.
func (r *reader) initializerItem(n syntax.Node) *model.Node {
	left := n.Field("left")
	switch {
	case n.Type() == "assignment_expression" && left.Type() == "identifier": // Name = value
		return r.Entry(n.Span(), r.Key(left.Span()), r.expression(n.Field("right")))
	case n.Type() == "assignment_expression": // ["key"] = value
		return r.Entry(n.Span(), r.argumentValue(left.Child(0)), r.expression(n.Field("right")))
	case n.Type() == "initializer_expression" && len(n.Children()) == 2: // { "key", value }
		return r.Entry(n.Span(), r.expression(n.Child(0)), r.expression(n.Child(1)))
	}
	return r.expression(n)
}
