package flow

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/library"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// AllSources returns the values that may be at a path within n, and whether the list is complete. The list is incomplete if
// the search could not follow a value, or if a container on the way may be changed through an alias.
func (p *Program) AllSources(n *model.Node, path *Path, visitor Visitor) ([]Source, Answer) {
	type holding struct {
		container *model.Node
		path      *Path
	}
	var holdings []holding
	var ownFields []fieldKey
	var variables []*model.Binding
	seen := map[*model.Node]bool{}
	watcher := visitor
	watcher.Node = func(step *model.Node, path *Path) {
		if visitor.Node != nil {
			visitor.Node(step, path)
		}
		if !seen[step] && path != nil && p.isMutable(step) {
			holdings = append(holdings, holding{step, path})
		}
		if step.Kind == model.Self && isField(path) && path.Rest == nil {
			ownFields = append(ownFields, fieldKey{step.Scope, path.Key})
		}
		seen[step] = true
	}
	watcher.Binding = func(b *model.Binding, path *Path) {
		if visitor.Binding != nil {
			visitor.Binding(b, path)
		}
		variables = append(variables, b)
	}
	sources := p.Trace(n, path, Context{}, watcher)
	complete := Every(lists.Distinct(ownFields), func(field fieldKey) Answer {
		return p.isSetOnlyByItsClass(field).And(p.setsFieldsByName(field.class))
	})
	complete = complete.And(Every(lists.Distinct(variables), p.isSetOnlyByName))
	for _, source := range sources {
		if source.Lost != "" {
			complete = complete.And(source.Gap())
		}
	}
	for _, h := range holdings {
		if h.container.Is(model.Call) && p.ClassMadeBy(h.container) != nil {
			class := p.ClassMadeBy(h.container)
			complete = complete.And(p.setsFieldsByName(class)).And(p.isNeverSetOnClass(fieldKey{class, h.path.Key}))
		}
		if p.isPromoted(h.container, h.path) {
			complete = complete.And(Unknown(h.container, "the value is a field of an embedded struct, which may be set under that struct's name"))
		}
		if complete.IsYes() || complete.IsOutside() {
			complete = complete.And(p.isChangedOnlyBy(seen, h.container, h.path))
		}
	}
	return sources, complete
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
	t := p.newUseSearch(whole, Visitor{})
	t.staysInside = true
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

// isSetOnlyByName is unknown for a variable that may be set by more than the assignments to it.
func (p *Program) isSetOnlyByName(b *model.Binding) Answer {
	isLaterWildcard := func(decl *model.ImportDecl) bool {
		return decl.Binding == nil && !decl.Exported && decl.Statement.Start > b.At.Start
	}
	switch {
	case b.File.UnreadMentions(b.Name):
		return Unknown(nil, "%s may be set by code that could not be parsed", b.Name)
	case b.Scope.ReachedBy.Is(model.Call):
		return Unknown(b.Scope.ReachedBy, "%s can be set dynamically, without its name", b.Name)
	case b.IsGlobal() && !isImport(b) && slices.ContainsFunc(b.File.Imports, isLaterWildcard):
		return Unknown(lists.Find(b.File.Imports, isLaterWildcard).Value, "this import may replace %s", b.Name)
	}
	return Every(lists.Filter(b.Refs, (*model.Node).IsAddressed), p.isOnlyReadThrough)
}

func isImport(b *model.Binding) bool {
	return b.FirstValue() != nil && b.FirstValue().Root().Is(model.Import)
}

// isOnlyReadThrough answers whether a pointer goes only to code that writes nothing through it.
func (p *Program) isOnlyReadThrough(pointer *model.Node) Answer {
	_, complete := p.Uses(pointer, nil, Visitor{})
	if !complete.IsYes() && !complete.IsOutside() {
		return Unknown(pointer, "the value may be changed through this pointer")
	}
	return complete
}

// fieldKey is a field that a class's methods read from their own instance.
type fieldKey struct {
	class *model.Scope
	name  string
}

func (f fieldKey) path() *Path { return &Path{Key: f.name, Holder: f.class.Node} }

// isSetOnlyByItsClass is unknown where code that holds an instance, or the class, assigns to the field. A search backwards from a method misses such code.
func (p *Program) isSetOnlyByItsClass(field fieldKey) Answer {
	return Noted(p, field.class.Node.File, field, func() Answer {
		t := p.newUseSearch(whole, Visitor{})
		t.staysInside = true
		t.intoMethods(field.class, field.name, nil)
		t.intoInstances(field.class, field.path(), nil)
		return t.findsNoChangeTo(field).And(p.isNeverSetOnClass(field))
	})
}

type onClassKey struct{ fieldKey }

// isNeverSetOnClass is unknown where code assigns to the field of the class itself, which every instance then sees.
func (p *Program) isNeverSetOnClass(field fieldKey) Answer {
	return Noted(p, field.class.Node.File, onClassKey{field}, func() Answer {
		t := p.newUseSearch(whole, Visitor{})
		t.staysInside = true
		t.forward(field.class.Node, field.path(), nil)
		return t.findsNoChangeTo(field)
	})
}

// findsNoChangeTo answers whether a finished search met no assignment to a field, other than those in the field's class.
func (t *useSearch) findsNoChangeTo(field fieldKey) Answer {
	for _, use := range t.uses {
		isOwnDefinition := use.Node != nil && use.Node.Binding != nil && use.Node.Binding.IsField() && !isChange(use.Node)
		if use.Kind == Changed && !isOwnDefinition {
			return Unknown(use.Node, "%s is also set outside its class", field.name)
		}
	}
	return Every(t.addressed, t.isOnlyReadThrough)
}

type byNameKey struct{ class *model.Scope }

// setsFieldsByName answers whether a class's methods name each field that they set. It is unknown for code such as setattr(self, key, value).
func (p *Program) setsFieldsByName(class *model.Scope) Answer {
	return Noted(p, class.Node.File, byNameKey{class}, func() Answer {
		for _, self := range lists.FlatMap(p.lineage(class), p.selves) {
			mentions := []*model.Node{self}
			if self.Parent.Is(model.Assign) && self.Parent.Binding != nil { // Python's self is a variable
				mentions = append(mentions, self.Parent.Binding.Refs...)
			}
			setter := lists.Find(mentions, setsAnyField)
			if setter != nil {
				return Unknown(setter, "the class may set any of its fields here")
			}
		}
		return Yes
	})
}

func setsAnyField(self *model.Node) bool {
	use := self.Parent
	switch {
	case use.Is(model.Entry) && use.Parent.Is(model.Call):
		return hasRole(use.Parent.Callee(), library.FieldSetter) && use.Parent.Items[0] == use
	case use.Is(model.Index):
		return use.Has(model.Target) && use.Base() == self
	}
	return use.Is(model.Member) && hasRole(use, library.FieldsMember) && (use.Has(model.Target) || use.Parent.Has(model.Target))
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
	t := p.newUseSearch(whole, Visitor{})
	t.staysInside = true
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
