package stringlabels

import (
	"cmp"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// destination is what the places that a map goes to say of it.
type destination struct {
	slots []*flow.Site
	// hcloud says that it reaches hcloud's labels, and elsewhere that it reaches another string map.
	hcloud, elsewhere bool
	// typedOtherwise says that a catalog takes it as something that is no string map.
	typedOtherwise bool
	// obstacle is why its types cannot change; doubt and typeDoubt are why it, or they, may not.
	obstacle, doubt, typeDoubt string
}

func (g *group) destination() (d destination) {
	for _, use := range g.uses {
		path, isMap := g.toMap(use.Path)
		switch {
		case use.Kind == flow.Shown && isMap:
		case use.Kind != flow.Sent || use.Site.Type == nil:
			d.doubt = "the map is also used as something other than a string map"
		case !isMap: // one of its values
			if g.pass.Slot(use).Shape != catalog.String {
				d.doubt = "one of its values is also used as something other than a string"
			}
		default:
			use.Path = path
			slot := g.pass.Slot(use)
			if g.upgrading && slot.Shape.IsMap() {
				slot.Shape = catalog.StringMap
			}
			d.add(use, slot)
		}
	}
	if len(d.slots) == 0 && g.pass.File.ImportsAny("hcloud") {
		d.hcloud = true
		d.gate(g.pass.File, g.pass.Tree.SDK(g.pass.File.Path, "hcloud", 0).Pin, "")
	}
	if g.upgrading {
		d.obstacle, d.typeDoubt = "", ""
	}
	if len(g.pending) > maxSearches {
		d.doubt = "the map meets too many others to follow them all"
	}
	return d
}

func (d *destination) add(use flow.Use, slot flow.Slot) {
	sdk := use.Site.SDK
	switch {
	case slot.Property != nil && isHcloudLabels(slot.Owner, slot.Property):
		d.hcloud = true
		d.gate(use.Site.Node.File, sdk.Pin, slot.Owner.Name)
	case slot.Shape == catalog.StringMap:
		if d.elsewhere = true; use.Site.Language.IsCompiled() && !sdk.Pin.Has(sdk.Catalog.Version) {
			d.typeDoubt = "the pinned " + sdk.Name + " is older than the catalog, and may still take an untyped map"
		}
	default:
		d.typedOtherwise = d.typedOtherwise || slot.Shape != "" && slot.Shape != catalog.Any
		d.doubt = "the map is also used as something other than a string map"
		return
	}
	d.slots = append(d.slots, use.Site)
}

func (d *destination) gate(file *model.File, pin version.Range, resource string) {
	versions := facts.Hetzner().LabelsAreStringsFrom
	if since := cmp.Or(versions[resource], versions["*"]); file.Language.IsCompiled() && !pin.Has(version.Of(since)) {
		d.obstacle = "A string map compiles as labels only from hcloud " + since + "."
	}
}

func (g *group) report() {
	d, values := g.destination(), g.values()
	isStructured := slices.ContainsFunc(values, func(n *model.Node) bool { return n.Is(model.Object, model.List) && !n.Has(model.Implicit) })
	if len(d.slots) == 0 && (d.typedOtherwise || isStructured) {
		return // it only has the name
	}
	fix := &rule.Fix{Title: "Use strings"}
	worst := text
	for _, value := range values {
		k := g.kindOf(value)
		if k == notText {
			k = g.reportValue(value, d, fix)
		}
		if value.Kind == model.Null {
			d.typeDoubt = "one of its values is null"
		}
		worst = max(worst, k)
	}
	if len(g.looseTypes) > 0 {
		g.reportTypes(values, worst, d, fix)
	}
	if d.doubt != "" {
		fix.Distrust("%s", d.doubt)
	}
}

// reportValue returns what the value is once it is fixed.
func (g *group) reportValue(value *model.Node, d destination, fix *rule.Fix) kind {
	finding := rule.Finding{Place: rule.At(value), Severity: rule.Warning, Message: "this map takes strings, and this value is not one", Help: "Convert it to a string."}
	if d.hcloud && len(d.slots) > 0 {
		finding.Severity, finding.Message = rule.Error, "a label that is not a string crashes the hcloud provider"
	}
	literal, after := cmp.Or(g.wrapped(value), value), notText
	if written, ok := asText(literal); ok {
		if fix.ToString(literal, written); literal != value {
			fix.SetWord(value.X, "String")
		}
		if d.elsewhere || !d.hcloud {
			fix.Safety, fix.Effect = max(fix.Safety, rule.Update), "`pulumi up` records the value as a string, and may update the resource in place."
		}
		finding.Fix, finding.Help, after = fix, "", text
	}
	g.emit(finding, d)
	return after
}

func (g *group) reportTypes(values []*model.Node, worst kind, d destination, fix *rule.Fix) {
	language := g.looseTypes[0].File.Language
	isOpaque := slices.ContainsFunc(g.unseen, func(s flow.Source) bool { return s.Kind != model.Param })
	switch {
	case worst == notText:
		d.obstacle = cmp.Or(d.obstacle, "Convert its values to strings first.")
	case language.IsCompiled() && (worst == unknown || isOpaque || worst == textOutput && !g.holdsOutputs()):
		d.obstacle = cmp.Or(d.obstacle, "Some of its values are of a type that is not known to be a string.")
	case language.IsCompiled() && len(g.unseen) > 0 && g.pass.IsLibrary(g.unseen[0].File):
		d.typeDoubt = "callers that are not in sight would no longer compile"
	case g.sharesAlias:
		d.typeDoubt = "its type is an alias that other values use"
	}
	for _, loose := range g.looseTypes {
		finding := rule.Finding{Place: rule.At(loose), Severity: rule.Warning, Message: loose.Source() + " lets other values into a map that takes strings", Help: d.obstacle}
		if language.IsCompiled() && language != model.CSharp && len(d.slots) > 0 && d.typeDoubt == "" && d.doubt == "" && (d.obstacle == "" || worst >= unknown && !d.hcloud) {
			finding.Severity = rule.Error
		}
		if d.obstacle == "" {
			finding.Fix = fix
			if name := goNames[loose.Text]; name != "" {
				fix.SetWord(loose, name)
			} else {
				fix.SetStringType(loose, !isInInput(loose) && (worst > text || g.takesOutputs && len(g.unseen) > 0))
			}
		}
		g.emit(finding, d)
	}
	if d.obstacle != "" {
		return
	}
	if d.typeDoubt != "" {
		fix.Distrust("%s", d.typeDoubt)
	}
	for _, value := range values {
		switch inner := g.wrapped(value); {
		case inner == nil:
		case g.kindOf(inner) == textOutput:
			fix.Unbox(value)
		default:
			fix.SetWord(value.X, "String")
		}
	}
}

// holdsOutputs reports whether the string form of each loose type takes Outputs as values.
func (g *group) holdsOutputs() bool {
	return !slices.ContainsFunc(g.looseTypes, func(n *model.Node) bool {
		return n.Text == "ToMap" || goNames[n.Text] == "" && (n.Parent.X == nil || n.Parent.X.Text != "InputMap")
	})
}

func (g *group) emit(finding rule.Finding, d destination) {
	for _, slot := range d.slots {
		finding.UsedBy(slot)
	}
	if g.pass.Once(finding.Place) {
		g.pass.Report(finding)
	}
}
