package flow

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// MayBeNull reports whether a value can visibly be null: an optional look-up, a null default or
// branch, or an annotation that allows it. Anything else counts as not null.
func (p *Program) MayBeNull(n *model.Node) bool {
	if n.Is(model.Choice) && n.Has(model.Fallback) {
		return p.MayBeNull(n.Items[1])
	}
	var annotations []*model.Node
	defaulted := false
	// A part of a null, or of a missing key, raises an error; it is not null itself.
	whole := map[*model.Node]bool{}
	sources := p.Trace(n, nil, Context{}, Visitor{
		Binding: func(b *model.Binding, path *Path) {
			for _, annotation := range b.Types {
				annotations = append(annotations, p.annotationsAt(annotation, path)...)
			}
		},
		Node: func(step *model.Node, path *Path) {
			defaulted, whole[step] = defaulted || step.Has(model.Fallback), whole[step] || path == nil
			if step.Kind == model.Return && path == nil && step.Scope.ResultType != nil {
				annotations = append(annotations, step.Scope.ResultType)
			}
		},
	})
	isNull := func(s Source) bool { return s.Absent && whole[s.Node] }
	return slices.ContainsFunc(sources, isNull) || !defaulted && slices.ContainsFunc(annotations, allowsNull)
}

func (p *Program) annotationsAt(annotation *model.Node, path *Path) []*model.Node {
	if path == nil {
		return []*model.Node{annotation}
	}
	return p.TypesAt(annotation, path)
}

func allowsNull(annotation *model.Node) bool {
	if annotation.Kind == model.Generic && annotation.X != nil && slices.Contains(transparentTypes, annotation.X.Text) || annotation.Kind == model.Choice {
		return annotation.X != nil && annotation.X.Text == "Optional" || slices.ContainsFunc(annotation.Items, allowsNull)
	}
	return annotation.Kind == model.Null || annotation.Parent.Is(model.Generic) && annotation.Parent.X != nil && annotation.Parent.X.Text == "Optional"
}
