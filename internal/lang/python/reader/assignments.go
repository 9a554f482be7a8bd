package reader

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/syntax"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// assignment reads one, and returns its value if another assignment takes that, as in `a = b = value`.
func (r *reader) assignment(n syntax.Node) *model.Node {
	left := n.Field("left")
	annotation := n.Field("type").Optional(r.annotation)
	value := n.Field("right").Optional(r.expression)
	if r.Current.Node.Is(model.Class) && r.Current.Bindings[left.Text()] == nil {
		r.readOutside(left.Text(), value)
	}
	if annotation != nil {
		r.annotate(left, annotation)
		isField := r.Current.Node.Is(model.Class) && left.Type() == "identifier"
		if isField && !strings.Contains(annotation.Source(), "ClassVar") {
			value = r.field(r.Current, left, value)
		}
	}
	if value == nil {
		return nil
	}
	block := n.Parent().Parent()
	if block.Parent().Type() == "class_definition" && left.Type() == "identifier" && n.Field("right").Exists() {
		r.Declare(left.Span()).IsAlwaysSet = true
	}
	if n.Parent().Type() != "assignment" {
		r.bind(left, value)
		return nil
	}
	again := r.Temporary(value)
	r.bind(left, again(n.Span()))
	return again(n.Span())
}

// readOutside makes a name within a value mean the variable around the class, as the second size does in the class attribute `size = size`.
func (r *reader) readOutside(name string, value *model.Node) {
	value.Walk(func(part *model.Node) {
		if part.Kind == model.Name && part.Text == name && part.Scope == r.Current {
			part.Scope = r.Current.Parent
		}
	})
}

func (r *reader) annotate(target syntax.Node, annotation *model.Node) {
	class := r.Current.Class()
	if class != nil && target.Field("object").Text() == "self" {
		field := target.Field("attribute")
		r.Annotate(r.DeclareIn(class, field.Text(), field.Span()), annotation)
	} else if target.Type() == "identifier" {
		r.Annotate(r.Declare(target.Span()), annotation)
	}
}

// field makes an annotated class attribute a parameter of the constructor, as a dataclass does.
func (r *reader) field(class *model.Scope, name syntax.Node, fallback *model.Node) *model.Node {
	if class.Constructors == nil {
		class.Constructors = []*model.Scope{r.Open(model.Func, name.Span(), "__init__", func(*model.Node) {}).With(model.Implicit).Scope}
	}
	if class.GeneratedConstructor() == nil {
		return fallback // the class has an __init__ of its own
	}
	r.Current = class.GeneratedConstructor()
	param := r.Param(name.Span(), fallback)
	r.Current = class
	return param
}

// target reads what is assigned to. That declares a name, unless it is global or nonlocal.
func (r *reader) target(n syntax.Node) *model.Node {
	if n.Type() == "identifier" && !slices.Contains(r.outerNames[r.Current], n.Text()) {
		r.Declare(n.Span())
	}
	return r.expression(n)
}

// bind assigns a value to a target, or takes it apart by a pattern.
func (r *reader) bind(pattern syntax.Node, value *model.Node) {
	switch pattern.Type() {
	case "pattern_list", "tuple_pattern", "list_pattern", "tuple", "list":
		r.unpack(pattern, value)
	case "subscript":
		if isSlice(pattern) {
			r.expression(pattern.Field("subscript"))
			r.Extend(r.expression(pattern.Field("value")), value)
		} else {
			r.Assign(r.expression(pattern), value)
		}
	default:
		r.Assign(r.target(pattern), value)
	}
}

func (r *reader) unpack(pattern syntax.Node, value *model.Node) {
	span := value.Span
	whole := r.Temporary(value)
	isAfterStar := false
	for i, part := range pattern.Children() {
		switch {
		case strings.HasPrefix(part.Type(), "list_splat"):
			isAfterStar = true
			r.bind(part.Child(0), r.New(model.List, span, "", r.Index(span, whole(span), nil)))
		case isAfterStar:
			r.bind(part, r.Index(span, whole(span), nil)) // its position is not known
		default:
			r.bind(part, r.Position(span, whole(span), i))
		}
	}
}

// bindOutsideComprehensions is bind for :=, whose name belongs to the function even where a comprehension has a scope of its own.
func (r *reader) bindOutsideComprehensions(name syntax.Node, value *model.Node) {
	inner := r.Current
	for r.Current.Node == nil && r.Current.Parent != nil {
		r.Current = r.Current.Parent
	}
	r.bind(name, value)
	r.Current = inner
}
