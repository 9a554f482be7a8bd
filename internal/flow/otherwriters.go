package flow

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/library"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// This file looks for code that sets a variable or a field without being one of its definitions, which a search backwards would miss.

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
		initializers := lists.FlatMap(p.fields(field.class, field.name), p.initializers)
		if initializers != nil {
			return Unknown(initializers[0], setOutsideClass, field.name)
		}
		t := p.newSearchInside()
		t.intoInstances(field.class, field.path(), nil)
		return t.findsNoChangeTo(field).And(p.isNeverSetThroughClass(field))
	})
}

const setOutsideClass = "%s is also set outside its class"

type throughClassKey struct{ fieldKey }

// isNeverSetThroughClass is unknown where code assigns to a field of the class itself, or of an instance that one of its methods has handed on.
func (p *Program) isNeverSetThroughClass(field fieldKey) Answer {
	return Noted(p, field.class.Node.File, throughClassKey{field}, func() Answer {
		t := p.newSearchInside()
		t.intoMethods(field.class, field.name, nil)
		t.forward(field.class.Node, field.path(), nil)
		return t.findsNoChangeTo(field)
	})
}

// findsNoChangeTo answers whether a finished search met no assignment to a field, other than those in the field's class.
func (t *useSearch) findsNoChangeTo(field fieldKey) Answer {
	for _, use := range t.uses {
		// With a longer path, it is the whole instance that is replaced or passed on.
		if use.Path.Len() == 1 && setsField(use, field.name) {
			return Unknown(use.Node, setOutsideClass, field.name)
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

// setsField reports whether a use of an instance assigns to a field from outside, or may make a copy with another value there, as replace(x, size=2) does.
func setsField(use Use, name string) bool {
	n := use.Node
	if use.Kind == Changed {
		isOwnDefinition := n.Binding != nil && n.Binding.IsField() && n.Target() == n.Container()
		return !isOwnDefinition
	}
	return use.Kind == Escaped && n.Is(model.Call) && n.Argument(-1, name) != nil
}
