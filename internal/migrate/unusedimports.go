package migrate

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/fixers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/change"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// This file removes unused imports of modules and types that the target lacks. They would fail, and no rename updates them since nothing uses them.

func (c *checker) checkUnusedImports() {
	if c.File.Traits.ImportsWholePackages || !c.Concerns(c.fileSDK()) {
		return
	}
	isGone := func(decl *model.ImportDecl) bool { return c.goneFromImport(decl) != "" }
	failing := lists.Filter(lists.Filter(c.File.Imports, isGone), fixers.IsUnused)
	fix := c.removeImports(failing)
	c.sdk = c.fileSDK()
	c.checkDottedImports()
	for _, decl := range failing {
		c.broken(rule.At(decl.Value), fix, "", "%s is gone", c.goneFromImport(decl))
	}
}

// checkDottedImports shortens `import sdk.module` to `import sdk` if the module is gone. The SDK imports its other modules by itself.
func (c *checker) checkDottedImports() {
	for _, decl := range c.File.Imports {
		name := decl.Value
		if !name.Is(model.Import) || decl.Aliased || !strings.HasPrefix(name.Source(), name.Text+".") || fixers.IsUnused(decl) {
			continue
		}
		whole, isOwn := spelling.AnyNameIn(c.File.Language, []string{name.Source()}, c.from)
		module := whole.Module()
		isDatedAndGone := strings.Contains(module, "/v20") && c.dropsDatedModules()
		if isOwn && (isDatedAndGone || c.dropsModule(module)) {
			fix := rule.NewFix("Import "+name.Text, change.Respelling(name))
			fix.Set(name, fixers.Piece{Text: name.Text})
			c.broken(rule.At(name), fix, "", "the module %s is gone", module)
		}
	}
}

func (d *Diff) dropsModule(module string) bool {
	return d.from.HasModule(module) && !d.to.HasModule(module)
}

// goneFromImport names the module or the type that an import takes and the target lacks, or is "".
func (c *checker) goneFromImport(decl *model.ImportDecl) string {
	module := c.moduleOfImport(decl)
	if c.dropsModule(module) {
		return "the module " + module
	}
	symbol := c.Symbol(decl.Value)
	if symbol != nil && symbol.Type != nil && c.Concerns(symbol.SDK) && symbol.In(c.to).Type == nil {
		return symbol.Type.String()
	}
	return ""
}

// moduleOfImport returns the provider's module that an import names, or takes a type from. It is "" for any other import.
func (c *checker) moduleOfImport(decl *model.ImportDecl) string {
	symbol := c.Symbol(decl.Value)
	if symbol != nil && symbol.Type != nil && c.Concerns(symbol.SDK) {
		return symbol.Module()
	}
	parts := []string{decl.Value.Root().Text}
	if decl.Value.Is(model.Member) {
		parts = append(parts, decl.Value.Text)
	}
	name, isOwn := spelling.AnyNameIn(c.File.Language, parts, c.from)
	if !isOwn {
		return ""
	}
	return name.Module()
}

// removeImports returns a single fix for all the imports, since they may share a statement. It returns nil if there are none.
func (c *checker) removeImports(unused []*model.ImportDecl) *rule.Fix {
	if unused == nil {
		return nil
	}
	fix := rule.NewFix("Remove the import, which nothing uses")
	fix.RemoveImports(c.File, unused)
	for _, decl := range unused {
		fix.State(change.Respelling(decl.Value))
		fix.Require(c.IsUnshared(decl.Binding))
	}
	return fix
}
