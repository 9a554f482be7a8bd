package reader

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/syntax"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

func (r *reader) declare(name syntax.Node) *model.Binding {
	binding := r.Declare(name.Span())
	// A name may be declared twice, as a type and as a value. One export is enough.
	wasExported := len(binding.Defs) > 0 && !binding.Private
	isExported := r.exporting || wasExported
	binding.Private = binding.IsGlobal() && !isExported
	return binding
}

// A binder gives one name of a pattern its part of the value.
type binder func(name syntax.Node, value *model.Node)

// declaring returns a binder that declares each name, with a type if there is one.
func (r *reader) declaring(annotation *model.Node) binder {
	return func(name syntax.Node, value *model.Node) { r.Define(r.Annotate(r.declare(name), annotation), value) }
}

// assign is the binder for names that are declared elsewhere.
func (r *reader) assign(name syntax.Node, value *model.Node) { r.Assign(r.target(name), value) }

// target reads what is assigned to. A cast around it is left out, since the model passes a cast value through a variable of its own.
func (r *reader) target(n syntax.Node) *model.Node {
	switch n.Type() {
	case "parenthesized_expression", "non_null_expression", "as_expression", "satisfies_expression":
		return r.target(n.Child(0))
	case "type_assertion":
		return r.target(n.Child(1))
	}
	return r.expression(n)
}

// hoisted reads a var, which belongs to the function and not to the block.
func (r *reader) hoisted(read func()) {
	block := r.Current
	r.Current = block.Function()
	read()
	r.Current = block
}

func (r *reader) variable(n syntax.Node) {
	annotation := n.Field("type").Optional(r.annotation)
	value := r.typed(n.Field("value").Optional(r.expression), n.Field("type"))
	if n.Parent().Type() == "variable_declaration" {
		r.hoisted(func() { r.declarator(n, annotation, value) })
	} else {
		r.declarator(n, annotation, value)
	}
}

func (r *reader) declarator(n syntax.Node, annotation, value *model.Node) {
	name := n.Field("name")
	switch {
	case value == nil:
		r.Annotate(r.declare(name), annotation)
	case value.Is(model.Import) && name.Type() == "identifier": // const x = require("m")
		r.Import(model.ImportDecl{
			Statement: n.Parent().Span(), Item: n.Span(), Value: value, Binding: r.declare(name), Aliased: true,
		})
	default:
		r.bindAnnotated(name, value, annotation)
	}
}

func (r *reader) bindAnnotated(pattern syntax.Node, value, annotation *model.Node) {
	if pattern.Type() != "identifier" && annotation != nil {
		// The type is that of the whole, and not of each name.
		r.bind(pattern, r.Cast(value.Span, value, annotation), r.declaring(nil))
		return
	}
	r.bind(pattern, value, r.declaring(annotation))
}

// bind takes value apart by a pattern, and hands each name with its part to leaf.
func (r *reader) bind(pattern syntax.Node, value *model.Node, leaf binder) {
	switch pattern.Type() {
	case "":
		return // catch with no parameter
	case "object_pattern":
		whole := r.Temporary(value)
		for _, part := range pattern.Children() {
			r.bindProperty(part, whole(part.Span()), leaf)
			if part.Type() == "rest_pattern" { // it gets the keys that the pattern does not spell
				r.Spelled = append(r.Spelled, pattern.Span())
				r.leaveOut(pattern, whole)
			}
		}
	case "array_pattern":
		r.bindElements(pattern, r.Temporary(value), leaf)
	case "assignment_pattern", "object_assignment_pattern":
		r.bind(pattern.Field("left"), r.Binary(pattern.Span(), "??", value, r.expression(pattern.Field("right"))), leaf)
	default:
		leaf(pattern, value)
	}
}

// leaveOut records that the keys which a pattern spells are missing from its rest, as if they were deleted.
func (r *reader) leaveOut(pattern syntax.Node, whole func(source.Span) *model.Node) {
	for _, part := range pattern.Children() {
		key := part
		for _, field := range []string{"key", "left"} {
			if part.Field(field).Exists() {
				key = part.Field(field)
			}
		}
		if part.Type() != "rest_pattern" {
			member := r.Over(model.Member, key.Span(), strings.Trim(key.Text(), `"'`), whole(key.Span())).With(model.Implicit)
			r.New(model.Other, key.Span(), model.Deletion, member)
		}
	}
}

func (r *reader) bindProperty(part syntax.Node, whole *model.Node, leaf binder) {
	key := part.Field("key")
	switch {
	case part.Type() == "rest_pattern":
		r.bind(part.Child(0), whole, leaf)
	case key.Type() == "computed_property_name":
		r.bind(part.Field("value"), r.Index(key.Span(), whole, r.expression(key)), leaf)
	case key.Exists():
		r.bind(part.Field("value"), r.Over(model.Member, key.Span(), strings.Trim(key.Text(), `"'`), whole), leaf)
	default:
		name := part
		if part.Type() == "object_assignment_pattern" {
			name = part.Field("left")
		}
		r.bind(part, r.Over(model.Member, name.Span(), name.Text(), whole).With(model.Shorthand), leaf)
	}
}

func (r *reader) bindElements(pattern syntax.Node, whole func(source.Span) *model.Node, leaf binder) {
	position := 0
	for part := range pattern.Tokens() {
		span := part.Span()
		switch part.Type() {
		case "[", "]", "comment":
			continue
		case ",":
			position++ // commas count, since a pattern may have holes
		case "rest_pattern":
			rest := r.New(model.List, span, "", r.Spread(span, whole(span)))
			r.bind(part.Child(0), rest.With(model.Implicit), leaf)
		default:
			r.bind(part, r.Position(span, whole(span), position), leaf)
		}
	}
}
