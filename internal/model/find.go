package model

import (
	"bytes"
	"iter"
)

// This file finds the nodes of a finished file by their kind or their name.

// indexNodes makes the tables that All and Named search.
func (f *File) indexNodes() {
	f.kinds, f.nameHashes = make([]byte, len(f.Nodes)), make([]byte, len(f.Nodes))
	for i, n := range f.Nodes {
		f.kinds[i] = byte(n.Kind)
		if mayReferElsewhere(n) {
			f.nameHashes[i] = nameHash(n.Text)
		}
	}
}

// All yields the nodes of the given kinds.
func (f *File) All(kinds ...Kind) iter.Seq[*Node] {
	var wanted uint64
	for _, kind := range kinds {
		wanted |= 1 << kind
	}
	return func(yield func(*Node) bool) {
		for i, kind := range f.kinds {
			if wanted&(1<<kind) != 0 && !yield(f.Nodes[i]) {
				return
			}
		}
	}
}

// Named returns the members and undeclared names that are spelled word, which may refer to declarations elsewhere.
func (f *File) Named(word string) (nodes []*Node) {
	hash := nameHash(word)
	for i := 0; ; i++ {
		distance := bytes.IndexByte(f.nameHashes[i:], hash)
		if distance < 0 {
			return nodes
		}
		i += distance
		if f.Nodes[i].Text == word {
			nodes = append(nodes, f.Nodes[i])
		}
	}
}

func mayReferElsewhere(n *Node) bool { return n.Kind == Member || n.Kind == Name && n.Binding == nil }

// nameHash is never 0, which stands for the nodes that Named leaves out.
func nameHash(name string) (hash byte) {
	for i := range len(name) {
		hash = 31*hash + name[i]
	}
	return max(hash, 1)
}
