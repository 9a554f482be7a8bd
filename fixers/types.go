package fixers

import (
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// SetStringType replaces a type with the string type, or with one that also takes Outputs.
func (c *Change) SetStringType(n *model.Node, orOutput bool) {
	w := writerOf(n.File)
	input, arguments := w.StringInputType()
	if orOutput && input != nil {
		c.Set(n, Library(n, input...), Piece{Text: arguments})
		return
	}
	c.replace(n.File, n.Span, w.StringType())
}
