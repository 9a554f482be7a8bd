package upgrade

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
	"github.com/pulumi-migrate/pulumi-migrate/internal/succession"
)

// This file rewrites an input that a guide moves into an object, as accountId to account.id.

// step is a property on the way from a type to one within it.
type step struct {
	owner *catalog.Type
	*catalog.Property
}

// stepsTo follows a dotted name through the inputs of a type. It is nil unless it ends at a property of an outline.
func stepsTo(dotted, outline string, owner *catalog.Type) (steps []step) {
	names := strings.Split(dotted, ".")
	if len(names) < 2 {
		return nil
	}
	for i, name := range names {
		property := owner.Input(name)
		wanted := object
		if i == len(names)-1 {
			wanted = outline
		}
		if property == nil || succession.Outline(owner, property) != wanted {
			return nil
		}
		steps = append(steps, step{owner, property})
		owner = succession.Held(owner, property)
		if wanted == object && owner == nil {
			return nil
		}
	}
	return steps
}

func keysOf(steps []step, language model.Language) (keys []string) {
	for _, s := range steps {
		keys = append(keys, spelling.KeyIn(language, s.owner, s.Property))
	}
	return keys
}

// hasPlainObjects is true where a list or an object is written with no type, on one line.
func hasPlainObjects(file *model.File) bool { return !file.Traits.IsCompiled && !file.Traits.IsData }

// outerName returns the input of the target that an input is written under.
func (c *checker) outerName(in *flow.Input) string {
	if in.Property == nil {
		return in.Key
	}
	outer, _, _ := strings.Cut(c.propertyRow(in.Type, in.Property.Name).Use, ".")
	return cmp.Or(outer, in.Key)
}

// nestInput returns the fix that moves an input into an object, or nil.
func (c *checker) nestInput(in *flow.Input, to *catalog.Type) *rule.Fix {
	dotted := c.propertyRow(in.Type, in.Property.Name).Use
	steps := stepsTo(dotted, succession.Outline(in.Type, in.Property), to)
	isWrittenInPlace := in.Entry.IsKeyed() && !in.Entry.Has(model.Partial)
	if steps == nil || !isWrittenInPlace || !hasPlainObjects(in.Entry.File) {
		return nil
	}
	outer := steps[0].Property
	isShared := slices.ContainsFunc(in.Inputs, func(sibling *flow.Input) bool {
		return sibling != in && catalog.Fold(c.outerName(sibling)) == catalog.Fold(outer.Name)
	})
	if isShared {
		return nil
	}
	fix := startInputRename(in, dotted)
	fix.NestEntry(in.Entry, keyLike(in, to, outer), keysOf(steps[1:], in.Site.Language))
	c.proveEntry(fix, in.Entry.Parent, in.Site, in.Property.Name, outer.Name)
	// An input that is unset would become an object that is there.
	fix.Require(c.NeverNull(in.Entry.Value()).Unless(in.Property.Required))
	if in.Open {
		fix.Distrust("another part of %s may be set somewhere else", outer.Name)
	}
	return fix
}
