// Package reader reads Java into the model.
package reader

import (
	"strings"

	grammar "github.com/smacker/go-tree-sitter/java"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/java"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/jvm"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/syntax"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

var javaGrammar = syntax.Grammar{Language: grammar.GetLanguage}

type reader struct{ jvm.Build }

// Read builds the model of a Java file.
func Read(text *source.File) (*model.File, error) {
	r := &reader{jvm.NewBuild(text, java.Traits)}
	return javaGrammar.Read(r.Build.Build, r.statements)
}

func (r *reader) statements(n syntax.Node) { n.Each(r.statement) }

func (r *reader) statement(n syntax.Node) {
	switch n.Type() {
	case "import_declaration":
		r.ImportName(n.Span(), n.Child(0).Span(), n.Find("asterisk").Text())
	case "class_declaration", "interface_declaration", "enum_declaration", "record_declaration":
		r.Define(r.Declare(n.Field("name").Span()), r.class(n))
	case "method_declaration":
		r.Define(r.Declare(n.Field("name").Span()), r.function(n))
	case "constructor_declaration":
		constructor := r.function(n).Scope
		r.Current.Constructors = append(r.Current.Constructors, constructor)
	case "enum_constant":
		// SMALL("cx22") calls the constructor of its enum.
		binding := r.Declare(n.Field("name").Span())
		enum := r.New(model.Name, n.Span(), r.Current.Node.Text).With(model.Implicit)
		r.Define(binding, r.call(n, enum))
	case "field_declaration", "constant_declaration", "local_variable_declaration":
		r.variables(n)
	case "return_statement":
		r.Return(n.Child(0).Optional(r.expression))
	case "enhanced_for_statement":
		r.Loops = append(r.Loops, n.Span())
		r.InScope(n.Span(), func() {
			collection := n.Field("value")
			r.Define(r.Declare(n.Field("name").Span()), r.Index(collection.Span(), r.expression(collection), nil))
			r.statement(n.Field("body"))
		})
	case "for_statement", "while_statement", "do_statement":
		r.Loop(n.Span(), n.Field("init").Span())
		r.InScope(n.Span(), func() { r.statements(n) })
	case "if_statement":
		r.Branch(n.Span(), r.expression(n.Field("condition")), n.Field("consequence").Span(), n.Field("alternative").Span())
		r.InBlock(n.Field("consequence").Span(), func() { r.statement(n.Field("consequence")) })
		r.InBlock(n.Field("alternative").Span(), func() { r.statement(n.Field("alternative")) })
	case "block", "switch_rule", "switch_block_statement_group",
		"try_statement", "try_with_resources_statement", "catch_clause", "finally_clause":
		r.InScope(n.Span(), func() { r.statements(n) })
	case "expression_statement":
		value := r.expression(n.Child(0))
		if n.Parent().Type() == "switch_rule" { // it may be the result of the switch
			r.Opaque(n.Span(), value)
		}
	case "constructor_body", "enum_body_declarations", "static_initializer", "switch_block", "ERROR":
		r.statements(n)
	case "", "package_declaration", "modifiers":
		// These hold no value.
	default:
		r.expression(n)
	}
}

func (r *reader) variables(n syntax.Node) {
	for _, declarator := range n.FindAll("variable_declarator") {
		value := declarator.Field("value").Optional(r.expression)
		binding := r.Annotate(r.Declare(declarator.Field("name").Span()), r.annotation(n.Field("type")))
		if !binding.IsField() {
			binding.VisibleFrom = declarator.Span().Start
		}
		if value != nil {
			r.Define(binding, value)
		}
	}
}

func (r *reader) class(n syntax.Node) *model.Node {
	bases := n.Field("superclass").Map(r.annotation)
	return r.Open(model.Class, n.Span(), n.Field("name").Text(), func(class *model.Node) {
		class.Items = bases
		if n.Type() == "interface_declaration" {
			class.With(model.Implicit)
		}
		components := n.Field("parameters")
		if components.Exists() { // a record
			r.Constructs(components.Span(), func() { r.parameters(components) })
		}
		r.statements(n.Field("body"))
	})
}

func (r *reader) function(n syntax.Node) *model.Node {
	return r.Open(model.Func, n.Span(), n.Field("name").Text(), func(*model.Node) {
		r.parameters(n.Field("parameters"))
		r.Returns(r.annotation(n.Field("type")))
		body := n.Field("body")
		isBlock := strings.HasSuffix(body.Type(), "block") || body.Type() == "constructor_body"
		if isBlock {
			r.statements(body)
		} else if body.Exists() {
			r.Return(r.expression(body))
		}
	})
}

func (r *reader) parameters(list syntax.Node) {
	if list.Type() == "identifier" { // x -> ...
		r.NamedParam(list.Span(), nil, nil)
	}
	for _, n := range list.Children() {
		switch n.Type() {
		case "identifier":
			r.NamedParam(n.Span(), nil, nil)
		case "formal_parameter":
			r.NamedParam(n.Field("name").Span(), r.annotation(n.Field("type")), nil)
		case "spread_parameter":
			r.NamedParam(n.Find("variable_declarator").Span(), nil, nil).With(model.Variadic)
		}
	}
}

func (r *reader) annotation(n syntax.Node) *model.Node {
	if !n.Exists() || n.Text() == "var" {
		return nil
	}
	return r.expression(n).AsType()
}
