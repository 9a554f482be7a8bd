// Package reader reads Python into the model.
package reader

import (
	"slices"
	"strings"

	grammar "github.com/smacker/go-tree-sitter/python"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/python"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/syntax"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

var pythonGrammar = syntax.Grammar{Language: grammar.GetLanguage}

type reader struct {
	*model.Build
	outerNames map[*model.Scope][]string // declared global or nonlocal
	base       syntax.Node               // of the class being read
	getter     *model.Scope              // the property being read
}

// Read builds the model of a Python file.
func Read(text *source.File) (*model.File, error) {
	r := &reader{Build: model.NewBuild(text, python.Traits), outerNames: map[*model.Scope][]string{}}
	root, err := pythonGrammar.Parse(r.Build)
	if err != nil {
		return nil, err
	}
	r.statements(root)
	return r.Finish(), nil
}

func (r *reader) statements(n syntax.Node) {
	for _, child := range n.Children() {
		r.statement(child)
	}
}

func (r *reader) statement(n syntax.Node) {
	switch n.Type() {
	case "import_statement", "import_from_statement":
		r.imports(n)
	case "expression_statement", "else_clause", "try_statement", "except_clause", "finally_clause",
		"with_statement", "with_clause", "with_item", "case_clause":
		r.statements(n)
	case "block":
		r.InBlock(n.Span(), func() { r.statements(n) })
	case "decorated_definition":
		r.definition(n.Field("definition"), n.Children())
	case "function_definition", "class_definition":
		r.definition(n, nil)
	case "assignment":
		r.assignment(n)
	case "augmented_assignment":
		r.Extend(r.expression(n.Field("left")), r.New(model.Choice, n.Span(), "", r.expression(n.Field("right")), r.grown(n)))
	case "return_statement":
		r.returns(n)
	case "for_statement":
		r.Loops = append(r.Loops, n.Span())
		r.InBlock(n.Span(), func() { r.bind(n.Field("left"), r.each(n.Field("right"))) })
		r.statement(n.Field("body"))
		r.statements(n.Field("alternative"))
	case "if_statement", "elif_clause", "while_statement":
		r.branch(n)
	case "match_statement":
		r.New(model.Compare, n.Span(), "", r.expression(n.Field("subject")))
		r.statement(n.Field("body"))
	case "global_statement", "nonlocal_statement":
		for _, name := range n.Children() {
			r.outerNames[r.Current] = append(r.outerNames[r.Current], name.Text())
		}
	case "type_alias_statement":
		r.Define(r.Declare(n.Child(0).Span()), r.annotation(n.Child(1)))
	case "delete_statement":
		targets := n
		if n.Child(0).Type() == "expression_list" {
			targets = n.Child(0)
		}
		r.New(model.Other, n.Span(), model.Deletion, targets.Map(r.expression)...)
	case "case_pattern":
		r.New(model.Compare, n.Span(), "", r.expression(n))
	case "future_import_statement", "pass_statement", "string", "":
	default:
		r.expression(n)
	}
}

// grown is what `x += y` makes when x is a string or a number, and so not merely extended.
func (r *reader) grown(n syntax.Node) *model.Node {
	if slices.Contains([]string{"list", "dictionary", "list_comprehension", "tuple", "call", "identifier"}, n.Field("right").Type()) {
		return nil
	}
	return r.New(model.Other, n.Span(), "", r.expression(n.Field("left")))
}

func (r *reader) returns(n syntax.Node) {
	value := n.Child(0).Optional(r.expression)
	if value == nil {
		value = r.New(model.Null, n.Span(), "").With(model.Implicit)
	}
	r.result(value)
}

// result records what a function gives. A property's result is a value of the field that it stands for.
func (r *reader) result(value *model.Node) {
	function := r.Current.Function()
	if function == r.getter {
		r.Define(function.Parent.Bindings[function.Node.Text], value)
		return
	}
	r.Return(value)
}

func (r *reader) branch(n syntax.Node) {
	if n.Type() == "while_statement" {
		r.Loops = append(r.Loops, n.Span())
	}
	if name, value := defaulting(n); name.Exists() {
		target := r.target(name)
		r.AssignDefault(n.Span(), target, r.Name(n.Field("condition").Child(0).Span()), r.expression(value))
		return
	}
	r.New(model.Test, n.Span(), "", r.expression(n.Field("condition")))
	for _, child := range n.Children() {
		if child.Role() != "condition" {
			r.statement(child)
		}
	}
}

// defaulting recognises `if x is None: x = value` and `if not x: x = value`.
func defaulting(n syntax.Node) (name, value syntax.Node) {
	body := n.Field("consequence").Children()
	if n.Type() != "if_statement" || len(body) != 1 || n.Field("alternative").Exists() {
		return
	}
	assignment := body[0].Child(0)
	left, condition := assignment.Field("left"), n.Field("condition").Text()
	if assignment.Type() == "assignment" && left.Type() == "identifier" && assignment.Field("right").Exists() &&
		(condition == left.Text()+" is None" || condition == "not "+left.Text()) {
		return left, assignment.Field("right")
	}
	return
}

func (r *reader) assignment(n syntax.Node) *model.Node {
	left, annotation := n.Field("left"), n.Field("type").Optional(r.annotation)
	value := n.Field("right").Optional(r.expression)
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
	if n.Parent().Type() != "assignment" {
		r.bind(left, value)
		return nil
	}
	again := r.Temporary(value)
	r.bind(left, again(n.Span()))
	return again(n.Span())
}

func (r *reader) annotate(target syntax.Node, annotation *model.Node) {
	if class := r.Current.Class(); class != nil && target.Field("object").Text() == "self" {
		r.Annotate(r.DeclareIn(class, target.Field("attribute").Text(), target.Field("attribute").Span()), annotation)
	} else if target.Type() == "identifier" {
		r.Annotate(r.Declare(target.Span()), annotation)
	}
}

// field makes an annotated class attribute a parameter of the constructor, as a dataclass does.
func (r *reader) field(class *model.Scope, name syntax.Node, fallback *model.Node) (param *model.Node) {
	if class.Constructor == nil {
		class.Constructor = r.Open(model.Func, name.Span(), "__init__", func(*model.Node) {}).With(model.Implicit).Scope
	}
	if !class.Constructor.Node.Has(model.Implicit) {
		return fallback
	}
	r.Current = class.Constructor
	param = r.Param(name.Span(), fallback)
	r.Current = class
	return param
}

func (r *reader) target(n syntax.Node) *model.Node {
	if n.Type() == "identifier" && !slices.Contains(r.outerNames[r.Current], n.Text()) {
		r.Declare(n.Span())
	}
	return r.expression(n)
}

func (r *reader) bind(pattern syntax.Node, value *model.Node) {
	switch pattern.Type() {
	case "pattern_list", "tuple_pattern", "list_pattern", "tuple", "list":
		whole, counted := r.Temporary(value), true
		for i, part := range pattern.Children() {
			switch {
			case strings.HasPrefix(part.Type(), "list_splat"):
				counted = false
				r.bind(part.Child(0), r.New(model.List, value.Span, "", r.Index(value.Span, whole(value.Span), nil)))
			case counted:
				r.bind(part, r.Position(value.Span, whole(value.Span), i))
			default:
				r.bind(part, r.Index(value.Span, whole(value.Span), nil))
			}
		}
	default:
		r.Assign(r.target(pattern), value)
	}
}

func (r *reader) each(collection syntax.Node) *model.Node {
	return r.Index(collection.Span(), r.expression(collection), nil).With(model.Iterated)
}

func (r *reader) imports(n syntax.Node) {
	from := n.Field("module_name")
	if n.Find("wildcard_import").Exists() {
		r.Import(model.ImportDecl{Statement: n.Span(), Value: r.New(model.Import, from.Span(), from.Text())})
	}
	for _, item := range n.Children() {
		if item.Role() != "name" {
			continue
		}
		name, local := item, item.Child(0)
		decl := model.ImportDecl{Statement: n.Span(), Item: item.Span(), Aliased: item.Type() == "aliased_import"}
		if decl.Aliased {
			name, local = item.Field("name"), item.Field("alias")
		}
		switch {
		case from.Exists():
			decl.Value = r.Over(model.Member, name.Span(), name.Text(), r.New(model.Import, from.Span(), from.Text()))
		case decl.Aliased:
			decl.Value = r.New(model.Import, name.Span(), name.Text())
		default:
			decl.Value = r.New(model.Import, name.Span(), local.Text())
		}
		decl.Binding = r.Declare(local.Span())
		r.Import(decl)
	}
}
