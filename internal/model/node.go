// Package model is a program without its language: values, names, calls, annotations and imports.
package model

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// Kind says what a Node is, and so what its fields hold.
type Kind uint8

// The kinds of Node.
const (
	Other    Kind = iota // consumes Items in a way that is not followed
	String               // Text; X is the document that a setting holds as JSON
	Number               // Text
	Bool                 // Text is "true" or "false"
	Null                 //
	Template             // a string built from Items
	Test                 // asks whether Items are true
	Presence             // asks whether Items are set
	Compare              // compares Items; Text is "in" for a membership test
	Name                 // Text, declared by Binding if the file declares it
	Import               // the module Text
	Config               // the stack setting Text
	Member               // X.Text
	Index                // X[Y]; with no Y, each element of X
	Call                 // X(Items), each an Entry or a Spread; Y spans the brackets
	Object               // Items, each an Entry or a Spread; X is its type, if written
	List                 // Items; X is its type, if written
	Entry                // the value X under the key Text, written as Y; Y is nil for a positional argument
	Spread               // the contents of X
	Choice               // one of Items, decided by Y; in a type, a union
	Func                 // Scope
	Class                // Scope, with bases in Items; an interface is Implicit
	Self                 // an instance of the class Scope
	Param                // parameter Text of the function Scope; X is its default
	Assign               // X goes to Binding, named by Y; the span is the code that surely runs after it. Text is the method that adds it
	Return               // X leaves the function Scope
	Generic              // the type X[Items]; Text is "list", "map" or "tuple" for built-in syntax
)

// Deletion is the Text of an Other that takes its Items out of their containers.
const Deletion = "delete"

// Set is the Text of a Compare that stands for a set, which compares the elements of its one item, a List.
const Set = "set"

// Flags refine a Kind.
type Flags uint16

// The flags of a Node.
const (
	Target    Flags = 1 << iota // written to, not read
	Partial                     // stands for a change to a container: x.k = v, x.append(v)
	Fallback                    // a Choice that takes the first item that is set
	Computed                    // an Entry whose key is not a literal
	Shorthand                   // a key and a variable written as one word
	Iterated                    // an Index that yields a map's keys, or a list's elements
	InType                      // part of an annotation
	Quoted                      // within a quoted annotation
	Variadic                    // a Param that gathers the other positional arguments
	Keywords                    // a Param or Spread of keyword arguments
	Implicit                    // stands for syntax that was left out, so has no text of its own
	Builder                     // an Object or Entry written as chained or nested setter calls
	Tuple                       // a List that cannot be changed
	Verbatim                    // a String whose text cannot be edited in place
	Keys                        // an Index that yields each key of a map
	Super                       // a Call of the base class's constructor, or of another of the class's own, on the instance that is being made; or a Self that is written as super()
)

// Node is one expression, or one part of one.
type Node struct {
	source.Span
	Kind    Kind
	Flags   Flags
	ID      int32 // its position in File.Nodes
	Text    string
	File    *File
	Parent  *Node
	X, Y    *Node
	Items   []*Node
	Binding *Binding
	Scope   *Scope
}

// Is reports whether n exists and is of one of the kinds.
func (n *Node) Is(kinds ...Kind) bool { return n != nil && slices.Contains(kinds, n.Kind) }

// Has reports whether n carries any of the flags.
func (n *Node) Has(flags Flags) bool { return n != nil && n.Flags&flags != 0 }

// With adds flags to n.
func (n *Node) With(flags Flags) *Node {
	n.Flags |= flags
	return n
}

// Source returns n as it is written.
func (n *Node) Source() string { return n.File.Slice(n.Span) }

// IsEmbedded reports whether n is a part of the JSON in a string.
func (n *Node) IsEmbedded() bool {
	return n.Parent != nil && (n.Parent.Kind == String || n.File.Traits.IsData && n.Parent.IsEmbedded())
}

// IsAddressed reports whether n stands for a pointer to the variable, the field or the element that it names.
func (n *Node) IsAddressed() bool { return slices.Contains(n.File.Addressed, n) }

// NameSpan returns where a Name, a Member's last part or an Entry's key is written.
func (n *Node) NameSpan() source.Span {
	switch {
	case n.Kind == Member && strings.HasSuffix(n.Source(), n.Text):
		return source.Span{Start: n.End - len(n.Text), End: n.End}
	case n.Is(Entry, Index) && n.Key() != nil:
		return n.Key().Span
	}
	return n.Span
}

// Root returns the start of a chain of members.
func (n *Node) Root() *Node {
	for n.Kind == Member {
		n = n.Base()
	}
	return n
}

// Argument returns a call's i-th positional argument, or the one with the keyword, or nil.
func (n *Node) Argument(i int, keyword string) *Node {
	position := 0
	isCounting := true
	for _, item := range n.Items {
		switch {
		case item.Kind == Spread:
			isCounting = false // it may hold any number of arguments
		case item.Key() != nil:
			if item.Text == keyword {
				return item.Value()
			}
		case isCounting && position == i:
			return item.Value()
		default:
			position++
		}
	}
	return nil
}

// Walk visits n and everything below it.
func (n *Node) Walk(visit func(*Node)) {
	if n == nil {
		return
	}
	visit(n)
	n.X.Walk(visit)
	n.Y.Walk(visit)
	for _, item := range n.Items {
		item.Walk(visit)
	}
}

// Detach returns n's main operand, for a reader that has no more use for n.
func (n *Node) Detach() *Node {
	operand := n.X
	n.Kind = Other
	n.X = nil
	return operand
}

// DetachItems returns n's items, for a reader that has no more use for n.
func (n *Node) DetachItems() []*Node {
	items := n.Items
	n.Kind = Other
	n.Items = nil
	return items
}

// AsType marks n and everything below it as part of an annotation. n may be nil.
func (n *Node) AsType() *Node {
	n.Walk(func(part *Node) { part.Flags |= InType })
	return n
}
