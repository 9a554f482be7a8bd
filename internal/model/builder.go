package model

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// Build makes a File. Readers call it in source order; names are resolved by Finish.
type Build struct {
	*File
	Current *Scope
	// Getter is the function being read that stands for a field, or nil.
	Getter *Scope

	block  source.Span // the code that surely runs if the current statement does
	slab   []Node      // nodes are allocated in batches, as there are many
	stores []*Node     // assignments, which are bound once all names are declared
	temps  int         // counts the temporaries, to name them
	// typeNames are the names, outside annotations, that can only mean a type.
	typeNames map[*Node]bool
}

// NewBuild starts the model of a file.
func NewBuild(text *source.File, traits *Traits) *Build {
	scope := &Scope{}
	const usualBytesPerNode = 16
	file := &File{File: text, Language: traits.Language, Traits: traits, Scope: scope, Nodes: make([]*Node, 0, len(text.Text)/usualBytesPerNode)}
	return &Build{File: file, Current: scope, block: source.Span{End: len(text.Text)}}
}

// All yields the nodes of a kind that have been made so far.
func (b *Build) All(kind Kind) iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for _, n := range b.Nodes {
			if n.Kind == kind && !yield(n) {
				return
			}
		}
	}
}

// New makes a node. Nil items are dropped.
func (b *Build) New(kind Kind, span source.Span, text string, items ...*Node) *Node {
	if len(b.slab) == 0 {
		b.slab = make([]Node, min(16+len(b.Text)/128, 128))
	}
	n := &b.slab[0]
	b.slab = b.slab[1:]
	*n = Node{Kind: kind, Span: span, ID: int32(len(b.Nodes)), Text: text, File: b.File, Scope: b.Current}
	for _, item := range items {
		if item != nil {
			n.Items = append(slices.Grow(n.Items, len(items)-len(n.Items)), item)
		}
	}
	b.Nodes = append(b.Nodes, n)
	return n
}

// Over makes a node whose main operand is x.
func (b *Build) Over(kind Kind, span source.Span, text string, x *Node, items ...*Node) *Node {
	n := b.New(kind, span, text, items...)
	n.X = x
	return n
}

// Opaque makes a value of which nothing is known. It consumes items in a way that is not followed.
func (b *Build) Opaque(span source.Span, items ...*Node) *Node {
	return b.New(Other, span, "", items...)
}

// OneOrOpaque returns the only one of some values, or else a tuple of them that is not followed, as the key in x[a, b] is.
func (b *Build) OneOrOpaque(span source.Span, values []*Node) *Node {
	if len(values) == 1 {
		return values[0]
	}
	return b.Opaque(span, values...)
}

// Spread makes the contents of a container, for another to take in.
func (b *Build) Spread(span source.Span, container *Node) *Node {
	return b.Over(Spread, span, "", container)
}

// Name makes a reference to the name written at span.
func (b *Build) Name(span source.Span) *Node { return b.New(Name, span, b.Slice(span)) }

// NoteType records that an expression, which may be nil, names a type.
func (b *Build) NoteType(n *Node) {
	if n == nil {
		return
	}
	if b.typeNames == nil {
		b.typeNames = map[*Node]bool{}
	}
	b.typeNames[n.Root()] = true
}

// Index makes x[key], or each element of x if key is nil.
func (b *Build) Index(span source.Span, x, key *Node) *Node {
	n := b.Over(Index, span, "", x)
	n.Y = key
	return n
}

// Position makes the i-th element of x, for a pattern that takes x apart.
func (b *Build) Position(span source.Span, x *Node, i int) *Node {
	return b.Index(span, x, b.New(Number, span, fmt.Sprint(i)).With(Implicit))
}

// Key makes the key of an entry that is written as a bare word.
func (b *Build) Key(span source.Span) *Node { return b.New(String, span, b.Slice(span)).With(Verbatim) }

// Entry makes a keyed value, or a positional argument if key is nil.
func (b *Build) Entry(span source.Span, key, value *Node) *Node {
	n := b.Over(Entry, span, "", value)
	n.Y = key
	if key.Is(String, Number) {
		n.Text = key.Text
	} else if key != nil {
		n.Flags = Computed
	}
	return n
}

// Positional makes an argument with no keyword.
func (b *Build) Positional(value *Node) *Node {
	if value.Kind == Spread {
		return value
	}
	return b.Entry(value.Span, nil, value)
}

// Conditional makes a choice between two values.
func (b *Build) Conditional(span source.Span, condition, yes, no *Node) *Node {
	n := b.New(Choice, span, "", yes, no)
	n.Y = b.Branch(condition.Span, condition, yes.Span, no.Span)
	return n
}

// Binary makes an operation. Operators are spelled as in C, with "in" for membership.
func (b *Build) Binary(span source.Span, operator string, left, right *Node) *Node {
	switch operator {
	case "||", "??":
		return b.New(Choice, span, "", left, right).With(Fallback)
	case "&&":
		return b.Conditional(span, left, right, b.New(Bool, source.Span{Start: span.End, End: span.End}, "false").With(Implicit))
	case "==", "!=", "===", "!==", "<", ">", "<=", ">=", "in":
		if left.IsBlank() || right.IsBlank() {
			return b.New(Presence, span, operator, left, right)
		}
		return b.New(Compare, span, operator, left, right)
	case "+", "%":
		if left.Is(String, Template) || right.Is(String, Template) {
			return b.New(Template, span, "", left, right)
		}
	}
	return b.New(Other, span, operator, left, right)
}

// Declare adds a name to the current scope, or returns the one already there.
func (b *Build) Declare(span source.Span) *Binding { return b.DeclareAs(b.Slice(span), span) }

// DeclareAs is Declare for a name that is not written at span.
func (b *Build) DeclareAs(name string, span source.Span) *Binding {
	return b.DeclareIn(b.Current, name, span)
}

// DeclareIn adds a name to a given scope.
func (b *Build) DeclareIn(scope *Scope, name string, span source.Span) *Binding {
	if scope.Bindings == nil {
		scope.Bindings = map[string]*Binding{}
	}
	if scope.Bindings[name] == nil {
		scope.Bindings[name] = &Binding{Name: name, File: b.File, Scope: scope, At: span}
	}
	return scope.Bindings[name]
}

// Annotate gives a binding a type, if there is one.
func (b *Build) Annotate(binding *Binding, annotation *Node) *Binding {
	if annotation != nil {
		binding.Types = append(binding.Types, annotation.AsType())
	}
	return binding
}

// Define gives a binding a value.
func (b *Build) Define(binding *Binding, value *Node) *Node {
	n := b.Over(Assign, source.Span{Start: value.End, End: max(value.End, b.block.End)}, "", value)
	n.Binding = binding
	binding.Defs = append(binding.Defs, n)
	return n
}

// Temporary holds a value that a pattern takes apart, and returns a maker of references to it.
func (b *Build) Temporary(value *Node) func(source.Span) *Node {
	b.temps++
	binding := b.DeclareAs(fmt.Sprint("#", b.temps), value.Span)
	binding.Private = true
	b.Define(binding, value)
	return func(span source.Span) *Node { return b.New(Name, span, binding.Name).With(Implicit) }
}

// Import records an imported name. With no binding it is a wildcard.
func (b *Build) Import(decl ImportDecl) {
	if decl.Binding != nil {
		b.Define(decl.Binding, decl.Value)
	}
	b.Imports = append(b.Imports, &decl)
}

// InBlock reads code that may not run.
func (b *Build) InBlock(span source.Span, read func()) {
	outer := b.block
	b.block = span
	read()
	b.block = outer
}

// Loop records code that may run again and again. Its first part, once, runs only once, and may be empty.
func (b *Build) Loop(span, once source.Span) {
	b.Loops = append(b.Loops, source.Span{Start: max(span.Start, once.End), End: span.End})
}

// InScope reads a block that has names of its own.
func (b *Build) InScope(span source.Span, read func()) {
	outer := b.Current
	b.Current = &Scope{Parent: outer}
	b.InBlock(span, read)
	b.Current = outer
}

// Open makes a Func or a Class, and reads its parts inside its scope.
func (b *Build) Open(kind Kind, span source.Span, name string, read func(*Node)) *Node {
	n := b.New(kind, span, name)
	b.InScope(span, func() {
		n.Scope = b.Current
		b.Current.Node = n
		read(n)
	})
	return n
}

// Param adds a parameter to the current function. The caller binds it.
func (b *Build) Param(span source.Span, fallback *Node) *Node {
	n := b.Over(Param, span, b.Slice(span), fallback)
	b.Current.Params = append(b.Current.Params, n)
	return n
}

// NamedParam adds a parameter and declares it.
func (b *Build) NamedParam(span source.Span, annotation, fallback *Node) *Node {
	n := b.Param(span, fallback)
	b.Define(b.Annotate(b.Declare(span), annotation), n)
	return n
}

// Returns declares the current function's result type, if there is one.
func (b *Build) Returns(annotation *Node) { b.Current.ResultType = annotation.AsType() }

// Return records a result of the current function, if there is one. That of the Getter is a value of its field.
func (b *Build) Return(value *Node) {
	if value == nil {
		return
	}
	function := b.Current.Function()
	if function == b.Getter {
		b.Define(function.Parent.Bindings[function.Node.Text], value)
		return
	}
	n := b.Over(Return, value.Span, "", value)
	n.Scope = function
	n.Scope.Returns = append(n.Scope.Returns, n)
}

// ReturnNull records the null that the current function gives where it returns no value.
func (b *Build) ReturnNull(span source.Span) { b.Return(b.New(Null, span, "").With(Implicit)) }

// This makes a reference to the instance of the current class.
func (b *Build) This(span source.Span) *Node {
	class := b.Current.Class()
	if class == nil {
		// A lambda reads the object of the function around it.
		for scope := b.Current; scope != nil; scope = scope.Parent {
			scope.ReadsLooseSelf = true
		}
		return b.Opaque(span)
	}
	n := b.New(Self, span, "")
	n.Scope = class
	return n
}

// Reflect records that a node can read the variables of the current function without naming them,
// and unless isLocal, those of the scopes around it too.
func (b *Build) Reflect(by *Node, isLocal bool) {
	for scope := b.Current; scope != nil; scope = scope.Parent {
		scope.ReachedBy = by
		if isLocal && scope.Node.Is(Func) {
			return
		}
	}
}

// Constructs reads the parameters of the current class's constructor, each of which is also a field.
func (b *Build) Constructs(span source.Span, readParameters func()) {
	class := b.Current
	constructor := b.Open(Func, span, "", func(*Node) { readParameters() }).With(Implicit).Scope
	class.Constructors = append(class.Constructors, constructor)
	for _, param := range constructor.Params {
		field := b.DeclareAs(param.Text, param.Span)
		field.Types = constructor.Bindings[param.Text].Types

		// The name is looked up in the constructor, or the field would be defined as itself.
		reference := b.Name(param.Span)
		reference.Scope = constructor
		b.Define(field, reference)
	}
}

// Delegate makes the call by which one constructor of the current class runs another, as this(...) does.
func (b *Build) Delegate(span, brackets source.Span, arguments []*Node) *Node {
	class := b.New(Name, span, b.Current.Class().Node.Text).With(Implicit)
	return b.PlainCall(span, class, brackets, arguments).With(Super)
}

// Cast passes a value through a variable of the asserted type, so that the type follows it.
func (b *Build) Cast(span source.Span, value, asserted *Node) *Node {
	result := b.Temporary(value)(span)
	b.Annotate(b.Current.Bindings[result.Text], asserted)
	return result
}

// Collection makes a new map or list of a generic type, with the contents of others.
func (b *Build) Collection(span source.Span, generic *Node, copied []*Node) *Node {
	n := b.Over(Object, span, "", generic).With(Implicit)
	name := generic.Head().Text
	isMap := strings.HasSuffix(name, "Map") || strings.HasSuffix(name, "Dictionary")
	if !isMap {
		n.Kind = List
	}
	n.Items = b.Spreads(copied)
	return n
}

// Spreads makes the contents of each of some containers.
func (b *Build) Spreads(containers []*Node) []*Node {
	return lists.Map(containers, func(container *Node) *Node { return b.Spread(container.Span, container) })
}
