package reader

import (
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/syntax"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

func (r *reader) definition(n syntax.Node, siblings []syntax.Node) {
	decorators := map[string]bool{}
	for _, decorator := range siblings {
		if decorator.Type() == "decorator" {
			decorators[decorator.Child(0).Text()] = true
			r.expression(decorator.Child(0))
		}
	}
	binding := r.Declare(n.Field("name").Span())
	if n.Type() == "class_definition" {
		r.Define(binding, r.class(n))
		return
	}
	owner := r.Current
	isMethod := owner.Node.Is(model.Class) && !decorators["staticmethod"]
	isGetter := isMethod && (decorators["property"] || decorators["cached_property"] || decorators["functools.cached_property"])
	function := r.Open(model.Func, n.Span(), binding.Name, func(*model.Node) {
		r.parameters(n.Field("parameters"), isMethod)
		result := n.Field("return_type").Optional(r.annotation)
		if isGetter {
			r.getter = r.Current
			r.Annotate(binding, result)
		} else {
			r.Returns(result)
		}
		r.statements(n.Field("body"))
		if last := n.Field("body").Child(-1); len(r.Current.Returns) > 0 && mayFallThrough(last) {
			r.Return(r.New(model.Null, last.Span(), "").With(model.Implicit))
		}
	})
	if isMethod && binding.Name == "__init__" {
		owner.Constructor = function.Scope
	} else if !isGetter {
		r.Define(binding, function)
	}
}

// mayFallThrough reports whether a function that ends with n visibly may return None.
func mayFallThrough(n syntax.Node) bool {
	return n.Type() == "for_statement" || n.Type() == "if_statement" && n.Child(-1).Type() != "else_clause"
}

func (r *reader) class(n syntax.Node) *model.Node {
	bases := n.Field("superclasses").Map(r.expression)
	outer := r.base
	r.base = n.Field("superclasses").Child(0)
	defer func() { r.base = outer }()
	return r.Open(model.Class, n.Span(), n.Field("name").Text(), func(class *model.Node) {
		class.Items = bases
		r.statements(n.Field("body"))
	})
}

var gathering = map[string]model.Flags{"list_splat_pattern": model.Variadic, "dictionary_splat_pattern": model.Keywords}

func (r *reader) parameters(list syntax.Node, isMethod bool) {
	for i, n := range list.Children() {
		name := n
		if n.Type() != "identifier" && gathering[n.Type()] == 0 {
			name = n.Child(0)
		}
		flags := gathering[name.Type()]
		if flags != 0 {
			name = name.Child(0)
		}
		switch {
		case !name.Exists():
		case i == 0 && isMethod && flags == 0:
			r.Define(r.Declare(name.Span()), r.This(name.Span()))
		default:
			// Defaults and annotations belong to the scope around the function.
			function := r.Current
			r.Current = function.Parent
			annotation, fallback := n.Field("type").Optional(r.annotation), n.Field("value").Optional(r.expression)
			r.Current = function
			if annotation != nil && flags != 0 {
				annotation = r.New(model.Generic, annotation.Span, "list", annotation).With(model.Implicit)
			}
			r.NamedParam(name.Span(), annotation, fallback).With(flags)
		}
	}
}
