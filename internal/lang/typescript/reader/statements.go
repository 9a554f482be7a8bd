// Package reader reads TypeScript, TSX and JavaScript into the model.
package reader

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/smacker/go-tree-sitter/typescript/tsx"
	ts "github.com/smacker/go-tree-sitter/typescript/typescript"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/syntax"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/typescript"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

var (
	plain   = syntax.Grammar{Language: ts.GetLanguage}
	withJSX = syntax.Grammar{Language: tsx.GetLanguage}
)

type reader struct {
	*model.Build
	exporting bool        // the declaration being read has `export` before it
	base      syntax.Node // of the class being read
}

// Read builds the model of a TypeScript or JavaScript file.
func Read(text *source.File) (*model.File, error) {
	// JavaScript may hold JSX in any file. TypeScript may not, as it would clash with <T>value.
	grammar := &withJSX
	if strings.HasSuffix(filepath.Ext(text.Path), "ts") {
		grammar = &plain
	}
	r := &reader{Build: model.NewBuild(text, typescript.Traits)}
	return grammar.Read(r.Build, r.statements)
}

func (r *reader) statements(n syntax.Node) { n.Each(r.statement) }

func (r *reader) statement(n syntax.Node) {
	switch n.Type() {
	case "import_statement":
		r.imports(n)
	case "export_statement":
		r.export(n)
	case "expression_statement", "try_statement", "finally_clause", "labeled_statement",
		"lexical_declaration", "variable_declaration", "switch_body":
		r.statements(n)
	case "statement_block", "else_clause", "switch_default":
		r.InScope(n.Span(), func() { r.statements(n) })
	case "variable_declarator":
		r.variable(n)
	case "function_declaration", "generator_function_declaration", "class_declaration", "abstract_class_declaration",
		"interface_declaration", "enum_declaration", "internal_module":
		binding := r.declare(n.Field("name"))
		r.Define(binding, r.expression(n))
	case "type_alias_declaration":
		r.Define(r.declare(n.Field("name")), r.annotation(n.Field("value")))
	case "return_statement":
		r.result(n)
	case "if_statement":
		r.branch(n)
	case "for_in_statement", "for_statement", "while_statement", "do_statement":
		r.Loop(n.Span(), n.Field("initializer").Span())
		r.InScope(n.Span(), func() { r.loop(n) })
	case "switch_statement", "switch_case":
		r.Switch(n.Span(), r.expression(n.Field("value")))
		r.InBlock(n.Span(), func() { r.others(n, "value") })
	case "catch_clause":
		r.InScope(n.Span(), func() {
			r.bind(n.Field("parameter"), r.Opaque(n.Span()), r.declaring(nil))
			r.statement(n.Field("body"))
		})
	case "", "hash_bang_line", "ambient_declaration", "function_signature":
		// These hold no value.
	default:
		r.expression(n)
	}
}

// others reads n's children as statements, but for the one in a role.
func (r *reader) others(n syntax.Node, except string) {
	for _, child := range n.Children() {
		if child.Role() != except {
			r.statement(child)
		}
	}
}

// exits are the statements after which the rest of a block does not run.
var exits = []string{"return_statement", "throw_statement", "continue_statement", "break_statement"}

func (r *reader) branch(n syntax.Node) {
	assignment, ok := defaulting(n)
	if ok {
		name := assignment.Field("left")
		r.AssignDefault(n.Span(), r.expression(name), r.Name(name.Span()), r.expression(assignment.Field("right")))
		return
	}
	condition := n.Field("condition").Child(0)
	body := n.Field("consequence")
	otherwise := n.Field("alternative").Span()
	if slices.Contains(exits, body.Type()) || body.Type() == "statement_block" && slices.Contains(exits, body.Child(-1).Type()) {
		otherwise = r.After(body.Span())
	}
	r.Branch(condition.Span(), r.expression(condition), body.Span(), otherwise)
	r.InBlock(body.Span(), func() { r.statement(body) })
	r.statement(n.Field("alternative"))
}

// defaulting returns the assignment in `if (!x) x = value`, or in the like with a test for undefined.
func defaulting(n syntax.Node) (syntax.Node, bool) {
	body := n.Field("consequence")
	if body.Type() == "statement_block" && len(body.Children()) == 1 {
		body = body.Child(0)
	}
	assignment := body.Child(0)
	target := assignment.Field("left")
	setsVariable := assignment.Type() == "assignment_expression" && target.Type() == "identifier"
	if !setsVariable || n.Field("alternative").Exists() {
		return syntax.Node{}, false
	}
	name := target.Text()
	testsForUnset := []string{"!" + name, name + " === undefined", name + " == null", name + " == undefined"}
	return assignment, slices.Contains(testsForUnset, n.Field("condition").Child(0).Text())
}

func (r *reader) loop(n syntax.Node) {
	if n.Type() != "for_in_statement" {
		r.statements(n)
		return
	}
	collection := n.Field("right")
	element := r.Index(collection.Span(), r.expression(collection), nil)
	if n.Field("operator").Type() == "in" {
		element.With(model.Keys)
	}
	switch n.Field("kind").Type() {
	case "":
		r.bind(n.Field("left"), element, r.assign)
	case "var":
		r.hoisted(func() { r.bind(n.Field("left"), element, r.declaring(nil)) })
	default:
		r.bind(n.Field("left"), element, r.declaring(nil))
	}
	r.statement(n.Field("body"))
}
