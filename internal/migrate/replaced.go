package migrate

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// This file is about a function that gives way to another one which the old SDK has too, and which takes other inputs. Half of that
// rewrite would read as a call of the other function, so a later run could not finish it. It is made whole, or not at all.

// isReplacement reports whether a move is of that kind.
func (c *checker) isReplacement(m *move) bool {
	return m.fix != nil && m.to.Kind == catalog.Function && c.rowOf(m.site.Type, "").Doubt != ""
}

// joinReplacement makes one fix of a move and of the breaks in its call, or else takes the fix from each.
func (c *checker) joinReplacement(m *move, inCall []*Break) {
	lacksFix := func(b *Break) bool { return b.Fix == nil }
	isWhole := len(inCall) > 0 && !slices.ContainsFunc(inCall, lacksFix) && c.hasInputsInCall(m.site) && !c.readsChangedOutput(m)
	for _, b := range inCall {
		if isWhole {
			m.fix.Include(b.Fix)
			b.Fix = m.fix
		} else {
			b.Fix, b.Help = nil, c.rowOf(m.site.Type, "").Note
		}
	}
	m.isByHand = !isWhole
}

// hasInputsInCall reports whether all of a site's inputs are written out in its own call, where no other code can read them.
func (c *checker) hasInputsInCall(site *flow.Site) bool {
	isElsewhere := func(in *flow.Input) bool {
		return in.Parent == nil && (in.Open || !site.Node.Contains(in.Entry.Span) || in.Entry.File != site.Node.File)
	}
	return !slices.ContainsFunc(c.Inputs(site), isElsewhere)
}

// readsChangedOutput reports whether the program reads an output that the new function lacks, or gives another meaning.
func (c *checker) readsChangedOutput(m *move) bool {
	uses, _ := c.Uses(m.site.Node, nil, flow.Visitor{})
	return slices.ContainsFunc(uses, func(use flow.Use) bool {
		if use.Kind != flow.Inspected || !use.Node.Is(model.Member) {
			return false
		}
		output := spelling.Property(m.site.Language, m.site.Type.Outputs, use.Node.Text)
		hasRow := func(row Row) bool { return row.Name == output.Name }
		return output != nil && slices.ContainsFunc(c.rowsAbout(m.site.Type), hasRow)
	})
}
