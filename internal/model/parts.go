package model

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// These name the parts of each kind of Node. Only readers, which build nodes, use X and Y.

// Callee returns what a Call calls.
func (n *Node) Callee() *Node { return n.X }

// Brackets returns where a Call's arguments are written, with the brackets around them.
func (n *Node) Brackets() source.Span { return n.Y.Span }

// Base returns the value that a Member or an Index takes a part of.
func (n *Node) Base() *Node { return n.X }

// Key returns the key of an Entry or an Index. It is nil for a positional argument, and for an
// Index that stands for each element.
func (n *Node) Key() *Node { return n.Y }

// Value returns what an Entry, a Spread, an Assign or a Return carries.
func (n *Node) Value() *Node { return n.X }

// IsPositional reports whether an argument is passed by its position.
func (n *Node) IsPositional() bool { return n.Kind == Entry && n.Y == nil }

// IsKeyed reports whether an argument or an entry is written with a key.
func (n *Node) IsKeyed() bool { return n.Kind == Entry && n.Y != nil }

// Target returns what an Assign writes to. It is nil where a declaration gives the value.
func (n *Node) Target() *Node { return n.Y }

// WrittenType returns the type that is written on an Object or a List, or nil.
func (n *Node) WrittenType() *Node { return n.X }

// Head returns the name of a Generic. It is nil for built-in syntax, such as Go's map[K]V.
func (n *Node) Head() *Node { return n.X }

// HeadName returns the last part of the name of a Generic, and "" for any other node.
func (n *Node) HeadName() string {
	if !n.Is(Generic) || n.X == nil {
		return ""
	}
	return n.X.Text
}

// Condition returns the Test that decides a Choice, or nil.
func (n *Node) Condition() *Node { return n.Y }

// Preferred returns the value that a Fallback choice takes if it is set.
func (n *Node) Preferred() *Node { return n.Items[0] }

// IsPreferred reports whether n is that value of a Fallback choice.
func (n *Node) IsPreferred() bool { return n.Parent.Has(Fallback) && n.Parent.Preferred() == n }

// Default returns what a Fallback choice takes otherwise, or what a Param that is left out gets.
func (n *Node) Default() *Node {
	if n.Kind == Choice {
		return n.Items[1]
	}
	return n.X
}

// Bases returns what a Class extends.
func (n *Node) Bases() []*Node { return n.Items }

// Receiver returns the value whose method a Call calls, or nil.
func (n *Node) Receiver() *Node {
	if !n.X.Is(Member) {
		return nil
	}
	return n.X.X
}

// IsCalled reports whether n is the callee of a Call.
func (n *Node) IsCalled() bool { return n.Parent.Is(Call) && n.Parent.X == n }

// Parts returns all the nodes right below n.
func (n *Node) Parts() []*Node {
	return slices.DeleteFunc(append([]*Node{n.X, n.Y}, n.Items...), func(part *Node) bool { return part == nil })
}

// IsBlank reports whether n is null or the empty string, either of which a program writes for "not set".
func (n *Node) IsBlank() bool { return n.Kind == Null || n.Kind == String && n.Text == "" }
