package fixers

import "github.com/pulumi-migrate/pulumi-migrate/internal/model"

// Prepend adds text before a node, such as a keyword before an argument.
func (c *Change) Prepend(n *model.Node, text string) { c.insert(n.File, n.Start, Piece{Text: text}) }
