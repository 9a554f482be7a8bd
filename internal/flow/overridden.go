package flow

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// This file finds the class attributes that a subclass's attribute of the same name hides, so that a read never gets their values.

// isOverridden reports whether no read through n, which is a class or an instance of that class, gets the value of a field.
func (s *search) isOverridden(field *model.Binding, n *model.Node, class *model.Scope) bool {
	switch {
	case s.depth == nearby || !s.isClassAttribute(field):
		return false
	case n.Has(model.Super): // super() passes over the subclass's attribute
		return false
	case !n.Is(model.Self, model.Param):
		return s.hides(class, field)
	}
	// The instance may be of any subclass.
	candidates := s.withDescendants(class)
	hidesIt := func(candidate *model.Scope) bool { return s.hides(candidate, field) }
	mayGetIt := func(candidate *model.Scope) bool { return !hidesIt(candidate) && !s.isOnlyABase(candidate) }
	return slices.ContainsFunc(candidates, hidesIt) && !slices.ContainsFunc(candidates, mayGetIt)
}

// isClassAttribute reports whether only its class's own body gives a field its value, which instances then find by inheritance.
func (p *Program) isClassAttribute(field *model.Binding) bool {
	isAttribute := func(def *model.Node) bool {
		value := def.Value()
		isDataclassField := value.Is(model.Param) && p.takesArguments(value.Scope) // its constructor sets it on each instance
		return def.Scope == field.Scope && !isChange(def) && !value.Is(model.Func) && !isDataclassField
	}
	traits := field.File.Traits
	return traits.HasFieldsInClassBody && !traits.IsCompiled && len(field.Defs) > 0 && lists.All(field.Defs, isAttribute)
}

// hides reports whether a class has an attribute from a subclass of the field's own class, which always comes before the field.
func (p *Program) hides(class *model.Scope, field *model.Binding) bool {
	// Such a name is mangled with that of its class, so no other class has it.
	if strings.HasPrefix(field.Name, field.File.Traits.SpecialMark) {
		return false
	}
	return slices.ContainsFunc(p.fields(class, field.Name), func(other *model.Binding) bool {
		return other.IsAlwaysSet && p.isClassAttribute(other) && slices.Contains(p.lineage(other.Scope)[1:], field.Scope)
	})
}

// isOnlyABase reports whether a class has subclasses, and is known to have no instances or uses of its own.
func (p *Program) isOnlyABase(class *model.Scope) bool {
	uses := p.classUses(class)
	isOwnCall := func(call *model.Node) bool { return !call.Has(model.Super) }
	return uses.subclasses != nil && uses.complete.IsYes() && !uses.hasMembersRead && !slices.ContainsFunc(uses.calls, isOwnCall)
}
