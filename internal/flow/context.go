package flow

import (
	"fmt"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// Context records the decisions taken on the way to a value: which stack, which caller, which row of a table. A search that
// starts in a context repeats those decisions, so a server's type is paired with the same server's location.
type Context struct {
	picks *pick
	// Dormant marks a value that no present caller or stack reaches, such as an overridden default.
	Dormant bool
	// isInAnyInstance says that the search has gone out to a caller, and that no call since has shown which instance it is in.
	isInAnyInstance bool
}

type pick struct {
	of, is  any
	earlier *pick
}

// without returns the list of decisions with every decision about the key `of` removed.
func (p *pick) without(of any) *pick {
	switch {
	case p == nil:
		return nil
	case p.of == of:
		return p.earlier.without(of)
	}
	return &pick{p.of, p.is, p.earlier.without(of)}
}

func (p *pick) equals(other *pick) bool {
	if p == nil || other == nil {
		return p == other
	}
	return p.of == other.of && p.is == other.is && p.earlier.equals(other.earlier)
}

// entered is the Context key for the call through whose result a search entered a function. The search then follows only that call.
type entered struct{ function *model.Scope }

func (c Context) with(of, is any) Context {
	c.picks = &pick{of, is, c.picks}
	return c
}

func (c Context) picked(of any) (any, bool) {
	for p := c.picks; p != nil; p = p.earlier {
		if p.of == of {
			return p.is, true
		}
	}
	return nil, false
}

// call returns the call that the context records under the key `of`, or nil.
func (c Context) call(of any) *model.Node {
	picked, _ := c.picked(of)
	call, _ := picked.(*model.Node)
	return call
}

// choose records the choice `is` for the key `of`. It returns false if the context already has a different choice for that key.
func (c Context) choose(of, is any) (Context, bool) {
	if of == nil {
		return c, true
	}
	before, ok := c.picked(of)
	if ok {
		return c, before == is
	}
	return c.with(of, is), true
}

// theInstance is the Context key for the class through whose methods a search reached a field.
type theInstance struct{}

// instance returns the class whose instance the search is in, or nil.
func (c Context) instance() *model.Scope {
	picked, _ := c.picked(theInstance{})
	class, _ := picked.(*model.Scope)
	return class
}

func (c Context) inInstance(class *model.Scope) Context {
	if c.instance() == class {
		return c
	}
	return c.with(theInstance{}, class)
}

func (c Context) dormant(dormant bool) Context {
	c.Dormant = c.Dormant || dormant
	return c
}

// maxIdentityDepth bounds how many calls an argument is followed out of.
const maxIdentityDepth = 8

// identity is equal for two expressions only if they have the same value. The same text is not enough:
// each name in it must mean the same variable, and a parameter the same argument.
type identity string

func identityOf(n *model.Node, c Context) identity {
	var out strings.Builder
	writeIdentity(&out, n, c, 0)
	return identity(out.String())
}

func writeIdentity(out *strings.Builder, n *model.Node, c Context, level int) {
	n.Walk(func(part *model.Node) {
		b := part.Binding
		switch {
		case part.Kind == model.Self:
			fmt.Fprintf(out, "%p;", part.Scope)
		case part.Kind != model.Name || b == nil:
			fmt.Fprintf(out, "%d%s;", part.Kind, part.Text)
		case len(b.Defs) != 1: // the variable may be reassigned between the two expressions
			fmt.Fprintf(out, "%p;", part)
		default:
			writeVariable(out, b, c, level)
		}
	})
}

func writeVariable(out *strings.Builder, b *model.Binding, c Context, level int) {
	value := b.Defs[0].Value()
	if value.Root().Kind == model.Import {
		fmt.Fprintf(out, "%s.%s;", value.Root().Text, value.Text)
		return
	}
	call := c.call(entered{b.Scope.Function()})
	if value.Kind == model.Param && call != nil && level < maxIdentityDepth {
		for _, argument := range call.Items {
			if argument.Kind == model.Entry && parameterFor(value.Scope, call, argument) == value {
				writeIdentity(out, argument.Value(), c, level+1)
				return
			}
		}
	}
	fmt.Fprintf(out, "%p%p;", b, call)
}
