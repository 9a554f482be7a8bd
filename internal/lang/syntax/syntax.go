// Package syntax parses with tree-sitter and hands readers a tree in plain Go memory.
package syntax

import (
	"context"
	"fmt"
	"iter"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	sitter "github.com/smacker/go-tree-sitter"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

const maxParseTime = 1500 * time.Millisecond

// Grammar parses one language. It costs nothing until it is used.
type Grammar struct {
	Language func() *sitter.Language

	prepare         sync.Once
	symbols, fields []string
	parsers         sync.Pool
}

type tree struct {
	*Grammar
	text  string
	nodes []flat
}

// Parse reads the file that b builds, and records its comments and what the grammar rejects.
func (g *Grammar) Parse(b *model.Build) (Node, error) {
	g.prepare.Do(g.readNames)
	parser, ok := g.parsers.Get().(*sitter.Parser)
	if !ok {
		parser = sitter.NewParser()
		parser.SetLanguage(g.Language())
		parser.SetOperationLimit(int(maxParseTime.Microseconds()))
	}
	defer g.parsers.Put(parser)
	// Not a cancellable context: with one, a reused parser fails now and then.
	parsed, err := parser.ParseCtx(context.Background(), nil, withLettersForStrayBytes(b.Text))
	if err != nil {
		parser.Reset() // or the next file would resume this one
		return Node{}, fmt.Errorf("parsing took longer than the limit of %v", maxParseTime)
	}
	defer parsed.Close()
	t := &tree{g, b.Text, flatten(parsed.RootNode(), model.MaxDepth)}
	if len(t.nodes) == 0 {
		return Node{}, model.ErrTooDeep
	}
	for i := range t.nodes {
		switch n := (Node{t, i}); {
		case n.Type() == "ERROR" || bool(t.nodes[i].missing):
			b.Unread = append(b.Unread, source.Span{Start: b.LineStart(n.Span().Start), End: max(n.Span().End, b.LineEnd(n.Span().End))})
		case n.isComment():
			b.Comments = append(b.Comments, source.Span{Start: n.Span().Start, End: n.Span().Start + len(strings.TrimRight(n.Text(), "\r\n"))})
		}
	}
	return Node{t, 0}, nil
}

// withLettersForStrayBytes lets the grammars read Latin-1 text, at the same offsets.
func withLettersForStrayBytes(text string) []byte {
	content := []byte(text)
	if !utf8.ValidString(text) {
		for i, c := range content {
			if c >= utf8.RuneSelf {
				content[i] = 'x'
			}
		}
	}
	return content
}

func (g *Grammar) readNames() {
	language := g.Language()
	for symbol := range language.SymbolCount() {
		g.symbols = append(g.symbols, language.SymbolName(sitter.Symbol(symbol)))
	}
	g.fields = []string{""}
	for name := language.FieldName(1); name != ""; name = language.FieldName(len(g.fields)) {
		g.fields = append(g.fields, name)
	}
}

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
	if symbol := int(n.tree.nodes[n.index].symbol); symbol < len(n.tree.symbols) {
		return n.tree.symbols[symbol]
	}
	return "ERROR"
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

func (n Node) isComment() bool { return strings.HasSuffix(n.Type(), "comment") }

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

// Children returns n's named children, without comments.
func (n Node) Children() []Node {
	var children []Node
	for child := range n.Tokens() {
		raw := n.tree.nodes[child.index]
		if bool(raw.named) && (!bool(raw.extra) || child.Type() == "ERROR") && !child.isComment() {
			children = append(children, child)
		}
	}
	return children
}

// Child returns the i-th of Children, counting from the end if i is negative.
func (n Node) Child(i int) Node {
	children := n.Children()
	if i < 0 {
		i += len(children)
	}
	if i < 0 || i >= len(children) {
		return Node{}
	}
	return children[i]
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

// Map reads each of n's Children.
func (n Node) Map(read func(Node) *model.Node) []*model.Node {
	var nodes []*model.Node
	for _, child := range n.Children() {
		if node := read(child); node != nil {
			nodes = append(nodes, node)
		}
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
