package upgrade

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/fixers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/engine"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/golang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/manifest"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// This file moves import paths and module paths, where they hold a major version.

// versionPlace is the last segment of a path that can be its version: host/owner/repository/module/v7.
const versionPlace = 4

func hasMajorInPath(language model.Language) bool {
	ecosystem := manifest.ByLanguage[language]
	return ecosystem != nil && ecosystem.MajorInPath
}

// pathInTarget moves a module or an import path to the target's major version.
func (u *Upgrade) pathInTarget(path string) string {
	segments := strings.Split(path, "/")
	major := fmt.Sprint("v", u.floor[0])
	i := slices.IndexFunc(segments[:min(versionPlace+1, len(segments))], spelling.IsMajor)
	switch {
	case i >= 0:
		segments[i] = major
	case u.floor[0] > 1:
		segments = slices.Insert(segments, min(versionPlace, len(segments)), major)
	}
	return strings.Join(segments, "/")
}

// moveImports moves a file's imports of older major versions, where the target has their package.
func (f *finisher) moveImports(path string) {
	language := lang.Of(path)
	if language == nil || !hasMajorInPath(language.Language) {
		return
	}
	text, err := f.result.Tree.Text(path)
	if err != nil || !strings.Contains(text.Text, "pulumi-"+f.to.Name) || project.IsGenerated(text.Text) {
		return
	}
	file, err := golang.Read(text)
	if err != nil {
		return
	}
	var edits []source.Edit
	for _, decl := range file.Imports {
		edits = append(edits, f.moveImport(decl)...)
	}
	if edits != nil {
		after := text.WithText(fixers.KeepFormatted(text.Text, source.Apply(text.Text, edits)))
		f.result.Rewrites[path] = engine.Rewrite{Before: cmp.Or(f.result.Rewrites[path].Before, text), After: after}
	}
}

func (f *finisher) moveImport(decl *model.ImportDecl) []source.Edit {
	imported := decl.Value
	file := imported.File
	name, isOwn := spelling.Wildcard(file.Language, imported.Text, f.to)
	_, major, _ := spelling.Package(file.Language, name.Segments)
	major = max(major, 1)
	if !isOwn || major >= f.floor[0] {
		return nil
	}
	finding := engine.Finding{Place: engine.Place{File: file.File, Span: imported.Span}, Rule: Name, Severity: rule.Error}
	old := f.result.Tree.SDK(file.Path, f.to.Name, major)
	_, isDated := name.Undated()
	module := name.Module()
	// A package that no catalog lists, such as config, is in every version.
	isGone := isDated || old.Catalog != nil && old.Catalog.HasModule(module) && !f.to.HasModule(module)
	switch {
	case old.Catalog == nil:
		finding.Message = fmt.Sprintf("this import stays on %s %d, which no catalog knows", f.to.Name, major)
		finding.Help = "Run `" + project.AddCommand(f.to.Name, version.Majors(major, major)) + "`."
	case isGone:
		finding.Message = fmt.Sprintf("this import stays on %s %d: the module %s is gone in %s", f.to.Name, major, module, f.target())
	default:
		finding.Fix = &engine.Fix{Title: "Import the new major version"}
		f.result.Fixed = append(f.result.Fixed, finding)
		return []source.Edit{source.Replace(imported.Span, f.importInTarget(decl, name))}
	}
	f.result.Findings = append(f.result.Findings, finding)
	f.staying = append(f.staying, imported.Text)
	return nil
}

// importInTarget returns the text that takes the place of an import's path.
func (f *finisher) importInTarget(decl *model.ImportDecl, name spelling.Name) string {
	path := f.pathInTarget(decl.Value.Text)
	written := name.Module()
	// gcp 7 made serviceAccount serviceaccount.
	module := f.to.Module(written)
	if module == nil || module.Path == written || !strings.EqualFold(module.Path, written) {
		return strconv.Quote(path)
	}
	quoted := strconv.Quote(strings.Replace(path, "/"+written, "/"+module.Path, 1))
	if decl.Aliased || decl.Binding == nil {
		return quoted
	}
	return decl.Binding.Name + " " + quoted // the file goes on using the old name
}

// isStillImported reports whether an import that stays on its old version needs a module.
func (f *finisher) isStillImported(r manifest.Requirement) bool {
	module := r.File.Slice(r.Module)
	return slices.ContainsFunc(f.staying, func(path string) bool { return path == module || strings.HasPrefix(path, module+"/") })
}

// moduleEdits moves a line of go.mod or go.work to the target.
func (u *Upgrade) moduleEdits(r manifest.Requirement) []source.Edit {
	path := r.File.Slice(r.Module)
	module := splitModule(path)
	if module != "" && !u.to.HasModule(module) {
		return []source.Edit{source.Delete(r.File.LineStart(r.Module.Start), r.File.NextLine(r.Module.Start))}
	}
	edits := []source.Edit{source.Replace(r.Module, u.pathInTarget(path))}
	if r.Text() != "" {
		edits = append(edits, source.Replace(r.Constraint, "v"+u.exact.String()))
	}
	return edits
}

// splitModule returns the provider's module that a Go module is, where each has one of its own as in azure-native, or "".
func splitModule(path string) string {
	_, rest, isSplit := strings.Cut(path, "-sdk/")
	module, _, _ := strings.Cut(rest, "/")
	if !isSplit || spelling.IsMajor(module) {
		return ""
	}
	return module
}
