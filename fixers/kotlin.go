package fixers

import (
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/kotlin/edit"
)

// Setter is an entry as a builder's method will take it: as blocks, or else as a value.
type Setter = edit.Setter

// Block is a call to an input class, and the setters that take its place.
type Block = edit.Block

// ToBlocks rewrites a builder's setter to take blocks.
func (c *Change) ToBlocks(setter Setter) { c.apply(setter.Entry.File, edit.ToBlocks(setter)) }
