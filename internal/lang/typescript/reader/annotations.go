package reader

import (
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/syntax"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

func (r *reader) annotation(n syntax.Node) *model.Node {
	return r.typeNode(n).With(model.InType)
}

func (r *reader) typeNode(n syntax.Node) *model.Node {
	span := n.Span()
	switch n.Type() {
	case "type_annotation", "parenthesized_type", "readonly_type":
		return r.annotation(n.Child(0))
	case "type_query":
		// A type that is taken from a value changes with that value.
		return r.New(model.Other, span, "typeof", r.expression(n.Child(0)))
	case "literal_type":
		return r.expression(n.Child(0))
	case "call_expression": // import("m")
		return r.expression(n)
	case "type_identifier", "predefined_type", "identifier":
		return r.Name(span)
	case "nested_type_identifier", "nested_identifier", "member_expression":
		return r.Over(model.Member, span, n.Child(-1).Text(), r.annotation(n.Child(0)))
	case "generic_type":
		return r.Over(model.Generic, span, "", r.annotation(n.Field("name")), n.Field("type_arguments").Map(r.annotation)...)
	case "array_type":
		return r.New(model.Generic, span, "list", r.annotation(n.Child(0)))
	case "union_type", "intersection_type":
		return r.New(model.Choice, span, "", n.Map(r.annotation)...)
	case "object_type":
		signature := n.Child(0)
		if signature.Type() == "index_signature" && len(n.Children()) == 1 { // {[key: K]: V}
			key := r.annotation(signature.Field("index_type"))
			return r.New(model.Generic, span, "map", key, r.annotation(signature.Field("type")))
		}
		return r.members(n, "").With(model.Implicit)
	case "tuple_type":
		return r.New(model.Generic, span, "tuple", n.Map(r.annotation)...)
	}
	return r.Opaque(span, n.Map(r.annotation)...)
}
