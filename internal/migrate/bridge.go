package migrate

import (
	"path"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/naming"
)

// A run that leaves a break may have renamed the type or the input around it. This file lets the
// old catalog read those new names, so that the next run still finds what lies within them.

// bridge implements catalog.Bridge from an old catalog to the target version's catalog.
type bridge struct {
	*Diff
	old *catalog.Provider
}

// Bridged returns a view of an old catalog that also resolves the target's names for renamed types and inputs.
func (d *Diff) Bridged(old *catalog.Provider) *catalog.Provider {
	b := bridge{d, old}
	return remember(d, b, func() *catalog.Provider { return old.Bridged(d.to, b) })
}

// Formerly returns the old type that a type of the target replaces, or nil. It considers only old types that the target lacks or deprecates.
func (b bridge) Formerly(module string, kind catalog.Kind, name string) *catalog.Type {
	later := b.to.Module(module).Find(kind, name)
	if kind == catalog.Function {
		later = b.to.Module(module).FindFolded(kind, name)
	}
	if later == nil || kind == catalog.Result {
		return nil
	}
	for _, source := range b.modulesLeadingTo(later.Module) {
		old := b.renamedIn(source, kind)[later]
		if old != nil {
			return old
		}
	}
	return nil
}

// modulesLeadingTo returns the old modules whose types may have moved to a module of the target.
func (b bridge) modulesLeadingTo(later *catalog.Module) []string {
	sources := []string{later.Path}
	for _, guide := range b.Guides(b.old) {
		for old, homes := range guide.Modules {
			if slices.Contains(homes, later.Path) {
				sources = append(sources, old)
			}
		}
		for _, row := range guide.Rows {
			if row.Name == "" && moduleOf(row.Move) == later.Path {
				sources = append(sources, moduleOf(row.Of[0]))
			}
		}
	}
	slices.Sort(sources[1:])
	return sources
}

func moduleOf(qualified string) string {
	module, _ := path.Split(qualified)
	return strings.TrimSuffix(module, "/")
}

type renamedKey struct {
	module *catalog.Module
	kind   catalog.Kind
}

// renamedIn maps each type of the target to the type that it replaces in an old module.
func (b bridge) renamedIn(path string, kind catalog.Kind) map[*catalog.Type]*catalog.Type {
	module := b.old.Module(path)
	if module == nil {
		return nil
	}
	return remember(b.Diff, renamedKey{module, kind}, func() map[*catalog.Type]*catalog.Type {
		renamed := map[*catalog.Type]*catalog.Type{}
		for _, name := range slices.Backward(module.Names(kind)) {
			kept := b.to.Module(path).Find(kind, name)
			if kept == nil {
				old := module.Find(kind, name)
				renamed[b.successor(old).Type] = old
				continue
			}
			// `fix` moves a deprecated type to its successor, with whatever breaks are left in it.
			if kind != catalog.Resource {
				continue
			}
			next := b.to.Find(kind, SuccessorRow(nil, kept, "").Move)
			// In Go, the successor's Args struct would hide an old nested type of the same name.
			if next != nil && module.Find(catalog.Nested, next.Name) == nil {
				renamed[next] = module.Find(kind, name)
			}
		}
		return renamed
	})
}

// Later returns an old property with the target's name and list or map nesting, or nil if neither changes. It covers only properties that
// contain objects, since no other property has nested breaks to find.
func (b bridge) Later(owner *catalog.Type, property *catalog.Property) *catalog.Property {
	inner := property.Shape.Innermost()
	if !strings.HasPrefix(string(inner), ":") {
		return nil
	}
	from := b.old.Find(owner.Kind, owner.Qualified())
	to := b.successor(from).Type
	tagKey, _ := b.rowOf(from, property.Name).tag()
	if to == nil || tagKey != "" { // with a tag, several lists merge into the new property
		return nil
	}
	of := partsOf(slices.Contains(owner.Inputs, property))
	other := b.counterpartOf(naming.ByWireName(of(from), property.Name), from, to, of).Property
	if other == nil || !strings.HasSuffix(Outline(to, other), object) {
		return nil
	}
	later := *other
	later.Shape = catalog.Shape(other.Shape.Containers()) + inner
	if later.Name == property.Name && later.Shape == property.Shape {
		return nil
	}
	return &later
}
