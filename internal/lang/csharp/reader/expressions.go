package reader

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/syntax"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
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
		if n.IsIncrement() {
			return r.altered(n.Child(0))
		}
	case "constructor_initializer":
		if n.Find("this").Exists() && r.Current.Class() != nil {
			return r.Delegate(span, n.Find("argument_list").Span(), r.arguments(n.Find("argument_list")))
		}
	case "ref_expression":
		return r.altered(n.Child(0))
	case "cast_expression":
		return r.Cast(span, r.expression(n.Field("value")), r.annotation(n.Field("type")))
	case "qualified_name":
		return r.member(n, n.Field("qualifier"), n.Field("name"))
	case "member_access_expression":
		return r.member(n, n.Field("expression"), n.Field("name"))
	case "conditional_access_expression":
		if n.Child(-1).Type() == "element_binding_expression" { // x?[key]
			return r.Index(span, r.expression(n.Field("condition")), r.OneOrOpaque(span, n.Child(-1).Map(r.argumentValue)))
		}
		return r.member(n, n.Field("condition"), n.Child(-1).Field("name"))
	case "generic_name":
		return r.Over(model.Generic, span, "", r.Name(n.Child(0).Span()), n.Child(1).Map(r.annotation)...)
	case "array_type":
		return r.New(model.Generic, span, "list", r.expression(n.Field("type")))
	case "element_access_expression":
		return r.Index(span, r.expression(n.Field("expression")), r.OneOrOpaque(span, n.Field("subscript").Map(r.argumentValue)))
	case "anonymous_object_creation_expression", "tuple_expression":
		r.noteInferredNames(n)
	case "invocation_expression":
		if n.Field("function").Text() == "nameof" {
			r.Spelled = append(r.Spelled, n.Field("arguments").Span())
		}
		return r.call(n, r.expression(n.Field("function")), n.Field("arguments"))
	case "object_creation_expression", "implicit_object_creation_expression":
		return r.creation(n)
	case "implicit_array_creation_expression", "array_creation_expression":
		n.Field("type").Field("rank").Optional(r.expression) // its length
		return r.New(model.List, span, "", n.Find("initializer_expression").Map(r.expression)...)
	case "element_binding_expression": // how this grammar reads a collection expression
		return r.New(model.List, span, "", n.Map(r.argumentValue)...)
	case "initializer_expression":
		return r.initializer(n)
	case "lambda_expression":
		return r.function(n)
	case "conditional_expression":
		condition := r.expression(n.Field("condition"))
		return r.Conditional(span, condition, r.expression(n.Field("consequence")), r.expression(n.Field("alternative")))
	case "binary_expression":
		return r.Binary(span, n.Field("operator").Type(), r.expression(n.Field("left")), r.expression(n.Field("right")))
	case "switch_expression":
		return r.switchExpression(n)
	case "constant_pattern":
		return r.New(model.Compare, span, "", n.Map(r.expression)...)
	case "assignment_expression":
		r.assignment(n)
		return r.Opaque(span)
	}
	return r.Opaque(span, n.Map(r.expression)...)
}

func (r *reader) assignment(n syntax.Node) {
	left, value := n.Field("left"), r.expression(n.Field("right"))
	operator := n.Field("operator").Type()
	if operator != "=" {
		value = r.Binary(n.Span(), strings.TrimSuffix(operator, "="), r.expression(left), value)
	}
	switch {
	case left.Text() == "_": // a discard
	case left.Type() == "tuple_expression":
		r.Opaque(n.Span(), value, r.altered(left))
	default:
		target := r.expression(left)
		isOwnName := target.Is(model.Name) || target.Is(model.Member) && target.Base().Is(model.Self)
		if isOwnName && lacksType(value) {
			r.untyped = append(r.untyped, assignment{target, value})
		}
		if n.IsStatement() {
			r.Assign(target, value)
		} else {
			r.MayAssign(n.Span(), target, value)
		}
	}
}

// altered reads a target, or a tuple of targets, that gets a value which is not followed.
func (r *reader) altered(target syntax.Node) *model.Node {
	if target.Type() == "tuple_expression" {
		return r.Opaque(target.Span(), target.Map(func(element syntax.Node) *model.Node { return r.altered(element.Child(-1)) })...)
	}
	return r.Alter(target.Span(), func() *model.Node { return r.expression(target) })
}

// noteInferredNames finds the members that take their name from their value, as in new { db.Name }.
func (r *reader) noteInferredNames(n syntax.Node) {
	previous := ""
	for part := range n.Tokens() {
		value := part
		if part.Type() == "argument" {
			value = part.Child(0) // its name, if it has one
		}
		if previous != "=" && strings.HasSuffix(value.Type(), "_access_expression") {
			r.Spelled = append(r.Spelled, source.Span{Start: value.Span().End - 1, End: value.Span().End})
		}
		previous = part.Type()
	}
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
	head := r.Over(model.Member, span, name.Child(0).Text(), r.expression(base))
	return r.Over(model.Generic, n.Span(), "", head, name.Child(1).Map(r.annotation)...)
}

// argumentValue reads an argument without its name.
func (r *reader) argumentValue(argument syntax.Node) *model.Node {
	if argument.Find("out").Exists() || argument.Find("ref").Exists() {
		return r.altered(argument.Child(-1))
	}
	return r.expression(argument.Child(-1))
}

func (r *reader) call(n syntax.Node, callee *model.Node, list syntax.Node) *model.Node {
	// f<T>(x) calls f.
	if isNamedGeneric(callee) {
		callee = callee.Detach()
	}
	return r.Call(n.Span(), callee, list.Span(), r.arguments(list))
}

func (r *reader) arguments(list syntax.Node) []*model.Node {
	return list.Map(func(argument syntax.Node) *model.Node {
		value := r.argumentValue(argument)
		name := argument.Field("name")
		if name.Exists() {
			return r.Entry(argument.Span(), r.Key(name.Span()), value)
		}
		return r.Positional(value)
	})
}

func isNamedGeneric(n *model.Node) bool { return n.Is(model.Generic) && n.Head() != nil }

func (r *reader) switchExpression(n syntax.Node) *model.Node {
	choice := r.New(model.Choice, n.Span(), "")
	choice.Y = r.New(model.Compare, n.Child(0).Span(), "", r.expression(n.Child(0)))
	for _, arm := range n.Children()[1:] {
		r.expression(arm.Child(0)) // its pattern
		arm.Find("when_clause").Optional(r.expression)
		choice.Items = append(choice.Items, r.expression(arm.Child(-1)))
	}
	return choice
}
