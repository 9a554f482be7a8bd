package stringlabels

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// kind is what is known of a value's type. Of two, the greater describes a value that may be either.
type kind int

const (
	text kind = iota + 1
	textOutput
	unknown
	notText
)

func byWord(groups map[kind]string) map[string]kind {
	kinds := map[string]kind{}
	for k, words := range groups {
		for word := range strings.FieldsSeq(words) {
			kinds[word] = k
		}
	}
	return kinds
}

var (
	typeKinds = byWord(map[kind]string{
		text: "str string String", textOutput: "StringInput StringOutput IDOutput",
		notText: "int float bool number boolean int64 float64 Integer Int Boolean IntInput BoolInput IntOutput BoolOutput",
	})
	// callKinds are known by the last part of the name, folded.
	callKinds = byWord(map[kind]string{
		text: `str string tostring format join lower upper strip replace tolowercase touppercase tolower toupper trim sprintf itoa
			formatbool getstack getproject getorganization stack project stackname projectname require getenv valueof`,
		textOutput: "tostringoutput id",
		notText:    "int len bool float number boolean parseint requireint requirebool requirefloat requirenumber requireboolean getint getbool getfloat getnumber getboolean",
	})
	goKinds = byWord(map[kind]string{textOutput: "String Sprintf", notText: "Int Bool Float64"})
)

// wrapped returns x of Go's pulumi.Any(x), pulumi.Int(x) and their like, or nil.
func (g *group) wrapped(n *model.Node) *model.Node {
	if n.Kind == model.Call && len(n.Items) == 1 && (n.X.Text == "Any" || goKinds[n.X.Text] == notText) && g.isGoSDK(n.X) {
		return n.Items[0].X
	}
	return nil
}

func (g *group) kindOf(n *model.Node) kind {
	if inner := g.wrapped(n); inner != nil && n.X.Text == "Any" {
		return g.kindOf(inner)
	}
	if k := g.writtenKind(n); k != 0 {
		return k
	}
	var declared, passed kind
	sources := g.pass.Trace(n, nil, flow.Context{}, flow.Visitor{
		Binding: func(b *model.Binding, path *flow.Path) {
			for _, annotation := range b.Types {
				for _, t := range g.pass.TypesAt(annotation, path) {
					if declared == 0 && passed == 0 {
						declared = g.declaredKind(t)
					}
				}
			}
		},
		Node: func(step *model.Node, path *flow.Path) {
			switch {
			case step.Kind != model.Call || path != nil:
			case g.writtenKind(step) != 0:
				passed = max(passed, g.writtenKind(step))
			case strings.HasPrefix(strings.ToLower(step.X.Text), "apply"), strings.Contains(strings.ToLower(g.pass.CalleeName(step)), "pulumi."):
				passed = max(passed, unknown)
			}
		},
	})
	if declared != 0 {
		return declared
	}
	kinds := []kind{}
	for _, source := range sources {
		if !source.Absent && !source.Dormant {
			kinds = append(kinds, g.sourceKind(source))
		}
	}
	switch {
	case passed != 0 && (passed != notText || !slices.Contains(kinds, text) || len(kinds) == 1):
		return passed
	case len(kinds) == 0 || slices.Max(kinds) == notText && slices.Min(kinds) != notText:
		return unknown
	}
	return slices.Max(kinds)
}

// writtenKind is what a value's own syntax shows, or 0.
func (g *group) writtenKind(n *model.Node) kind {
	switch {
	case n.Kind == model.Template && len(n.Items) > 0 && n.Items[0].Text == "interpolate":
		return textOutput
	case n.Is(model.String, model.Template):
		return text
	case n.Is(model.Number, model.Bool, model.Compare, model.Test, model.Presence), n.Is(model.List, model.Object) && !n.Has(model.Implicit) && n.X == nil:
		return notText
	case n.Kind != model.Call || !n.X.Is(model.Name, model.Member) || n.X.Binding != nil && len(n.X.Binding.Defs) > 0 && !n.X.Binding.Defs[0].X.Root().Is(model.Import):
		return 0
	case g.isGoSDK(n.X):
		return goKinds[n.X.Text]
	case strings.Contains(g.pass.CalleeName(n), "Output.") && (n.X.Text == "concat" || strings.EqualFold(n.X.Text, "format")):
		return textOutput
	case n.X.Kind == model.Member && callKinds[catalog.Fold(n.X.Text)] == notText && len(n.X.Text) <= len("boolean") && !strings.HasPrefix(catalog.Fold(n.X.Text), "get"):
		return 0 // some library's own int() or len()
	}
	return callKinds[catalog.Fold(n.X.Text)]
}

func (g *group) declaredKind(t *model.Node) kind {
	k := typeKinds[t.Text]
	if k == text && (t.Parent.Is(model.Generic) && t.Parent.X != nil && strings.HasSuffix(t.Parent.X.Text, "put") || g.isGoSDK(t)) {
		return textOutput
	}
	if t.Parent.Is(model.Choice) || t.Parent.Is(model.Generic) && t.Parent.X != nil && t.Parent.X.Text == "Union" {
		return unknown
	}
	return k
}

func (g *group) sourceKind(source flow.Source) kind {
	site := g.pass.Site(source.Node)
	switch {
	case source.File.Language == model.YAML && source.Rest == nil && source.Is(model.String, model.Number, model.Bool) && !model.IsProjectFile(source.File.Path):
		return text // a setting is read as a string, however the stack file writes it
	case source.Has(model.Tuple): // an enum may take it apart
		return unknown
	case source.Rest == nil && g.writtenKind(source.Node) != 0 && (source.File.Language != model.YAML || source.Is(model.String, model.Template)):
		return g.writtenKind(source.Node)
	case source.Kind == model.Call && catalog.Fold(source.X.Text) == "get" && len(source.Items) > 0:
		return text
	case site == nil || site.Type == nil || source.Rest.Len() != 1:
		return unknown
	}
	output := spelling.Property(site.Language, site.Type.Outputs, source.Rest.Key)
	switch {
	case output == nil && source.Rest.Key == "id" && site.IsResource():
		return textOutput
	case output == nil:
		return unknown
	case output.Shape == catalog.Number || output.Shape == catalog.Bool:
		return notText
	case output.Shape != catalog.String || !output.Required:
		return unknown
	case site.IsResource() || strings.HasSuffix(catalog.Fold(site.Written), "output"):
		return textOutput
	}
	return text
}

// asText returns the string that the provider made of a literal. Fractions have none: they were truncated.
func asText(n *model.Node) (string, bool) {
	if n.Has(model.Implicit) || !n.Is(model.Bool, model.Number) {
		return "", false
	}
	whole, fraction, _ := strings.Cut(n.Text, ".")
	digits := strings.TrimPrefix(whole, "-")
	isPlain := digits != "" && len(digits) < 16 && strings.Trim(digits, "0123456789") == "" && (digits[0] != '0' || whole == "0") && strings.Trim(fraction, "0") == ""
	return whole, isPlain || n.Kind == model.Bool
}
