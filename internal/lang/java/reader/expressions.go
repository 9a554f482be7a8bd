package reader

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/jvm"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/syntax"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

func (r *reader) expression(n syntax.Node) *model.Node {
	span := n.Span()
	switch n.Type() {
	case "identifier", "type_identifier", "integral_type", "boolean_type", "floating_point_type":
		return r.Name(span)
	case "this":
		return r.This(span)
	case "super":
		if n.Parent().Type() == "field_access" {
			return r.This(span).With(model.Super)
		}
	case "string_literal":
		return r.New(model.String, span, strings.Trim(n.Text(), `"`))
	case "decimal_integer_literal", "decimal_floating_point_literal":
		return r.New(model.Number, span, n.Text())
	case "true", "false":
		return r.New(model.Bool, span, n.Type())
	case "null_literal":
		return r.New(model.Null, span, "")
	case "parenthesized_expression":
		return r.expression(n.Child(0))
	case "cast_expression":
		return r.Cast(span, r.expression(n.Field("value")), r.annotation(n.Field("type")))
	case "field_access", "scoped_type_identifier", "method_reference":
		return r.Over(model.Member, span, n.Child(-1).Text(), r.expression(n.Child(0)))
	case "generic_type":
		return r.Over(model.Generic, span, "", r.expression(n.Child(0)), n.Child(1).Map(r.annotation)...)
	case "array_type":
		return r.New(model.Generic, span, "list", r.expression(n.Field("element")))
	case "array_access":
		return r.Index(span, r.expression(n.Field("array")), r.expression(n.Field("index")))
	case "array_creation_expression":
		r.Opaque(span, lists.Map(n.FindAll("dimensions_expr"), r.expression)...)
		return r.New(model.List, span, "", n.Field("value").Map(r.expression)...)
	case "array_initializer":
		return r.New(model.List, span, "", n.Map(r.expression)...)
	case "method_invocation":
		return r.invocation(n)
	case "object_creation_expression":
		return r.creation(n)
	case "lambda_expression":
		return r.function(n)
	case "ternary_expression":
		condition := r.expression(n.Field("condition"))
		return r.Conditional(span, condition, r.expression(n.Field("consequence")), r.expression(n.Field("alternative")))
	case "binary_expression":
		return r.Binary(span, n.Field("operator").Type(), r.expression(n.Field("left")), r.expression(n.Field("right")))
	case "unary_expression":
		if n.Field("operator").Type() == "-" && strings.HasPrefix(n.Child(0).Type(), "decimal") {
			return r.New(model.Number, span, n.Text())
		}
	case "explicit_constructor_invocation":
		if n.Field("constructor").Type() == "this" && r.Current.Class() != nil {
			return r.Delegate(span, n.Field("arguments").Span(), lists.Map(n.Field("arguments").Map(r.expression), r.Positional))
		}
	case "update_expression":
		return r.Alter(span, func() *model.Node { return r.expression(n.Child(0)) })
	case "assignment_expression":
		r.assignment(n)
		return r.Opaque(span)
	case "switch_expression":
		r.statement(n.Field("body"))
		return r.Opaque(span, r.Switch(span, r.expression(n.Field("condition"))))
	case "switch_label":
		return r.New(model.Compare, span, "", n.Map(r.expression)...)
	}
	return r.Opaque(span, n.Map(r.expression)...)
}

func (r *reader) assignment(n syntax.Node) {
	value := r.expression(n.Field("right"))
	if n.Field("operator").Type() != "=" {
		value = r.Opaque(n.Span(), r.expression(n.Field("left")), value)
	}
	target := r.expression(n.Field("left"))
	if n.IsStatement() {
		r.Assign(target, value)
	} else {
		r.MayAssign(n.Span(), target, value)
	}
}

func (r *reader) invocation(n syntax.Node) *model.Node {
	name := n.Field("name")
	object := n.Field("object")
	if !object.Exists() {
		return r.call(n, r.Name(name.Span()))
	}
	upToName := source.Span{Start: n.Span().Start, End: name.Span().End}
	callee := r.Over(model.Member, upToName, name.Text(), r.expression(object))
	if strings.HasPrefix(name.Text(), "equals") {
		operands := append(n.Field("arguments").Map(r.expression), callee.Detach())
		return r.New(model.Compare, n.Span(), "", operands...)
	}
	call := r.call(n, callee)

	// Map.<K, V>of(...) declares the type of its map.
	types := n.Field("type_arguments").Map(r.annotation)
	if types != nil && jvm.IsUntypedMap(call) {
		call.X = r.New(model.Generic, n.Field("type_arguments").Span(), "map", types...)
	}
	return call
}

func (r *reader) call(n syntax.Node, callee *model.Node) *model.Node {
	return r.Invoke(n.Span(), callee, n.Field("arguments").Span(), n.Field("arguments").Map(r.expression))
}

func (r *reader) creation(n syntax.Node) *model.Node {
	typ := r.expression(n.Field("type"))
	anonymous := n.Find("class_body")
	if anonymous.Exists() {
		r.InScope(n.Span(), func() {
			r.Current.ReachedBy = r.Opaque(anonymous.Span()) // its methods are called through the instance, which is not followed
			r.statements(anonymous)
		})
	}
	if typ.Kind != model.Generic {
		return r.call(n, typ)
	}
	return r.Collection(n.Span(), typ, n.Field("arguments").Map(r.expression))
}
