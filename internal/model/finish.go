package model

import (
	"cmp"

	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// Finish resolves names and links each node to its parent.
func (b *Build) Finish() *File {
	for n := range b.All(Name) {
		n.Binding = b.Lookup(n.Scope, n.Text, n.Start)
		// Where fields need no instance in front, one may have its own type's name, as in `Bucket Bucket`.
		namesType := b.Traits.HasBareFields && (n.Has(InType) || b.typeNames[n])
		for namesType && len(n.Binding.Annotations()) > 0 {
			n.Binding = b.Lookup(n.Binding.Scope.Parent, n.Text, n.Start)
		}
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
		case n.Kind == String && n.Len() > 0:
			singleQuotesAhead += quoteVotes[b.Text[n.End-1]]
		}
	}
	b.Quote = `"`
	if singleQuotesAhead > 0 {
		b.Quote = "'"
	}
	b.indexNodes()
	return b.File
}

// quoteVotes says how a string's last byte counts towards single quotes.
var quoteVotes = [256]int{'\'': 1, '"': -1}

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
		isInOwnBody := f.Traits.HasFieldsInClassBody && s == scope
		seesFields := f.Traits.HasBareFields || isInOwnBody
		if !seesFields && s.Node.Is(Class) {
			continue
		}
		binding := s.Bindings[name]
		if binding != nil && offset >= binding.VisibleFrom {
			return binding
		}
	}
	return nil
}

// bind makes an assignment a definition of the variable or the field that it changes.
func (b *Build) bind(store *Node) {
	target := store.Target()
	for target.Is(Member, Index) {
		class := instanceOf(target.Base())
		if class != nil && target.Kind == Member {
			store.Binding = b.DeclareIn(class, target.Text, target.NameSpan())
			break
		}
		b.wrapInKey(store, target)
		target = target.Base()
	}
	store.Binding = cmp.Or(store.Binding, target.Binding)
	if store.Binding != nil {
		store.Binding.Defs = append(store.Binding.Defs, store)
	}
}

// wrapInKey moves one step of an assignment's target to its value: x.k = v becomes x = {k: v}.
func (b *Build) wrapInKey(store, step *Node) {
	key := b.New(String, step.NameSpan(), step.Text).With(Verbatim)
	if step.Kind == Index {
		key = step.Key()
		step.Y = nil
	}
	span := source.Span{Start: step.Start, End: max(step.End, store.Value().End)}
	store.X = b.partialObject(span, key, store.Value())
	store.Flags |= Partial
}

// instanceOf returns the class whose own instance n is, or nil.
func instanceOf(n *Node) *Scope {
	if n.Kind == Name {
		n = n.Binding.FirstValue()
	}
	if n.Is(Self) {
		return n.Scope
	}
	return nil
}

// Changed returns the object whose own keys or elements a Partial assignment changes: a.b, for a.b.c = v.
func (n *Node) Changed() *Node {
	target := n.Target()
	if n.Text == "" && target != n.Container() {
		return target.Base()
	}
	return target
}

// Container returns the reference to the variable that a Partial assignment changes.
func (n *Node) Container() *Node {
	target := n.Target()
	for target.Is(Member, Index) && instanceOf(target.Base()) == nil {
		target = target.Base()
	}
	return target
}
