package flow

import (
	"slices"
	"strings"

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
		name := strings.TrimPrefix(b.Name, model.Export)
		isMember := func(n *model.Node) bool { return n.Kind == model.Member }
		for _, r := range all {
			if r.steps != nil && !slices.ContainsFunc(r.node.File.Named(name), isMember) {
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

// passOn adds one of each kind of the uses by importers that never name the variable b, and by their importers in turn.
func (t *useSearch) passOn(b *model.Binding) {
	switch {
	case t.findsLeads(): // a use whose path is cut short leads nowhere
	case t.passingOn != nil:
		t.passingOn.next = append(t.passingOn.next, b)
	case !t.hasPassedOn[b]:
		t.hasPassedOn[b] = true
		summary := t.passedOnBy(b)
		for _, use := range summary.uses {
			isNew := !slices.Contains(t.passedOnKinds, kindOf(use))
			if isNew && (use.Node == nil || !t.isOfAnotherProject(use.Node)) {
				t.passedOnKinds = append(t.passedOnKinds, kindOf(use))
				t.uses = append(t.uses, use)
			}
		}
		for _, next := range summary.next {
			t.passOn(next)
		}
	}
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

// passedOnKind is all that matters of a use whose path was cut short.
type passedOnKind struct {
	UseKind
	isOutside bool
}

func kindOf(use Use) passedOnKind { return passedOnKind{use.Kind, use.isOutside} }

// oneOfEachKind keeps the first use of each kind in each file. Files stay apart because a stack's value counts only uses in its own project.
func oneOfEachKind(uses []Use) []Use {
	type kindInFile struct {
		passedOnKind
		file *model.File
	}
	seen := map[kindInFile]bool{}
	return lists.Filter(uses, func(use Use) bool {
		key := kindInFile{passedOnKind: kindOf(use)}
		if use.Node != nil {
			key.file = use.Node.File
		}
		isFirst := !seen[key]
		seen[key] = true
		return isFirst
	})
}

// refsGetting returns the references that may get the value at a path within what an assignment stores.
func (p *Program) refsGetting(assign *model.Node, path *Path) []*model.Node {
	isInModule := isField(path) && path.Holder.Is(model.Import)
	if !isInModule {
		return p.refsSeeing(assign)
	}
	// A module has many references, and most of them take another member.
	byMember, _ := ask(p, assign, askRefs, func() map[string][]*model.Node { return lists.GroupBy(p.refsSeeing(assign), memberTaken) })
	if byMember[path.Key] == nil {
		return byMember[""]
	}
	return slices.Concat(byMember[path.Key], byMember[""])
}

func (p *Program) refsSeeing(assign *model.Node) []*model.Node {
	if len(assign.Binding.Defs) == 1 {
		return assign.Binding.Refs
	}
	return lists.Filter(assign.Binding.Refs, func(ref *model.Node) bool { return p.sees(ref, assign) })
}

// sees reports whether a reference may get the value of a definition.
func (p *Program) sees(ref, def *model.Node) bool {
	return len(def.Binding.Defs) == 1 || slices.Contains(p.reaching(ref), def)
}

// memberTaken returns the member that is read from a reference to a module, or "" if any member may be read.
func memberTaken(ref *model.Node) string {
	member := ref.Parent
	if !member.Is(model.Member) || member.Text == "then" || namesOf(library.FieldsMember, member)[member.Text] {
		return ""
	}
	return member.Text
}
