package syntax

import (
	"iter"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// Node is a node of a syntax tree. The zero Node is absent: it has no type, text or children.
type Node struct {
	tree  *tree
	index int
}

// Exists reports whether n is present.
func (n Node) Exists() bool { return n.tree != nil }

// Type returns the grammar's name for n.
func (n Node) Type() string {
	if n.tree == nil {
		return ""
	}
	return n.symbol().name
}

func (n Node) symbol() *symbol {
	number := int(n.tree.nodes[n.index].symbol)
	if number >= len(n.tree.symbols) {
		return &errorSymbol
	}
	return &n.tree.symbols[number]
}

// Span returns where n is written.
func (n Node) Span() source.Span {
	if n.tree == nil {
		return source.Span{}
	}
	return source.Span{Start: int(n.tree.nodes[n.index].start), End: int(n.tree.nodes[n.index].end)}
}

// Text returns n as it is written.
func (n Node) Text() string {
	if n.tree == nil {
		return ""
	}
	return n.tree.text[n.Span().Start:n.Span().End]
}

// Role returns the name of the field that n fills in its parent.
func (n Node) Role() string { return n.tree.fields[n.tree.nodes[n.index].field] }

// Parent returns the node that holds n.
func (n Node) Parent() Node { return Node{n.tree, int(n.tree.nodes[n.index].parent)} }

// Tokens yields all of n's children, punctuation and keywords included.
func (n Node) Tokens() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		if n.tree == nil {
			return
		}
		for i := n.index + 1; i < int(n.tree.nodes[n.index].after); i = int(n.tree.nodes[i].after) {
			if !yield(Node{n.tree, i}) {
				return
			}
		}
	}
}

// isChild reports whether n is one of its parent's Children.
func (n Node) isChild() bool {
	symbol := n.symbol()
	if symbol.isError {
		return true
	}
	// An extra may stand anywhere, as a line continuation does.
	isExtra := bool(n.tree.nodes[n.index].extra)
	return symbol.isNamed && !symbol.isComment && !isExtra
}

func (n Node) childCount() int {
	count := 0
	for child := range n.Tokens() {
		if child.isChild() {
			count++
		}
	}
	return count
}

// Children returns n's named children, without comments.
func (n Node) Children() []Node {
	children := slices.Grow([]Node(nil), n.childCount())
	for child := range n.Tokens() {
		if child.isChild() {
			children = append(children, child)
		}
	}
	return children
}

// Child returns the i-th of Children, counting from the end if i is negative.
func (n Node) Child(i int) Node {
	if i < 0 {
		i += n.childCount()
	}
	for child := range n.Tokens() {
		if !child.isChild() {
			continue
		}
		if i == 0 {
			return child
		}
		i--
	}
	return Node{}
}

// Field returns the first child in a role.
func (n Node) Field(role string) Node {
	for child := range n.Tokens() {
		if child.Role() == role {
			return child
		}
	}
	return Node{}
}

// Find returns the first child of a type, which may be a keyword.
func (n Node) Find(nodeType string) Node {
	for child := range n.Tokens() {
		if child.Type() == nodeType {
			return child
		}
	}
	return Node{}
}

// IsStatement reports whether an expression stands alone as a statement.
func (n Node) IsStatement() bool { return n.Parent().Type() == "expression_statement" }

// IsIncrement reports whether n's operator is ++ or --.
func (n Node) IsIncrement() bool { return n.Find("++").Exists() || n.Find("--").Exists() }

// FindAll returns the children of a type.
func (n Node) FindAll(nodeType string) []Node {
	return slices.DeleteFunc(n.Children(), func(child Node) bool { return child.Type() != nodeType })
}

// Each reads each of n's Children.
func (n Node) Each(read func(Node)) {
	for child := range n.Tokens() {
		if child.isChild() {
			read(child)
		}
	}
}

// Map reads each of n's Children.
func (n Node) Map(read func(Node) *model.Node) []*model.Node {
	var nodes []*model.Node
	for child := range n.Tokens() {
		if !child.isChild() {
			continue
		}
		node := read(child)
		if node == nil {
			continue
		}
		if nodes == nil {
			nodes = make([]*model.Node, 0, n.childCount())
		}
		nodes = append(nodes, node)
	}
	return nodes
}

// Optional reads n if it exists.
func (n Node) Optional(read func(Node) *model.Node) *model.Node {
	if n.tree == nil {
		return nil
	}
	return read(n)
}
