package upgrade

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
)

// settings judges the provider's own configuration in a stack file.
func (c *checker) settings() {
	section := flow.Setting(c.File, "config")
	if !section.Is(model.Object) || model.IsData(c.File.Path) {
		return
	}
	sdk := c.Tree.SDK(c.File.Path, c.to.Name, 0)
	if sdk.Catalog == nil {
		return
	}
	from, to := sdk.Catalog.Find(catalog.Resource, "Provider"), c.to.Find(catalog.Resource, "Provider")
	for _, entry := range section.Items {
		name, ok := strings.CutPrefix(entry.Text, c.to.Name+":")
		if !ok || from == nil || to == nil || from.Input(name) == nil {
			continue
		}
		switch other := c.inputOf(from, from.Input(name), to); {
		case other == nil:
			c.broken(rule.AtName(entry), nil, "", "the setting %s is gone", entry.Text)
		case other.Name != name:
			key := c.to.Name + ":" + other.Name
			fix, help := &rule.Fix{Title: "Use " + key}, ""
			fix.Prove(byCatalogs)
			fix.RenameKey(entry, key)
			if !c.reshapeSetting(entry.X, from.Input(name).Shape, other.Shape, fix) {
				fix, help = nil, "Set it again with `pulumi config set --path`."
			}
			c.broken(rule.AtName(entry), fix, help, "the setting %s is called %s", entry.Text, key)
		}
	}
}

func (c *checker) reshapeSetting(value *model.Node, before, after catalog.Shape, fix *rule.Fix) bool {
	if model.IsProjectFile(c.File.Path) && value.Is(model.Object) && len(value.Items) == 1 && value.Items[0].Text == "value" {
		value = value.Items[0].X
	}
	outlines := map[bool]string{true: "[]object", false: "object"}
	return before.IsList() == after.IsList() || c.reshape(value, outlines[before.IsList()], outlines[after.IsList()], nil, fix)
}
