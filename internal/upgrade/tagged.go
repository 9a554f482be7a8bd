package upgrade

import (
	"fmt"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/succession"
)

// This file joins lists that a guide makes into one, whose elements say which kind they are.

// tagOf returns the kind that the elements of an input get, or "". The input may be nil.
func (c *checker) tagOf(in *flow.Input) string {
	if in == nil || in.Property == nil {
		return ""
	}
	return c.propertyRow(in.Type, in.Property.Name).Tag
}

func tagHelp(row facts.PropertyChange) string {
	return fmt.Sprintf("Move them into %s, with the %s %s.", row.Use, facts.TagKey, row.Tag)
}

// joinLists returns the fix that all the lists share, or nil.
func (c *checker) joinLists(in *flow.Input, to *catalog.Type, joined *catalog.Property) *rule.Fix {
	return c.fixOfGroup(in, func(group []*flow.Input) *rule.Fix {
		first := group[0]
		fix := startInputRename(first, joined.Name)
		fix.RenameKey(first.Entry, keyLike(first, to, joined))
		tag := succession.Held(to, joined).Input(facts.TagKey)
		for i, list := range group {
			if c.tagOf(list) == "" || !c.isListOfLiterals(list) {
				return nil
			}
			for _, element := range list.Entry.Value().Items {
				fix.AddEntry(element, tag, c.tagOf(list))
			}
			if i > 0 {
				fix.JoinLists(group[i-1].Entry, list.Entry)
			}
			c.proveEntry(fix, list.Entry.Parent, list.Site, list.Property.Name, joined.Name)
		}
		if first.Open {
			fix.Distrust("more of %s may be set somewhere else", joined.Name)
		}
		return fix
	})
}

func (c *checker) isListOfLiterals(in *flow.Input) bool {
	list := in.Entry.Value()
	isWrittenInPlace := in.Entry.IsKeyed() && list.Is(model.List) && !list.Has(model.Implicit|model.Partial)
	isOther := func(element *model.Node) bool { return !element.Is(model.Object) && !c.isTypedLiteral(element) }
	return isWrittenInPlace && hasPlainObjects(list.File) && len(list.Items) > 0 && !slices.ContainsFunc(list.Items, isOther)
}
