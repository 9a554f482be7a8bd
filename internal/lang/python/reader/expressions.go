package reader

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/syntax"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// operators gives the model's spelling. A negation is dropped: it asks about the same values.
var operators = map[string]string{"or": "||", "and": "&&", "is": "==", "is not": "!="}

// typeConstructors start a type even outside an annotation, as in an alias or a cast.
var typeConstructors = []string{
	"Mapping", "MutableMapping", "Dict", "dict", "List", "list", "Sequence", "Optional", "Union", "Input", "InputType", "Literal",
}

func (r *reader) expression(n syntax.Node) *model.Node {
	span := n.Span()
	switch n.Type() {
	case "identifier":
		return r.Name(span)
	case "string":
		return r.text(n)
	case "concatenated_string":
		return r.New(model.Template, span, "", n.Map(r.expression)...)
	case "integer", "float":
		return r.New(model.Number, span, n.Text())
	case "true", "false":
		return r.New(model.Bool, span, n.Type())
	case "none":
		return r.New(model.Null, span, "")
	case "parenthesized_expression", "await":
		return r.expression(n.Child(0))
	case "attribute":
		return r.attribute(n)
	case "class_pattern":
		return r.New(model.Compare, span, "", n.Map(r.expression)...)
	case "dotted_name": // in a pattern of a match statement
		value := r.expression(n.Child(0))
		for _, part := range n.Children()[1:] {
			value = r.Over(model.Member, source.Span{Start: span.Start, End: part.Span().End}, part.Text(), value)
		}
		return value
	case "subscript":
		return r.subscript(n)
	case "call":
		return r.call(n)
	case "keyword_argument":
		return r.Entry(span, r.Key(n.Field("name").Span()), r.expression(n.Field("value")))
	case "pair":
		return r.Entry(span, r.expression(n.Field("key")), r.expression(n.Field("value")))
	case "dictionary":
		return r.New(model.Object, span, "", n.Map(r.item)...)
	case "list":
		return r.New(model.List, span, "", n.Map(r.expression)...)
	case "tuple", "expression_list":
		return r.New(model.List, span, "", n.Map(r.expression)...).With(model.Tuple)
	case "set", "set_comprehension":
		// A set compares what it is given.
		return r.New(model.Compare, span, model.Set, r.comprehension(n, model.List))
	case "list_splat":
		return r.Spread(span, r.expression(n.Child(0)))
	case "dictionary_splat":
		return r.Spread(span, r.expression(n.Child(0))).With(model.Keywords)
	case "list_comprehension", "generator_expression":
		return r.comprehension(n, model.List)
	case "dictionary_comprehension":
		return r.comprehension(n, model.Object)
	case "conditional_expression":
		return r.conditional(n)
	case "not_operator":
		return r.New(model.Test, span, model.Negation, r.expression(n.Child(0)))
	case "boolean_operator", "binary_operator", "comparison_operator":
		return r.operation(n)
	case "unary_operator":
		if n.Child(0).Type() == "integer" || n.Child(0).Type() == "float" {
			return r.New(model.Number, span, n.Text())
		}
	case "lambda":
		return r.Open(model.Func, span, "", func(*model.Node) {
			r.parameters(n.Field("parameters"), false)
			r.Return(r.expression(n.Field("body")))
		})
	case "named_expression":
		value := r.Temporary(r.expression(n.Field("value")))
		r.InBlock(span, func() { r.bindOutsideComprehensions(n.Field("name"), value(span)) })
		return value(span)
	case "as_pattern":
		r.bind(n.Field("alias").Child(0), r.Opaque(span, r.expression(n.Child(0))))
		return r.Opaque(span)
	case "assignment":
		value := r.assignment(n)
		if value != nil {
			return value
		}
		return r.Opaque(span)
	case "yield":
		r.yield(n)
		return r.Opaque(span)
	case "ERROR":
		return r.Opaque(span, n.Map(r.recovered)...)
	}
	return r.Opaque(span, n.Map(r.expression)...)
}

func (r *reader) attribute(n syntax.Node) *model.Node {
	name, object := n.Field("attribute").Text(), n.Field("object")
	// x.__class__.size is the same attribute as x.size, unless the instance has its own.
	if object.Field("attribute").Text() == "__class__" && !strings.HasPrefix(name, "__") {
		object = object.Field("object")
	}
	return r.Over(model.Member, n.Span(), name, r.expression(object))
}

// recovered reads what the grammar could still make out within a syntax error.
func (r *reader) recovered(n syntax.Node) *model.Node {
	if strings.HasSuffix(n.Type(), "_statement") || strings.HasSuffix(n.Type(), "_definition") {
		r.statement(n)
		return nil
	}
	return r.expression(n)
}

// item reads what stands in a dict. Anything but a pair is taken to add unknown keys.
func (r *reader) item(n syntax.Node) *model.Node {
	item := r.expression(n)
	if item.Is(model.Entry, model.Spread) {
		return item
	}
	return r.Spread(item.Span, item)
}

func (r *reader) text(n syntax.Node) *model.Node {
	var parts []*model.Node
	for _, child := range n.Children() {
		if child.Type() == "interpolation" {
			parts = append(parts, child.Map(r.expression)...)
			if child.Find("=").Exists() { // f"{x=}" holds the code too
				r.Spelled = append(r.Spelled, child.Span())
			}
		}
	}
	opening := n.Find("string_start").Text()
	switch {
	case strings.ContainsAny(opening, "bB"): // bytes
		return r.Opaque(n.Span())
	case parts != nil:
		return r.New(model.Template, n.Span(), "", parts...)
	}
	return r.New(model.String, n.Span(), strings.TrimSuffix(n.Text()[len(opening):], n.Find("string_end").Text()))
}

func (r *reader) subscript(n syntax.Node) *model.Node {
	if isTypeExpression(n) {
		return r.annotation(n)
	}
	base := r.expression(n.Field("value"))
	key := r.OneOrOpaque(n.Span(), lists.Map(n.Children()[1:], r.expression))
	if isSlice(n) {
		// A slice is a new list of some of the elements.
		return r.New(model.List, n.Span(), "", r.Spread(n.Span(), base)).With(model.Implicit)
	}
	return r.Index(n.Span(), base, key)
}

func isSlice(n syntax.Node) bool { return n.Field("subscript").Type() == "slice" }

// isTypeExpression tells dict[str, str] from an element of a variable that is called dict.
func isTypeExpression(subscript syntax.Node) bool {
	base := subscript.Field("value").Text()
	lastName := base[strings.LastIndexByte(base, '.')+1:]
	if !slices.Contains(typeConstructors, lastName) {
		return false
	}
	isAssignedTo := subscript.Role() == "left" || subscript.Parent().Role() == "left"
	return !isAssignedTo && subscript.Field("subscript").Type() != "integer"
}

// reflectors read the variables of the scope that calls them, without naming any.
var reflectors = []string{"locals", "globals", "eval", "exec"}

func (r *reader) call(n syntax.Node) *model.Node {
	function := n.Field("function")
	name := function.Text()
	if name == "super" {
		return r.This(n.Span()).With(model.Super)
	}
	isSuper := function.Field("attribute").Text() == "__init__" && function.Field("object").Field("function").Text() == "super"
	if isSuper && r.base.Exists() {
		return r.callOf(n, r.base).With(model.Super)
	}
	call := r.callOf(n, function)
	isBareVars := name == "vars" && !n.Field("arguments").Child(0).Exists()
	if isBareVars || slices.Contains(reflectors, name) {
		r.Reflect(call, name == "locals" || name == "vars")
	}
	return call
}

func (r *reader) callOf(n, function syntax.Node) *model.Node {
	callee := r.expression(function)
	list := n.Field("arguments")
	if list.Type() == "generator_expression" {
		return r.Call(n.Span(), callee, list.Span(), []*model.Node{r.Positional(r.expression(list))})
	}
	call := r.Call
	if callee.Text == model.SetDefault && n.Parent().Type() != "expression_statement" {
		call = r.PlainCall // a change has no result, and this one's is used
	}
	return call(n.Span(), callee, list.Span(), list.Map(func(argument syntax.Node) *model.Node {
		if argument.Type() == "keyword_argument" {
			return r.expression(argument)
		}
		return r.Positional(r.expression(argument))
	}))
}

// yield reads a generator as a function that returns a list.
func (r *reader) yield(n syntax.Node) {
	items := n.Map(r.expression)
	if n.Find("from").Exists() && len(items) == 1 {
		items[0] = r.Over(model.Spread, items[0].Span, "", items[0])
	}
	r.Return(r.New(model.List, n.Span(), "", items...).With(model.Partial))
}

func (r *reader) comprehension(n syntax.Node, kind model.Kind) *model.Node {
	result := r.New(kind, n.Span(), "").With(model.Implicit)
	// The first collection is evaluated outside the comprehension, so `for x in x` reads the outer x.
	first := n.Find("for_in_clause")
	element := r.each(first.Field("right"))
	r.InScope(n.Span(), func() {
		for _, clause := range n.Children() {
			switch {
			case clause == first:
				r.bind(clause.Field("left"), element)
			case clause.Type() == "for_in_clause":
				r.bind(clause.Field("left"), r.each(clause.Field("right")))
			case clause.Type() == "if_clause":
				r.Branch(clause.Span(), r.expression(clause.Child(0)), n.Child(0).Span(), source.Span{})
			default:
				result.Items = append(result.Items, r.expression(clause))
			}
		}
	})
	return result
}

func (r *reader) conditional(n syntax.Node) *model.Node {
	yes, condition, no := n.Child(0), n.Child(1), n.Child(2)
	// `x if x else y` is `x or y`.
	if condition.Text() == yes.Text() || condition.Text() == yes.Text()+" is not None" {
		r.New(model.Presence, condition.Span(), "", r.expression(condition))
		return r.Binary(n.Span(), "||", r.expression(yes), r.expression(no))
	}
	return r.Conditional(n.Span(), r.expression(condition), r.expression(yes), r.expression(no))
}

func (r *reader) operation(n syntax.Node) *model.Node {
	operands := n.Map(r.expression)
	if len(operands) != 2 {
		return r.New(model.Compare, n.Span(), "", operands...) // a < b < c
	}
	left, right := operands[0], operands[1]
	// The grammar has another name for the field in a comparison.
	operator := cmp.Or(n.Field("operator").Type(), n.Field("operators").Type())
	switch {
	case operator == "not in":
		return r.New(model.Test, n.Span(), model.Negation, r.Binary(n.Span(), "in", left, right))
	case operator == "|":
		return r.New(model.Object, n.Span(), "", r.Spreads(operands)...).With(model.Implicit)
	case operator == "+" && mayBeLists(left, right):
		return r.New(model.List, n.Span(), "+", r.Spreads(operands)...).With(model.Implicit)
	}
	return r.Binary(n.Span(), cmp.Or(operators[operator], operator), left, right)
}

// mayBeLists reports whether a sum is read as one of lists. Two names may as well be strings; then
// the sum is no literal, which is all that matters.
func mayBeLists(left, right *model.Node) bool {
	isScalar := func(n *model.Node) bool { return n.Is(model.String, model.Template, model.Number) }
	return left.Is(model.List) || right.Is(model.List) || !isScalar(left) && !isScalar(right)
}
