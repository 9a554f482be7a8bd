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
	case "simple_identifier", "interpolated_identifier":
		return r.Name(span)
	case "this_expression":
		return r.This(span)
	case "string_literal":
		return r.text(n)
	case "integer_literal", "real_literal":
		return r.New(model.Number, span, n.Text())
	case "boolean_literal":
		return r.New(model.Bool, span, n.Text())
	case "null", "null_literal":
		return r.New(model.Null, span, "")
	case "parenthesized_expression", "interpolated_expression", "annotated_lambda":
		return r.expression(n.Child(-1))
	case "postfix_expression":
		if n.Find("!!").Exists() {
			return r.Binary(span, "??", r.expression(n.Child(0)), r.New(model.Other, span, "").With(model.Implicit))
		}
	case "prefix_expression":
		if n.Text() == "-"+n.Find("integer_literal").Text() {
			return r.New(model.Number, span, n.Text())
		}
	case "spread_expression":
		return r.Over(model.Spread, span, "", r.expression(n.Child(0)))
	case "as_expression":
		return r.Cast(span, r.expression(n.Child(0)), r.annotation(n.Child(1)))
	case "navigation_expression", "indexing_expression", "directly_assignable_expression":
		return r.selection(n)
	case "call_expression":
		return r.call(n)
	case "lambda_literal":
		return r.lambda(n)
	case "elvis_expression":
		return r.Binary(span, "??", r.expression(n.Child(0)), r.expression(after(n, "?:")))
	case "equality_expression", "comparison_expression", "check_expression", "when_condition", "when_subject":
		return r.New(model.Compare, span, "", n.Map(r.expression)...)
	case "additive_expression":
		return r.Binary(span, n.Find("+").Type(), r.expression(n.Child(0)), r.expression(n.Child(-1)))
	case "infix_expression":
		if n.Child(1).Text() == "to" {
			return r.New(model.Object, span, "to", r.Entry(span, r.expression(n.Child(0)), r.expression(n.Child(2))))
		}
	case "if_expression", "when_expression":
		return r.choice(n)
	case "control_structure_body", "statements":
		var value *model.Node
		r.InScope(span, func() { value = r.branch(n) })
		return value
	case "jump_expression":
		if value := n.Child(-1); value.Exists() && n.Find("return").Exists() {
			r.Return(r.expression(value))
			return r.New(model.Other, span, "")
		}
	case "while_statement", "do_while_statement":
		r.Loops = append(r.Loops, span)
	}
	return r.New(model.Other, span, "", n.Map(r.expression)...)
}

func (r *reader) branch(n syntax.Node) *model.Node {
	if n.Text() == "null" { // the grammar has no node for it
		return r.New(model.Null, n.Span(), "")
	}
	return r.body(n)
}

func (r *reader) text(n syntax.Node) *model.Node {
	parts := n.Map(func(part syntax.Node) *model.Node {
		if !strings.HasPrefix(part.Type(), "interpolated") {
			return nil
		}
		return r.expression(part)
	})
	if parts != nil {
		return r.New(model.Template, n.Span(), "", parts...)
	}
	return r.New(model.String, n.Span(), strings.Trim(n.Text(), `"`))
}

func (r *reader) selection(n syntax.Node) *model.Node {
	value := r.expression(n.Child(0))
	for _, suffix := range n.Children()[min(1, len(n.Children())):] {
		span := source.Span{Start: n.Span().Start, End: suffix.Span().End}
		if suffix.Type() == "indexing_suffix" {
			value = r.Index(span, value, r.expression(suffix.Child(0)))
		} else {
			value = r.Over(model.Member, span, suffix.Child(-1).Text(), value)
		}
	}
	return value
}

func (r *reader) choice(n syntax.Node) *model.Node {
	choice := r.New(model.Choice, n.Span(), "")
	for _, part := range n.Children() {
		switch part.Type() {
		case "control_structure_body":
			choice.Items = append(choice.Items, r.expression(part))
		case "when_entry":
			part.Find("when_condition").Optional(r.expression)
			choice.Items = append(choice.Items, r.expression(part.Child(-1)))
		default:
			choice.Y = r.New(model.Test, part.Span(), "", r.expression(part))
		}
	}
	return choice
}

func (r *reader) lambda(n syntax.Node) *model.Node {
	return r.Open(model.Func, n.Span(), "", func(*model.Node) {
		for _, parameter := range n.Find("lambda_parameters").Children() {
			r.NamedParam(parameter.Child(0).Span(), nil, nil)
		}
		if len(r.Current.Params) == 0 {
			r.Define(r.DeclareAs("it", n.Span()), r.Param(source.Span{Start: n.Span().Start, End: n.Span().Start}, nil))
		}
		r.Return(r.body(n))
	})
}

// parts takes a call apart. The grammar nests the call of f(a) within that of its trailing lambda.
func parts(n syntax.Node) (callee, list, lambda syntax.Node) {
	callee, suffix := n.Child(0), n.Find("call_suffix")
	list, lambda = suffix.Find("value_arguments"), suffix.Find("annotated_lambda").Find("lambda_literal")
	if inner := callee.Find("call_suffix"); !list.Exists() && callee.Type() == "call_expression" && !inner.Find("annotated_lambda").Exists() {
		callee, list = callee.Child(0), inner.Find("value_arguments")
	}
	return callee, list, lambda
}

func (r *reader) call(n syntax.Node) *model.Node {
	function, list, lambda := parts(n)
	callee, arguments := r.expression(function), list.Map(r.argument)
	switch {
	case lambda.Exists() && r.isBuilderFunction(callee):
		arguments = append(arguments, r.builderArguments(lambda, len(arguments) > 0)...)
	case lambda.Exists():
		arguments = append(arguments, r.lambda(lambda))
	}
	call := r.Invoke(n.Span(), callee, list.Span(), arguments)
	if types := function.Parent().Find("call_suffix").Find("type_arguments"); call.Kind == model.Object && call.X == nil && types.Exists() {
		call.X = r.New(model.Generic, types.Span(), "map", types.Map(r.annotation)...)
	}
	if function.Find("navigation_suffix").Find("?.").Exists() {
		return r.New(model.Choice, n.Span(), "", call, r.New(model.Null, n.Span(), "").With(model.Implicit))
	}
	return call
}

func (r *reader) argument(n syntax.Node) *model.Node {
	if value := after(n, "="); value.Exists() {
		return r.Entry(n.Span(), r.Key(n.Child(0).Span()), r.expression(value))
	}
	if n.Text() == "null" {
		return r.New(model.Null, n.Span(), "")
	}
	return r.expression(n.Child(-1))
}
