package migrate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/naming"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
)

// Held returns the nested type or the enum that a property holds, within any lists and maps, or nil.
func Held(owner *catalog.Type, property *catalog.Property) *catalog.Type {
	return cmp.Or(heldBy(owner, property)...)
}

// Outline is a shape without the names of its types, so that those of two versions can be compared.
func Outline(owner *catalog.Type, property *catalog.Property) string {
	inner := property.Shape.Innermost()
	containers := property.Shape.Containers()
	held := Held(owner, property)
	isEnum := held != nil && held.Kind == catalog.Enum
	switch {
	case isEnum && len(inner.Members()) <= 2:
		return containers + text
	case inner.IsUnion():
		return containers + "union"
	case strings.Contains(string(inner), ":"):
		return containers + object
	}
	return string(property.Shape)
}

// pairs maps an old type, and each type nested in its inputs, to the type in the same position in the target. The keys are types and not
// names, since a resource and a nested type may share a name.
type pairs map[*catalog.Type]*catalog.Type

type pairsKey struct{ from, to *catalog.Type }

func (d *Diff) pairsOf(from, to *catalog.Type) pairs {
	return remember(d, pairsKey{from, to}, func() pairs {
		all := pairs{}
		d.addPair(all, from, to)
		return all
	})
}

func (d *Diff) addPair(all pairs, from, to *catalog.Type) {
	if to == nil || all[from] != nil {
		return
	}
	all[from] = to
	for _, old := range from.Inputs {
		before := heldBy(from, old)
		if len(before) == 0 {
			continue
		}
		after := heldBy(to, d.counterpartOf(old, from, to, inputs).Property)
		for _, held := range before {
			d.addPair(all, held, successorAmong(held, before, after))
		}
	}
}

// heldBy returns the nested types and the enums that a property takes, within any lists, maps and unions.
func heldBy(owner *catalog.Type, property *catalog.Property) (held []*catalog.Type) {
	if property == nil {
		return nil
	}
	provider := owner.Module.Provider
	for _, shape := range property.Shape.Innermost().Members() {
		name, within, ok := shape.Innermost().Reference(owner.Module)
		if !ok || name != provider.Name {
			continue
		}
		t := cmp.Or(provider.Find(catalog.Nested, within), provider.Find(catalog.Enum, within))
		if t != nil {
			held = append(held, t)
		}
	}
	return held
}

func ofKind(types []*catalog.Type, kind catalog.Kind) []*catalog.Type {
	return lists.Filter(types, func(t *catalog.Type) bool { return t.Kind == kind })
}

// successorAmong returns an old type's successor, or nil. before and after list the types that one input accepts in the two versions.
func successorAmong(old *catalog.Type, before, after []*catalog.Type) *catalog.Type {
	after = ofKind(after, old.Kind)
	for _, t := range after {
		isSameMember := discriminator(old) != "" && discriminator(old) == discriminator(t)
		if t.Name == old.Name || isSameMember {
			return t
		}
	}
	if len(after) == 1 && len(ofKind(before, old.Kind)) == 1 {
		return after[0]
	}
	return nil
}

// discriminator returns the constants that tell a member of a union from the others, or "".
func discriminator(t *catalog.Type) (constants string) {
	for _, property := range t.Inputs {
		if t.Kind == catalog.Nested && property.Constant != "" {
			constants += property.Name + "=" + property.Constant + " "
		}
	}
	return constants
}

type changesKey pairsKey

// changedInputs names the inputs of a type that the target does not take as they are, at any depth.
func (d *Diff) changedInputs(from, to *catalog.Type) []string {
	return remember(d, changesKey{from, to}, func() []string {
		all := d.pairsOf(from, to)
		isChanged := func(old *catalog.Property) bool { return all.isChanged(from, old, map[*catalog.Type]bool{}) }
		return namesOf(lists.Filter(from.Inputs, isChanged))
	})
}

func (p pairs) isChanged(owner *catalog.Type, old *catalog.Property, seen map[*catalog.Type]bool) bool {
	to := p[owner]
	if to == nil || !keeps(owner, old, to, inputs) {
		return true
	}
	for _, held := range ofKind(heldBy(owner, old), catalog.Nested) {
		if seen[held] {
			continue
		}
		seen[held] = true
		if slices.ContainsFunc(held.Inputs, func(inner *catalog.Property) bool { return p.isChanged(held, inner, seen) }) {
			return true
		}
	}
	return false
}

// takesAll reports whether a type's successor has all of the type's inputs, in the same shape and at any depth.
func (p pairs) takesAll(from *catalog.Type) bool {
	if from == nil || from.Kind == catalog.Enum {
		return true
	}
	seen := map[*catalog.Type]bool{}
	return !slices.ContainsFunc(from.Inputs, func(old *catalog.Property) bool { return p.isChanged(from, old, seen) })
}

// keeps reports whether a type of the target has an old property under the same name, and in the same outline.
func keeps(from *catalog.Type, old *catalog.Property, to *catalog.Type, of side) bool {
	same := naming.ByWireName(of(to), old.Name)
	return same != nil && Outline(from, old) == Outline(to, same)
}

func namesOf(properties []*catalog.Property) []string {
	return lists.Map(properties, func(property *catalog.Property) string { return property.Name })
}
