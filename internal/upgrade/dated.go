package upgrade

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lacking"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// This file judges names in modules that are named for an API version. Catalogs leave those out, so
// a name is taken for its namesake in the default module, and the second look judges its keys.

func (c *checker) checkDatedModules() {
	old := c.oldCatalog()
	if old == nil || !slices.ContainsFunc(c.guides(old), func(g facts.Guide) bool { return g.DatedModulesAreGone }) {
		return
	}
	byModule := map[string][]flow.Reference{}
	for _, gap := range lacking.In(c.Program, c.File) {
		if _, isDated := gap.Symbol.Undated(); isDated && gap.Kind == lacking.Module && c.concerns(gap.Symbol.SDK) {
			byModule[gap.Word] = append(byModule[gap.Word], flow.Reference{Symbol: gap.Symbol, Node: gap.Node})
		}
	}
	for module, references := range byModule {
		fix := c.undate(references)
		for _, r := range references {
			c.count(r.Node)
			// An input's type goes without saying, beside its resource.
			if !strings.HasSuffix(r.Written, "Args") || r.Node == references[0].Node {
				const help = "Use the module without its date, or generate a local SDK for that API version."
				c.broken(rule.At(r.Node), fix, help, "the module %s is gone", module)
			}
		}
	}
}

// undate returns the fix that moves all of a file's names out of one dated module, or nil if one has nowhere to go.
func (c *checker) undate(references []flow.Reference) *rule.Fix {
	fix := &rule.Fix{Title: "Use the default API version"}
	fix.Distrust("the default API version may take other inputs, and may replace the resource")
	for _, r := range references {
		name, to := c.undated(r, references)
		isInImport := r.Node.Root().Kind == model.Import && !r.Node.File.Traits.IsData
		if to == nil || isInImport {
			return nil
		}
		fix.Rename(r.Node, name, to)
	}
	return fix
}

// undated returns a name as one of its namesake, and what that becomes in the target. The type is nil if there is none.
func (c *checker) undated(r flow.Reference, beside []flow.Reference) (spelling.Name, *catalog.Type) {
	plain, _ := r.Undated()
	old := plain.In(r.SDK.Catalog)
	if old.Type == nil {
		// The dated module was ahead of its time.
		inTarget := plain.In(c.to)
		return r.Like(inTarget), inTarget.Type
	}
	var owners []*catalog.Type
	for _, other := range beside {
		plain, _ := other.Undated()
		if owner := plain.In(r.SDK.Catalog).Type; owner != nil && owner.Kind == catalog.Resource {
			owners = append(owners, owner)
		}
	}
	return r.Like(old), cmp.Or(c.heirInAll(old.Type, owners), c.successor(old.Type).Type)
}
