package flow

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// AllSources returns the values that may be at a path within n, and whether the list is complete. The list is incomplete if
// the search could not follow a value, or if a container on the way may be changed through an alias.
func (p *Program) AllSources(n *model.Node, path *Path, visitor Visitor) ([]Source, Answer) {
	way := &passage{Program: p, seen: map[*model.Node]bool{}}
	sources := p.Trace(n, path, Context{}, way.watching(visitor))
	complete := Every(lists.Distinct(way.ownFields), func(field fieldKey) Answer {
		return p.isSetOnlyByItsClass(field).And(p.setsFieldsByName(field.class))
	})
	complete = complete.And(Every(lists.Distinct(way.variables), p.isSetOnlyByName))
	for _, source := range sources {
		if source.Lost != "" {
			complete = complete.And(source.Gap())
		}
	}
	for _, h := range way.holdings {
		complete = complete.And(p.showsItsFields(h))
		if complete.IsYes() || complete.IsOutside() {
			complete = complete.And(p.isChangedOnlyBy(way.seen, h.container, h.path))
		}
	}
	return sources, complete
}

// passage is what a search backwards went through, and other code could change.
type passage struct {
	*Program
	seen      map[*model.Node]bool
	holdings  []holding
	ownFields []fieldKey
	variables []*model.Binding
}

// holding is a container, and the path to the value within it.
type holding struct {
	container *model.Node
	path      *Path
}

// watching returns a visitor that also records the passage.
func (way *passage) watching(visitor Visitor) Visitor {
	watcher := visitor
	watcher.Node = func(step *model.Node, path *Path) {
		if visitor.Node != nil {
			visitor.Node(step, path)
		}
		way.note(step, path)
	}
	watcher.Binding = func(b *model.Binding, path *Path) {
		if visitor.Binding != nil {
			visitor.Binding(b, path)
		}
		way.variables = append(way.variables, b)
	}
	return watcher
}

func (way *passage) note(step *model.Node, path *Path) {
	isBareField := step.Kind == model.Name && step.Binding != nil && step.Binding.IsField()
	switch {
	case !way.seen[step] && path != nil && way.isMutable(step):
		way.holdings = append(way.holdings, holding{step, path})
	case step.Kind == model.Self && isField(path) && path.Rest == nil:
		way.ownFields = append(way.ownFields, fieldKey{step.Scope, path.Key})
	case isBareField && path == nil:
		way.ownFields = append(way.ownFields, fieldKey{step.Binding.Scope, step.Text})
	}
	way.seen[step] = true
}

// showsItsFields is unknown for an instance or a struct whose field may be set in a way that a search from the instance would miss.
func (p *Program) showsItsFields(h holding) Answer {
	if p.isPromoted(h.container, h.path) {
		return Unknown(h.container, "the value is a field of an embedded struct, which may be set under that struct's name")
	}
	if !h.container.Is(model.Call) || p.ClassMadeBy(h.container) == nil {
		return Yes
	}
	class := p.ClassMadeBy(h.container)
	if h.path.Rest != nil {
		return p.setsFieldsByName(class)
	}
	return p.setsFieldsByName(class).And(p.isNeverSetThroughClass(fieldKey{class, h.path.Key}))
}

// Gap returns the answer that explains why a source blocks a proof.
func (s Source) Gap() Answer {
	switch {
	case s.Lost == "":
		return Unknown(s.Node, notFollowed)
	case s.isOutside:
		return Outside(nil, s.Lost)
	case s.Kind == model.Param: // the reason already includes a file and line
		return Unknown(nil, "%s", s.Lost)
	}
	return Unknown(s.Node, "%s", s.Lost)
}

// isPromoted reports whether a path starts with a field that a Go struct takes from one that it embeds.
func (p *Program) isPromoted(literal *model.Node, path *Path) bool {
	if !literal.Is(model.Object) || !literal.File.Traits.HasDetachedMethods || !isField(path) {
		return false
	}
	class := p.ClassOf(literal.WrittenType())
	return class != nil && class.Bindings[path.Key] == nil && p.fields(class, path.Key) != nil
}

// isMutable reports whether a node makes a container or an instance that other code may change.
func (p *Program) isMutable(n *model.Node) bool {
	if n.Kind == model.Call {
		target := p.calleeAt(whole, n)
		return target.isRecord || target.class != nil || target.config != nil
	}
	return n.Is(model.Object, model.List) && !n.Has(model.Partial) && !n.File.Traits.IsData
}

// isChangedOnlyBy answers whether a path within a container is set only by the assignments in seen.
func (p *Program) isChangedOnlyBy(seen map[*model.Node]bool, container *model.Node, path *Path) Answer {
	t := p.newSearchInside()
	start := path.Bare()
	start.Holder = container
	t.forward(container, start, nil)
	answer := Every(t.addressed, p.isOnlyReadThrough)
	for _, use := range t.uses {
		isUnseenChange := use.Kind == Changed && !seen[use.Node] && use.Node.Has(model.Partial)
		if isUnseenChange || isField(path) && isDeleted(use) || use.IsLost() && !use.isOutside {
			return Unknown(use.Node, "the object or list that contains the value may be changed elsewhere")
		}
		if use.isOutside {
			answer = answer.And(use.Gap())
		}
	}
	return answer
}

// isDeleted reports whether a use removes a key, in a language where to read it afterwards gives a null.
func isDeleted(use Use) bool {
	return use.Kind == Removed && use.Node.Is(model.Member, model.Index) && !use.Node.Has(model.Implicit) && !use.Node.File.Traits.RaisesOnMissingKey
}

// UsesOfText returns the uses of a literal that a fix will change to text. isAdmitted answers whether every
// declared type that the value passes through allows the new text.
func (p *Program) UsesOfText(literal *model.Node, text string, visitor Visitor) (uses []Use, complete, isAdmitted Answer) {
	isAdmitted = Yes
	visitor.Annotation = func(a Annotation) { isAdmitted = isAdmitted.And(p.Admits(a, text)) }
	uses, complete = p.Uses(literal, nil, visitor)
	return uses, complete, isAdmitted
}

// ArrivesAt answers whether an input that is written outside its site's call still reaches the site. The program may pop or delete the key first.
func (p *Program) ArrivesAt(in *Input) Answer {
	if in.IsWrittenInCall() {
		return Yes
	}
	t := p.newSearchInside()
	t.contained(in.Entry.Value(), in.Entry, nil, nil)
	// Code that receives the object may remove the key too. Hidden readers are ignored, since they cannot reach this site.
	for _, kind := range []UseKind{Removed, Escaped} {
		i := slices.IndexFunc(t.uses, func(use Use) bool { return use.Kind == kind })
		if i >= 0 {
			return t.uses[i].Gap()
		}
	}
	return Yes
}

// UsesOfKey returns the uses that a value would have if a literal, or a call's keyword arguments, had the value under key.
func (p *Program) UsesOfKey(holder *model.Node, key string, visitor Visitor) []Use {
	stranger := &model.Node{Kind: model.Other, File: holder.File, Scope: holder.Scope}
	entry := &model.Node{Kind: model.Entry, Span: holder.Span, Text: key, File: holder.File, Scope: holder.Scope, Parent: holder, X: stranger, Y: stranger}
	t := p.newUseSearch(whole, visitor)
	t.contained(nil, entry, nil, nil)
	return t.uses
}

// Entries returns every entry that may go into an object, overridden or not, and whether the list is complete.
func (p *Program) Entries(object *model.Node) (entries []*model.Node, complete Answer) {
	sources, complete := p.AllSources(object, Each(nil), Visitor{Settles: func(_ *model.Node, path *Path) bool { return path == nil }})
	for _, source := range sources {
		switch {
		case source.Absent:
		case !source.Settled || !source.Parent.Is(model.Entry):
			complete = complete.And(source.Gap())
		case !p.fillsParameter(source.Parent):
			entries = append(entries, source.Parent)
		}
	}
	return entries, complete
}

// fillsParameter reports whether a keyword argument goes to a parameter of the same name, and so is not collected by **kwargs.
func (p *Program) fillsParameter(keyword *model.Node) bool {
	if !keyword.Parent.Is(model.Call) {
		return false
	}
	params := p.ParametersFor(keyword.Parent, keyword)
	return len(params) > 0 && !slices.ContainsFunc(params, func(param *model.Node) bool { return param.Has(model.Keywords) })
}
