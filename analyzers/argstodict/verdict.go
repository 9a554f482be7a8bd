package argstodict

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

const (
	providerConfiguration = "provider configuration is sent differently as a dict"
	wrongClass            = "it is not the class that its slot takes"
	losesDefault          = "a dict would lose a field's default"
)

// verdict is a fix, unless a dict is known to differ: then the call is kept, and there is no finding.
type verdict struct {
	rule.Fix
	kept string
}

func (v *verdict) keep(reason string) { v.kept = cmp.Or(v.kept, reason) }

// hasKnownKeywords looks for what would make the call itself crash, which a dict would hide.
func (v *verdict) hasKnownKeywords(site *flow.Site) flow.Answer {
	answer := flow.Yes
	if site.Type == nil {
		answer = flow.Unknown(nil, "no catalog knows %s", site.Written)
		if site.SDK.Exact() {
			v.keep("the SDK has no such generated class")
		}
	}
	for _, item := range site.Node.Items {
		switch {
		case item.Has(model.Keywords):
		case !item.IsKeyed():
			v.keep("it has a positional argument")
		case site.Type == nil || property(site, item.Text) != nil:
		case site.SDK.Exact() || spelling.Misspelt(item.Text, site.Type.Inputs) != nil:
			v.keep("it has an unknown keyword")
		default:
			answer = answer.And(flow.Unknown(nil, "%s has no keyword %s in %s", site.Written, item.Text, site.SDK.Catalog))
		}
	}
	return answer
}

func property(site *flow.Site, keyword string) *catalog.Property {
	p := spelling.Property(site.Language, site.Type.Inputs, keyword)
	if p != nil && p.Python == keyword {
		return p
	}
	return nil
}

// hasSameValues looks at what the class does to its fields and a dict does not: defaults, constants and None.
func (v *verdict) hasSameValues(pass *rule.Pass, site *flow.Site) flow.Answer {
	const sendsNull = "%s may be None, which a dict would send as a null"
	answer := flow.Yes
	mayBeUnset := map[string]bool{}
	for _, item := range site.Node.Items {
		switch {
		case item.Kind == model.Spread:
			answer = answer.And(flow.Unknown(nil, "**%s may hold None, which a dict would send as a null", item.Value().Source()))
		case item.Value().Is(model.Null): // the fix drops the keyword
			mayBeUnset[item.Text] = true
		default:
			isSet := pass.NeverNull(item.Value())
			mayBeUnset[item.Text] = isSet.IsNo()
			answer = answer.And(isSet.Because(sendsNull, item.Text))
		}
	}
	if site.Type == nil {
		return answer
	}
	for _, p := range site.Type.Inputs {
		if !p.HasDefault && p.Constant == "" {
			continue
		}
		value := site.Node.Argument(-1, p.Python)
		isGiven := value != nil && !mayBeUnset[p.Python]
		if p.HasDefault && !isGiven {
			v.keep(losesDefault)
		}
		if p.Constant != "" && isGiven && !isConstant(pass, value, p.Constant) {
			v.keep("the class overrides a constant field")
		}
	}
	return answer
}

func isConstant(pass *rule.Pass, value *model.Node, want string) bool {
	text, isKnown := pass.Constant(value)
	return isKnown && text == want
}

// objections are the uses that tell a class from a dict.
var objections = map[flow.UseKind]string{
	flow.Inspected: "an attribute of it is read or written",
	flow.Compared:  "it is compared or hashed",
	flow.Keyed:     "it is compared or hashed",
	flow.Formatted: "it is turned into text",
	flow.Naming:    "it is turned into text",
	flow.Called:    "it is called",
	flow.Tested:    "it is tested for truth",
	flow.Shown:     "it is printed or exported",
	flow.Exported:  "it is printed or exported",
}

// inspectors are the library functions that do.
var inspectors = strings.Fields("isinstance type getattr setattr hasattr vars hash set frozenset to_json dump input_type_to_dict")

// isSameUse answers whether a use treats a dict as it treats the class.
func (v *verdict) isSameUse(pass *rule.Pass, site *flow.Site, use flow.Use) flow.Answer {
	isCall := use.Node.Is(model.Call)
	switch {
	case objections[use.Kind] != "":
		v.keep(objections[use.Kind])
	case use.Kind == flow.Sent:
		return v.isSentTheSame(pass, site, use).And(v.isTransformedTheSame(pass, use))
	case use.Kind == flow.Changed, use.Kind == flow.Removed:
	case use.Kind == flow.Recorded, isCall && isUntypedResource(pass.CalleeName(use.Node)):
		v.keepUnlessWireNames(site)
	case isCall && slices.Contains(inspectors, use.Node.Callee().Text):
		v.keep("it is passed to a function that tells a class from a dict")
	default:
		return use.Gap()
	}
	return flow.Yes
}

func isUntypedResource(name string) bool {
	return strings.HasPrefix(name, "pulumi.") && strings.HasSuffix(strings.TrimSuffix(name, ".__init__"), "Resource")
}

func (v *verdict) isTransformedTheSame(pass *rule.Pass, use flow.Use) flow.Answer {
	answer := pass.TransformationsPassOn(use.Site, use.Path)
	if answer.IsNo() {
		v.keep("a transformation touches the attributes of inputs")
	}
	return answer
}

func (v *verdict) isSentTheSame(pass *rule.Pass, site *flow.Site, use flow.Use) flow.Answer {
	receiver := use.Site
	// kubernetes writes some resources by hand, and they declare no types.
	isHandWritten := receiver.Type == nil && receiver.SDK.Name == "kubernetes"
	switch {
	case use.Path == nil:
		v.keep(wrongClass)
	case receiver.Written == "Provider":
		v.keep(providerConfiguration)
	case isHandWritten:
		v.keepUnlessWireNames(site)
	case receiver.Type == nil || site.Type == nil:
		return flow.Unknown(nil, "no catalog knows %s", receiver.Written)
	default:
		return v.fitsSlot(pass, site, use)
	}
	return flow.Yes
}

func (v *verdict) fitsSlot(pass *rule.Pass, site *flow.Site, use flow.Use) flow.Answer {
	slot := pass.Slot(use)
	switch {
	case slot.Shape == "":
		return flow.Unknown(nil, "its slot is not in %s", use.Site.SDK.Catalog)
	case slot.Mismatch:
		v.keep(wrongClass)
	case slot.IsUntyped():
		v.keepUnlessWireNames(site)
	case !isSameType(pass.TypeOf(slot.Shape, slot.Owner.Module, use.Node.File), site.Type):
		v.keep(wrongClass)
	case !slot.Translated:
		v.keepUnlessWireNames(site)
	case slot.Owner.Module.Provider.Name != site.SDK.Name && !use.Site.SDK.OneMajor():
		return flow.Unknown(nil, "the pinned %s is not the major version of its catalog", use.Site.SDK.Name)
	}
	return flow.Yes
}

func isSameType(a, b *catalog.Type) bool { return a != nil && a.ID() == b.ID() }

// keepUnlessWireNames is for a slot where a dict's keys go on the wire as they are.
func (v *verdict) keepUnlessWireNames(site *flow.Site) {
	if site.Type == nil {
		return
	}
	for _, item := range site.Node.Items {
		p := property(site, item.Text)
		isRespelled := p != nil && p.Name != p.Python && !item.Value().Is(model.Null)
		if isRespelled || item.Kind == model.Spread {
			v.keep("its slot would send snake_case keys as they are")
		}
	}
	for _, p := range site.Type.Inputs {
		if p.Constant != "" && p.Required && site.Node.Argument(-1, p.Python) == nil {
			v.keep(losesDefault)
		}
	}
}
