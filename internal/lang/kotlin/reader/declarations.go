// Package reader reads Kotlin into the model.
package reader

import (
	"cmp"
	"slices"
	"strings"

	grammar "github.com/smacker/go-tree-sitter/kotlin"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/jvm"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/kotlin"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/syntax"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

var kotlinGrammar = syntax.Grammar{Language: grammar.GetLanguage}

type reader struct{ jvm.Build }

// Read builds the model of a Kotlin file.
func Read(text *source.File) (*model.File, error) {
	r := &reader{jvm.NewBuild(text, kotlin.Traits)}
	return kotlinGrammar.Read(r.Build.Build, r.statements)
}

func (r *reader) statements(n syntax.Node) { n.Map(r.statement) }

// statement returns the value of one that is an expression, and else nil.
func (r *reader) statement(n syntax.Node) *model.Node {
	switch n.Type() {
	case "import_header":
		local := n.Find("import_alias").Child(0).Text()
		if n.Find("wildcard_import").Exists() {
			local = "*"
		}
		// The header itself runs on over the comments and the blank lines after it.
		r.ImportName(source.Span{Start: n.Span().Start, End: n.Child(-1).Span().End}, n.Child(0).Span(), local)
	case "class_declaration", "object_declaration":
		r.Define(r.Declare(n.Find("type_identifier").Span()), r.class(n))
	case "function_declaration":
		r.Define(r.Declare(n.Find("simple_identifier").Span()), r.function(n))
	case "property_declaration":
		r.property(n)
	case "assignment":
		value := r.expression(n.Child(-1))
		if !n.Find("=").Exists() { // x += value
			value = r.Opaque(n.Span(), r.expression(n.Child(0)), value)
		}
		r.Assign(r.expression(n.Child(0)), value)
	case "for_statement":
		r.Loops = append(r.Loops, n.Span())
		r.InScope(n.Span(), func() {
			name := n.Child(0).Child(0)
			collection := n.Child(1)
			r.Define(r.Declare(name.Span()), r.Index(collection.Span(), r.expression(collection), nil))
			r.statement(n.Find("control_structure_body"))
		})
	case "import_list", "companion_object", "class_body", "enum_class_body", "anonymous_initializer", "ERROR":
		r.statements(n)
	case "", "package_header", "modifiers", "type_identifier":
		// These hold no value.
	default:
		return r.expression(n)
	}
	return nil
}

// body reads statements, and returns the value of the last.
func (r *reader) body(n syntax.Node) *model.Node {
	if n.Find("statements").Exists() {
		n = n.Find("statements")
	}
	var last *model.Node
	for _, child := range n.Children() {
		if child.Type() != "lambda_parameters" {
			last = r.statement(child)
		}
	}
	if last == nil {
		return r.Opaque(n.Span())
	}
	return last
}

func (r *reader) property(n syntax.Node) {
	declaration := n.Find("variable_declaration")
	initial := cmp.Or(after(n, "="), n.Find("property_delegate"))
	if strings.HasPrefix(initial.Text(), "by lazy") { // the library's row for lazy gives the result of its lambda
		initial = initial.Child(0)
	}
	value := initial.Optional(r.expression)
	if !declaration.Exists() { // val (a, b) = value
		r.Opaque(n.Span(), value)
		return
	}
	binding := r.Annotate(r.Declare(declaration.Child(0).Span()), r.annotation(declaration.Child(1)))
	if !binding.IsField() && !binding.IsGlobal() {
		binding.VisibleFrom = n.Span().End
	}
	if value != nil {
		r.Define(binding, value)
	}
	accessors := slices.Concat(n.FindAll("getter"), n.FindAll("setter"))
	if len(accessors) > 0 { // their code may do anything with the value
		parts := append(lists.Map(accessors, r.expression), r.Name(binding.At).With(model.Implicit))
		r.Define(binding, r.Opaque(n.Span(), parts...))
	}
}

// after returns the child that follows a token.
func after(n syntax.Node, token string) syntax.Node {
	found := false
	for child := range n.Tokens() {
		if found && !strings.HasSuffix(child.Type(), "comment") {
			return child
		}
		found = found || child.Type() == token
	}
	return syntax.Node{}
}

func (r *reader) class(n syntax.Node) *model.Node {
	base := r.annotation(n.Find("delegation_specifier").Find("constructor_invocation").Find("user_type"))
	return r.Open(model.Class, n.Span(), n.Find("type_identifier").Text(), func(class *model.Node) {
		if base != nil {
			class.Items = []*model.Node{base}
		}
		primary := n.Find("primary_constructor")
		if primary.Exists() {
			r.Constructs(primary.Span(), func() {
				for _, parameter := range primary.Children() {
					r.parameter(parameter, after(parameter, "="))
				}
			})
		}
		r.statement(n.Find("delegation_specifier"))
		r.statement(n.Find("class_body"))
		r.statement(n.Find("enum_class_body"))
	})
}

func (r *reader) parameter(n, fallback syntax.Node) {
	name := n.Find("simple_identifier")
	if name.Exists() {
		r.NamedParam(name.Span(), r.annotation(after(n, ":")), fallback.Optional(r.expression))
	}
}

func (r *reader) function(n syntax.Node) *model.Node {
	return r.Open(model.Func, n.Span(), n.Find("simple_identifier").Text(), func(*model.Node) {
		r.parameters(n.Find("function_value_parameters"))
		r.Returns(r.annotation(after(n, ":")))
		body := n.Find("function_body")
		if body.Find("=").Exists() {
			r.Return(r.expression(after(body, "=")))
		} else {
			r.body(body)
		}
	})
}

// parameters reads a function's list, where the grammar puts a default beside its parameter and not within it.
func (r *reader) parameters(list syntax.Node) {
	var pending, previous syntax.Node
	for token := range list.Tokens() {
		switch {
		case token.Type() == "parameter":
			pending = token
		case previous.Type() == "=":
			r.parameter(pending, token)
			pending = syntax.Node{}
		case token.Type() == "," || token.Type() == ")":
			r.parameter(pending, syntax.Node{})
			pending = syntax.Node{}
		}
		previous = token
	}
}

func (r *reader) annotation(n syntax.Node) *model.Node {
	switch n.Type() {
	case "":
		return nil
	case "type_projection":
		return r.annotation(n.Child(-1))
	case "nullable_type":
		return r.orNull(n.Span(), r.annotation(n.Child(0)))
	case "user_type":
		var name *model.Node
		for _, part := range n.Children() {
			span := source.Span{Start: n.Span().Start, End: part.Span().End}
			switch {
			case part.Type() == "type_arguments":
				name = r.Over(model.Generic, span, "", name, part.Map(r.annotation)...)
			case name == nil:
				name = r.Name(span)
			default:
				name = r.Over(model.Member, span, part.Text(), name)
			}
		}
		return name
	}
	return r.Opaque(n.Span(), n.Map(r.annotation)...)
}
