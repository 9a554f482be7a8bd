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

// MayAssign is Assign for an assignment at span that may not run, as one within another expression may not.
func (b *Build) MayAssign(span source.Span, target, value *Node) {
	b.InBlock(span, func() { b.Assign(target, value) })
}

// AssignDefault records `if name is unset { name = value }`, where the statement spans span.
func (b *Build) AssignDefault(span source.Span, target, old, value *Node) {
	b.Assign(target, b.New(Choice, span, "", old, value).With(Fallback|Implicit))
}

// Alter records that the code at span may give a target a value that is not followed, as x++ does, and returns the
// code's own value. target makes a new reference on each call.
func (b *Build) Alter(span source.Span, target func() *Node) *Node {
	b.MayAssign(span, target(), b.Opaque(span))
	return b.Opaque(span, target())
}

// Extend records that the container target gains the contents of value.
func (b *Build) Extend(target, value *Node) { b.Assign(target, value).With(Partial) }

// mutation says what a method adds to its container.
type mutation int

const (
	addsNothing  mutation = iota
	addsElements          // each argument
	addsContents          // what each argument holds
	addsLast              // the last argument; the first is a position
	addsPair              // a key and its value
)

// SetDefault is the Text of a Partial assignment that sets its key only where the container lacks it.
const SetDefault = "setdefault"

var mutators = map[string]mutation{
	"append": addsElements, "push": addsElements, "unshift": addsElements, "add": addsElements, "Add": addsElements,
	"extend": addsContents, "update": addsContents, "addAll": addsContents, "putAll": addsContents, "AddRange": addsContents,
	"insert": addsLast, "put": addsPair, SetDefault: addsPair,
}

// Inserts reports whether an assignment stands for a method that adds elements before others.
func (n *Node) Inserts() bool { return n.Text == "insert" || n.Text == "unshift" }

// Call makes a call, or records a change to a container if the method is one that makes it.
func (b *Build) Call(span source.Span, callee *Node, brackets source.Span, arguments []*Node) *Node {
	how := b.mutationOf(callee, arguments)
	if how != addsNothing {
		b.mutate(span, how, callee, arguments)
		return b.Opaque(span)
	}
	return b.PlainCall(span, callee, brackets, arguments)
}

// PlainCall makes a call, whatever its method is called.
func (b *Build) PlainCall(span source.Span, callee *Node, brackets source.Span, arguments []*Node) *Node {
	n := b.Over(Call, span, "", callee, arguments...)
	n.Y = b.Opaque(brackets)
	return n
}

// mutationOf tells by a method's name and its arguments how a call changes a container.
func (b *Build) mutationOf(method *Node, arguments []*Node) mutation {
	isMethodCall := method.Kind == Member && len(arguments) > 0
	if !isMethodCall || !b.Traits.HasContainerMethods {
		return addsNothing
	}
	how := mutators[method.Text]
	switch {
	case how == addsNothing || !b.mayBeContainer(method.Base()), method.Text == SetDefault && len(arguments) != 2:
		return addsNothing
	case how != addsContents && slices.ContainsFunc(arguments, (*Node).IsKeyed):
		return addsNothing // only update(a=1) takes keywords, so this is some other class's method
	case method.Text == "Add" && len(arguments) == 2:
		return addsPair // a dictionary's Add, not a list's
	}
	return how
}

// mutate records a call as a Partial assignment to its receiver.
func (b *Build) mutate(span source.Span, how mutation, method *Node, arguments []*Node) {
	added := b.added(span, how, arguments)
	// Each value now belongs to the added container, and a node has one parent.
	for _, argument := range arguments {
		if argument.Kind == Entry && !slices.Contains(added.Items, argument) {
			argument.Detach()
		}
	}
	store := b.Assign(method.Detach(), added).With(Partial)
	store.Text = method.Text
}

// mayBeContainer is false of what is plainly an instance of a class, whose methods are its own.
func (b *Build) mayBeContainer(n *Node) bool {
	if n.Kind != Name {
		return n.Is(Member, Index)
	}
	value := b.Lookup(n.Scope, n.Text, n.Start).FirstValue()
	if !value.Is(Call) {
		return !value.Is(Self)
	}
	callee := value.Callee().Text
	isConstructor := callee != "" && unicode.IsUpper(rune(callee[0]))
	return !isConstructor
}

// added makes the container whose contents a mutator adds.
func (b *Build) added(span source.Span, how mutation, arguments []*Node) *Node {
	last := arguments[len(arguments)-1]
	switch {
	case how == addsPair && len(arguments) == 2:
		return b.partialObject(span, arguments[0].Value(), last.Value())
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
		return last.Value()
	case how == addsLast:
		return b.New(List, span, "", last.Value()).With(Partial)
	}
	list := b.New(List, span, "").With(Partial)
	for _, argument := range arguments {
		if argument.Kind == Entry {
			argument = argument.Value()
		}
		list.Items = append(list.Items, argument)
	}
	return list
}

// partialObject makes the {key: value} that a container gains.
func (b *Build) partialObject(span source.Span, key, value *Node) *Node {
	return b.New(Object, span, "", b.Entry(span, key, value).With(Partial)).With(Partial)
}

func isKeyword(argument *Node) bool { return argument.IsKeyed() || argument.Has(Keywords) }
