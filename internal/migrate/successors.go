package migrate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
)

// This file finds the type that takes an old one's place, from the catalogs and the guides alone.

// successorType is the type of the target that replaces an old type. Type is nil if there is no replacement.
type successorType struct {
	*catalog.Type
	// isVouchedFor says that a guide or the structure of the catalogs shows the two types to be the same thing.
	isVouchedFor bool
}

type aliasesKey struct{}

// findAliases maps the token of an old resource to the target's resources that alias it.
func (d *Diff) findAliases() map[string][]*catalog.Type {
	aliased := map[string][]*catalog.Type{}
	for _, path := range slices.Sorted(slices.Values(d.to.Paths())) {
		for _, t := range d.to.Module(path).Aliased() {
			for _, alias := range t.Aliases {
				aliased[alias] = append(aliased[alias], t)
			}
		}
	}
	return aliased
}

func typesIn(module *catalog.Module, kinds ...catalog.Kind) (types []*catalog.Type) {
	for _, kind := range kinds {
		for _, name := range module.Names(kind) {
			types = append(types, module.Find(kind, name))
		}
	}
	return types
}

// newHomes returns the modules that an old module's types moved to, according to the guides.
func (d *Diff) newHomes(from *catalog.Provider, module string) []string {
	return lists.FlatMap(d.Guides(from), func(guide Guide) []string { return guide.Modules[module] })
}

func (d *Diff) successor(old *catalog.Type) successorType {
	row := d.rowOf(old, "")
	if row.Move != "" {
		return successorType{d.to.Find(old.Kind, row.Move), true}
	}
	same := d.to.Find(old.Kind, old.Qualified())
	if same != nil {
		return successorType{same, true}
	}
	switch old.Kind {
	case catalog.Resource:
		return d.resourceSuccessor(old)
	case catalog.Function:
		return d.functionSuccessor(old)
	case catalog.Result:
		return successorType{cmp.Or(d.namesake(old), d.to.Find(catalog.Nested, old.Qualified()), d.successorsByOutput(old.Module)[old]), true}
	}
	namesake := d.namesake(old)
	isOnlyRecased := namesake != nil && namesake.Module.Path == old.Module.Path
	successors := d.successorsBySlot(old)
	if len(successors) > 1 {
		// Where a module was split, one old name may have several successors. Keep the successors that have all the old type's keys.
		successors = lists.Filter(successors, func(t *catalog.Type) bool { return hasAllOf(t, old) })
	}
	if len(successors) == 1 && !isOnlyRecased {
		return successorType{successors[0], true}
	}
	return successorType{namesake, true}
}

func (d *Diff) resourceSuccessor(old *catalog.Type) successorType {
	homes := d.newHomes(old.Module.Provider, old.Module.Path)
	successors := remember(d, aliasesKey{}, d.findAliases)[old.Token]
	if len(successors) == 1 {
		return successorType{successors[0], slices.Contains(homes, successors[0].Module.Path)}
	}
	namesake := d.namesake(old)
	return successorType{namesake, namesake != nil && slices.Contains(namesake.Aliases, old.Token)}
}

func (d *Diff) functionSuccessor(old *catalog.Type) successorType {
	// A getX function moves along with its resource X.
	resource := old.Module.Find(catalog.Resource, strings.TrimPrefix(old.Name, "get"))
	if resource != nil {
		moved := d.successor(resource)
		if moved.Type != nil && moved.ID() != resource.ID() {
			return successorType{moved.Module.Find(catalog.Function, "get"+moved.Name), moved.isVouchedFor}
		}
	}
	return successorType{d.namesake(old), true}
}

// namesake returns the target's type whose name differs only in case, or the only same-named type in the old module's new homes, or nil.
func (d *Diff) namesake(old *catalog.Type) *catalog.Type {
	recased := d.to.Module(old.Module.Path).FindFolded(old.Kind, old.Name)
	if recased != nil && old.Kind != catalog.Resource {
		return recased
	}
	homes := d.newHomes(old.Module.Provider, old.Module.Path)
	found := lists.MapNonZero(homes, func(home string) *catalog.Type { return d.to.Module(home).Find(old.Kind, old.Name) })
	if len(found) != 1 {
		return nil
	}
	return found[0]
}

type slotSuccessorsKey struct{ module *catalog.Module }

// successorsBySlot returns what a nested type or an enum became, in each resource and function of its module that takes it.
func (d *Diff) successorsBySlot(old *catalog.Type) []*catalog.Type {
	return remember(d, slotSuccessorsKey{old.Module}, func() map[*catalog.Type][]*catalog.Type {
		successors := map[*catalog.Type][]*catalog.Type{}
		for _, owner := range typesIn(old.Module, catalog.Resource, catalog.Function) {
			for from, to := range d.pairsOf(owner, d.successor(owner).Type) {
				if !slices.Contains(successors[from], to) {
					successors[from] = append(successors[from], to)
				}
			}
		}
		return successors
	})[old]
}

type outputSuccessorsKey struct{ module *catalog.Module }

// successorsByOutput maps each object type in the outputs of a module's resources and functions to the target's type in the same position.
func (d *Diff) successorsByOutput(module *catalog.Module) pairs {
	return remember(d, outputSuccessorsKey{module}, func() pairs {
		successors := pairs{}
		for _, owner := range typesIn(module, catalog.Resource, catalog.Function) {
			d.addOutputPair(successors, owner, d.successor(owner).Type)
		}
		return successors
	})
}

func (d *Diff) addOutputPair(all pairs, from, to *catalog.Type) {
	if from == nil || to == nil || all[from] != nil {
		return
	}
	all[from] = to
	for _, old := range from.Parts(false) {
		d.addOutputPair(all, partIn(from, old, false), partIn(to, d.counterpartOf(old, from, to, partsOf(false)).Property, false))
	}
}

// hasAllOf reports whether a type has every key, or every member, of an old one.
func hasAllOf(t, old *catalog.Type) bool {
	return lists.All(old.Inputs, func(p *catalog.Property) bool { return t.Input(p.Name) != nil })
}
