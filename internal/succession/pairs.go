// Package succession moves a resource to another type, with its nested types and annotations.
package succession

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
)

// Pairs maps the ID of an old type, and of each type nested in it, to the type that takes its place.
type Pairs map[string]*catalog.Type

// Counterpart finds the property of to that stands for an input of from, or nil.
type Counterpart func(from *catalog.Type, property *catalog.Property, to *catalog.Type) *catalog.Property

func sameName(_ *catalog.Type, property *catalog.Property, to *catalog.Type) *catalog.Property {
	return to.Input(property.Name)
}

// Add pairs two types, and those that their inputs lead to.
func (p Pairs) Add(from, to *catalog.Type, counterpart Counterpart) {
	if from == nil || to == nil || p[from.ID()] != nil {
		return
	}
	p[from.ID()] = to
	for _, property := range from.Inputs {
		other := counterpart(from, property, to)
		if other != nil {
			p.Add(Held(from, property), Held(to, other), counterpart)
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
func (p Pairs) takesAll(from *catalog.Type) bool {
	return p.takesAllBut(from, map[*catalog.Type]bool{})
}

func (p Pairs) takesAllBut(from *catalog.Type, seen map[*catalog.Type]bool) bool {
	if from == nil || from.Kind == catalog.Enum || seen[from] {
		return true
	}
	seen[from] = true
	to := p[from.ID()]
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
