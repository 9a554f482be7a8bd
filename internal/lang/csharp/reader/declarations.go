// Package reader reads C# into the model.
package reader

import (
	"slices"

	grammar "github.com/smacker/go-tree-sitter/csharp"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/csharp"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/syntax"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

var csharpGrammar = syntax.Grammar{Language: grammar.GetLanguage}

type reader struct {
	*model.Build
	// declaredTypes has the type of each variable, field and property, as it is written.
	declaredTypes map[*model.Binding]syntax.Node
	// untyped are the assignments of `new()` to a name, which may be declared further down.
	untyped []assignment
}

type assignment struct{ name, value *model.Node }

// Read builds the model of a C# file. Namespaces are left out: their classes stand at the top.
func Read(text *source.File) (*model.File, error) {
	r := &reader{Build: model.NewBuild(text, csharp.Traits), declaredTypes: map[*model.Binding]syntax.Node{}}
	return csharpGrammar.Read(r.Build, func(root syntax.Node) {
		r.statements(root)
		r.typeAssignments()
	})
}

// typeAssignments gives each `new()` that is assigned to a name the type of that name.
func (r *reader) typeAssignments() {
	for _, a := range r.untyped {
		scope := a.name.Scope
		if a.name.Is(model.Member) { // this.Field
			scope = scope.Class()
		}
		typ, isDeclared := r.declaredTypes[r.Lookup(scope, a.name.Text, a.name.Start)]
		if isDeclared {
			r.targetTyped(a.value, typ)
		}
	}
}

func (r *reader) statements(n syntax.Node) { n.Each(r.statement) }

func (r *reader) statement(n syntax.Node) {
	switch n.Type() {
	case "using_directive":
		r.using(n)
	case "namespace_declaration":
		r.statements(n.Field("body"))
	case "class_declaration", "struct_declaration", "record_declaration", "interface_declaration":
		r.Define(r.Declare(n.Field("name").Span()), r.class(n))
	case "method_declaration", "local_function_statement":
		r.Define(r.Declare(n.Field("name").Span()), r.function(n))
		isExtension := n.Field("parameters").Child(0).Find("modifier").Text() == "this"
		if isExtension { // it may be called on its first argument, which is not followed
			r.Opaque(n.Span(), r.Name(n.Field("name").Span()).With(model.Implicit))
		}
	case "constructor_declaration":
		constructor := r.function(n).Scope
		r.Current.Constructors = append(r.Current.Constructors, constructor)
	case "property_declaration":
		r.variable(n.Field("name"), n.Field("type"), n.Field("value"))
		r.accessors(n)
	case "variable_declaration":
		for _, declarator := range n.Children()[1:] { // after the type
			r.variable(declarator.Field("name"), n.Field("type"), declarator.Child(1))
		}
	case "return_statement":
		r.Return(n.Child(0).Optional(r.expression))
	case "foreach_statement":
		r.Loops = append(r.Loops, n.Span())
		r.InScope(n.Span(), func() {
			r.loopVariables(n.Field("left"), r.expression(n.Field("right")))
			r.statement(n.Field("body"))
		})
	case "for_statement", "while_statement", "do_statement":
		r.Loop(n.Span(), n.Field("initializer").Span())
		r.InScope(n.Span(), func() { r.statements(n) })
	case "if_statement":
		r.Branch(n.Span(), r.expression(n.Field("condition")), n.Field("consequence").Span(), n.Field("alternative").Span())
		r.InBlock(n.Field("consequence").Span(), func() { r.statement(n.Field("consequence")) })
		r.InBlock(n.Field("alternative").Span(), func() { r.statement(n.Field("alternative")) })
	case "switch_statement":
		r.Switch(n.Span(), r.expression(n.Field("value")))
		r.statements(n.Field("body"))
	case "block", "switch_section", "try_statement", "catch_clause", "finally_clause", "using_statement":
		r.InScope(n.Span(), func() { r.statements(n) })
	case "global_statement", "expression_statement", "local_declaration_statement", "field_declaration", "labeled_statement", "ERROR":
		r.statements(n)
	case "preproc_if", "preproc_elif", "preproc_else":
		r.InBlock(n.Span(), func() { r.statements(n) })
	case "goto_statement":
		r.HasGoto = true
	case "", "modifier", "attribute_list", "file_scoped_namespace_declaration", "enum_declaration":
		// These hold no value.
	default:
		r.expression(n)
	}
}

// loopVariables defines the variable of a foreach, or the two that take a dictionary's pair apart.
func (r *reader) loopVariables(left syntax.Node, collection *model.Node) {
	span := collection.Span
	if left.Type() != "tuple_pattern" || len(left.Children()) != 2 {
		r.Define(r.Declare(left.Span()), r.Index(span, collection, nil))
		return
	}
	whole := r.Temporary(collection)
	for i, flags := range []model.Flags{model.Keys, 0} {
		// The collection may also be a list of tuples, which are not modelled.
		either := r.New(model.Choice, span, "", r.Index(span, whole(span), nil).With(flags), r.Opaque(span, whole(span)))
		r.Define(r.Declare(left.Child(i).Span()), either.With(model.Implicit))
	}
}

func (r *reader) using(n syntax.Node) {
	path := n.Child(-1)
	decl := model.ImportDecl{Statement: n.Span(), Item: path.Span(), Value: r.New(model.Import, path.Span(), path.Text())}
	alias := n.Field("name")
	if alias.Exists() && alias != path {
		decl.Aliased = true
		decl.Binding = r.Declare(alias.Span())
		decl.Binding.Private = true
	}
	r.Import(decl)
}

func (r *reader) variable(name, typ, initial syntax.Node) {
	if !name.Exists() { // a pattern takes the value apart
		r.Opaque(initial.Span(), initial.Optional(r.expression))
		return
	}
	value := initial.Optional(r.expression)
	binding := r.Annotate(r.Declare(name.Span()), r.annotation(typ))
	r.declaredTypes[binding] = typ
	binding.Private = binding.IsGlobal() // a top-level statement's variable is a local of Main
	if value != nil {
		r.Define(binding, r.targetTyped(value, typ))
	}
}

// accessors records that the code in a property's get and set, if they have any, may do anything with its value.
func (r *reader) accessors(property syntax.Node) {
	hasBody := func(accessor syntax.Node) bool { return accessor.Field("body").Exists() }
	if !slices.ContainsFunc(property.Field("accessors").Children(), hasBody) {
		return
	}
	name := property.Field("name").Span()
	r.Define(r.Declare(name), r.Opaque(property.Span(), r.Name(name).With(model.Implicit)))
}

// targetTyped gives `new()` the type that it is declared as.
func (r *reader) targetTyped(value *model.Node, typ syntax.Node) *model.Node {
	if !lacksType(value) {
		return value
	}
	declared := r.annotation(typ)
	if declared.Is(model.Name, model.Member) {
		value.X = declared.With(model.Implicit)
	}
	return value
}

// lacksType reports whether a value is `new() { ... }` or `new(arguments)`.
func lacksType(value *model.Node) bool {
	switch value.Kind {
	case model.Object:
		return value.WrittenType() == nil || value.WrittenType().Has(model.Implicit)
	case model.Call:
		return value.Callee().Has(model.Implicit)
	}
	return false
}

func (r *reader) class(n syntax.Node) *model.Node {
	bases := n.Find("base_list").Map(r.annotation)
	return r.Open(model.Class, n.Span(), n.Field("name").Text(), func(class *model.Node) {
		class.Items = bases
		if slices.ContainsFunc(n.FindAll("modifier"), func(modifier syntax.Node) bool { return modifier.Text() == "partial" }) {
			r.Current.ReachedBy = class // its other parts read its members
		}
		list := n.Find("parameter_list")
		if list.Exists() { // a primary constructor
			r.Constructs(list.Span(), func() { r.parameters(list) })
		}
		r.statements(n.Field("body"))
	})
}

func (r *reader) function(n syntax.Node) *model.Node {
	return r.Open(model.Func, n.Span(), n.Field("name").Text(), func(*model.Node) {
		r.parameters(n.Field("parameters"))
		result := n.Field("returns")
		if !result.Exists() { // a local function or a lambda
			result = n.Field("type")
		}
		r.Returns(r.annotation(result))
		n.Find("constructor_initializer").Optional(r.expression)
		body := n.Field("body")
		if body.Type() == "block" {
			r.statements(body)
		} else if body.Exists() {
			r.Return(r.targetTyped(r.expression(body), result))
		}
	})
}

func (r *reader) parameters(list syntax.Node) {
	if list.Type() == "implicit_parameter" { // x => ...
		r.NamedParam(list.Span(), nil, nil)
	}
	for _, n := range list.Children() {
		name := n.Field("name")
		// The grammar puts the parts of `params T[] rest` right in the list.
		if n.Role() == "name" {
			r.NamedParam(n.Span(), nil, nil).With(model.Variadic)
		}
		if n.Type() != "parameter" || !name.Exists() {
			continue
		}
		var fallback *model.Node
		if n.Child(-1) != name {
			fallback = r.expression(n.Child(-1))
		}
		param := r.NamedParam(name.Span(), r.annotation(n.Field("type")), fallback)
		if slices.Contains([]string{"out", "ref"}, n.Find("modifier").Text()) {
			r.Reflect(param, true) // the caller reads what the function assigns
		}
	}
}

func (r *reader) annotation(n syntax.Node) *model.Node {
	if !n.Exists() || n.Type() == "implicit_type" {
		return nil
	}
	return r.expression(n).AsType()
}
