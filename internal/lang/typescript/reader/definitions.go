package reader

import (
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/syntax"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

func (r *reader) function(n syntax.Node) *model.Node {
	return r.Open(model.Func, n.Span(), n.Field("name").Text(), func(*model.Node) {
		single := n.Field("parameter")
		if single.Exists() { // x => ...
			r.NamedParam(single.Span(), nil, nil)
		}
		for _, parameter := range n.Field("parameters").Children() {
			r.parameter(parameter)
		}
		owner := r.Current.Parent
		result := n.Field("return_type").Optional(r.annotation)
		if n.Find("get").Exists() && owner.Node.Is(model.Class) {
			// An accessor stands for a field, whose type is the accessor's result.
			r.Getter = r.Current
			r.Annotate(owner.Bindings[n.Field("name").Text()], result)
		} else {
			r.Returns(result)
		}
		body := n.Field("body")
		if body.Type() == "statement_block" {
			r.statements(body)
			r.endOfBody(body)
		} else if body.Exists() {
			r.Return(r.expression(body))
		}
	})
}

func (r *reader) parameter(n syntax.Node) {
	pattern := n.Field("pattern")
	annotation := r.declaredType(n)
	if pattern.Type() == "this" || !pattern.Exists() {
		return
	}
	r.decorators(n)
	param := r.Param(pattern.Span(), n.Field("value").Optional(r.expression))
	if pattern.Type() == "rest_pattern" {
		pattern = pattern.Child(0)
		param.Flags = model.Variadic
	}
	r.bindAnnotated(pattern, param, annotation)

	// constructor(private x) declares a field too.
	class := r.Current.Class()
	isField := n.Find("accessibility_modifier").Exists() || n.Find("readonly").Exists()
	if class != nil && isField {
		r.Define(r.DeclareIn(class, pattern.Text(), pattern.Span()), r.Name(pattern.Span()))
	}
}

// decorators reads those of a field or a parameter.
func (r *reader) decorators(n syntax.Node) {
	for _, decorator := range n.FindAll("decorator") {
		r.expression(decorator)
	}
}

// declaredType reads the type of a parameter or a field. One that is marked with ? may be undefined.
func (r *reader) declaredType(n syntax.Node) *model.Node {
	annotation := n.Field("type").Optional(r.annotation)
	mark := n.Find("?")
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
	n.Find("class_heritage").Find("implements_clause").Map(r.annotation) // so that its names count as used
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

// members reads the body of a class, an interface or an object type.
func (r *reader) members(body syntax.Node, name string) *model.Node {
	return r.Open(model.Class, body.Span(), name, func(*model.Node) {
		for _, member := range body.Children() {
			r.member(member)
		}
	})
}

func (r *reader) member(n syntax.Node) {
	name := n.Field("name")
	if name.Type() == "computed_property_name" {
		r.Opaque(name.Span(), r.expression(name))
	}
	switch {
	case n.Type() == "index_signature" || !name.Exists():
		r.Opaque(n.Span(), n.Map(r.expression)...)
	case name.Text() == "constructor":
		class := r.Current
		class.Constructors = []*model.Scope{r.function(n).Scope} // the last has the body, after any signatures
	case n.Field("parameters").Exists():
		binding := r.Declare(name.Span())
		method := r.function(n)
		// An accessor's values are those that it returns.
		if !n.Find("get").Exists() {
			r.Define(binding, method)
		}
	default:
		r.decorators(n)
		field := r.Annotate(r.Declare(name.Span()), r.declaredType(n))
		value := n.Field("value")
		if value.Exists() {
			r.Define(field, r.expression(value))
		}
	}
}
