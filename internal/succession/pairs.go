// Package succession moves a resource to another type, with its nested types and annotations.
package succession

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
)

// pairs maps an old type, and each type nested in it, to the type that takes its place.
type pairs map[typeKey]*catalog.Type

// typeKey names a type in any release. A resource and a nested type may share an ID.
type typeKey struct {
	kind catalog.Kind
	id   string
}

func keyOf(t *catalog.Type) typeKey { return typeKey{t.Kind, t.ID()} }

// heir returns the type that takes an old one's place, or nil.
func (p pairs) heir(old *catalog.Type) *catalog.Type { return p[keyOf(old)] }

// add pairs two types, and those that their inputs lead to.
func (p pairs) add(from, to *catalog.Type) {
	if from == nil || to == nil || p.heir(from) != nil {
		return
	}
	p[keyOf(from)] = to
	for _, property := range from.Inputs {
		other := to.Input(property.Name)
		if other != nil {
			p.add(Held(from, property), Held(to, other))
		}
	}
}

// Held returns the nested type or the enum that a property holds, within any lists and maps, or nil.
func Held(owner *catalog.Type, property *catalog.Property) *catalog.Type {
	for _, shape := range property.Shape.Innermost().Members() {
		provider := owner.Module.Provider
		name, qualified, ok := shape.Innermost().Reference(owner.Module)
		if ok && name == provider.Name {
			t := provider.Find(catalog.Nested, qualified)
			if t != nil {
				return t
			}
			return provider.Find(catalog.Enum, qualified)
		}
	}
	return nil
}

// Outline is a shape without the names of its types, so that those of two versions can be compared.
func Outline(owner *catalog.Type, property *catalog.Property) string {
	inner := property.Shape.Innermost()
	containers := strings.TrimSuffix(string(property.Shape), string(inner))
	held := Held(owner, property)
	switch {
	case inner.IsUnion():
		if held != nil && held.Kind == catalog.Enum && len(inner.Members()) == 2 {
			return containers + string(catalog.String)
		}
		return containers + "union"
	case held != nil && held.Kind == catalog.Enum:
		return containers + string(catalog.String)
	case strings.Contains(string(inner), ":"):
		return containers + "object"
	}
	return string(property.Shape)
}

// takesAll reports whether a type's counterpart has every input of it, in the same shape and at any depth.
func (p pairs) takesAll(from *catalog.Type) bool {
	return p.takesAllBut(from, map[*catalog.Type]bool{})
}

func (p pairs) takesAllBut(from *catalog.Type, seen map[*catalog.Type]bool) bool {
	if from == nil || from.Kind == catalog.Enum || seen[from] {
		return true
	}
	seen[from] = true
	to := p.heir(from)
	for _, property := range from.Inputs {
		if to == nil || to.Input(property.Name) == nil {
			return false
		}
		isSameShape := Outline(from, property) == Outline(to, to.Input(property.Name))
		if !isSameShape || !p.takesAllBut(Held(from, property), seen) {
			return false
		}
	}
	return true
}
