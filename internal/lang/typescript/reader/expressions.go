package reader

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/syntax"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

func (r *reader) expression(n syntax.Node) *model.Node {
	span := n.Span()
	switch n.Type() {
	case "identifier", "shorthand_property_identifier_pattern":
		name := r.Name(span)
		if name.Text == "arguments" {
			r.Reflect(name, false) // an arrow function has those of the function around it
		}
		return name
	case "this":
		return r.This(span)
	case "super":
		if r.base.Exists() {
			return r.expression(r.base)
		}
	case "string", "template_string":
		return r.text(n)
	case "number":
		return r.New(model.Number, span, n.Text())
	case "true", "false":
		return r.New(model.Bool, span, n.Type())
	case "null", "undefined":
		return r.New(model.Null, span, "")
	case "parenthesized_expression", "await_expression", "non_null_expression", "template_substitution", "computed_property_name":
		return r.expression(n.Child(0))
	case "as_expression", "satisfies_expression":
		return r.cast(n, n.Child(0), n.Child(1))
	case "type_assertion":
		return r.cast(n, n.Child(1), n.Child(0).Child(0))
	case "member_expression":
		return r.access(n)
	case "subscript_expression":
		return r.Index(span, r.expression(n.Field("object")), r.expression(n.Field("index")))
	case "call_expression":
		return r.call(n, n.Field("function"))
	case "new_expression":
		return r.call(n, n.Field("constructor"))
	case "object":
		return r.object(n)
	case "array":
		return r.New(model.List, span, "", n.Map(r.expression)...)
	case "spread_element":
		return r.Spread(span, r.expression(n.Child(0)))
	case "ternary_expression":
		condition := r.expression(n.Field("condition"))
		return r.Conditional(span, condition, r.expression(n.Field("consequence")), r.expression(n.Field("alternative")))
	case "binary_expression":
		return r.Binary(span, n.Field("operator").Type(), r.expression(n.Field("left")), r.expression(n.Field("right")))
	case "unary_expression":
		return r.unary(n)
	case "update_expression":
		return r.Alter(span, func() *model.Node { return r.target(n.Field("argument")) })
	case "assignment_expression", "augmented_assignment_expression":
		return r.assignment(n)
	case "arrow_function", "function_expression", "function", "function_declaration",
		"generator_function", "generator_function_declaration":
		return r.function(n)
	case "class", "class_declaration", "abstract_class_declaration", "interface_declaration":
		return r.class(n)
	case "enum_declaration":
		return r.enum(n)
	case "internal_module":
		return r.Open(model.Func, span, "", func(namespace *model.Node) {
			r.Reflect(namespace, true) // its members are read through its name, which is not followed
			r.statements(n.Field("body"))
		})
	case "type_annotation", "type_arguments":
		return r.annotation(n)
	}
	// Within a syntax error, the grammar may still make out whole statements.
	isStatement := strings.HasSuffix(n.Type(), "_statement") || strings.HasSuffix(n.Type(), "_declaration")
	if n.Parent().Type() == "ERROR" && isStatement {
		r.statements(n)
		return r.Opaque(span)
	}
	return r.Opaque(span, n.Map(r.expression)...)
}

func (r *reader) unary(n syntax.Node) *model.Node {
	operator := n.Field("operator").Type()
	operand := n.Child(0)
	switch {
	case operator == "-" && operand.Type() == "number":
		return r.New(model.Number, n.Span(), n.Text())
	case operator == "delete":
		return r.New(model.Other, n.Span(), model.Deletion, r.expression(operand))
	case operator == "!":
		return r.New(model.Test, n.Span(), model.Negation, r.expression(operand))
	}
	return r.Opaque(n.Span(), n.Map(r.expression)...)
}

func (r *reader) object(n syntax.Node) *model.Node {
	object := r.New(model.Object, n.Span(), "", n.Map(r.property)...)
	readsThis := func(method syntax.Node) bool { return strings.Contains(method.Text(), "this") }
	if !slices.ContainsFunc(n.FindAll("method_definition"), readsThis) {
		return object
	}
	// Its methods read it as `this`, which is followed only in a class.
	again := r.Temporary(object)
	r.Opaque(n.Span(), again(n.Span()))
	return again(n.Span())
}

// enum reads an enum as an object. Within it, a member's bare name stands for Enum.Member.
func (r *reader) enum(n syntax.Node) *model.Node {
	object := r.New(model.Object, n.Span(), "", n.Field("body").Map(r.property)...)
	isMember := lists.Set(lists.Map(object.Items, func(entry *model.Node) string { return entry.Text }))
	object.Walk(func(part *model.Node) {
		if part.Kind == model.Name && isMember[part.Text] && !part.Has(model.Implicit) {
			part.Kind = model.Member
			part.X = r.New(model.Name, part.Span, n.Field("name").Text()).With(model.Implicit)
		}
	})
	return object
}

func (r *reader) text(n syntax.Node) *model.Node {
	parts := lists.Map(n.FindAll("template_substitution"), r.expression)
	quoted := n.Text()
	if parts == nil && len(quoted) >= len(`""`) {
		return r.New(model.String, n.Span(), quoted[1:len(quoted)-1])
	}
	return r.New(model.Template, n.Span(), "", parts...)
}

func (r *reader) cast(n, value, asserted syntax.Node) *model.Node {
	if !asserted.Exists() || asserted.Text() == "const" {
		return r.expression(value)
	}
	return r.Cast(n.Span(), r.typed(r.expression(value), asserted), r.annotation(asserted))
}

// access reads a.b. The grammar also takes `x as a.b.C` for the member C of `x as a.b`, which would need brackets.
func (r *reader) access(n syntax.Node) *model.Node {
	root := n
	for root.Type() == "member_expression" {
		root = root.Field("object")
	}
	if root.Type() != "as_expression" && root.Type() != "satisfies_expression" {
		return r.Over(model.Member, n.Span(), n.Field("property").Text(), r.expression(n.Field("object")))
	}
	value := r.expression(root.Child(0))
	if value.Is(model.Object) && strings.HasSuffix(n.Text(), "Args") {
		value.X = r.assertedName(n)
	}
	return r.Cast(n.Span(), value, r.assertedName(n))
}

// assertedName puts together the dotted type that the grammar has split.
func (r *reader) assertedName(n syntax.Node) *model.Node {
	if n.Type() != "member_expression" {
		return r.annotation(n.Child(1))
	}
	base := r.assertedName(n.Field("object"))
	span := n.Span()
	span.Start = base.Start
	return r.Over(model.Member, span, n.Field("property").Text(), base).With(model.InType)
}

// typed makes a literal that is declared as an ...Args type a value of that type, as other languages write it.
func (r *reader) typed(value *model.Node, declared syntax.Node) *model.Node {
	if value.Is(model.Object) && strings.HasSuffix(declared.Text(), "Args") {
		value.X = r.annotation(declared)
	}
	return value
}

func (r *reader) call(n, function syntax.Node) *model.Node {
	list := n.Field("arguments")
	loadsModule := function.Text() == "require" || function.Type() == "import"
	switch {
	case list.Type() == "template_string": // pulumi.interpolate`...`
		return r.New(model.Template, n.Span(), "", r.expression(function), r.text(list))
	case loadsModule && list.Child(0).Type() == "string":
		return r.module(list.Child(0))
	}
	types := n.Field("type_arguments").Map(r.annotation)
	callee := r.expression(function)
	arguments := list.Map(func(argument syntax.Node) *model.Node { return r.Positional(r.expression(argument)) })
	call := r.Call(n.Span(), callee, list.Span(), arguments)
	// config.requireObject<T>(key) declares its result.
	isGetter := strings.HasPrefix(callee.Text, "get") || strings.HasPrefix(callee.Text, "require")
	switch {
	case function.Type() == "super":
		call.With(model.Super)
	case function.Text() == "eval":
		r.Reflect(call, false)
	case isGetter && len(types) == 1:
		return r.Cast(n.Span(), call, types[0])
	}
	return call
}

func (r *reader) property(n syntax.Node) *model.Node {
	switch n.Type() {
	case "pair":
		if n.Field("key").Text() == "__proto__" { // the object inherits the value's keys
			return r.Spread(n.Span(), r.Opaque(n.Span(), r.expression(n.Field("value"))))
		}
		return r.Entry(n.Span(), r.key(n.Field("key")), r.expression(n.Field("value")))
	case "enum_assignment":
		return r.Entry(n.Span(), r.key(n.Field("name")), r.expression(n.Field("value")))
	case "method_definition":
		return r.Entry(n.Span(), r.key(n.Field("name")), r.function(n))
	case "shorthand_property_identifier":
		return r.Entry(n.Span(), r.Key(n.Span()), r.Name(n.Span())).With(model.Shorthand)
	case "property_identifier": // an enum's member with no value
		return r.Entry(n.Span(), r.key(n), r.Opaque(n.Span()))
	case "spread_element":
		return r.expression(n)
	}
	return r.Spread(n.Span(), r.expression(n))
}

func (r *reader) key(n syntax.Node) *model.Node {
	if n.Type() == "property_identifier" {
		return r.Key(n.Span())
	}
	return r.expression(n)
}

func (r *reader) assignment(n syntax.Node) *model.Node {
	target, right := n.Field("left"), n.Field("right")
	if isCommonJSExport(target) {
		r.commonJSExport(target, right)
		return r.Opaque(n.Span())
	}
	value := r.expression(right)
	operator := n.Field("operator").Type()
	if operator != "" {
		value = r.Binary(n.Span(), strings.TrimSuffix(operator, "="), r.expression(target), value)
	}
	if n.IsStatement() {
		r.bind(target, value, r.assign)
		return r.Opaque(n.Span())
	}
	// The assignment is itself a value, in an expression that may not run.
	again := r.Temporary(value)
	r.InBlock(n.Span(), func() { r.bind(target, again(n.Span()), r.assign) })
	return again(n.Span())
}
