package model

import (
	"slices"
	"strings"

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
	keyed := slices.ContainsFunc(arguments, func(n *Node) bool { return n.Y != nil })
	if how == 0 || keyed && how != addsContents || b.Language == Go || !method.X.Is(Name, Member, Index) {
		return false
	}
	if method.Text == "Add" && len(arguments) == 2 {
		how = addsPair
	}
	last := arguments[len(arguments)-1]
	added := b.New(List, span, "").With(Partial)
	switch {
	case how == addsPair && len(arguments) == 2:
		added.Kind, added.Items = Object, []*Node{b.Entry(span, arguments[0].X, last.X).With(Partial)}
	case how == addsContents && keyed:
		added.Kind, added.Items = Object, arguments
	case how == addsContents && len(arguments) == 1:
		added = last.X
	case how == addsLast:
		added.Items = []*Node{last.X}
	default:
		for _, argument := range arguments {
			if argument.Kind == Entry {
				argument = argument.X
			}
			added.Items = append(added.Items, argument)
		}
	}
	for _, argument := range arguments {
		if argument.Kind == Entry && !slices.Contains(added.Items, argument) {
			argument.Kind, argument.X = Other, nil
		}
	}
	b.Extend(method.X, added)
	method.Kind, method.X = Other, nil
	return true
}

// Finish resolves names and links each node to its parent.
func (b *Build) Finish() *File {
	for _, n := range b.Nodes {
		if n.Kind != Name {
			continue
		}
		if n.Binding = b.Lookup(n.Scope, n.Text, n.Start); n.Binding != nil {
			n.Binding.Refs = append(n.Binding.Refs, n)
		}
	}
	for _, store := range b.stores {
		b.bind(store)
	}
	singleQuotes := 0
	for _, n := range b.Nodes {
		if n.Kind == Template && len(n.Items) > 0 {
			b.Templates = append(b.Templates, n)
		}
		if n.Kind == String && n.Len() > 0 {
			singleQuotes += strings.Count(b.Text[n.End-1:n.End], "'") - strings.Count(b.Text[n.End-1:n.End], `"`)
		}
		for _, child := range [...]*Node{n.X, n.Y} {
			if child != nil {
				child.Parent = n
			}
		}
		for _, child := range n.Items {
			child.Parent = n
		}
	}
	if b.Quote = `"`; singleQuotes > 0 {
		b.Quote = "'"
	}
	return b.File
}

// Lookup returns what name means at an offset within scope, or nil.
func (f *File) Lookup(scope *Scope, name string, offset int) *Binding {
	for s := scope; s != nil; s = s.Parent {
		// Python and TypeScript reach fields only through an instance.
		if s.Node.Is(Class) && (f.Language == Python && s != scope || f.Language == TypeScript || f.Language == Go) {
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
