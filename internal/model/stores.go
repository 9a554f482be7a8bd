package model

import (
	"slices"
	"unicode"

	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// Assign records target = value. A target that is part of a container becomes a Partial
// definition of the container's variable, so that x.k = v reads as x = {k: v}.
func (b *Build) Assign(target, value *Node) *Node {
	end := max(target.End, value.End)
	n := b.Over(Assign, source.Span{Start: end, End: max(end, b.block.End)}, "", value)
	n.Y = target.With(Target)
	b.stores = append(b.stores, n)
	return n
}

// AssignDefault records `if name is unset { name = value }`, where the statement spans span.
func (b *Build) AssignDefault(span source.Span, target, old, value *Node) {
	b.Assign(target, b.New(Choice, span, "", old, value).With(Fallback|Implicit))
}

// Extend records that the container target gains the contents of value.
func (b *Build) Extend(target, value *Node) { b.Assign(target, value).With(Partial) }

type mutation int

const (
	addsElements mutation = iota + 1
	addsContents
	addsLast
	addsPair
)

var mutators = map[string]mutation{
	"append": addsElements, "push": addsElements, "unshift": addsElements, "add": addsElements, "Add": addsElements,
	"extend": addsContents, "update": addsContents, "addAll": addsContents, "putAll": addsContents, "AddRange": addsContents,
	"insert": addsLast, "put": addsPair,
}

// Call makes a call, or records a change to a container if the method is one that makes it.
func (b *Build) Call(span source.Span, callee *Node, brackets source.Span, arguments []*Node) *Node {
	if callee.Kind == Member && len(arguments) > 0 && b.mutate(span, callee, arguments) {
		return b.New(Other, span, "")
	}
	n := b.Over(Call, span, "", callee, arguments...)
	n.Y = b.New(Other, brackets, "")
	return n
}

func (b *Build) mutate(span source.Span, method *Node, arguments []*Node) bool {
	how := mutators[method.Text]
	if how == 0 || !b.Traits.HasContainerMethods || !b.mayBeContainer(method.X) {
		return false
	}
	if how != addsContents && slices.ContainsFunc(arguments, (*Node).IsKeyed) {
		return false
	}
	if method.Text == "Add" && len(arguments) == 2 {
		how = addsPair
	}
	added := b.added(span, how, arguments)
	for _, argument := range arguments {
		if argument.Kind == Entry && !slices.Contains(added.Items, argument) {
			argument.Detach()
		}
	}
	b.Assign(method.Detach(), added).With(Partial).Text = method.Text
	return true
}

// mayBeContainer is false of what is plainly an instance of a class, whose methods are its own.
func (b *Build) mayBeContainer(n *Node) bool {
	if n.Kind != Name {
		return n.Is(Member, Index)
	}
	binding := b.Lookup(n.Scope, n.Text, n.Start)
	if binding == nil || len(binding.Defs) == 0 {
		return true
	}
	value := binding.Defs[0].X
	isConstructed := value.Kind == Call && value.X.Text != "" && unicode.IsUpper(rune(value.X.Text[0]))
	return !isConstructed && value.Kind != Self
}

// added makes the container whose contents a mutator adds.
func (b *Build) added(span source.Span, how mutation, arguments []*Node) *Node {
	last := arguments[len(arguments)-1]
	switch {
	case how == addsPair && len(arguments) == 2:
		return b.New(Object, span, "", b.Entry(span, arguments[0].X, last.X).With(Partial)).With(Partial)
	case how == addsContents && slices.ContainsFunc(arguments, isKeyword):
		object := b.New(Object, span, "").With(Partial)
		for _, argument := range arguments {
			if argument.IsPositional() {
				argument.Kind = Spread
			}
			object.Items = append(object.Items, argument)
		}
		return object
	case how == addsContents && len(arguments) == 1:
		return last.X
	case how == addsLast:
		return b.New(List, span, "", last.X).With(Partial)
	}
	list := b.New(List, span, "").With(Partial)
	for _, argument := range arguments {
		if argument.Kind == Entry {
			argument = argument.X
		}
		list.Items = append(list.Items, argument)
	}
	return list
}

func isKeyword(argument *Node) bool { return argument.IsKeyed() || argument.Has(Keywords) }

// Finish resolves names and links each node to its parent.
func (b *Build) Finish() *File {
	for n := range b.All(Name) {
		n.Binding = b.Lookup(n.Scope, n.Text, n.Start)
		if n.Binding != nil {
			n.Binding.Refs = append(n.Binding.Refs, n)
		}
	}
	for _, store := range b.stores {
		b.bind(store)
	}
	singleQuotesAhead := 0
	for _, n := range b.Nodes {
		n.adopt()
		switch {
		case n.Kind == Template && len(n.Items) > 0:
			b.Templates = append(b.Templates, n)
		case n.Kind != String || n.Len() == 0:
		case b.Text[n.End-1] == '\'':
			singleQuotesAhead++
		case b.Text[n.End-1] == '"':
			singleQuotesAhead--
		}
	}
	b.Quote = `"`
	if singleQuotesAhead > 0 {
		b.Quote = "'"
	}
	return b.File
}

// adopt makes n the parent of its parts.
func (n *Node) adopt() {
	if n.X != nil {
		n.X.Parent = n
	}
	if n.Y != nil {
		n.Y.Parent = n
	}
	for _, child := range n.Items {
		child.Parent = n
	}
}

// Lookup returns what name means at an offset within scope, or nil.
func (f *File) Lookup(scope *Scope, name string, offset int) *Binding {
	for s := scope; s != nil; s = s.Parent {
		seesFields := f.Traits.HasBareFields || f.Traits.HasFieldsInClassBody && s == scope
		if !seesFields && s.Node.Is(Class) {
			continue
		}
		if binding := s.Bindings[name]; binding != nil && offset >= binding.VisibleFrom {
			return binding
		}
	}
	return nil
}

func (b *Build) bind(store *Node) {
	target := store.Y
	for ; target.Is(Member, Index); target = target.X {
		if class := instanceOf(target.X); class != nil && target.Kind == Member {
			store.Binding = b.DeclareIn(class, target.Text, target.NameSpan())
			break
		}
		span := source.Span{Start: target.Start, End: max(target.End, store.X.End)}
		key := b.New(String, target.NameSpan(), target.Text).With(Verbatim)
		if target.Kind == Index {
			key, target.Y = target.Y, nil
		}
		store.X = b.New(Object, span, "", b.Entry(span, key, store.X).With(Partial)).With(Partial)
		store.Flags |= Partial
	}
	if store.Binding == nil {
		store.Binding = target.Binding
	}
	if store.Binding != nil {
		store.Binding.Defs = append(store.Binding.Defs, store)
	}
}

func instanceOf(n *Node) *Scope {
	if n.Kind == Name && n.Binding != nil && len(n.Binding.Defs) > 0 {
		n = n.Binding.Defs[0].X
	}
	if n.Kind == Self {
		return n.Scope
	}
	return nil
}

// Container returns the reference to the variable that a Partial assignment changes.
func (n *Node) Container() *Node {
	target := n.Y
	for target.Is(Member, Index) && instanceOf(target.X) == nil {
		target = target.X
	}
	return target
}
