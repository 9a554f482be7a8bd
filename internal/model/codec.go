package model

import (
	"encoding/binary"
	"maps"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// This file turns the model of code, but not that of a data file, into bytes and back.
// One set of methods does both, so the two directions cannot disagree.
// The bytes refer to the file's text instead of repeating it, and only the build that wrote them may read them.

// Encode returns the bytes of a model.
func Encode(f *File) []byte {
	c := &codec{File: f, isEncoding: true, bytes: make([]byte, 0, 16*len(f.Nodes))}
	c.scopes.numbers, c.bindings.numbers = map[*Scope]int{}, map[*Binding]int{}
	c.file()
	return c.bytes
}

// Decode returns the model that Encode made some bytes of. text must be the same as it was then.
func Decode(encoded []byte, text *source.File, traits *Traits) *File {
	c := &codec{File: &File{File: text, Language: traits.Language, Traits: traits}, bytes: encoded}
	c.file()
	c.indexNodes()
	return c.File
}

// codec has a method for each type, which appends a value to bytes, or else sets the value from the next of them.
type codec struct {
	*File
	isEncoding bool
	bytes      []byte
	read       int // how many of the bytes are decoded
	scopes     numbering[Scope]
	bindings   numbering[Binding]
	// near and nearOffset are the node and the offset that others are given relative to, which keeps the numbers short.
	near, nearOffset int
	// spare is the room for lists of nodes, which are allocated in batches, as there are many.
	spare []*Node
}

// numbering gives each scope or binding a number, from 1, in the order in which they are met.
type numbering[T any] struct {
	all     []*T
	numbers map[*T]int
	// latest is the number that was given last. Most nodes have the scope of the one before.
	latest int
}

func (known *numbering[T]) of(value *T) int {
	if known.latest > 0 && known.all[known.latest-1] == value {
		return known.latest
	}
	known.latest = known.numbers[value]
	if known.latest == 0 {
		known.all = append(known.all, value)
		known.latest = len(known.all)
		known.numbers[value] = known.latest
	}
	return known.latest
}

func (c *codec) file() {
	count := lengthOf(c, c.Nodes)
	if !c.isEncoding && count >= 0 {
		slab := make([]Node, count)
		c.Nodes = make([]*Node, count)
		for i := range slab {
			slab[i].ID, slab[i].File = int32(i), c.File
			c.Nodes[i] = &slab[i]
		}
	}
	for _, n := range c.Nodes {
		c.nodeFields(n)
	}
	c.scope(&c.Scope)
	each(c, &c.Imports, c.importDecl)
	each(c, &c.Guards, c.guard)
	for _, spans := range []*[]source.Span{&c.Comments, &c.Unread, &c.Docstrings, &c.Loops, &c.Spelled} {
		each(c, spans, c.span)
	}
	c.flag(&c.HasGoto)
	c.nodes(&c.Addressed)
	c.nodes(&c.Templates)
	c.text(&c.Quote, source.Span{})
	// A scope may lead to bindings that are not met yet, and a binding to scopes.
	for scopes, bindings := 0, 0; scopes < len(c.scopes.all) || bindings < len(c.bindings.all); {
		if scopes < len(c.scopes.all) {
			c.scopeFields(c.scopes.all[scopes])
			scopes++
		} else {
			c.bindingFields(c.bindings.all[bindings])
			bindings++
		}
	}
}

func (c *codec) nodeFields(n *Node) {
	c.near = int(n.ID)
	kindAndFlags := int(n.Flags)<<8 | int(n.Kind)
	c.number(&kindAndFlags)
	if !c.isEncoding {
		n.Kind, n.Flags = Kind(kindAndFlags), Flags(kindAndFlags>>8)
	}
	c.span(&n.Span)
	c.text(&n.Text, n.Span)
	c.node(&n.Parent)
	c.node(&n.X)
	c.node(&n.Y)
	c.nodes(&n.Items)
	c.binding(&n.Binding)
	c.scope(&n.Scope)
}

func (c *codec) scopeFields(s *Scope) {
	c.scope(&s.Parent)
	each(c, &s.Constructors, c.scope)
	for _, n := range []**Node{&s.Node, &s.Receiver, &s.ResultType, &s.ReachedBy} {
		c.node(n)
	}
	c.flag(&s.ReadsLooseSelf)
	c.nodes(&s.Params)
	c.nodes(&s.Returns)
	c.nodes(&s.Decorators)

	names := slices.Collect(maps.Keys(s.Bindings))
	each(c, &names, func(name *string) {
		b := s.Bindings[*name]
		var at source.Span
		if c.isEncoding {
			at = b.At
		}
		c.span(&at)
		c.text(name, at)
		c.binding(&b)
		if !c.isEncoding {
			if s.Bindings == nil {
				s.Bindings = make(map[string]*Binding, len(names))
			}
			s.Bindings[*name] = b
		}
	})
}

func (c *codec) bindingFields(b *Binding) {
	if !c.isEncoding {
		b.File = c.File
	}
	c.span(&b.At)
	c.text(&b.Name, b.At)
	c.text(&b.Tag, source.Span{})
	c.scope(&b.Scope)
	c.nodes(&b.Types)
	c.nodes(&b.Defs)
	c.nodes(&b.Refs)
	c.flag(&b.Private)
	c.flag(&b.IsAlwaysSet)
	c.number(&b.VisibleFrom)
}

func (c *codec) importDecl(decl **ImportDecl) {
	if !c.isEncoding {
		*decl = &ImportDecl{}
	}
	d := *decl
	c.span(&d.Statement)
	c.span(&d.Item)
	c.node(&d.Value)
	c.binding(&d.Binding)
	c.flag(&d.Aliased)
	c.flag(&d.Exported)
}

func (c *codec) guard(g *Guard) {
	c.span(&g.Span)
	c.node(&g.Condition)
	c.flag(&g.Holds)
}

func (c *codec) number(n *int) {
	if c.isEncoding {
		c.bytes = binary.AppendVarint(c.bytes, int64(*n))
		return
	}
	first := int(c.bytes[c.read])
	if first < 0x80 { // most numbers take one byte, whose lowest bit is the sign
		*n = first>>1 ^ -(first & 1)
		c.read++
		return
	}
	value, size := binary.Varint(c.bytes[c.read:])
	*n = int(value)
	c.read += size
}

func (c *codec) flag(isSet *bool) {
	n := 0
	if *isSet {
		n = 1
	}
	c.number(&n)
	if !c.isEncoding {
		*isSet = n == 1
	}
}

func (c *codec) span(s *source.Span) {
	distance, length := s.Start-c.nearOffset, s.Len()
	c.number(&distance)
	c.number(&length)
	c.nearOffset += distance
	if !c.isEncoding {
		*s = source.Span{Start: c.nearOffset, End: c.nearOffset + length}
	}
}

// text gives a string by its position within a span if it is written there, and in full otherwise.
func (c *codec) text(s *string, within source.Span) {
	length := len(*s)
	c.number(&length)
	if length == 0 {
		return
	}
	position := -1
	if c.isEncoding && within.Len() > 0 {
		position = strings.Index(c.Slice(within), *s)
	}
	c.number(&position)
	switch {
	case c.isEncoding && position < 0:
		c.bytes = append(c.bytes, *s...)
	case c.isEncoding:
	case position < 0:
		*s = string(c.bytes[c.read:][:length])
		c.read += length
	default:
		*s = c.Text[within.Start+position:][:length]
	}
}

// node gives a node by its distance from c.near. The distances from 0 on are raised by one, so that 0 can stand for nil.
func (c *codec) node(n **Node) {
	code := 0
	if *n != nil {
		code = int((*n).ID) - c.near
		if code >= 0 {
			code++
		}
	}
	c.number(&code)
	switch {
	case c.isEncoding:
	case code > 0:
		*n = c.Nodes[c.near+code-1]
	case code < 0:
		*n = c.Nodes[c.near+code]
	}
}

func (c *codec) nodes(list *[]*Node) {
	count := lengthOf(c, *list)
	if !c.isEncoding && count >= 0 {
		if len(c.spare) <= count {
			c.spare = make([]*Node, count+len(c.Nodes)/4)
		}
		*list, c.spare = c.spare[:count:count], c.spare[count:]
	}
	for i := range *list {
		c.node(&(*list)[i])
	}
}

func (c *codec) scope(s **Scope)     { numbered(c, &c.scopes, s) }
func (c *codec) binding(b **Binding) { numbered(c, &c.bindings, b) }

// numbered gives a scope or a binding by its number, or by 0 for nil. Its fields come later.
func numbered[T any](c *codec, known *numbering[T], value **T) {
	number := 0
	if *value != nil {
		number = known.of(*value)
	}
	c.number(&number)
	if c.isEncoding || number == 0 {
		return
	}
	if number > len(known.all) {
		known.all = append(known.all, new(T))
	}
	*value = known.all[number-1]
}

// lengthOf gives the length of a list, which is -1 for nil, and returns it.
func lengthOf[T any](c *codec, list []T) int {
	count := len(list)
	if list == nil {
		count = -1
	}
	c.number(&count)
	return count
}

func each[T any](c *codec, list *[]T, element func(*T)) {
	count := lengthOf(c, *list)
	if !c.isEncoding && count >= 0 {
		*list = make([]T, count)
	}
	for i := range *list {
		element(&(*list)[i])
	}
}
