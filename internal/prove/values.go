package prove

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/change"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/memo"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// This file follows a literal whose text a fix changes, and the resource outputs that change as a result.

// valueTrail records what was found while following a changed literal to its uses.
type valueTrail struct {
	// targets are the resources that receive the literal, directly or through another resource's output.
	targets                          []target
	ownUses, outputUses, annotations flow.Answer
}

func (p *prover) followValue(c change.Change) *valueTrail {
	return memo.Typed(p.known, c.At, func() *valueTrail {
		t := &valueTrail{outputUses: flow.Yes}
		uses, _, isAdmitted := p.UsesOfText(c.At, c.Value.Text, flow.Visitor{})
		t.annotations = isAdmitted
		t.ownUses = p.takeUses(t, c, uses)
		// The list of targets grows during the loop, as each target's outputs are followed.
		for i := 0; i < len(t.targets); i++ {
			uses := p.alteredUses(t.targets[i].Site, c.Value.Alters)
			t.outputUses = t.outputUses.And(p.takeUses(t, c, uses).Because("an output of %s changes with this value", t.targets[i].Type))
		}
		return t
	})
}

// takeUses adds the uses that the change intends to a trail's targets, and answers whether all other uses are harmless.
func (p *prover) takeUses(t *valueTrail, c change.Change, uses []flow.Use) flow.Answer {
	answer := flow.Yes
	for _, use := range uses {
		switch {
		case use.Kind == flow.Sent && c.Value.IsMeant(use):
			if !slices.ContainsFunc(t.targets, func(other target) bool { return other.Site == use.Site }) {
				t.targets = append(t.targets, target{use.Site, p.Slot(use).Property.Name, use.Path})
			}
		case use.Kind == flow.Exported && c.Preview == change.Same:
			answer = answer.And(flow.No(use.Node, "the value is also exported, so a stack output would change"))
		case use.Kind == flow.Exported:
			answer = answer.And(p.isReadByNoStack(use))
		case !slices.Contains([]flow.UseKind{flow.Tested, flow.Shown, flow.Recorded, flow.Changed, flow.Removed}, use.Kind):
			answer = answer.And(use.Gap())
		}
	}
	return answer
}

func (p *prover) alteredUses(site *flow.Site, outputs []string) (all []flow.Use) {
	if site.Type.Kind == catalog.Function && outputs != nil { // any field of a function's result may depend on the input
		all, _ = p.Uses(site.Node, &flow.Path{Any: true, Holder: site.Node}, flow.Visitor{})
		return all
	}
	for _, output := range outputs {
		for _, reader := range append(p.lookUpsOf(site, output), site) {
			uses, _ := p.OutputUses(reader, output)
			all = append(all, uses...)
		}
	}
	return all
}

// lookUpsOf returns the places in a program that look up a resource of a site's type, which may be that very resource, and may read an output.
func (p *prover) lookUpsOf(site *flow.Site, output string) []*flow.Site {
	key := spelling.Key(site.Language, catalog.PropertyNamed(output))
	files, _ := p.FilesAround(site.Node.File, key, nil) // a file that cannot be read cannot be run
	return lists.Filter(lists.FlatMap(files, p.Sites), func(other *flow.Site) bool {
		isOfModule := other.Type != nil && other.Type.Module == site.Type.Module
		return isOfModule && (other.Role == spelling.Get && other.Type == site.Type || other.Type.Name == "get"+site.Type.Name)
	})
}

func (p *prover) goesNowhereElse(c change.Change) flow.Answer { return p.followValue(c).ownUses }

func (p *prover) typesTakeValue(c change.Change) flow.Answer { return p.followValue(c).annotations }

func (p *prover) altersNothingRead(c change.Change) flow.Answer {
	if c.Operation == change.SetValue {
		return p.followValue(c).outputUses
	}
	// A type's constants, such as apiVersion, are outputs too.
	return flow.Every(c.Site.Type.Inputs, func(old *catalog.Property) flow.Answer {
		now := c.To.Input(old.Name)
		if now == nil || now.Constant == old.Constant {
			return flow.Yes
		}
		uses, _ := p.Uses(c.Site.Node, nil, flow.Visitor{})
		isRead := func(use flow.Use) bool {
			return use.Kind == flow.Inspected && catalog.FoldsAlike(use.Node.Text, old.Name)
		}
		return flow.No(c.Site.Node, "the program reads the resource's %s, which changes", old.Name).Unless(!slices.ContainsFunc(uses, isRead))
	})
}
