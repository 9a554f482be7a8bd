package migrate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/fixers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/manifest"
	"github.com/pulumi-migrate/pulumi-migrate/internal/migrate/lacking"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// This file checks names in dated modules, which are named for an API version. Catalogs omit such modules, so a name is treated as the same
// name in the default module. The second look (upgrade/secondlook.go) then checks the inputs.

func (d *Diff) dropsDatedModules() bool {
	return slices.ContainsFunc(d.Guides(d.from), func(g Guide) bool { return g.DatedModulesAreGone })
}

func (c *checker) checkDatedModules() {
	if !c.dropsDatedModules() {
		return
	}
	names := map[string][]flow.Reference{}
	imports := map[string][]*model.Node{}
	for _, gap := range lacking.In(c.Program, c.File) {
		module := datedModule(gap)
		if module == "" || !c.Concerns(gap.Symbol.SDK) {
			continue
		}
		c.sdk = gap.Symbol.SDK
		switch {
		case !gap.IsImport:
			c.count(gap.Node)
			names[module] = append(names[module], flow.Reference{Symbol: gap.Symbol, Node: gap.Node})
		case !manifest.HasMajorInPath(c.File.Language): // an import path with a major version is checked when that version is rewritten
			imports[module] = append(imports[module], gap.Node)
		}
	}
	for module, references := range names {
		c.reportDated(module, imports[module], references)
		delete(imports, module)
	}
	for module, unused := range imports {
		c.reportDated(module, unused, nil)
	}
}

// datedModule returns the module that a gap lies in or names, if that is named for an API version, or "".
func datedModule(gap lacking.Gap) string {
	symbol := gap.Symbol
	_, isDated := symbol.Undated()
	if isDated && gap.Kind == lacking.Module {
		return symbol.Module()
	}
	if gap.IsImport && strings.HasPrefix(catalog.Fold(symbol.Written), "v20") {
		return symbol.Module() + "/" + symbol.Written
	}
	return ""
}

// reportDated reports a module at its imports and at its resources and functions.
func (c *checker) reportDated(module string, imports []*model.Node, references []flow.Reference) {
	var fix *rule.Fix
	places := slices.Clone(imports)
	for _, r := range references {
		// With no import of the module to fail first, each name fails by itself.
		isResourceOrFunction := r.Node.IsCalled() && !strings.HasSuffix(r.Written, "Args")
		if isResourceOrFunction || len(imports) == 0 {
			places = append(places, r.Node)
		}
	}
	help := "Import the module without its API version, or generate a local SDK for that API version."
	row := findRowNamed(c.Guides(c.from), c.to.Name, strings.ToLower(module), "")
	if row.Note != "" { // the default module uses the same names for different things
		help = row.Note
	} else if len(references) > 0 {
		fix = c.undate(references)
	} else {
		isIdle := func(decl *model.ImportDecl) bool {
			return slices.Contains(imports, decl.Value) && fixers.IsUnused(decl)
		}
		fix = c.removeImports(lists.Filter(c.File.Imports, isIdle))
	}
	for _, place := range places {
		c.broken(rule.At(place), fix, help, "the module %s is gone", module).Uncovers = true
	}
}

// undate returns the fix that moves all of a file's names out of one dated module, or nil if any name has no replacement.
func (c *checker) undate(references []flow.Reference) *rule.Fix {
	fix := rule.NewFix("Use the default API version")
	fix.Distrust("the default API version may take other inputs, and may replace the resource")
	for _, r := range references {
		name, to := c.undated(r, references)
		if to == nil {
			return nil
		}
		fix.Rename(r.Node, name, to)
	}
	return fix
}

// undated maps a name in a dated module to the default module, and returns its type in the target, or nil if there is none.
func (c *checker) undated(r flow.Reference, beside []flow.Reference) (spelling.Name, *catalog.Type) {
	plain, _ := r.Undated()
	old := plain.In(r.SDK.Catalog)
	if old.Type == nil {
		// The old default module lacks the type, but the target's may have it.
		inTarget := plain.In(c.to)
		return r.Like(inTarget), inTarget.Type
	}
	var owners []*catalog.Type
	for _, other := range beside {
		plain, _ := other.Undated()
		owner := plain.In(r.SDK.Catalog).Type
		if owner != nil && owner.Kind == catalog.Resource {
			owners = append(owners, owner)
		}
	}
	return r.Like(old), cmp.Or(c.successorInAll(old.Type, owners), c.successor(old.Type).Type)
}
