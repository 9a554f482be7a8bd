package fixers

import (
	"errors"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// name is the qualified name to, to be written the way that like writes from. from is nil for a
// name that has no model; like then only says where it will stand.
type name struct {
	like     *model.Node
	from, to []string
}

// Library is a name from a library, as it must be written at a node.
func Library(at *model.Node, segments ...string) Piece {
	return Piece{name: &name{like: at, to: segments}}
}

// Sibling is another name in the module of the one that n stands for, written the same way.
func Sibling(n *model.Node, of spelling.Name, written string) Piece {
	return respelled(n, of, append(slices.Clone(of.Segments[:of.At]), written))
}

func respelled(n *model.Node, of spelling.Name, to []string) Piece {
	if of.Indirect {
		return Library(n, to...)
	}
	return Piece{name: &name{n, of.Segments[:of.At+1], to}}
}

// Set replaces a node.
func (c *Change) Set(n *model.Node, text ...Piece) { c.put(n.File, n.Span, text...) }

// Rename makes a reference to one SDK type refer to another.
func (c *Change) Rename(n *model.Node, of spelling.Name, to *catalog.Type) {
	if n.File.Language == model.YAML {
		c.SetString(n, typeToken(n.Text, to))
	} else if !of.Stays(to) {
		c.Set(n, respelled(n, of, of.Renamed(to)))
	}
}

// depth is the number of parts that are written after the name's root.
func (n *name) depth() (depth int) {
	for part := n.like; part.Kind == model.Member; part = part.X {
		depth++
	}
	return depth
}

// rootPaths returns what the root of the name stands for now, and what it would have to.
func (n *name) rootPaths() (from, to []string) {
	depth := n.depth()
	return n.from[:max(len(n.from)-depth, 1)], n.to[:max(len(n.to)-depth, 1)]
}

func dotted(root string, rest []string) string {
	return strings.Join(append([]string{root}, rest...), ".")
}

func hasPrefix(path, prefix []string) bool {
	return len(prefix) <= len(path) && slices.Equal(path[:len(prefix)], prefix)
}

var errNoSpelling = errors.New("the new name cannot be imported the way the old one is")

func (im *importer) spell(n *name) (string, error) {
	if n.from == nil {
		return im.reach(n)
	}
	root := n.like.Root()
	from, _ := n.rootPaths()
	anchor := im.declOf(root.Binding, from)
	switch outer := len(from) - 1; {
	case root.Kind == model.Import && hasPrefix(n.to, from):
		return dotted(root.Source(), n.to[len(from):]), nil
	case root.Kind == model.Import:
		return "", errNoSpelling
	case root.Binding == nil && hasPrefix(n.to, from[:outer]) && im.file.Lookup(root.Scope, n.to[outer], root.Start) == nil:
		return dotted(n.to[outer], n.to[outer+1:]), nil // a wildcard brings it in, or it is written in full
	case root.Binding != nil && hasPrefix(n.to, from) && !im.isMoving(anchor):
		return dotted(root.Text, n.to[len(from):]), nil
	case anchor != nil:
		return im.beside(anchor, n)
	case root == n.like && root.Binding != nil && len(root.Binding.Defs) == 1 && im.replaced[root.Binding.Defs[0].X.Root()] != nil:
		return root.Text, nil // an alias whose own definition is renamed
	}
	return im.reach(n)
}

// reach spells a name through an import that the file has, or else a new one.
func (im *importer) reach(n *name) (string, error) {
	best, length := "", 0
	for _, decl := range im.file.Imports {
		path := pathOf(decl)
		if decl.Binding != nil && len(path) > length && hasPrefix(n.to, path) && im.isUsable(decl, n.like) {
			best, length = decl.Binding.Name, len(path)
		}
	}
	last := n.to[len(n.to)-1]
	switch {
	case best != "":
		return dotted(best, n.to[length:]), nil
	case im.qualifies():
		return strings.Join(n.to, "."), nil
	case im.file.Language == model.Go || len(im.file.Imports) == 0 || im.isTaken(last, n.to):
		return "", errNoSpelling
	}
	anchor := im.file.Imports[0]
	for _, decl := range im.file.Imports {
		if path := pathOf(decl); decl.Value.Kind == model.Member && slices.Equal(path[:len(path)-1], n.to[:len(n.to)-1]) && im.isUsable(decl, n.like) {
			anchor = decl
		}
	}
	if im.file.Indent(anchor.Statement.Start) != "" || anchor.Statement.Start > n.like.Start {
		return "", errNoSpelling
	}
	im.add(anchor, n.to, last, true)
	return last, nil
}

// beside spells a name through a new import like the one that the old name came through.
func (im *importer) beside(anchor *model.ImportDecl, n *name) (string, error) {
	from, to := n.rootPaths()
	if _, _, length := spelling.Package(im.file.Language, n.to); len(to) < length {
		to = n.to[:length]
	}
	rest := n.to[len(to):]
	for _, decl := range im.file.Imports {
		if decl.Binding != nil && slices.Equal(pathOf(decl), to) && im.isUsable(decl, n.like) {
			return dotted(decl.Binding.Name, rest), nil
		}
	}
	oldWord, word := im.nameOf(from), im.nameOf(to)
	local := word
	if alias := anchor.Binding.Name; anchor.Aliased && alias != oldWord {
		local = strings.Replace(alias, oldWord, word, 1)
	}
	if local == anchor.Binding.Name && im.isMoving(anchor) {
		im.dropped[anchor] = true
	} else if im.isTaken(local, to) {
		if im.qualifies() {
			return strings.Join(n.to, "."), nil
		}
		if local = word + catalog.Title(catalog.Fold(to[max(len(to)-2, 0)])); im.isTaken(local, to) {
			return "", errNoSpelling
		}
	}
	im.add(anchor, to, local, anchor.Value.Kind == model.Member)
	return dotted(local, rest), nil
}
