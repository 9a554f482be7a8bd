package reader

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/jvm"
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
	case "postfix_expression", "prefix_expression":
		return r.unary(n)
	case "spread_expression":
		return r.Spread(span, r.expression(n.Child(0)))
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
		value := n.Child(-1)
		if value.Exists() && n.Find("return").Exists() {
			r.Return(r.expression(value))
			return r.Opaque(span)
		}
	case "while_statement", "do_while_statement":
		r.Loops = append(r.Loops, span)
	}
	return r.Opaque(span, n.Map(r.expression)...)
}

func (r *reader) unary(n syntax.Node) *model.Node {
	span := n.Span()
	switch {
	case n.Find("!!").Exists(): // x!! is x, or a throw: it is never null
		return r.Binary(span, "??", r.expression(n.Child(0)), r.Opaque(span).With(model.Implicit))
	case n.IsIncrement():
		return r.Alter(span, func() *model.Node { return r.expression(n.Child(0)) })
	case n.Text() == "-"+n.Find("integer_literal").Text():
		return r.New(model.Number, span, n.Text())
	}
	return r.Opaque(span, n.Map(r.expression)...)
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
	for i, suffix := range n.Children() {
		if i == 0 {
			continue
		}
		span := source.Span{Start: n.Span().Start, End: suffix.Span().End}
		if suffix.Type() == "indexing_suffix" {
			value = r.Index(span, value, r.OneOrOpaque(suffix.Span(), suffix.Map(r.expression)))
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
	if choice.Y != nil {
		r.Guards = append(r.Guards, model.Guard{Span: n.Span(), Condition: choice.Y, Holds: true}) // which branch is which is not recorded
	}
	return choice
}

func (r *reader) lambda(n syntax.Node) *model.Node {
	return r.Open(model.Func, n.Span(), "", func(*model.Node) {
		for _, parameter := range n.Find("lambda_parameters").Children() {
			r.NamedParam(parameter.Child(0).Span(), nil, nil)
		}
		if len(r.Current.Params) == 0 {
			unwritten := source.Span{Start: n.Span().Start, End: n.Span().Start}
			r.Define(r.DeclareAs("it", n.Span()), r.Param(unwritten, nil))
		}
		r.Return(r.body(n))
	})
}

// callParts takes a call apart.
func callParts(n syntax.Node) (callee, list, lambda syntax.Node) {
	callee = n.Child(0)
	suffix := n.Find("call_suffix")
	list = suffix.Find("value_arguments")
	lambda = suffix.Find("annotated_lambda").Find("lambda_literal")
	if list.Exists() || callee.Type() != "call_expression" {
		return callee, list, lambda
	}
	// The grammar reads f(a) { ... } as a call of f(a).
	inner := callee.Find("call_suffix")
	if inner.Find("annotated_lambda").Exists() {
		return callee, list, lambda
	}
	return callee.Child(0), inner.Find("value_arguments"), lambda
}

func (r *reader) call(n syntax.Node) *model.Node {
	function, list, lambda := callParts(n)
	callee := r.expression(function)
	arguments := list.Map(r.argument)
	switch {
	case lambda.Exists() && r.isBuilderFunction(callee):
		isResource := len(arguments) > 0 // its name comes first
		arguments = append(arguments, r.builderArguments(lambda, isResource)...)
	case lambda.Exists() && callee.Is(model.Member) && callee.Text == "apply" && !takesArgument(lambda):
		// This is Kotlin's own apply, and not that of an Output. Its lambda changes the receiver as `this`, which is not followed.
		return r.Opaque(n.Span(), callee.Detach(), r.lambda(lambda))
	case lambda.Exists():
		arguments = append(arguments, r.lambda(lambda))
	}
	call := r.Invoke(n.Span(), callee, list.Span(), arguments)

	// mapOf<K, V>(...) declares the type of its map.
	types := function.Parent().Find("call_suffix").Find("type_arguments")
	if types.Exists() && jvm.IsUntypedMap(call) {
		call.X = r.New(model.Generic, types.Span(), "map", types.Map(r.annotation)...)
	}
	if function.Find("navigation_suffix").Find("?.").Exists() {
		return r.orNull(n.Span(), call)
	}
	return call
}

// takesArgument reports whether a lambda names a parameter, or may read the implicit one.
func takesArgument(lambda syntax.Node) bool {
	return lambda.Find("lambda_parameters").Exists() || source.HoldsWord(lambda.Text(), "it")
}

// orNull makes a value or a type that may also be null.
func (r *reader) orNull(span source.Span, n *model.Node) *model.Node {
	return r.New(model.Choice, span, "", n, r.New(model.Null, span, "").With(model.Implicit))
}

func (r *reader) argument(n syntax.Node) *model.Node {
	value := after(n, "=")
	if value.Exists() {
		return r.Entry(n.Span(), r.Key(n.Child(0).Span()), r.expression(value))
	}
	if n.Text() == "null" { // the grammar has no node for it
		return r.New(model.Null, n.Span(), "")
	}
	return r.expression(n.Child(-1))
}
