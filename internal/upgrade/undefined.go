package upgrade

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
)

// This file finds values that TypeScript types as possibly undefined, where the target no longer takes that.

// isTypeScriptChecked is true of a file that needs no compiler's types to run, but whose wrong types stop it all the same.
func isTypeScriptChecked(path string) bool {
	return lang.IsTypeChecked(path) && !lang.Of(path).IsCompiled
}

// checkUndefinedValues reports them in a map that took any value, and now takes strings.
func (c *checker) checkUndefinedValues(in *flow.Input) {
	value := in.Entry.Value()
	if !value.Is(model.Object) {
		return
	}
	for _, entry := range value.Items {
		if !entry.IsKeyed() || !c.isTypedOptional(entry) {
			continue
		}
		var fix *rule.Fix
		if !entry.Has(model.Shorthand) {
			fix = &rule.Fix{Title: "Assert that it is set"}
			fix.Append(entry.Value(), "!")
			fix.Prove(flow.Yes) // the mark is gone from the code that runs
		}
		c.broken(rule.At(entry.Value()), fix, "", "this may be undefined, and %s of %s takes only strings", in.Path(), in.Site.Type)
	}
}

// isTypedOptional reports whether tsc surely takes an entry's value for one that may be undefined.
func (c *checker) isTypedOptional(entry *model.Node) bool {
	value := entry.Value()
	isBare := entry.End == value.End // with no ! and no cast after it
	switch {
	case !isTypeScriptChecked(entry.File.Path) || !isBare:
		return false
	case value.Is(model.Call):
		return c.ReadsSetting(value) && strings.HasPrefix(value.Callee().Text, "get")
	case !value.Is(model.Name, model.Member) || mayBeNarrowed(value):
		return false
	}
	return c.isAmbientSetting(value) || c.isDeclaredOptional(value)
}

// isAmbientSetting is true of process.env.NAME, and of a provider's setting as in gcp.config.project.
func (c *checker) isAmbientSetting(value *model.Node) bool {
	if !value.Is(model.Member) {
		return false
	}
	symbol := c.Symbol(value)
	isOfProvider := symbol != nil && value.Base().Text == "config"
	return isOfProvider || c.Qualified(value.Base()) == "process.env"
}

// isDeclaredOptional asks the nearest annotation, if nothing but names lead there.
func (c *checker) isDeclaredOptional(value *model.Node) (isOptional bool) {
	isDecided := false
	c.Trace(value, nil, flow.Context{}, flow.Visitor{
		Node: func(n *model.Node, path *flow.Path) {
			isName := n.Is(model.Name, model.Member, model.Self)
			mayChangeType := !isName && !n.Is(model.Assign) || isName && path == nil && mayBeNarrowed(n)
			isDecided = isDecided || mayChangeType
		},
		Annotation: func(a flow.Annotation) {
			if isDecided {
				return
			}
			isDecided = true
			// A first value or a default narrows the type of a variable.
			first := a.Binding.FirstValue()
			isInitialized := a.Path == nil && first != nil && (!first.Is(model.Param) || first.Default() != nil)
			isOptional = !isInitialized && slices.ContainsFunc(c.TypesAt(a.Node, a.Path), func(d flow.Declared) bool { return d.Is(model.Null) })
		},
	})
	return isOptional
}

// mayBeNarrowed reports whether its file does anything with a name that could tell tsc that it is set.
func mayBeNarrowed(value *model.Node) bool {
	for n := range value.File.All(model.Name, model.Member) {
		if n.Text != value.Text || n.Has(model.InType) {
			continue
		}
		isPassedOn := n.Parent.Is(model.Entry) && n.Parent.Parent.Is(model.Object) || n.Parent.Is(model.Template)
		isDeclared := n.Parent.Is(model.Assign) && n.Binding != nil && n.Span == n.Binding.At
		isTakenApart := n.Parent.Is(model.Assign) && n.Has(model.Shorthand)
		if !isPassedOn && !isDeclared && !isTakenApart {
			return true
		}
	}
	return false
}
