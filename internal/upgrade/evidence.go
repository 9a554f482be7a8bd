package upgrade

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/succession"
)

// This file holds what upgrade's fixes rest on. It is what the same edits rest on under `fix`.

// startRename returns the fix that gives a type another name, as yet with no edit.
func (c *checker) startRename(from *catalog.Type, to heir) *rule.Fix {
	fix := c.wildcardFix(from.Module, to.Module)
	fix.Title = cmp.Or(fix.Title, "Use "+to.String())
	// A name is not sent. What a resource's new type does to its state is asked where one is made.
	fix.Prove(isSameThing(from, to))
	return fix
}

func isSameThing(from *catalog.Type, to heir) flow.Answer {
	switch {
	case to.isVouchedFor:
		return flow.Yes
	case from.Kind != catalog.Resource:
		return flow.Unknown(nil, "no guide says that it does the same")
	case slices.Contains(to.Aliases, from.Token):
		return flow.Unknown(nil, "the new type aliases the old one, but no guide says that the resource is not replaced")
	}
	return flow.Unknown(nil, "the new type does not alias the old one, so the resource may be replaced")
}

// proveMove asks all that knows a resource by its old type.
func (c *checker) proveMove(fix *rule.Fix, site *flow.Site, to heir) {
	fix.Safety = max(fix.Safety, rule.Update)
	if to.isVouchedFor {
		fix.Effect = "The resource's recorded type changes; the provider's guide says that this replaces nothing."
	}
	oldWord := site.Type.Name
	if oldWord == to.Name {
		oldWord = path.Base(site.Type.Module.Path)
	}
	// An alias with no type takes the resource's present one, and so would no longer match the old state.
	fix.Require(c.HasNoAliases(site), c.TransformsSpare(site, oldWord), c.isNeverSpelledOut(site))
	fix.Require(succession.IsTypeUnseen(c.Pass, site))
	succession.RespellKeys(c.Pass, fix, site, to.Type)
}

// isNeverSpelledOut is no where a string holds a type's token, as a URN or a policy's list of types does.
func (c *checker) isNeverSpelledOut(site *flow.Site) flow.Answer {
	token := site.Type.Token
	own := c.Tree.ProjectOf(site.Node.File.Path)
	return rule.Remembered(c.Pass, [2]any{own, token}, func() flow.Answer {
		for _, path := range c.CodeOf(own) {
			if token == "" || !c.Holds(path, token) {
				continue
			}
			file := c.Program.File(path)
			if file == nil {
				return flow.Unknown(nil, "a file that names the old type could not be read")
			}
			for n := range file.All(model.String, model.Template) {
				isType := file.Traits.IsData && n.Text == token
				if !isType && strings.Contains(n.Source(), token) {
					return flow.No(n, "a string names the old type")
				}
			}
		}
		return flow.Yes
	})
}

// proveEntry asks all that may care how an object spells some of its inputs, or in what shape.
func (c *checker) proveEntry(fix *rule.Fix, holder *model.Node, site *flow.Site, names ...string) {
	isInCall := holder == site.Args && !site.Loose
	fix.Prove(c.AreOnlyInputs(names, holder, site).Unless(isInCall), c.TransformsSpare(site, names...))
	fix.Require(c.OptionSpares(site, "ignoreChanges", names...), c.OptionSpares(site, "replaceOnChanges", names...))
	if site.Loose {
		// The resources that get it are not in sight, nor are their options.
		_, complete := c.Uses(holder, nil, flow.Visitor{})
		fix.Require(complete)
	}
}

// isUnread answers whether no program reads a value of a stack file for itself.
func (c *checker) isUnread(value *model.Node) flow.Answer {
	uses, _ := c.Uses(value, nil, flow.Visitor{})
	for _, use := range uses {
		if use.Kind != flow.Hidden {
			return use.Gap().Because("the program reads the setting too")
		}
	}
	return flow.Yes
}
