package reader

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/syntax"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

func (r *reader) expression(n syntax.Node) *model.Node {
	span := n.Span()
	switch n.Type() {
	case "identifier", "predefined_type":
		return r.Name(span)
	case "this", "this_expression":
		return r.This(span)
	case "string_literal", "verbatim_string_literal", "raw_string_literal":
		return r.New(model.String, span, strings.Trim(strings.TrimPrefix(n.Text(), "@"), `"`))
	case "interpolated_string_expression":
		return r.New(model.Template, span, "", n.Map(r.interpolation)...)
	case "integer_literal", "real_literal":
		return r.New(model.Number, span, n.Text())
	case "boolean_literal":
		return r.New(model.Bool, span, n.Text())
	case "null_literal":
		return r.New(model.Null, span, "")
	case "parenthesized_expression", "await_expression", "arrow_expression_clause", "nullable_type":
		return r.expression(n.Child(0))
	case "postfix_unary_expression", "prefix_unary_expression":
		if strings.HasSuffix(n.Text(), "!") {
			return r.expression(n.Child(0))
		}
		if n.Text() == "-"+n.Find("integer_literal").Text() {
			return r.New(model.Number, span, n.Text())
		}
	case "cast_expression":
		return r.Cast(span, r.expression(n.Field("value")), r.annotation(n.Field("type")))
	case "qualified_name":
		return r.member(n, n.Field("qualifier"), n.Field("name"))
	case "member_access_expression":
		return r.member(n, n.Field("expression"), n.Field("name"))
	case "conditional_access_expression":
		return r.member(n, n.Field("condition"), n.Child(-1).Field("name"))
	case "generic_name":
		return r.Over(model.Generic, span, "", r.Name(n.Child(0).Span()), n.Child(1).Map(r.annotation)...)
	case "array_type":
		return r.New(model.Generic, span, "list", r.expression(n.Field("type")))
	case "element_access_expression":
		return r.Index(span, r.expression(n.Field("expression")), r.expression(n.Field("subscript").Child(0).Child(-1)))
	case "invocation_expression":
		return r.call(n, r.expression(n.Field("function")), n.Field("arguments"))
	case "object_creation_expression", "implicit_object_creation_expression":
		return r.creation(n)
	case "implicit_array_creation_expression", "array_creation_expression":
		return r.New(model.List, span, "", n.Find("initializer_expression").Map(r.expression)...)
	case "element_binding_expression": // how this grammar reads a collection expression
		return r.New(model.List, span, "", n.Map(func(item syntax.Node) *model.Node { return r.expression(item.Child(-1)) })...)
	case "initializer_expression":
		return r.initializer(n)
	case "lambda_expression":
		return r.function(n)
	case "conditional_expression":
		return r.Conditional(span, r.expression(n.Field("condition")), r.expression(n.Field("consequence")), r.expression(n.Field("alternative")))
	case "binary_expression":
		return r.Binary(span, n.Field("operator").Type(), r.expression(n.Field("left")), r.expression(n.Field("right")))
	case "switch_expression":
		return r.switchExpression(n)
	case "constant_pattern":
		return r.New(model.Compare, span, "", n.Map(r.expression)...)
	case "assignment_expression":
		value := r.expression(n.Field("right"))
		if operator := n.Field("operator").Type(); operator != "=" {
			value = r.Binary(span, strings.TrimSuffix(operator, "="), r.expression(n.Field("left")), value)
		}
		r.Assign(r.expression(n.Field("left")), value)
		return r.New(model.Other, span, "")
	}
	return r.New(model.Other, span, "", n.Map(r.expression)...)
}

func (r *reader) interpolation(n syntax.Node) *model.Node {
	if n.Type() != "interpolation" {
		return nil
	}
	return r.expression(n.Child(1))
}

func (r *reader) member(n, base, name syntax.Node) *model.Node {
	if name.Type() != "generic_name" {
		return r.Over(model.Member, n.Span(), name.Text(), r.expression(base))
	}
	span := n.Span()
	span.End = name.Child(0).Span().End
	return r.Over(model.Generic, n.Span(), "", r.Over(model.Member, span, name.Child(0).Text(), r.expression(base)), name.Child(1).Map(r.annotation)...)
}

func (r *reader) call(n syntax.Node, callee *model.Node, list syntax.Node) *model.Node {
	if callee.Kind == model.Generic && callee.X != nil {
		callee = callee.Detach()
	}
	return r.Call(n.Span(), callee, list.Span(), list.Map(func(argument syntax.Node) *model.Node {
		value := r.expression(argument.Child(-1))
		if name := argument.Field("name"); name.Exists() {
			return r.Entry(argument.Span(), r.Key(name.Span()), value)
		}
		return r.Positional(value)
	}))
}

func (r *reader) creation(n syntax.Node) *model.Node {
	typ, list, initializer := n.Field("type").Optional(r.expression), n.Find("argument_list"), n.Find("initializer_expression")
	var made *model.Node
	switch {
	case typ.Is(model.Generic) && typ.X != nil:
		made = r.Collection(n.Span(), typ, list.Map(func(argument syntax.Node) *model.Node { return r.expression(argument.Child(-1)) }))
	case len(list.Children()) > 0 || typ != nil && !initializer.Exists() && !strings.HasSuffix(typ.Text, "Args"):
		if typ == nil {
			typ = r.New(model.Other, n.Span(), "").With(model.Implicit)
		}
		if made = r.call(n, typ, list); !initializer.Exists() {
			return made
		}
		made = r.New(model.Object, n.Span(), "", r.Over(model.Spread, n.Span(), "", made))
	default:
		made = r.Over(model.Object, n.Span(), "", typ)
	}
	if len(initializer.Children()) > 0 {
		contents := r.initializer(initializer)
		made.Kind, made.Items, made.Flags = contents.Kind, append(made.Items, contents.Items...), 0
		contents.Kind, contents.Items = model.Other, nil
	}
	return made
}

func (r *reader) initializer(n syntax.Node) *model.Node {
	contents := r.New(model.Object, n.Span(), "")
	for _, item := range n.Children() {
		left := item.Field("left")
		switch {
		case item.Type() == "assignment_expression" && left.Type() == "identifier":
			contents.Items = append(contents.Items, r.Entry(item.Span(), r.Key(left.Span()), r.expression(item.Field("right"))))
		case item.Type() == "assignment_expression":
			contents.Items = append(contents.Items, r.Entry(item.Span(), r.expression(left.Child(0).Child(-1)), r.expression(item.Field("right"))))
		case item.Type() == "initializer_expression" && len(item.Children()) == 2:
			contents.Items = append(contents.Items, r.Entry(item.Span(), r.expression(item.Child(0)), r.expression(item.Child(1))))
		default:
			contents.Kind, contents.Items = model.List, append(contents.Items, r.expression(item))
		}
	}
	return contents
}

func (r *reader) switchExpression(n syntax.Node) *model.Node {
	choice := r.New(model.Choice, n.Span(), "")
	choice.Y = r.New(model.Compare, n.Child(0).Span(), "", r.expression(n.Child(0)))
	for _, arm := range n.Children()[1:] {
		r.expression(arm.Child(0))
		choice.Items = append(choice.Items, r.expression(arm.Child(-1)))
	}
	return choice
}
