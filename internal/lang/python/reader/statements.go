// Package reader reads Python into the model.
package reader

import (
	"slices"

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
}

// Read builds the model of a Python file.
func Read(text *source.File) (*model.File, error) {
	r := &reader{Build: model.NewBuild(text, python.Traits), outerNames: map[*model.Scope][]string{}}
	return pythonGrammar.Read(r.Build, r.statements)
}

func (r *reader) statements(n syntax.Node) { n.Each(r.statement) }

func (r *reader) statement(n syntax.Node) {
	switch n.Type() {
	case "import_statement", "import_from_statement":
		r.imports(n)
	case "expression_statement", "else_clause", "try_statement", "except_clause", "except_group_clause", "finally_clause",
		"with_statement", "with_clause", "with_item", "case_clause":
		r.statements(n)
	case "block":
		r.InBlock(n.Span(), func() { r.statements(n) })
	case "decorated_definition":
		r.definition(n.Field("definition"), n.FindAll("decorator"))
	case "function_definition", "class_definition":
		r.definition(n, nil)
	case "assignment":
		r.assignment(n)
	case "augmented_assignment":
		target := r.expression(n.Field("left"))
		added := r.expression(n.Field("right"))
		r.Extend(target, r.New(model.Choice, n.Span(), "", added, r.grown(n)))
	case "return_statement":
		if n.Child(0).Exists() {
			r.Return(r.expression(n.Child(0)))
		} else {
			r.ReturnNull(n.Span())
		}
	case "for_statement":
		r.Loops = append(r.Loops, n.Span())
		r.InBlock(n.Span(), func() { r.bind(n.Field("left"), r.each(n.Field("right"))) })
		r.statement(n.Field("body"))
		r.statements(n.Field("alternative"))
	case "if_statement", "elif_clause", "while_statement":
		r.branch(n)
	case "match_statement":
		r.match(n)
	case "global_statement", "nonlocal_statement":
		for _, name := range n.Children() {
			r.outerNames[r.Current] = append(r.outerNames[r.Current], name.Text())
			// A function may be the only place that sets a global.
			if n.Type() == "global_statement" {
				r.DeclareIn(r.Scope, name.Text(), name.Span())
			}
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
	case "string":
		if n.Find("interpolation").Exists() {
			r.expression(n)
		} else {
			r.Docstrings = append(r.Docstrings, n.Span())
		}
	case "future_import_statement", "pass_statement", "":
		// These hold no value.
	default:
		r.expression(n)
	}
}

// maybeContainers are the types of expression that `+=` is taken to extend a container with.
var maybeContainers = []string{"list", "dictionary", "list_comprehension", "tuple", "call", "identifier"}

// grown is what `x += y` makes when x is a string or a number, and so not merely extended.
func (r *reader) grown(n syntax.Node) *model.Node {
	if slices.Contains(maybeContainers, n.Field("right").Type()) {
		return nil
	}
	return r.Opaque(n.Span(), r.expression(n.Field("left")))
}

// exits are the statements after which the rest of a block does not run.
var exits = []string{"return_statement", "raise_statement", "continue_statement", "break_statement"}

func (r *reader) branch(n syntax.Node) {
	if n.Type() == "while_statement" {
		r.Loops = append(r.Loops, n.Span())
	}
	assignment, ok := defaulting(n)
	if ok {
		target := r.target(assignment.Field("left"))
		old := r.Name(n.Field("condition").Child(0).Span())
		r.AssignDefault(n.Span(), target, old, r.expression(assignment.Field("right")))
		return
	}
	body := n.Field("consequence")
	// An elif is a sibling of the clauses after it.
	whole := n
	if n.Type() == "elif_clause" {
		whole = n.Parent()
	}
	otherwise := source.Span{Start: body.Span().End, End: whole.Span().End}
	if n.Type() == "if_statement" && slices.Contains(exits, body.Child(-1).Type()) {
		otherwise = r.After(body.Span())
	} else if n.Type() == "while_statement" {
		otherwise = source.Span{}
	}
	r.Branch(n.Span(), r.expression(n.Field("condition")), body.Span(), otherwise)
	for _, child := range n.Children() {
		if child.Role() != "condition" {
			r.statement(child)
		}
	}
}

// defaulting returns the assignment in `if x is None: x = value` or `if not x: x = value`.
func defaulting(n syntax.Node) (syntax.Node, bool) {
	body := n.Field("consequence").Children()
	isPlainIf := n.Type() == "if_statement" && !n.Field("alternative").Exists()
	if !isPlainIf || len(body) != 1 {
		return syntax.Node{}, false
	}
	assignment := body[0].Child(0)
	name := assignment.Field("left")
	givesValue := assignment.Type() == "assignment" && assignment.Field("right").Exists()
	if !givesValue || name.Type() != "identifier" {
		return syntax.Node{}, false
	}
	condition := n.Field("condition").Text()
	return assignment, condition == name.Text()+" is None" || condition == "not "+name.Text()
}

// each makes what a loop over a collection yields.
func (r *reader) each(collection syntax.Node) *model.Node {
	return r.Index(collection.Span(), r.expression(collection), nil).With(model.Iterated)
}
