package upgrade

import (
	"fmt"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
)

// checkUnset judges what a literal leaves out: inputs that are now required, and defaults that changed.
func (c *checker) checkUnset(record *flow.Record, to *catalog.Type) {
	// A resource's args that are made on their own may be filled in later.
	mayBePart := record.Site.Loose && record.Type.Kind != catalog.Nested
	isInSight := !record.Open && !mayBePart
	for _, property := range to.Inputs {
		if isInSight && isNewlyRequired(record.Type, property) && !c.isSet(record, to, property) {
			c.broken(placeOfLack(record, true), nil, "Set it.", "%s of %s is required", property.Name, record.Type)
		}
	}
	if c.hasArrived(record.Site.SDK) || !c.isDeployed(record) {
		return
	}
	for _, guide := range c.guides(record.Type.Module.Provider) {
		for _, row := range guide.Defaults {
			property := to.Input(row.Name)
			if property != nil && slices.Contains(row.Of, qualified(record.Type)) && !c.isSet(record, to, property) {
				c.keepDefault(record, property, row)
			}
		}
	}
}

// isDeployed is false of a literal that only an annotation ties to the type, and that may be a part of its inputs.
func (c *checker) isDeployed(record *flow.Record) bool { return !record.Site.Node.Has(model.InType) }

func isNewlyRequired(from *catalog.Type, property *catalog.Property) bool {
	old := from.Input(property.Name)
	mustBeGiven := property.Required && property.Constant == "" && !property.HasDefault
	return mustBeGiven && (old == nil || !old.Required)
}

// isSet reports whether a literal sets a property of the target, under its old name or its new.
func (c *checker) isSet(record *flow.Record, to *catalog.Type, property *catalog.Property) bool {
	return slices.ContainsFunc(record.Inputs, func(in *flow.Input) bool {
		if catalog.Fold(in.Key) == catalog.Fold(property.Name) {
			return true
		}
		return in.Property != nil && c.counterpartOf(in.Property, record.Type, to, inputs).Property == property
	})
}

// placeOfLack is the key or the call that a literal belongs to. A finding that stays holds back
// every fix at the very same span, so such a one takes in a character beside it too.
func placeOfLack(record *flow.Record, isLeft bool) rule.Place {
	var place rule.Place
	switch {
	case record.Parent != nil:
		place = rule.AtName(record.Parent.Entry)
	case record.Site.Node.Has(model.InType):
		place = rule.At(record.Node)
	default:
		place = rule.At(record.Site.Node.Callee())
	}
	switch {
	case !isLeft:
	case place.End < place.File.LineEnd(place.End):
		place.End++
	default:
		place.Start = max(place.Start-1, place.File.LineStart(place.Start))
	}
	return place
}

func (c *checker) keepDefault(record *flow.Record, property *catalog.Property, row facts.DefaultChange) {
	fix := &rule.Fix{Title: fmt.Sprintf("Set it to %s, as it was", row.Was)}
	fix.AddEntry(record.Node, property, row.Was)
	if row.Doubt != "" {
		fix.Distrust("%s", row.Doubt)
	}
	if record.Open {
		fix.Distrust("it may be set in a place that is not in sight")
	}
	// The value is the one in force, so no option that lists the input sees a change.
	isInCall := record.Node == record.Site.Args
	fix.Prove(c.IsOnlyInputs(record.Node, record.Site).Unless(isInCall), c.TransformsSpare(record.Site, row.Name))

	class, _ := fix.Class()
	const changes = "%s of %s is not set, and its default goes from %s to %s"
	help := fmt.Sprintf("Once the manifest has moved, this is found only with --from %d.", record.Type.Module.Provider.Version[0])
	c.broken(placeOfLack(record, class == rule.Unsafe), fix, help, changes, row.Name, record.Type, row.Was, row.Now)
}
