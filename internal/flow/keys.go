package flow

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// AreOnlyInputs is IsOnlyInputs for some of an object's keys. The program may read and declare its others.
func (p *Program) AreOnlyInputs(keys []string, object *model.Node, site *Site) Answer {
	isPlain := object.Is(model.Object) && !object.File.Traits.IsCompiled && !object.File.Traits.IsData
	if !isPlain || p.Site(object) != nil {
		return p.IsOnlyInputs(object, site)
	}
	search := &keySearch{Program: p, keys: keys, site: site, seen: map[*model.Node]bool{}}
	return search.from(object)
}

// DemandOf returns an annotation on an object's way which takes one of the SDK's required keys with it, or nil.
func (p *Program) DemandOf(key string, object *model.Node) (annotation *model.Node) {
	search := &keySearch{Program: p, keys: []string{key}}
	p.Uses(object, nil, Visitor{Annotation: func(a Annotation) {
		parts := &typeParts{keySearch: search, stepsLeft: maxTypeSteps}
		if parts.spareKeys(a.Node, a.Path) && parts.hasSDKType && !parts.mayBePartial {
			annotation = a.Node
		}
	}})
	return annotation
}

type keySearch struct {
	*Program
	keys []string
	site *Site
	seen map[*model.Node]bool
}

func (s *keySearch) isKey(word string) bool {
	return slices.ContainsFunc(s.keys, func(key string) bool { return catalog.Fold(key) == catalog.Fold(word) })
}

func (s *keySearch) from(object *model.Node) Answer {
	if s.seen[object] {
		return Yes
	}
	s.seen[object] = true
	answer := Yes
	uses, complete := s.Uses(object, nil, Visitor{Annotation: func(a Annotation) {
		answer = answer.And(s.TakesAnyKeys(a).Unless(s.leavesKeysToSDK(a)))
	}})
	for _, use := range uses {
		isPart := use.Kind == Inspected
		switch {
		case use.Kind == Sent && use.Site.Type == s.site.Type:
		case isPart && use.Node.Is(model.Member) && !use.Node.IsCalled() && !s.isKey(use.Node.Text):
		case isPart && s.isSoleGiver(use.Node):
			answer = answer.And(s.from(use.Node.Parent))
		default:
			answer = answer.And(use.Gap().Because("its object is also used elsewhere"))
		}
	}
	return answer.And(complete)
}

// isSoleGiver reports whether a node spreads into an object in which nothing else competes for the keys.
func (s *keySearch) isSoleGiver(spread *model.Node) bool {
	if !spread.Is(model.Spread) || !spread.Parent.Is(model.Object) || spread.Parent.Has(model.Partial) {
		return false
	}
	return !slices.ContainsFunc(spread.Parent.Items, func(item *model.Node) bool {
		isNamed := item.IsKeyed() && !item.Has(model.Computed)
		// A later entry hides a key whatever becomes of it, unless it gets another name.
		hidesKey := len(s.keys) == 1 && item.Start > spread.Start
		isHarmless := isNamed && (!s.isKey(item.Text) || hidesKey)
		return item != spread && !isHarmless
	})
}

// leavesKeysToSDK reports whether a declared type is built on the SDK's, and adds or omits none of the keys.
func (s *keySearch) leavesKeysToSDK(a Annotation) bool {
	parts := &typeParts{keySearch: s, stepsLeft: maxTypeSteps}
	return parts.spareKeys(a.Node, a.Path) && parts.hasSDKType
}

// typeParts goes through what a type is made of.
type typeParts struct {
	*keySearch
	stepsLeft                int
	hasSDKType, mayBePartial bool
}

func (t *typeParts) spareKeys(annotation *model.Node, path *Path) bool {
	t.stepsLeft--
	t.mayBePartial = t.mayBePartial || strings.Contains(annotation.Source(), "Partial<")
	if t.stepsLeft < 0 {
		return false
	}
	return !slices.ContainsFunc(t.TypesAt(annotation, path), func(part Declared) bool { return !t.sparesKeys(part) })
}

func (t *typeParts) sparesKeys(part Declared) bool {
	if part.Rest != nil {
		return false
	}
	t.mayBePartial = t.mayBePartial || part.IsWrappedIn("Partial")
	class := t.classOf(part.Node)
	switch {
	case part.Kind == model.Null:
		return true
	case class != nil:
		return t.interfaceSparesKeys(class)
	case part.HeadName() == "Omit" && part.Head().Binding == nil && len(part.Items) == 2:
		isOtherKey := func(key Declared) bool { return key.Kind == model.String && !t.isKey(key.Text) }
		omitted := t.TypesAt(part.Items[1], nil)
		return !slices.ContainsFunc(omitted, func(key Declared) bool { return !isOtherKey(key) }) && t.spareKeys(part.Items[0], nil)
	}
	symbol := t.symbolAt(nearby, part.Node)
	isOfSDK := symbol != nil && symbol.IsRecord()
	t.hasSDKType = t.hasSDKType || isOfSDK
	return isOfSDK
}

func (t *typeParts) interfaceSparesKeys(class *model.Scope) bool {
	if !class.Node.Has(model.Implicit) {
		return false
	}
	// Its text also holds what the model leaves out, such as a quoted key.
	for word := range source.Words(class.Node.Source()) {
		if t.isKey(word) {
			return false
		}
	}
	return !slices.ContainsFunc(class.Node.Bases(), func(base *model.Node) bool { return !t.spareKeys(base, nil) })
}
