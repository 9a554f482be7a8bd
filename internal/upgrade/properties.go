package upgrade

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/analyzers/stringlabels"
	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
	"github.com/pulumi-migrate/pulumi-migrate/internal/succession"
)

func (c *checker) inputs(site *flow.Site, top *catalog.Type) {
	held := map[*flow.Input]*catalog.Type{nil: top}
	for _, record := range c.Records(site) {
		to := held[record.Parent]
		if to == nil || record.InUnion {
			continue
		}
		for _, in := range record.Inputs {
			if in.Property == nil || record.Type.Input(in.Property.Name) == nil {
				continue
			}
			other := c.inputOf(record.Type, in.Property, to)
			if other != nil && record.Type.Input(in.Property.Name) == in.Property {
				held[in] = succession.Held(to, other)
			}
			if in.Entry.X.Kind != model.Null || other == nil || other.Name != in.Property.Name {
				if c.Once(in.Entry) {
					c.input(in, to, other)
				}
			}
		}
		if site.Role != spelling.Get && !record.Node.Has(model.Partial) && c.Once([2]any{record.Node, "unset"}) {
			c.unset(record, to)
		}
	}
}

func (c *checker) input(in *flow.Input, to *catalog.Type, other *catalog.Property) {
	what, row := in.Path()+" of "+in.Site.Type.String(), c.propertyRow(in.Type, in.Property.Name)
	if other == nil {
		c.broken(rule.AtName(in.Entry), nil, row.Note, "%s is gone", what)
		return
	}
	before, after := succession.Outline(in.Type, in.Property), succession.Outline(to, other)
	if before == "{}any" && after == string(catalog.StringMap) {
		stringlabels.Tighten(c.Pass, in.Entry.X)
		return
	}
	isRenamed, value := other.Name != in.Property.Name, in.Entry.X
	isRetyped := before != after && !c.suits(value, before, after, c.hasArrived(in.Site.SDK) && !isRenamed)
	if !isRenamed && !isRetyped {
		c.enumValue(in, succession.Held(to, other), other)
		return
	}
	key := spelling.Key(in.Site.Language, other)
	if in.Site.Language == model.Python && in.Key != in.Property.Python {
		key = other.Name
	}
	fix, message := &rule.Fix{Title: "Use " + key}, what+" is called "+other.Name
	fix.Prove(c.IsOnlyInputs(in.Entry.Parent, in.Site))
	if isRenamed {
		fix.RenameKey(in.Entry, key)
		c.judgeRename(in, other, fix)
	} else {
		fix.Title, message = "Make it "+inWords(after), what+" is no longer "+inWords(before)
	}
	help := ""
	if isRetyped {
		if message += " and takes " + inWords(after); !c.reshape(value, before, after, row.Values, fix) {
			fix, help = nil, "Change its value by hand."
		}
	}
	c.broken(rule.AtName(in.Entry), fix, help, "%s", message)
}

func (c *checker) judgeRename(in *flow.Input, other *catalog.Property, fix *rule.Fix) {
	if in.Site.Type.Kind == catalog.Resource {
		fix.Safety, fix.Effect = rule.Update, "The input is recorded under its new name."
	}
	if slices.ContainsFunc(in.Inputs, func(sibling *flow.Input) bool { return catalog.Fold(sibling.Key) == catalog.Fold(other.Name) }) {
		fix.Distrust("%s is set too", other.Name)
	}
	fix.Require(c.OptionSpares(in.Site, "ignoreChanges", in.Property.Name), c.TransformsSpare(in.Site, in.Property.Name))
}

func inWords(outline string) string {
	switch {
	case strings.HasPrefix(outline, "[]"):
		return "a list"
	case strings.HasPrefix(outline, "{}"):
		return "a map of " + outline[2:] + "s"
	}
	return cmp.Or(map[string]string{"object": "one object", "union": "one of several shapes"}[outline], "a "+outline)
}

var writtenShapes = map[model.Kind]string{model.String: "string", model.Template: "string", model.Number: "number", model.Bool: "bool", model.List: "[]", model.Object: "object"}

// suits reports whether a value that had one outline may stay as it is under another. If the
// value cannot be seen, inDoubt decides, unless the old outline allowed several shapes.
func (c *checker) suits(value *model.Node, before, after string, inDoubt bool) bool {
	loose := func(outline string) bool {
		return strings.HasSuffix(outline, "any") || strings.HasSuffix(outline, "union")
	}
	if loose(after) && (before[:2] == after[:2] || !strings.ContainsAny(after, "[{")) {
		return true
	}
	depth := 0
	for ; before[depth] == after[depth] && strings.ContainsRune("[]{}", rune(before[depth])); depth++ {
	}
	var path *flow.Path
	for range depth / 2 {
		path = flow.Each(path)
	}
	after = strings.Replace(after[depth:], "{}", "object", 1)
	return !slices.ContainsFunc(c.Trace(value, path, flow.Context{}, flow.Visitor{}), func(s flow.Source) bool {
		written := writtenShapes[s.Kind]
		if s.IsA(model.Call) && c.Site(s.Node) != nil && c.Site(s.Node).Loose {
			written = "object"
		}
		switch {
		case s.Absent:
			return false
		case written == "" || s.Rest != nil || model.StackName(s.File.Path) != "":
			return !inDoubt && !loose(before)
		case written == "object" && s.Has(model.Builder) && after == "[]object", written == "number" && after == "string" && s.File.Language == model.YAML:
			return false
		}
		return !strings.HasPrefix(after, written)
	})
}

// reshape rewrites a literal to another outline, and reports whether it could.
func (c *checker) reshape(value *model.Node, before, after string, values map[string]string, fix *rule.Fix) bool {
	literal, isObject := value, value.Is(model.Object) || c.Site(value) != nil && c.Site(value).Loose
	if value.File.Language == model.Go && value.Kind == model.Call && len(value.Items) == 1 && strings.Contains(c.CalleeName(value), "/pulumi.") {
		literal = value.Items[0].X
	}
	text := cmp.Or(values[literal.Text], literal.Text)
	switch {
	case value.Has(model.Implicit | model.Partial):
		return false
	case after == "[]"+before && (isObject || value.Is(model.String, model.Number) && !value.File.Traits.IsCompiled && value.File.Language != model.YAML):
		fix.Wrap(value)
	case before == "[]"+after && value.Kind == model.List && len(value.Items) == 1 && value.Items[0].Kind != model.Spread:
		fix.Unwrap(value)
		c.unwrapped[value] = true
	case after == "string" && literal.Is(model.Number, model.Bool) && strings.Trim(literal.Text, "0123456789truefals") == "" && (values == nil || values[literal.Text] != ""):
		if fix.ToString(literal, text); literal != value {
			fix.SetWord(value.X, "String")
		}
	default:
		return false
	}
	return true
}

func (c *checker) enumValue(in *flow.Input, enum *catalog.Type, other *catalog.Property) {
	old, value := succession.Held(in.Type, in.Property), in.Entry.X
	has := func(t *catalog.Type) bool {
		return slices.ContainsFunc(t.Inputs, func(member *catalog.Property) bool { return member.Constant == value.Text })
	}
	if value.Kind == model.String && old != nil && enum != nil && enum.Kind == catalog.Enum && !other.Shape.IsUnion() && has(old) && !has(enum) {
		c.broken(rule.At(value), nil, "", "the value %q of %s is gone", value.Text, old)
	}
}

// unset judges what a record leaves out.
func (c *checker) unset(record *flow.Record, to *catalog.Type) {
	place := rule.At(record.Site.Node.X)
	if record.Parent != nil {
		place = rule.AtName(record.Parent.Entry)
	}
	isSet := func(name string) bool {
		return slices.ContainsFunc(record.Inputs, func(in *flow.Input) bool {
			return catalog.Fold(in.Key) == catalog.Fold(name) || in.Property != nil && c.inputOf(record.Type, in.Property, to) == to.Input(name)
		})
	}
	for _, property := range to.Inputs {
		old := record.Type.Input(property.Name)
		if property.Required && property.Constant == "" && !property.HasDefault && (old == nil || !old.Required) && !record.Open && !record.Site.Loose && !isSet(property.Name) {
			c.broken(place, nil, "Set it.", "%s of %s is required", property.Name, record.Type)
		}
	}
	for _, guide := range c.guides(record.Type.Module.Provider) {
		for _, row := range guide.Defaults {
			if !slices.Contains(row.Of, qualified(record.Type)) || to.Input(row.Name) == nil || isSet(row.Name) || c.hasArrived(record.Site.SDK) {
				continue
			}
			fix := &rule.Fix{Title: fmt.Sprintf("Set it to %s, as it was", row.Was)}
			fix.AddEntry(record.Node, to.Input(row.Name), row.Was)
			if record.Open {
				fix.Distrust("it may be set in a place that is not in sight")
			}
			fix.Prove(c.IsOnlyInputs(record.Node, record.Site))
			c.broken(place, fix, "", "%s of %s is not set, and its default goes from %s to %s", row.Name, record.Type, row.Was, row.Now)
		}
	}
}

func (c *checker) output(read flow.OutputRead) {
	to, _ := c.successor(read.Owner)
	if to == nil {
		return
	}
	what := "the output " + read.Property.Name + " of " + read.Owner.String()
	other := c.counterpart(read.Owner, read.Property, read.Owner.Output, to.Output)
	if other == nil {
		c.broken(rule.AtName(read.Node), nil, c.propertyRow(read.Owner, read.Property.Name).Note, "%s is gone", what)
		return
	}
	before, after := succession.Outline(read.Owner, read.Property), succession.Outline(to, other)
	isRetyped := before != after && !strings.Contains(before+after, "any") && !strings.Contains(before+after, "union")
	switch key := spelling.Key(read.Site.Language, other); {
	case other.Name != read.Property.Name && isRetyped:
		c.broken(rule.AtName(read.Node), nil, "", "%s is called %s and is %s", what, other.Name, inWords(after))
	case other.Name != read.Property.Name:
		fix := &rule.Fix{Title: "Read " + key}
		fix.Prove(c.IsOnlyOfItsType(read))
		fix.SetWord(read.Node, key)
		c.broken(rule.AtName(read.Node), fix, "", "%s is called %s", what, other.Name)
	case isRetyped && !c.hasArrived(read.Site.SDK):
		c.broken(rule.AtName(read.Node), nil, "", "%s is %s, not %s,", what, inWords(after), inWords(before))
	}
}
