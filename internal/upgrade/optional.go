package upgrade

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
)

// Recent TypeScript SDKs type an optional input as Input<T | undefined>. Then args.name may be an Output
// of nothing, which no test and no ! rules out. This file finds the reads that no longer compile.

// maxAliases bounds a chain of variables that each take the last one's value.
const maxAliases = 4

// checkOptionalInput reports the read of one where it surely no longer compiles, and notes it where it may not.
func (c *checker) checkOptionalInput(read flow.OutputRead, what string) {
	isRecent := slices.ContainsFunc(c.guides(read.Site.SDK.Catalog), func(guide facts.Guide) bool { return guide.OutputsMayBeUnset })
	switch {
	case isRecent && c.hasTypeOfInput(read) && c.needsValue(read.Node, 0):
		help := "Cast it to an Input, or see to the unset value in an apply."
		c.broken(rule.AtName(read.Node), c.castToInput(read), help, "%s may be an Output that holds no value", what)
	case isAsserted(read.Node) || read.Node.IsPreferred():
		why := flow.Unknown(nil, "in recent SDKs an optional input may be an Output that holds no value")
		c.unfollow(read.Node, why, "%s may be unset", what)
	}
}

func isAsserted(n *model.Node) bool {
	after := n.File.Text[n.End:]
	return strings.HasPrefix(after, "!") && !strings.HasPrefix(after, "!=")
}

// hasTypeOfInput is false of a plain value: a look-up's argument, a part of an output, or what an apply or a test has unwrapped.
func (c *checker) hasTypeOfInput(read flow.OutputRead) bool {
	site := read.Site
	isOfLookUp := site.Type.Kind == catalog.Function || strings.HasPrefix(read.Owner.Name, "Get")
	isOfInputs := site.Loose && site.IsRecord() && !isOfLookUp && !slices.Contains(site.Segments, "output")
	if !isOfInputs {
		return false
	}
	isUnwrapped := strings.Contains(read.Node.File.Text, "typeof "+read.Node.Source())
	c.Trace(read.Node.Base(), nil, flow.Context{}, flow.Visitor{Node: func(n *model.Node, _ *flow.Path) {
		isUnwrapped = isUnwrapped || c.isAppliedParameter(n)
	}})
	return !isUnwrapped
}

func (c *checker) isAppliedParameter(n *model.Node) bool {
	if !n.Is(model.Param) {
		return false
	}
	call, isCallback := c.IsCallback(n.Scope)
	return isCallback && call.Callee().Text == "apply"
}

// needsValue reports whether what takes a value refuses an Output of undefined.
func (c *checker) needsValue(value *model.Node, aliases int) bool {
	parent := value.Parent
	switch {
	case parent.Is(model.Choice):
		return c.needsValue(parent, aliases)
	case parent.Is(model.Return) && parent.Scope.ResultType != nil:
		return c.isInputOfValue(parent.Scope.ResultType, nil)
	case parent.Is(model.Assign) && parent.Binding != nil && !parent.Has(model.Partial):
		return c.variableNeedsValue(parent.Binding, aliases)
	case parent.Is(model.Entry) && parent.Parent.Is(model.Call) && c.PassesOn(parent.Parent):
		return c.needsValue(parent.Parent, aliases)
	case parent.Is(model.Entry) && parent.Parent.Is(model.Call):
		return slices.ContainsFunc(c.ParametersFor(parent.Parent, parent), c.parameterNeedsValue)
	}
	return c.goesWhereNeeded(value)
}

func (c *checker) variableNeedsValue(b *model.Binding, aliases int) bool {
	isCast := b.File.Slice(b.At) != b.Name // the model passes a cast value through a variable with no name
	switch {
	case isCast:
		return false
	case len(b.Types) > 0:
		return c.isInputOfValue(b.Types[0], nil)
	}
	return aliases < maxAliases && slices.ContainsFunc(b.Refs, func(ref *model.Node) bool { return c.needsValue(ref, aliases+1) })
}

func (c *checker) parameterNeedsValue(param *model.Node) bool {
	if !param.Parent.Is(model.Assign) || len(param.Parent.Binding.Types) == 0 {
		return false
	}
	var path *flow.Path
	if param.Has(model.Variadic) {
		path = flow.Each(nil)
	}
	return c.isInputOfValue(param.Parent.Binding.Types[0], path)
}

// isInputOfValue reports whether an annotation says Input<T>, of a T that takes no undefined.
func (c *checker) isInputOfValue(annotation *model.Node, path *flow.Path) (isInput bool) {
	for _, d := range c.TypesAt(annotation, path) {
		isWrapped := d.IsWrappedIn("Input")
		mayBeTypeVariable := d.Is(model.Name) && d.Text == catalog.Title(d.Text)
		if d.IsLoose() || mayBeTypeVariable || isWrapped && d.Is(model.Null) {
			return false
		}
		isInput = isInput || isWrapped
	}
	return isInput
}

// goesWhereNeeded reports whether a value keeps its type on the way to a required input, or into an input's list or map.
func (c *checker) goesWhereNeeded(value *model.Node) bool {
	mayBeRetyped := false
	uses, _ := c.Uses(value, nil, flow.Visitor{
		Annotation: func(flow.Annotation) { mayBeRetyped = true },
		Binding:    func(b *model.Binding, _ *flow.Path) { mayBeRetyped = mayBeRetyped || b.Parameter() != nil },
	})
	return !mayBeRetyped && slices.ContainsFunc(uses, func(use flow.Use) bool {
		slot := c.Slot(use)
		if slot.Shape == "" || slot.Shape == catalog.Any {
			return false
		}
		isElement := slot.Shape != slot.Property.Shape
		return isElement || slot.Property.Required
	})
}
