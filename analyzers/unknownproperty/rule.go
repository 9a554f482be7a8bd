// Package unknownproperty finds keys that an SDK does not have, where no compiler would.
package unknownproperty

import (
	_ "embed"
	"fmt"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

//go:embed page.md
var page string

// Rule is unknown-property.
var Rule = &rule.Rule{
	Name: "unknown-property", Page: page, Check: check,
	Wants: func(c *rule.Candidate) bool { return !model.IsTypeChecked(c.Path) && c.IsProgram },
}

// openTypes take more than the Python SDK declares: they are written by hand in each SDK, or have x-kubernetes-* keys.
var openTypes = []string{"CustomResource", "CustomResourcePatch", "Chart", "ConfigFile", "ConfigGroup", "Directory", "JSONSchemaProps"}

func check(pass *rule.Pass) {
	for _, site := range pass.Sites(pass.File) {
		for _, in := range pass.Inputs(site) {
			if isUnknown(pass, in) && pass.Once(in.Entry) {
				judge(pass, in)
			}
		}
	}
}

// isKeyword reports whether an input is an argument of an SDK's Python function, which takes no wire names.
func isKeyword(pass *rule.Pass, in *flow.Input) bool {
	own := pass.Site(in.Entry.Parent)
	return in.Site.Language == model.Python && (in.Parent == nil || own != nil && own.Role != spelling.Dict)
}

func isUnknown(pass *rule.Pass, in *flow.Input) bool {
	if in.InUnion || in.Entry.Has(model.Computed) || in.Entry.Y == nil || len(in.Type.Inputs) == 0 && in.Parent != nil || in.Context.Dormant {
		return false
	}
	if in.Site.SDK.Name == "kubernetes" && slices.Contains(openTypes, in.Type.Name) {
		return false
	}
	return in.Property == nil || isKeyword(pass, in) && in.Key != in.Property.Python
}

func judge(pass *rule.Pass, in *flow.Input) {
	meant := in.Property
	if meant == nil {
		meant = spelling.Misspelt(in.Key, in.Type.Inputs)
	}
	sdk := in.Site.SDK
	if owner := in.Type.Module.Provider.Name; owner != sdk.Name {
		sdk = pass.Tree.SDK(in.Site.Node.File.Path, owner, 0)
	}
	if !isProven(in, sdk, meant) || isSharedObject(pass, in) {
		return
	}
	finding := rule.Finding{
		Place: rule.AtName(in.Entry), Severity: rule.Error,
		Message: fmt.Sprintf("%s has no property %q in %s", in.Type, in.Key, in.Type.Module.Provider),
	}
	if meant != nil {
		key := meant.Name
		if in.Site.Language == model.Python && (in.Translated || isKeyword(pass, in)) {
			key = meant.Python
		}
		if finding.Message += fmt.Sprintf("; did you mean %q?", key); in.Find(meant.Name) == nil || in.Property != nil {
			finding.Fix = &rule.Fix{Title: "Use " + key}
			finding.Fix.Distrust("the property will take effect, and the name is a guess")
			finding.Fix.RenameKey(in.Entry, key)
		}
	}
	finding.UsedBy(in.Site)
	pass.Report(finding)
}

// isProven reports whether every version that may be in use surely lacks the key too.
func isProven(in *flow.Input, sdk *project.SDK, meant *catalog.Property) bool {
	isOnlyMiscased := in.Property != nil || meant != nil && catalog.Fold(meant.Name) == catalog.Fold(in.Key)
	isAssumed := sdk.Status == project.Assumed && sdk.Evidence == nil
	switch {
	case sdk.Exact() || isOnlyMiscased:
		return true
	case !sdk.SameMajor() || sdk.Catalog.Version.Before(sdk.Pin.Low):
		return false // it may have been added since the catalog's version
	case !isAssumed && meant == nil:
		return false // it may have been removed since the pinned version
	}
	return !slices.ContainsFunc(catalog.Releases(sdk.Name), func(release catalog.Release) bool {
		if !isAssumed && !version.Majors(release.Version[0], release.Version[0]).Meets(sdk.Pin) {
			return false
		}
		other := release.Load().Module(in.Type.Module.Path).Find(in.Type.Kind, in.Type.Name)
		return other != nil && spelling.Property(in.Site.Language, other.Inputs, in.Key) != nil
	})
}

// isSharedObject reports whether a key may be meant for another reader: JavaScript SDKs ignore what they do not know at the top.
func isSharedObject(pass *rule.Pass, in *flow.Input) bool {
	if in.Site.Language != model.TypeScript || in.Parent != nil || in.Entry.Parent == in.Site.Args {
		return false
	}
	return len(pass.Uses(in.Entry.X, nil, flow.Visitor{})) > 1
}
