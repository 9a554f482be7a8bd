package flow

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// maxWitnesses bounds the files of a program that are parsed to rule out a major version.
const maxWitnesses = 32

// parse reads a qualified name against the SDK that a file uses, and returns nil if it is no SDK's.
func (p *Program) parse(file *model.File, parts []string) *Symbol {
	var sdk *project.SDK
	name, ok := spelling.Parse(file.Language, parts, func(provider string, major int) *catalog.Provider {
		sdk = p.sdkAsWritten(file, provider, major)
		return sdk.Catalog
	})
	if !ok {
		return nil
	}
	if !p.Tree.IsUsed(file.Path, sdk) {
		p.noteUse(file, sdk, name)
	}
	return &Symbol{name, sdk}
}

// noteUse records that a file uses an SDK, unless the provider is only a guess: after `using Pulumi`, any name may be a provider.
func (p *Program) noteUse(file *model.File, sdk *project.SDK, name spelling.Name) {
	for n := range file.All(model.Import) {
		provider, _, _ := spelling.Package(file.Language, spelling.Segments(file.Language, []string{n.Text}))
		if file.Traits.IsData {
			provider, _, _ = strings.Cut(strings.TrimPrefix(n.Text, "pulumi:providers:"), ":")
		}
		if catalog.FoldsAlike(provider, sdk.Name) {
			p.Tree.NoteUse(project.Use{SDK: sdk, File: file.File, Offset: n.Start})
			return
		}
	}
	if name.Type != nil || len(sdk.Evidence) > 0 {
		p.Tree.NoteUse(project.Use{SDK: sdk, File: file.File})
	}
}

// sdkAsWritten returns the SDK that a file uses. If nothing names a version, the versions in which the program is invalid are ruled out.
func (p *Program) sdkAsWritten(file *model.File, provider string, major int) *project.SDK {
	sdk := p.Tree.ImportedSDK(file.Path, provider, major)
	if sdk.Status != project.Assumed {
		return sdk
	}
	own := p.Tree.ProjectOf(file.Path)
	program := own.Dir + " in " + string(file.Traits.Family)
	if own.IsAlone() {
		program = file.Path
	}
	return p.Tree.AsWritten(sdk, program, func(catalogs []*catalog.Provider) project.Validity {
		v := &validity{catalogs, project.Validity{IsValid: slices.Repeat([]bool{true}, len(catalogs))}}
		for _, witness := range p.witnesses(file, sdk.Name) {
			for n := range witness.All(model.Call, model.Object) {
				v.weigh(n)
			}
		}
		return v.Validity
	})
}

// witnesses returns the files that surely belong to the same program as from, and that mention the provider.
func (p *Program) witnesses(from *model.File, provider string) []*model.File {
	own := p.Tree.ProjectOf(from.Path)
	if own.IsAlone() {
		return []*model.File{from}
	}
	word, _, _ := strings.Cut(provider, "-")
	var files []*model.File
	for _, path := range own.Files() {
		isSameProgram := lang.IsOfFamily(path, from.Traits.Family) && p.Tree.ProjectOf(path) == own
		if !isSameProgram || model.IsData(path) || own.IsTest(path) || len(files) == maxWitnesses || !p.HoldsInAnyCase(path, word) {
			continue
		}
		file := p.File(path)
		if file != nil {
			files = append(files, file)
		}
	}
	return files
}

// validity records which of a provider's catalogs a program can run with. It reads names only as they are
// written, because following values requires the version to be known already.
type validity struct {
	catalogs []*catalog.Provider
	project.Validity
}

// require rules out each catalog whose name fails the test has, provided that some catalog's name passes.
func (v *validity) require(names []spelling.Name, has func(spelling.Name) bool) {
	if !slices.ContainsFunc(names, has) {
		v.HasUnknownName = true
		return
	}
	for i, name := range names {
		v.IsValid[i] = v.IsValid[i] && has(name)
	}
}

func (v *validity) weigh(n *model.Node) {
	parts := writtenName(n.Callee())
	if parts == nil || !isOfProvider(v.catalogs[0].Name, n.File, parts) {
		return
	}
	names := lists.Map(v.catalogs, func(known *catalog.Provider) spelling.Name { return parseIn(known, n.File, parts) })
	isKnown := func(name spelling.Name) bool { return name.Type != nil }
	v.require(names, isKnown)
	first := lists.Find(names, isKnown)
	if !isKnown(first) {
		return
	}
	for _, key := range writtenKeys(n, first) {
		v.require(names, func(name spelling.Name) bool {
			return isKnown(name) && spelling.Property(n.File.Language, name.Type.Inputs, key) != nil
		})
	}
}

func isOfProvider(name string, file *model.File, parts []string) bool {
	provider, _ := spelling.ProviderOf(file.Language, parts)
	return catalog.FoldsAlike(provider, name)
}

// parseIn reads a name against one catalog. Its Type is nil if the name is another provider's.
func parseIn(known *catalog.Provider, file *model.File, parts []string) spelling.Name {
	name, _ := spelling.Parse(file.Language, parts, func(provider string, _ int) *catalog.Provider {
		if !catalog.FoldsAlike(provider, known.Name) {
			return nil
		}
		return known
	})
	return name
}

// writtenName returns the parts of a dotted name that starts at an import of the same file, or nil.
func writtenName(n *model.Node) []string {
	switch {
	case n.Is(model.Import):
		return []string{n.Text}
	case n != nil && onlyValue(n) != nil && onlyValue(n).Root().Is(model.Import):
		return writtenName(onlyValue(n))
	}
	return memberName(n, writtenName)
}

// writtenKeys returns the input keys that a call or an object spells out, in places where an unknown key would stop the program.
func writtenKeys(n *model.Node, name spelling.Name) []string {
	traits := n.File.Traits
	inputs := n
	switch {
	case traits.IgnoresUnknownInputs && !lang.IsTypeChecked(n.File.Path):
		return nil
	case name.Role == spelling.Inputs && len(name.Tail) == 0:
	case name.Role != spelling.Create || name.Type.Kind != catalog.Resource:
		return nil
	case !traits.TakesKeywords():
		inputs = n.Argument(traits.NamePosition+1, "args")
		if !inputs.Is(model.Object) {
			return nil
		}
	}
	entries := lists.Filter(inputs.Items, func(item *model.Node) bool { return item.IsKeyed() && !item.Has(model.Computed) })
	return lists.Map(entries, func(entry *model.Node) string { return entry.Text })
}
