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

const providerConfiguration = "provider configuration is sent differently as a dict"

// verdict starts as "the same". Distrust makes it unproven, and keep beats both.
type verdict struct {
	rule.Fix
	kept string
}

func (v *verdict) keep(reason string) { v.kept = cmp.Or(v.kept, reason) }

// keywords judges what would make the call itself crash, which a dict would hide.
func (v *verdict) keywords(site *flow.Site) {
	if site.Type == nil && site.SDK.Exact() {
		v.keep("the SDK has no such generated class")
	} else if site.Type == nil {
		v.Distrust("no catalog knows %s", site.Written)
	}
	for _, item := range site.Node.Items {
		switch {
		case item.Has(model.Keywords):
		case item.Y == nil:
			v.keep("it has a positional argument")
		case site.Type == nil || property(site, item.Text) != nil:
		case site.SDK.Exact() || spelling.Misspelt(item.Text, site.Type.Inputs) != nil:
			v.keep("it has an unknown keyword")
		default:
			v.Distrust("%s has no keyword %s in %s", site.Written, item.Text, site.SDK.Catalog)
		}
	}
}

func property(site *flow.Site, keyword string) *catalog.Property {
	if p := spelling.Property(model.Python, site.Type.Inputs, keyword); p != nil && p.Python == keyword {
		return p
	}
	return nil
}

// values judges what the class does to its fields and a dict does not: defaults, constants and None.
func (v *verdict) values(pass *rule.Pass, site *flow.Site) {
	given := map[string]bool{}
	for _, item := range site.Node.Items {
		switch {
		case item.Kind == model.Spread:
			v.Distrust("**%s may hold None, which a dict would send as a null", item.X.Source())
		case item.X.Is(model.Null):
		case pass.MayBeNull(item.X):
			v.Distrust("%s may be None, which a dict would send as a null", item.Text)
		default:
			given[item.Text] = true
		}
	}
	if site.Type == nil {
		return
	}
	for _, p := range site.Type.Inputs {
		value := site.Node.Argument(-1, p.Python)
		if text, _ := pass.Constant(value); p.Constant != "" && value != nil && !value.Is(model.Null) && text != p.Constant {
			v.keep("the class overrides a constant field")
		}
		if p.HasDefault && !given[p.Python] {
			v.keep("a dict would lose a field's default")
		}
	}
}

var objections = map[flow.UseKind]string{
	flow.Inspected: "an attribute of it is read or written",
	flow.Compared:  "it is compared or hashed",
	flow.Keyed:     "it is compared or hashed",
	flow.Formatted: "it is turned into text",
	flow.Naming:    "it is turned into text",
	flow.Called:    "it is called",
	flow.Tested:    "it is tested for truth",
}

// inspectors tell a class from a dict.
var inspectors = strings.Fields("isinstance type getattr setattr hasattr vars hash set frozenset str repr to_json json_dumps dumps dump safe_dump input_type_to_dict")

func (v *verdict) use(pass *rule.Pass, site *flow.Site, use flow.Use) {
	switch {
	case objections[use.Kind] != "":
		v.keep(objections[use.Kind])
	case use.Kind == flow.Sent:
		v.sent(pass, site, use)
	case use.Kind == flow.Shown && pass.CalleeName(use.Node) == "len" && use.Path != nil:
	case use.Kind == flow.Shown:
		v.keep("it is printed or exported")
	case use.Node.Is(model.Call) && slices.Contains(inspectors, use.Node.X.Text):
		v.keep("it is passed to a function that tells a class from a dict")
	case use.Node.Is(model.Call) && isUntypedResource(pass.CalleeName(use.Node)):
		v.untranslated(site)
	default:
		v.Distrust("it goes to code that is not followed (line %d)", use.Node.File.Line(use.Node.Start))
	}
}

func isUntypedResource(name string) bool {
	return strings.HasPrefix(name, "pulumi.") && (strings.HasSuffix(name, "Resource") || strings.HasSuffix(name, "Resource.__init__"))
}

func (v *verdict) sent(pass *rule.Pass, site *flow.Site, use flow.Use) {
	switch receiver := use.Site; {
	case use.Path == nil:
		v.keep("it is not the class that its slot takes")
	case receiver.Written == "Provider":
		v.keep(providerConfiguration)
	case receiver.Type == nil && receiver.SDK.Name == "kubernetes", receiver.Type != nil && !receiver.IsResource() && site.Type == nil:
		v.untranslated(site) // the SDK's hand-written resources declare no types
	case receiver.Type == nil || site.Type == nil:
		v.Distrust("no catalog knows %s", receiver.Written)
	default:
		v.slot(pass, site, use)
	}
	if hasTransformation(pass, use.Node.File) {
		v.keep("a transformation touches the attributes of inputs")
	}
}

func (v *verdict) slot(pass *rule.Pass, site *flow.Site, use flow.Use) {
	slot := pass.Slot(use)
	switch {
	case slot.Shape == "":
		v.Distrust("its slot is not in %s", use.Site.SDK.Catalog)
	case slot.Mismatch:
		v.keep("it is not the class that its slot takes")
	case slot.Shape == catalog.Any || slot.Shape.IsUnion():
		v.untranslated(site)
	case !isSameType(pass.TypeOf(slot.Shape, slot.Owner.Module, use.Node.File), site.Type):
		v.keep("it is not the class that its slot takes")
	case !slot.Translated:
		v.untranslated(site)
	case slot.Owner.Module.Provider.Name != site.SDK.Name && !use.Site.SDK.SameMajor():
		v.Distrust("the pinned %s is not the major version of its catalog", use.Site.SDK.Name)
	}
}

func isSameType(a, b *catalog.Type) bool { return a != nil && a.ID() == b.ID() }

// untranslated judges a slot where a dict's keys go on the wire as they are.
func (v *verdict) untranslated(site *flow.Site) {
	if site.Type == nil {
		return
	}
	for _, item := range site.Node.Items {
		if p := property(site, item.Text); p != nil && p.Name != p.Python && !item.X.Is(model.Null) || item.Kind == model.Spread {
			v.keep("its slot would send snake_case keys as they are")
		}
	}
	for _, p := range site.Type.Inputs {
		if value := site.Node.Argument(-1, p.Python); p.Constant != "" && value == nil && p.Required {
			v.keep("a dict would lose a field's default")
		}
	}
}

// hasTransformation reports whether a project has a legacy transformation that reaches into an input's attributes.
func hasTransformation(pass *rule.Pass, in *model.File) bool {
	return rule.Remembered(pass, pass.Tree.ProjectOf(in.Path), func() bool {
		// One that is registered elsewhere may be written in any module that has been reached.
		paths := slices.Concat(pass.Tree.Mentioning(pass.Tree.ProjectOf(in.Path), model.Python, "props"), pass.Tree.Mentioning(pass.Home, model.Python, "props"), pass.Touched())
		return slices.ContainsFunc(paths, func(path string) bool {
			file := pass.Program.File(path)
			return file != nil && file.Language == model.Python && strings.Contains(file.Text, "ransformation") && reachesIntoProps(pass, file)
		})
	})
}

func reachesIntoProps(pass *rule.Pass, file *model.File) bool {
	for n := range file.All(model.Member) {
		if n.Text != "props" {
			continue
		}
		// Attributes may be touched at any depth below an input.
		for path, depth := flow.Each(nil), 0; depth < 3; path, depth = flow.Each(path), depth+1 {
			touches := func(use flow.Use) bool {
				return use.Kind == flow.Inspected && use.Node.Kind == model.Member && !use.Node.Parent.Is(model.Call) ||
					use.Node.Is(model.Call) && slices.Contains(inspectors[:6], use.Node.X.Text)
			}
			if slices.ContainsFunc(pass.Uses(n, path, flow.Visitor{}), touches) {
				return true
			}
		}
	}
	return false
}
