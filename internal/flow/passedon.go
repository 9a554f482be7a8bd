package flow

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/library"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// An imported module is an attribute of its importer, so modules that import each other reach each other by endless paths. An importer
// that never names such an attribute can expose it only by passing the whole module on. Whether any importer does so is the same for
// every value in the module, so this file computes that once per import, not once per value and path.

// importers are the readers of a variable that holds an imported module.
type importers struct {
	// naming are the readers whose file uses the variable's name as a member. blind are the readers whose file never does.
	naming, blind []reader
}

type importersKey struct{ binding *model.Binding }

func (p *Program) importersOf(b *model.Binding, all []reader) importers {
	return Noted(p, b.File, importersKey{b}, func() (split importers) {
		isMember := func(n *model.Node) bool { return n.Kind == model.Member }
		for _, r := range all {
			if r.steps != nil && !slices.ContainsFunc(p.named(r.node.File, b.Name), isMember) {
				split.blind = append(split.blind, r)
			} else {
				split.naming = append(split.naming, r)
			}
		}
		return split
	})
}

// passedOn summarises what the importers that never name a variable do with the module that declares the variable.
type passedOn struct {
	uses []Use
	// next are the importers' own variables for the module, whose importers must be summarised in turn.
	next []*model.Binding
}

// passOn adds the uses by importers that never name the variable b, and by their importers in turn.
func (t *useSearch) passOn(b *model.Binding) {
	switch {
	case t.findsLeads(): // a use whose path is cut short leads nowhere
	case t.passingOn != nil:
		t.passingOn.next = append(t.passingOn.next, b)
	case !t.hasPassedOn[b]:
		t.hasPassedOn[b] = true
		isOfThisProject := func(use Use) bool { return use.Node == nil || !t.isOfAnotherProject(use.Node) }
		t.uses = append(t.uses, lists.Filter(t.allPassedOn(b), isOfThisProject)...)
	}
}

func (p *Program) allPassedOn(b *model.Binding) []Use {
	at := b.Defs[0]
	uses, ok := ask(p, at, askAllPassedOn, func() []Use {
		reached := lists.Closure([]*model.Binding{b}, func(b *model.Binding) []*model.Binding { return p.passedOnBy(b).next })
		return oneOfEachKind(lists.FlatMap(reached, func(b *model.Binding) []Use { return p.passedOnBy(b).uses }))
	})
	if !ok {
		return []Use{tangledAt(at)}
	}
	return uses
}

func (p *Program) passedOnBy(b *model.Binding) passedOn {
	at := b.Defs[0]
	found, ok := ask(p, at, askPassedOn, func() passedOn {
		t := p.newUseSearch(nearby, Visitor{})
		t.passingOn = &passedOn{}
		for _, r := range p.importersOf(b, p.readersOfVariable(b, at.Value()).list).blind {
			t.intoReader(r, unfollowed)
		}
		return passedOn{oneOfEachKind(t.uses), lists.Distinct(t.passingOn.next)}
	})
	if !ok {
		return passedOn{uses: []Use{tangledAt(at)}}
	}
	return found
}

func tangledAt(n *model.Node) Use {
	return Use{Kind: Escaped, Node: n, Path: unfollowed, reason: tooTangled}
}

// oneOfEachKind keeps the first use of each kind in each file. Files stay apart because a stack's value counts only uses in its own project.
func oneOfEachKind(uses []Use) []Use {
	type kind struct {
		UseKind
		isOutside bool
		file      *model.File
	}
	seen := map[kind]bool{}
	return lists.Filter(uses, func(use Use) bool {
		key := kind{UseKind: use.Kind, isOutside: use.isOutside}
		if use.Node != nil {
			key.file = use.Node.File
		}
		isFirst := !seen[key]
		seen[key] = true
		return isFirst
	})
}

type refsKey struct{ binding *model.Binding }

// refsToward returns the references to a module variable that may lead to the module's member key.
func (p *Program) refsToward(b *model.Binding, key string) []*model.Node {
	byMember := Noted(p, b.File, refsKey{b}, func() map[string][]*model.Node { return lists.GroupBy(b.Refs, memberTaken) })
	if byMember[key] == nil || byMember[""] == nil {
		return append(slices.Clip(byMember[key]), byMember[""]...)
	}
	return lists.Filter(b.Refs, func(ref *model.Node) bool { return memberTaken(ref) == key || memberTaken(ref) == "" })
}

// memberTaken returns the member that is read from a reference to a module, or "" if any member may be read.
func memberTaken(ref *model.Node) string {
	member := ref.Parent
	if !member.Is(model.Member) || member.Text == "then" || namesOf(library.FieldsMember, member)[member.Text] {
		return ""
	}
	return member.Text
}
