// Package reader reads TypeScript, TSX and JavaScript into the model.
package reader

import (
	"path/filepath"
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
	exporting bool
	base      syntax.Node  // of the class being read
	getter    *model.Scope // the accessor being read
}

// Read builds the model of a TypeScript or JavaScript file.
func Read(text *source.File) (*model.File, error) {
	grammar := &withJSX
	if strings.HasSuffix(filepath.Ext(text.Path), "ts") {
		grammar = &plain
	}
	r := &reader{Build: model.NewBuild(text, typescript.Traits)}
	root, err := grammar.Parse(r.Build)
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
	case "import_statement":
		r.imports(n)
	case "export_statement":
		r.export(n)
	case "expression_statement", "try_statement", "finally_clause", "labeled_statement", "lexical_declaration", "variable_declaration", "switch_body":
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
		r.returns(n.Child(0).Optional(r.expression))
	case "if_statement":
		r.branch(n)
	case "for_in_statement", "for_statement", "while_statement", "do_statement":
		r.Loops = append(r.Loops, n.Span())
		r.InScope(n.Span(), func() { r.loop(n) })
	case "switch_statement", "switch_case":
		r.New(model.Compare, n.Span(), "", r.expression(n.Field("value")))
		r.InBlock(n.Span(), func() { r.others(n, "value") })
	case "catch_clause":
		r.InScope(n.Span(), func() {
			r.bind(n.Field("parameter"), r.New(model.Other, n.Span(), ""), r.declaring(nil))
			r.statement(n.Field("body"))
		})
	case "", "hash_bang_line", "ambient_declaration", "function_signature":
	default:
		r.expression(n)
	}
}

func (r *reader) others(n syntax.Node, except string) {
	for _, child := range n.Children() {
		if child.Role() != except {
			r.statement(child)
		}
	}
}

func (r *reader) returns(value *model.Node) {
	switch function := r.Current.Function(); {
	case value == nil:
	case function == r.getter:
		r.Define(function.Parent.Bindings[function.Node.Text], value)
	default:
		r.Return(value)
	}
}

func (r *reader) declare(name syntax.Node) *model.Binding {
	binding := r.Declare(name.Span())
	binding.Private = binding.IsGlobal() && !r.exporting && (len(binding.Defs) == 0 || binding.Private)
	return binding
}

func (r *reader) declaring(annotation *model.Node) func(syntax.Node, *model.Node) {
	return func(name syntax.Node, value *model.Node) { r.Define(r.Annotate(r.declare(name), annotation), value) }
}

func (r *reader) variable(n syntax.Node) {
	name, annotation := n.Field("name"), n.Field("type").Optional(r.annotation)
	value := r.typed(n.Field("value").Optional(r.expression), n.Field("type"))
	if n.Parent().Type() == "variable_declaration" {
		block := r.Current
		r.Current = block.Function()
		defer func() { r.Current = block }()
	}
	switch {
	case value == nil:
		r.Annotate(r.declare(name), annotation)
	case value.Is(model.Import) && name.Type() == "identifier":
		r.Import(model.ImportDecl{Statement: n.Parent().Span(), Item: n.Span(), Value: value, Binding: r.declare(name), Aliased: true})
	default:
		r.bindAnnotated(name, value, annotation)
	}
}

func (r *reader) bindAnnotated(pattern syntax.Node, value, annotation *model.Node) {
	if pattern.Type() != "identifier" && annotation != nil {
		whole := r.Temporary(value)(value.Span)
		r.Annotate(r.Current.Bindings[whole.Text], annotation)
		value, annotation = whole, nil
	}
	r.bind(pattern, value, r.declaring(annotation))
}

// bind takes value apart by a pattern, and hands each name with its part to leaf.
func (r *reader) bind(pattern syntax.Node, value *model.Node, leaf func(syntax.Node, *model.Node)) {
	switch pattern.Type() {
	case "":
	case "object_pattern":
		whole := r.Temporary(value)
		for _, part := range pattern.Children() {
			r.bindProperty(part, whole(part.Span()), leaf)
		}
	case "array_pattern":
		r.bindElements(pattern, r.Temporary(value), leaf)
	case "assignment_pattern", "object_assignment_pattern":
		r.bind(pattern.Field("left"), r.Binary(pattern.Span(), "??", value, r.expression(pattern.Field("right"))), leaf)
	default:
		leaf(pattern, value)
	}
}

func (r *reader) bindProperty(part syntax.Node, whole *model.Node, leaf func(syntax.Node, *model.Node)) {
	switch key := part.Field("key"); {
	case part.Type() == "rest_pattern":
		r.bind(part.Child(0), whole, leaf)
	case key.Type() == "computed_property_name":
		r.bind(part.Field("value"), r.Index(key.Span(), whole, r.expression(key)), leaf)
	case key.Exists():
		r.bind(part.Field("value"), r.Over(model.Member, key.Span(), strings.Trim(key.Text(), `"'`), whole), leaf)
	default:
		name := part
		if part.Type() == "object_assignment_pattern" {
			name = part.Field("left")
		}
		r.bind(part, r.Over(model.Member, name.Span(), name.Text(), whole).With(model.Shorthand), leaf)
	}
}

func (r *reader) bindElements(pattern syntax.Node, whole func(source.Span) *model.Node, leaf func(syntax.Node, *model.Node)) {
	position := 0
	for part := range pattern.Tokens() {
		span := part.Span()
		switch part.Type() {
		case "[", "]", "comment":
		case ",":
			position++
		case "rest_pattern":
			rest := r.New(model.List, span, "", r.Over(model.Spread, span, "", whole(span)))
			r.bind(part.Child(0), rest.With(model.Implicit), leaf)
		default:
			r.bind(part, r.Position(span, whole(span), position), leaf)
		}
	}
}

func (r *reader) branch(n syntax.Node) {
	condition, body := n.Field("condition").Child(0), n.Field("consequence")
	if len(body.Children()) == 1 && body.Type() == "statement_block" {
		body = body.Child(0)
	}
	if assignment := body.Child(0); assignment.Type() == "assignment_expression" && !n.Field("alternative").Exists() {
		name := assignment.Field("left")
		switch condition.Text() {
		case "!" + name.Text(), name.Text() + " === undefined", name.Text() + " == null", name.Text() + " == undefined":
			if name.Type() == "identifier" {
				r.AssignDefault(n.Span(), r.expression(name), r.Name(name.Span()), r.expression(assignment.Field("right")))
				return
			}
		}
	}
	r.New(model.Test, condition.Span(), "", r.expression(condition))
	r.InBlock(n.Field("consequence").Span(), func() { r.statement(n.Field("consequence")) })
	r.statement(n.Field("alternative"))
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
	r.bind(n.Field("left"), element, r.declaring(nil))
	r.statement(n.Field("body"))
}
