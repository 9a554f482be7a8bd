package flow

import (
	"strconv"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// Path leads from a container to a value inside it, outermost step first. nil is the value itself.
type Path struct {
	Key string
	// Any stands for every key or position.
	Any bool
	// Holder is the literal or call that has the value at this step, where that is known.
	Holder *model.Node
	Rest   *Path

	iterated bool // yields a map's keys, not its values
	by       any  // what decides the key, so that two look-ups by it agree
}

// Field is the path to a named part, and on to rest.
func Field(key string, rest *Path) *Path { return &Path{Key: key, Rest: rest} }

// Each is the path to every element or value, and on to rest.
func Each(rest *Path) *Path { return &Path{Any: true, Rest: rest} }

// Len is the number of steps.
func (p *Path) Len() (n int) {
	for ; p != nil; p = p.Rest {
		n++
	}
	return n
}

func (p *Path) matches(key string) bool { return p.Any || p.Key == key }

// keys returns the steps as names, if all of them are.
func (p *Path) keys() ([]string, bool) {
	var keys []string
	for ; p != nil; p = p.Rest {
		if p.Any {
			return nil, false
		}
		keys = append(keys, p.Key)
	}
	return keys, true
}

// Past this position, a list's items are not told apart.
const maxPosition = 16

// position returns the step that leads to the i-th item of a list.
func position(list *model.Node, i int, rest *Path) *Path {
	fixed := !list.Has(model.Partial|model.Implicit) && 0 <= i && i < maxPosition
	for j := 0; fixed && j < i; j++ {
		fixed = list.Items[j].Kind != model.Spread
	}
	return &Path{Key: strconv.Itoa(i), Any: !fixed, Holder: list, Rest: rest}
}

// Context is the decisions taken on the way to a value: which stack, which caller, which row of a
// table. A search that starts in a context takes the same ones, so a server's type meets its own location.
type Context struct {
	picks *pick
	// Dormant marks a value that no present caller or stack reaches, such as an overridden default.
	Dormant bool
}

type pick struct {
	of, is  any
	earlier *pick
}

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

// choose takes one side of a decision, unless the other side was taken before.
func (c Context) choose(of, is any) (Context, bool) {
	if of == nil {
		return c, true
	}
	if before, ok := c.picked(of); ok {
		return c, before == is
	}
	return c.with(of, is), true
}

func (c Context) dormant(dormant bool) Context {
	c.Dormant = c.Dormant || dormant
	return c
}
