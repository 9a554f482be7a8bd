package flow

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// AllSources returns what may be at a path within n, and whether that is all. It is not where the
// search lost sight, or where a container on the way may be changed through another name.
func (p *Program) AllSources(n *model.Node, path *Path, visitor Visitor) ([]Source, Answer) {
	type holding struct {
		container *model.Node
		path      *Path
	}
	var holdings []holding
	seen := map[*model.Node]bool{}
	watcher := visitor
	watcher.Node = func(step *model.Node, path *Path) {
		if visitor.Node != nil {
			visitor.Node(step, path)
		}
		if !seen[step] && path != nil && p.isMutable(step) {
			holdings = append(holdings, holding{step, path})
		}
		seen[step] = true
	}
	sources := p.Trace(n, path, Context{}, watcher)
	i := slices.IndexFunc(sources, func(s Source) bool { return s.Lost != "" })
	if i >= 0 {
		return sources, sources[i].Gap()
	}
	for _, h := range holdings {
		answer := p.isChangedOnlyBy(seen, h.container, h.path)
		if !answer.IsYes() {
			return sources, answer
		}
	}
	return sources, Yes
}

// Gap words a source that is no evidence as what stands in the way of a proof.
func (s Source) Gap() Answer {
	switch {
	case s.Lost == "":
		return Unknown(s.Node, notFollowed)
	case s.Kind == model.Param: // the reason has a place of its own
		return Unknown(nil, "%s", s.Lost)
	}
	return Unknown(s.Node, "%s", s.Lost)
}

// isMutable reports whether a node makes a container or an instance that other code may change.
func (p *Program) isMutable(n *model.Node) bool {
	if n.Kind == model.Call {
		target := p.calleeAt(whole, n)
		return target.isRecord || target.class != nil || target.config != nil
	}
	return n.Is(model.Object, model.List) && !n.Has(model.Partial) && !n.File.Traits.IsData
}

// isChangedOnlyBy answers whether a place in a container is set only by the assignments that a search has seen.
func (p *Program) isChangedOnlyBy(seen map[*model.Node]bool, container *model.Node, path *Path) Answer {
	t := p.newPursuit(whole, Visitor{})
	t.staysInside = true
	start := path.Bare()
	start.Holder = container
	t.forward(container, start, nil)
	for _, use := range t.uses {
		isUnseenChange := use.Kind == Changed && !seen[use.Node] && use.Node.Has(model.Partial)
		if isUnseenChange || use.IsLost() {
			return Unknown(use.Node, "what holds it may be changed elsewhere")
		}
	}
	return Yes
}

// UsesOfText is Uses for a literal that is to get other text. isAdmitted says whether each type
// that is declared on its way takes that text.
func (p *Program) UsesOfText(literal *model.Node, text string, visitor Visitor) (uses []Use, complete, isAdmitted Answer) {
	isAdmitted = Yes
	visitor.Annotation = func(a Annotation) { isAdmitted = isAdmitted.And(p.Admits(a, text)) }
	uses, complete = p.Uses(literal, nil, visitor)
	return uses, complete, isAdmitted
}

// ArrivesAt answers whether an input that is written away from its site is still there when it is sent:
// the program may pop or delete it first.
func (p *Program) ArrivesAt(in *Input) Answer {
	holder := in.Entry.Parent
	if holder == in.Site.Node || holder == in.Site.Args {
		return Yes
	}
	t := p.newPursuit(whole, Visitor{})
	t.staysInside = true
	t.contained(in.Entry.Value(), in.Entry, nil, nil)
	for _, use := range t.uses {
		if use.Kind == Removed {
			return use.Gap()
		}
	}
	// Code that is handed the object may take the key out. Users that are not in sight cannot reach this site.
	i := slices.IndexFunc(t.uses, func(use Use) bool { return use.Kind == Escaped })
	if i >= 0 {
		return t.uses[i].Gap()
	}
	return Yes
}

// IsOnlyInputs answers whether an object's keys matter only to sites of one site's type.
func (p *Program) IsOnlyInputs(object *model.Node, site *Site) Answer {
	if object == site.Node || p.Site(object) != nil {
		return Yes
	}
	answer := Yes
	uses, complete := p.Uses(object, nil, Visitor{Annotation: func(a Annotation) { answer = answer.And(p.TakesAnyKeys(a)) }})
	for _, use := range uses {
		if use.Kind != Sent || use.Site.Type != site.Type {
			answer = answer.And(use.Gap().Because("its object is also used elsewhere"))
		}
	}
	return answer.And(complete)
}
