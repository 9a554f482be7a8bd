package tsc

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// Assertion follows a value to say that it is set.
func (Checker) Assertion() string { return "!" }

// AssertionOf returns what follows the read of an output to say that it is set, or "" where something sees to that already.
func (c Checker) AssertionOf(read flow.OutputRead) string {
	const ofOutput = ".apply((it) => it!)"
	after := read.Node.File.Text[read.Node.End:]
	isAsserted := strings.HasPrefix(after, "!") && !strings.HasPrefix(after, "!=")
	following := strings.TrimLeft(strings.Join(strings.Fields(after[:min(len(after), 80)]), " "), "! ")
	isOutput := c.isOutput(read)
	switch {
	case strings.HasPrefix(following, ofOutput), strings.HasPrefix(after, " as "):
		return ""
	case isOutput && read.Owner.Kind != catalog.Resource: // an optional part of an Output may be undefined itself
		return c.Assertion() + ofOutput
	case isOutput:
		return ofOutput
	case isAsserted || strings.HasPrefix(after, "?.") || read.Node.IsPreferred():
		return ""
	}
	return c.Assertion()
}

// isOutput is false of a part of a function's plain result, and of what an apply has taken out of an Output.
func (c Checker) isOutput(read flow.OutputRead) bool {
	isOutput := read.Site.GivesOutputs() || read.Site.Type.Kind == catalog.Resource
	isDecided := false
	c.Trace(read.Node.Base(), nil, flow.Context{}, flow.Visitor{Node: func(n *model.Node, path *flow.Path) {
		switch {
		case isDecided:
		case n.Is(model.Param) && c.isApplied(n):
			// A resource that was in an Output still has Outputs.
			isOutput, isDecided = read.Owner.Kind == catalog.Resource, true
		case n.Is(model.Call) && slices.Contains([]string{"output", "apply", "all"}, n.Callee().Text):
			isOutput, isDecided = true, true
		}
	}})
	return isOutput
}

func (c Checker) isApplied(param *model.Node) bool {
	call, isCallback := c.IsCallback(param.Scope)
	return isCallback && call.Callee().Text == "apply"
}

// ReadInApply returns what reads a member of an Output that may hold nothing, as leniently as before. It is "" for an Output's own member.
func (Checker) ReadInApply(member *model.Node) string {
	switch {
	case member.Text == "apply", member.Text == "get":
		return ""
	case strings.HasSuffix(member.File.Text[:member.NameSpan().Start], "?."):
		return "apply((it) => it?." + member.Text + ")"
	}
	return "apply((it) => it!." + member.Text + ")"
}

// IsTypedOptional reports whether tsc surely takes an entry's value for one that may be undefined.
func (c Checker) IsTypedOptional(entry *model.Node) bool {
	value := entry.Value()
	isBare := entry.End == value.End // with no ! and no cast after it
	switch {
	case !isBare:
		return false
	case value.Is(model.Call):
		return c.ReadsSetting(value) && strings.HasPrefix(value.Callee().Text, "get")
	case !value.Is(model.Name, model.Member) || mayBeNarrowed(value):
		return false
	}
	return c.isAmbientSetting(value) || c.isDeclaredOptional(value)
}

// isAmbientSetting is true of process.env.NAME, and of a provider's setting as in gcp.config.project.
func (c Checker) isAmbientSetting(value *model.Node) bool {
	if !value.Is(model.Member) {
		return false
	}
	symbol := c.Symbol(value)
	isOfProvider := symbol != nil && value.Base().Text == "config"
	return isOfProvider || c.Qualified(value.Base()) == "process.env"
}

// isDeclaredOptional asks the nearest annotation, if nothing but names lead there.
func (c Checker) isDeclaredOptional(value *model.Node) (isOptional bool) {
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
