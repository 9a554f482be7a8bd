package reader

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/syntax"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// definition reads a function or a class, and its decorators.
func (r *reader) definition(n syntax.Node, decorations []syntax.Node) {
	written := lists.Set(lists.Map(decorations, func(decorator syntax.Node) string { return decorator.Child(0).Text() }))
	decorators := lists.Map(decorations, func(decorator syntax.Node) *model.Node { return r.expression(decorator.Child(0)) })
	binding := r.Declare(n.Field("name").Span())
	if n.Type() == "class_definition" {
		class := r.class(n)
		class.Scope.Decorators = decorators
		r.Define(binding, class)
		return
	}
	owner := r.Current
	isMethod := owner.Node.Is(model.Class) && !written["staticmethod"]
	isCachedGetter := written["cached_property"] || written["functools.cached_property"]
	isGetter := isMethod && (written["property"] || isCachedGetter)
	function := r.Open(model.Func, n.Span(), binding.Name, func(*model.Node) {
		r.Current.Decorators = decorators
		r.parameters(n.Field("parameters"), isMethod)
		result := n.Field("return_type").Optional(r.annotation)
		if isGetter {
			r.Getter = r.Current
			r.Annotate(binding, result)
		} else {
			r.Returns(result)
		}
		r.body(n.Field("body"))
		// The signature is evaluated outside the function, so the names that its body declares are not visible there.
		body := n.Field("body").Span()
		for _, local := range r.Current.Bindings {
			if body.Contains(local.At) {
				local.VisibleFrom = body.Start
			}
		}
	})
	if isMethod && binding.Name == "__init__" {
		owner.Constructors = []*model.Scope{function.Scope}
	} else if !isGetter {
		r.Define(binding, function)
	}
}

// body reads a function's statements, and the None that it returns if it runs past their end.
func (r *reader) body(block syntax.Node) {
	r.statements(block)
	hasResults := len(r.Current.Returns) > 0 || r.Current == r.Getter
	if !hasResults || alwaysLeaves(block) {
		return
	}
	last := block.Child(-1)
	if last.Exists() {
		r.ReturnNull(last.Span())
	}
}

// alwaysLeaves reports whether a statement surely returns or raises.
func alwaysLeaves(n syntax.Node) bool {
	switch n.Type() {
	case "return_statement", "raise_statement":
		return true
	case "block", "else_clause", "elif_clause", "except_clause", "case_clause":
		return alwaysLeaves(n.Child(-1))
	case "with_statement": // a context manager may swallow an exception, as suppress does
		return lists.All(n.Find("with_clause").Children(), opensFile) && alwaysLeaves(n.Child(-1))
	case "match_statement":
		cases := n.Field("body").Children()
		last := n.Field("body").Child(-1)
		return last.Child(0).Text() == "_" && !last.Field("guard").Exists() && lists.All(cases, alwaysLeaves)
	case "if_statement", "try_statement":
		staysIn := func(part syntax.Node) bool {
			return part.Role() != "condition" && part.Type() != "finally_clause" && !alwaysLeaves(part)
		}
		coversAll := n.Type() == "try_statement" || n.Child(-1).Type() == "else_clause"
		return coversAll && !slices.ContainsFunc(n.Children(), staysIn)
	}
	return false
}

// opensFile reports whether an item of a with statement is a call of open, or of a path's method of that name.
func opensFile(item syntax.Node) bool {
	value := item.Field("value")
	if value.Type() == "as_pattern" {
		value = value.Child(0)
	}
	function := value.Field("function")
	return function.Text() == "open" || function.Field("attribute").Text() == "open"
}

func (r *reader) class(n syntax.Node) *model.Node {
	bases := n.Field("superclasses").Map(func(base syntax.Node) *model.Node {
		if base.Type() == "subscript" {
			r.annotation(base.Field("subscript")) // so that its names count as used
		}
		return r.expression(withoutTypeArguments(base))
	})
	outer := r.base
	r.base = withoutTypeArguments(n.Field("superclasses").Child(0))
	defer func() { r.base = outer }()
	return r.Open(model.Class, n.Span(), n.Field("name").Text(), func(class *model.Node) {
		class.Items = bases
		r.statements(n.Field("body"))
	})
}

// withoutTypeArguments returns Base of Base[int].
func withoutTypeArguments(base syntax.Node) syntax.Node {
	if base.Type() == "subscript" {
		return base.Field("value")
	}
	return base
}

var gathering = map[string]model.Flags{"list_splat_pattern": model.Variadic, "dictionary_splat_pattern": model.Keywords}

func (r *reader) parameters(list syntax.Node, isMethod bool) {
	for i, n := range list.Children() {
		name, flags := parameterName(n)
		isSelf := isMethod && i == 0 && flags == 0
		switch {
		case !name.Exists():
			continue // a bare * or /
		case isSelf:
			self := r.This(name.Span())
			self.Text = name.Text()
			r.Define(r.Declare(name.Span()), self)
		default:
			r.parameter(n, name, flags)
		}
	}
}

// parameterName finds the name in `x`, `x: T = v` and `**x: T`, and says what the parameter gathers.
func parameterName(n syntax.Node) (syntax.Node, model.Flags) {
	isBare := n.Type() == "identifier" || gathering[n.Type()] != 0
	if !isBare {
		n = n.Child(0)
	}
	flags, ok := gathering[n.Type()]
	if ok {
		return n.Child(0), flags
	}
	return n, 0
}

func (r *reader) parameter(n, name syntax.Node, flags model.Flags) {
	// Defaults and annotations belong to the scope around the function.
	function := r.Current
	r.Current = function.Parent
	annotation := n.Field("type").Optional(r.annotation)
	fallback := n.Field("value").Optional(r.expression)
	r.Current = function

	// The annotation of *args or **kwargs is that of each value, and Unpack gives that of all.
	switch {
	case annotation.HeadName() == "Unpack" && len(annotation.Items) == 1:
		annotation = annotation.Items[0]
	case annotation != nil && flags != 0:
		annotation = r.New(model.Generic, annotation.Span, "list", annotation).With(model.Implicit)
	}
	r.NamedParam(name.Span(), annotation, fallback).With(flags)
}
