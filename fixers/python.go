package fixers

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/python/edit"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// ToDict turns a call with keyword arguments into a dict literal, without those that are None.
func (c *Change) ToDict(call *model.Node) { c.rewrite(call, edit.ToDict) }

// Flatten passes the keywords of an argument that is a call to the call around it.
// A positional argument after it becomes opts.
func (c *Change) Flatten(argument *model.Node) { c.rewrite(argument, edit.Flatten) }

// Annotate gives the target of an assignment a type.
func (c *Change) Annotate(target *model.Node, annotation ...Piece) {
	c.insert(target.File, target.End, append([]Piece{{Text: ": "}}, annotation...)...)
}

// CallCast puts a value in a call to typing.cast.
func (c *Change) CallCast(value *model.Node, to ...Piece) {
	c.insert(value.File, value.Start, slices.Concat([]Piece{Library(value, "typing", "cast"), {Text: "("}}, to, []Piece{{Text: ", "}})...)
	c.insert(value.File, value.End, Piece{Text: ")"})
}

// Widen turns a generic type of one argument into the union of that argument and another type.
func (c *Change) Widen(generic *model.Node, other Piece) {
	argument := generic.Items[0]
	quote := edit.QuoteAround(argument)
	c.Set(generic.Head(), Library(generic, "typing", "Union"))
	c.insert(generic.File, argument.End+len(quote), Piece{Text: ", " + quote}, other, Piece{Text: quote})
}
