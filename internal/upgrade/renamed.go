package upgrade

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// This file reports and rewrites an input that has another name or another shape.

func (c *checker) renameInput(in *flow.Input, to *catalog.Type, other counterpart, change reshaping, isRetyped bool) {
	key := keyLike(in, to, other.Property)
	message := fmt.Sprintf("%s of %s is called %s", in.Path(), in.Site.Type, other.Name)
	isSetToo := slices.ContainsFunc(in.Inputs, func(sibling *flow.Input) bool {
		return sibling != in && catalog.Fold(sibling.Key) == catalog.Fold(other.Name)
	})
	switch {
	case key == "":
		c.broken(rule.AtName(in.Entry), nil, "", "%s", message)
		return
	case isSetToo:
		c.broken(rule.AtName(in.Entry), nil, "Remove it: "+other.Name+" is set too.", "%s", message)
		return
	}
	fix := startInputRename(in, key)
	fix.RenameKey(in.Entry, key)
	fix.Require(other.isCertain())
	if change.row.Doubt != "" {
		fix.Distrust("%s", change.row.Doubt)
	}
	c.proveEntry(fix, in.Entry.Parent, in.Site, in.Property.Name, other.Name)
	// A name that is new cannot be set yet.
	if in.Open && in.Type.Input(other.Name) != nil {
		fix.Distrust("%s may be set somewhere else too", other.Name)
	}
	switch {
	case isRetyped:
		c.reportRetyped(in, fix, change, key, message)
	case c.carryValue(in, to, change.row, fix):
		c.broken(rule.AtName(in.Entry), fix, "", "%s", message)
	default:
		c.broken(rule.AtName(in.Entry), nil, cmp.Or(change.row.Note, byHand), "%s", message)
	}
}

// startInputRename returns the fix that gives an input another name, as yet with no edit.
func startInputRename(in *flow.Input, name string) *rule.Fix {
	fix := &rule.Fix{Title: "Use " + name}
	if in.Site.Type.Kind == catalog.Resource {
		fix.Safety = rule.Update
		fix.Effect = "The input is recorded under its new name."
	}
	return fix
}

const byHand = "Change its value by hand."

// reportRetyped reports an input that takes another shape. key is how the target spells it.
func (c *checker) reportRetyped(in *flow.Input, fix *rule.Fix, change reshaping, key, message string) {
	help := ""
	if change.row.Doubt != "" {
		help = change.row.Note
	}
	if !c.reshape(in.Entry.Value(), change, fix) && !c.enclose(in, change, key, fix) {
		fix = nil
		help = cmp.Or(change.row.Note, byHand)
	}
	if change.row.Tag != "" {
		help = tagHelp(change.row)
	}
	c.broken(rule.AtName(in.Entry), fix, help, "%s and takes %s", message, inWords(change.after))
}

// keyLike spells a property of the target in the way that an input spells its own. It is "" if that is not known.
func keyLike(in *flow.Input, to *catalog.Type, other *catalog.Property) string {
	traits := in.Entry.File.Traits
	isWireName := !traits.IsCompiled && in.Key != spelling.Key(in.Site.Language, in.Property)
	// A provider's nested dicts are sent as they are written.
	isNestedDict := in.Parent != nil && in.Entry.Parent.Is(model.Object) && !traits.IsCompiled
	isSentAsWritten := isNestedDict && in.Site.Type.IsProvider()
	if isWireName || isSentAsWritten {
		return other.Name
	}
	return spelling.KeyIn(in.Site.Language, to, other)
}

func (other counterpart) isCertain() flow.Answer {
	if other.isGuess {
		return flow.Unknown(nil, "no guide says that %s is the same thing", other.Name)
	}
	return flow.Yes
}
