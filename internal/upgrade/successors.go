package upgrade

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
)

func qualified(t *catalog.Type) string { return t.ID()[strings.IndexByte(t.ID(), ':')+1:] }

func (u *Upgrade) findAliases() map[string][]*catalog.Type {
	aliased := map[string][]*catalog.Type{}
	for _, path := range slices.Sorted(slices.Values(u.to.Paths())) {
		module := u.to.Module(path)
		for _, name := range module.Names(catalog.Resource) {
			t := module.Find(catalog.Resource, name)
			for _, alias := range t.Aliases {
				aliased[alias] = append(aliased[alias], t)
			}
		}
	}
	return aliased
}

// successor returns the type that stands for an old one in the target, or nil, and whether a guide vouches for it.
func (u *Upgrade) successor(old *catalog.Type) (t *catalog.Type, guided bool) {
	var modules []string
	for _, guide := range u.guides(old.Module.Provider) {
		if name := guide.Types[qualified(old)]; name != "" {
			return u.to.Find(old.Kind, name), true
		}
		modules = append(modules, guide.Modules[old.Module.Path]...)
	}
	if t := u.to.Find(old.Kind, qualified(old)); t != nil {
		return t, true
	}
	if t := u.to.Module(old.Module.Path).FindFolded(old.Kind, old.Name); t != nil && old.Kind != catalog.Resource {
		return t, true // only its case changed
	}
	if old.Kind == catalog.Resource {
		if heirs := u.aliased()[old.Token]; len(heirs) == 1 {
			return heirs[0], slices.Contains(modules, heirs[0].Module.Path)
		}
	}
	// A look-up goes where its resource went.
	if resource := old.Module.Find(catalog.Resource, strings.TrimPrefix(old.Name, "get")); old.Kind == catalog.Function && resource != nil {
		if heir, guided := u.successor(resource); heir != nil {
			return heir.Module.Find(catalog.Function, "get"+heir.Name), guided
		}
	}
	for _, module := range modules {
		if found := u.to.Module(module).Find(old.Kind, old.Name); found != nil && t != nil {
			return nil, false // two modules have one of that name
		} else if found != nil {
			t = found
		}
	}
	return t, t != nil && (old.Kind != catalog.Resource || slices.Contains(t.Aliases, old.Token))
}

func (u *Upgrade) propertyRow(owner *catalog.Type, name string) facts.PropertyChange {
	for _, guide := range u.guides(owner.Module.Provider) {
		for _, row := range guide.Properties {
			if row.Name == name && slices.Contains(row.Of, qualified(owner)) {
				return row
			}
		}
	}
	return facts.PropertyChange{}
}

func (u *Upgrade) inputOf(from *catalog.Type, property *catalog.Property, to *catalog.Type) *catalog.Property {
	return u.counterpart(from, property, from.Input, to.Input)
}

// counterpart finds what a property became: itself, what a guide says, or its own singular or
// plural where a list became one value or the reverse.
func (u *Upgrade) counterpart(owner *catalog.Type, property *catalog.Property, before, after func(string) *catalog.Property) *catalog.Property {
	if same := after(property.Name); same != nil {
		return same
	}
	if row := u.propertyRow(owner, property.Name); row.Use != "" {
		return after(row.Use)
	}
	name := property.Name
	forms := []string{name + "s", name + "es", strings.TrimSuffix(name, "y") + "ies"}
	if property.Shape.IsList() {
		forms = []string{strings.TrimSuffix(name, "s"), strings.TrimSuffix(name, "es"), strings.TrimSuffix(name, "ies") + "y"}
	}
	for _, form := range forms {
		if other := after(form); other != nil && before(form) == nil && other.Shape.IsList() != property.Shape.IsList() {
			return other
		}
	}
	return nil
}
