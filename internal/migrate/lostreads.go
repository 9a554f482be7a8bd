package migrate

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// This file finds reads of a changed output that cannot be traced back to their resource.

// checkLostOutputs looks for untraceable reads of a resource's outputs that the target removes or changes.
func (c *checker) checkLostOutputs(site *flow.Site, to *catalog.Type, usesOfSite func() []flow.Use) {
	changed := lists.Filter(site.Type.Outputs, func(old *catalog.Property) bool {
		return !keeps(site.Type, old, to, outputs) && c.isNamedAround(site, old)
	})
	if len(changed) == 0 {
		return
	}
	for _, output := range changed {
		for _, member := range c.methodReferences(site, output.Name) {
			c.reportChangedOutput(rule.AtName(member), site, output)
		}
	}
	uses := usesOfSite()
	for _, use := range uses {
		c.checkReadByText(use, site, changed)
	}
	lost := slices.IndexFunc(uses, isEscaped)
	if lost < 0 {
		return
	}
	for _, output := range changed {
		for _, member := range c.untracedMembers(site.Node.File, spelling.Key(site.Language, output)) {
			isOther := flow.Unknown(uses[lost].Node, "a %s is passed to code that was not analysed, and this may be that resource", site.Type)
			c.mayBreak(member, isOther, "this may read the output %s of %s, which is gone or has changed", c.spelled(output), site.Type)
		}
	}
}

// isNamedAround is a quick test before a resource is followed. It is false if no member and no string has the name of an output.
func (c *checker) isNamedAround(site *flow.Site, output *catalog.Property) bool {
	key := spelling.Key(site.Language, output)
	isItsText := func(n *model.Node) bool { return n.Is(model.String) && n.Text == key && !n.Has(model.Verbatim) }
	hasItsText := func(path string) bool {
		file := c.Program.File(path)
		return file != nil && slices.ContainsFunc(file.Nodes, isItsText)
	}
	return len(c.membersNamed(site.Node.File, key)) > 0 || slices.ContainsFunc(c.MentioningAround(site.Node.File.Path, key), hasItsText)
}

// methodReferences returns the places that name the getter of a site's output through its class, as in Java's Instance::name.
func (c *checker) methodReferences(site *flow.Site, output string) []*model.Node {
	if !site.Node.File.Traits.HasAccessors {
		return nil
	}
	key := outputKey(site, output)
	return lists.Filter(c.membersNamed(site.Node.File, strings.TrimSuffix(key, "()")), func(member *model.Node) bool {
		class := c.Symbol(member.Base())
		return class != nil && class.Type == site.Type && len(class.Tail) == 0 && !member.IsCalled()
	})
}

// untracedMembers returns the reads of a name, in the code that runs with a file, from values whose origin is not known.
func (c *checker) untracedMembers(file *model.File, name string) []*model.Node {
	return lists.Filter(c.membersNamed(file, name), c.isUntraced)
}

// membersNamed returns the reads of a name in the code that runs with a file.
func (c *checker) membersNamed(file *model.File, name string) (members []*model.Node) {
	for _, path := range c.MentioningAround(file.Path, name) {
		other := c.Program.File(path)
		if other == nil {
			continue
		}
		for member := range other.All(model.Member) {
			if member.Text == name && !member.Has(model.Target|model.InType) {
				members = append(members, member)
			}
		}
	}
	return members
}

func (c *checker) isUntraced(member *model.Node) bool {
	isDeclared := false
	sources := c.Trace(member.Base(), nil, flow.Context{}, flow.Visitor{Annotation: func(a flow.Annotation) {
		isDeclared = isDeclared || !slices.ContainsFunc(c.TypesAt(a.Node, a.Path), flow.Declared.IsLoose)
	}})
	isUnknown := func(source flow.Source) bool {
		isOfUnknownCall := source.Is(model.Call) && c.Site(source.Node) == nil && !c.ReadsSetting(source.Node)
		return !source.Absent && !source.Gap().IsOutside() && (source.Lost != "" || isOfUnknownCall)
	}
	return !isDeclared && slices.ContainsFunc(sources, isUnknown) && c.PropertyReads(member) == nil
}

// checkReadByText reports a string that names a changed output beside its resource, as in getattr(db, "name").
func (c *checker) checkReadByText(use flow.Use, site *flow.Site, changed []*catalog.Property) {
	if use.Path != nil || use.Site != nil || use.Kind != flow.Escaped && use.Kind != flow.Inspected {
		return
	}
	key := use.Node.Key()
	if use.Node.Is(model.Call) {
		key = use.Node.Argument(1, "")
	}
	if key == nil {
		return
	}
	for _, name := range c.Sources(key) {
		output := spelling.Property(site.Language, changed, name.Text)
		if output != nil && name.IsA(model.String) {
			c.reportChangedOutput(rule.At(key), site, output)
		}
	}
}

func (c *checker) reportChangedOutput(place rule.Place, site *flow.Site, output *catalog.Property) {
	c.broken(place, nil, c.adviceOn(site.Type, output), "the output %s of %s is gone or has changed", c.spelled(output), site.Type)
}
