package reader

import (
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/syntax"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

func (r *reader) function(n syntax.Node) *model.Node {
	return r.Open(model.Func, n.Span(), n.Field("name").Text(), func(*model.Node) {
		if single := n.Field("parameter"); single.Exists() {
			r.NamedParam(single.Span(), nil, nil)
		}
		for _, parameter := range n.Field("parameters").Children() {
			r.parameter(parameter)
		}
		if owner := r.Current.Parent; n.Find("get").Exists() && owner.Node.Is(model.Class) {
			r.getter = r.Current
			r.Annotate(owner.Bindings[n.Field("name").Text()], n.Field("return_type").Optional(r.annotation))
		} else {
			r.Returns(n.Field("return_type").Optional(r.annotation))
		}
		if body := n.Field("body"); body.Type() == "statement_block" {
			r.statements(body)
		} else if body.Exists() {
			r.Return(r.expression(body))
		}
	})
}

func (r *reader) parameter(n syntax.Node) {
	pattern, annotation := n.Field("pattern"), r.declaredType(n)
	if pattern.Type() == "this" || !pattern.Exists() {
		return
	}
	param := r.Param(pattern.Span(), n.Field("value").Optional(r.expression))
	if pattern.Type() == "rest_pattern" {
		pattern, param.Flags = pattern.Child(0), model.Variadic
	}
	r.bindAnnotated(pattern, param, annotation)
	if class := r.Current.Class(); class != nil && (n.Find("accessibility_modifier").Exists() || n.Find("readonly").Exists()) {
		r.Define(r.DeclareIn(class, pattern.Text(), pattern.Span()), r.Name(pattern.Span()))
	}
}

// declaredType reads the type of a parameter or a field. One that is marked with ? may be undefined.
func (r *reader) declaredType(n syntax.Node) *model.Node {
	annotation, mark := n.Field("type").Optional(r.annotation), n.Find("?")
	if annotation == nil || !mark.Exists() {
		return annotation
	}
	return r.New(model.Choice, annotation.Span, "", annotation, r.New(model.Null, mark.Span(), "").With(model.Implicit))
}

// class reads a class or an interface.
func (r *reader) class(n syntax.Node) *model.Node {
	outer := r.base
	r.base = n.Find("class_heritage").Find("extends_clause").Field("value")
	defer func() { r.base = outer }()
	bases := n.Find("extends_type_clause").Map(r.annotation)
	if r.base.Exists() {
		bases = append(bases, r.expression(r.base))
	}
	n.Find("class_heritage").Find("implements_clause").Map(r.annotation)
	class := r.members(n.Field("body"), n.Field("name").Text())
	class.Items = bases
	// A decorator may stand on the class, before its export, or on any member.
	for _, holder := range []syntax.Node{n, n.Parent(), n.Field("body")} {
		class.Scope.Decorators = append(class.Scope.Decorators, holder.Find("decorator").Map(r.expression)...)
	}
	if n.Type() == "interface_declaration" {
		class.With(model.Implicit)
	}
	return class
}

func (r *reader) members(body syntax.Node, name string) *model.Node {
	return r.Open(model.Class, body.Span(), name, func(class *model.Node) {
		for _, member := range body.Children() {
			switch name := member.Field("name"); {
			case member.Type() == "index_signature" || !name.Exists():
				r.New(model.Other, member.Span(), "", member.Map(r.expression)...)
			case name.Text() == "constructor":
				class.Scope.Constructor = r.function(member).Scope
			case member.Field("parameters").Exists():
				binding := r.Declare(name.Span())
				if method := r.function(member); !member.Find("get").Exists() {
					r.Define(binding, method)
				}
			default:
				field := r.Annotate(r.Declare(name.Span()), r.declaredType(member))
				if value := member.Field("value"); value.Exists() {
					r.Define(field, r.expression(value))
				}
			}
		}
	})
}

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
		if signature := n.Child(0); signature.Type() == "index_signature" && len(n.Children()) == 1 {
			return r.New(model.Generic, span, "map", r.annotation(signature.Field("index_type")), r.annotation(signature.Field("type")))
		}
		return r.members(n, "").With(model.Implicit)
	case "tuple_type":
		return r.New(model.Generic, span, "tuple", n.Map(r.annotation)...)
	}
	return r.New(model.Other, span, "", n.Map(r.annotation)...)
}
