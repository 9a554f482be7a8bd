package migrate

import (
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
)

// spareOtherReceivers takes the fixes from an input's breaks if its object also goes to a type that keeps the input as it is.
func (c *checker) spareOtherReceivers(in *flow.Input, breaks []*Break) {
	fixable := lists.Filter(breaks, func(b *Break) bool { return b.Fix != nil })
	if len(fixable) == 0 || in.IsWrittenInCall() {
		return
	}
	keeper := lists.Find(c.UsesOfKey(in.Entry.Parent, in.Key, flow.Visitor{}), func(use flow.Use) bool { return c.keepsInput(use, in) })
	if keeper.Site == nil {
		return
	}
	for _, b := range fixable {
		b.Fix.Refuse("the object also goes to " + keeper.Site.Type.String() + ", which needs it as it is")
	}
}

// keepsInput reports whether a use sends an input's key to another type, whose property of that name does not change.
func (c *checker) keepsInput(use flow.Use, in *flow.Input) bool {
	slot := c.Slot(use)
	if slot.Property == nil || slot.Owner.ID() == in.Type.ID() || slot.Property.Name != in.Property.Name {
		return false
	}
	if !c.Concerns(use.Site.SDK) {
		return true
	}
	to := c.successor(slot.Owner).Type
	if to == nil {
		return false
	}
	later := c.counterpartOf(slot.Property, slot.Owner, to, inputs).Property
	return later != nil && later.Name == slot.Property.Name && Outline(to, later) == Outline(slot.Owner, slot.Property)
}
