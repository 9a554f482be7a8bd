package flow

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/library"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// maxInheritance bounds a chain of types that are each built on the next.
const maxInheritance = 6

// typesWithMember is TypesAt for the value that a member is read from. Where one of the program's own types
// inherits the member, through extends, Omit or Pick, the result has the base type instead.
func (p *Program) typesWithMember(annotation *model.Node, path *Path, member string, levels int) (types []Declared) {
	for _, d := range p.TypesAt(annotation, path) {
		key := member
		if d.Rest != nil {
			key = d.Rest.Key
		}
		bases := p.basesGiving(d.Node, key)
		if bases == nil || levels == 0 {
			types = append(types, d)
			continue
		}
		for _, base := range bases {
			types = append(types, p.typesWithMember(base, d.Rest, member, levels-1)...)
		}
	}
	return types
}

// basesGiving returns the types from which a type may have a key that it does not declare itself.
func (p *Program) basesGiving(n *model.Node, key string) []*model.Node {
	picks := namesOf(library.KeyPicker, n)[n.HeadName()]
	if (picks || namesOf(library.KeyOmitter, n)[n.HeadName()]) && len(n.Items) == 2 {
		listed := p.TypesAt(n.Items[1], nil)
		isListed := slices.ContainsFunc(listed, func(d Declared) bool { return d.Text == key })
		hasUnknownKeys := slices.ContainsFunc(listed, func(d Declared) bool { return !d.Is(model.String) })
		if hasUnknownKeys || isListed != picks {
			return nil
		}
		return n.Items[:1]
	}
	class := p.ClassOf(n)
	declaresKey := func(s *model.Scope) bool { return s.Bindings[key] != nil }
	// A Go struct has the fields of those that it embeds.
	takesBasesKeys := class != nil && (isInterface(class) || class.Node.File.Traits.HasDetachedMethods)
	isEmbeddedItself := func(base *model.Node) bool { return base.Text == key }
	if !takesBasesKeys || slices.ContainsFunc(class.Node.Bases(), isEmbeddedItself) || slices.ContainsFunc(p.lineage(class), declaresKey) {
		return nil
	}
	return class.Node.Bases()
}
