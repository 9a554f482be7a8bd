package upgrade

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/fixers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/engine"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/golang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/manifest"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// goPath moves a module or an import path to the target's major version.
func (u *Upgrade) goPath(path string) string {
	segments, major := strings.Split(path, "/"), fmt.Sprint("v", u.floor[0])
	if i := slices.IndexFunc(segments[:min(5, len(segments))], spelling.IsMajor); i >= 0 {
		segments[i] = major
	} else if u.floor[0] > 1 {
		segments = slices.Insert(segments, min(4, len(segments)), major)
	}
	return strings.Join(segments, "/")
}

func (u *Upgrade) bumpImports(result *engine.Result, path string) {
	if lang.NameOf(path) != model.Go {
		return
	}
	text, err := result.Tree.Text(path)
	if err != nil || !strings.Contains(text.Text, "pulumi-"+u.to.Name) || project.IsGenerated(text.Text) {
		return
	}
	file, err := golang.Read(text)
	if err != nil {
		return
	}
	var edits []source.Edit
	for _, decl := range file.Imports {
		imported := decl.Value
		provider, major, _ := spelling.Package(model.Go, strings.Split(imported.Text, "/"))
		if provider == u.to.Name && max(major, 1) < u.floor[0] {
			edits = append(edits, source.Replace(imported.Span, `"`+u.goPath(imported.Text)+`"`))
			result.Fixed = append(result.Fixed, engine.Finding{
				Place: engine.Place{File: text, Span: imported.Span}, Rule: Name, Fix: &engine.Fix{Title: "Import the new major version"},
			})
		}
	}
	if edits != nil {
		after := text.WithText(fixers.KeepFormatted(text.Text, source.Apply(text.Text, edits)))
		result.Rewrites[path] = engine.Rewrite{Before: cmp.Or(result.Rewrites[path].Before, text), After: after}
	}
}

// moduleEdits moves a line of go.mod or go.work to the target.
func (u *Upgrade) moduleEdits(r manifest.Requirement) []source.Edit {
	path := r.File.Slice(r.Module)
	// Each of azure-native's modules is a Go module, and some are gone.
	segments := strings.Split(path, "/")
	if len(segments) > 4 && strings.HasSuffix(segments[2], "-sdk") && !u.to.HasModule(segments[3]) {
		return []source.Edit{source.Delete(r.File.LineStart(r.Module.Start), r.File.NextLine(r.Module.Start))}
	}
	edits := []source.Edit{source.Replace(r.Module, u.goPath(path))}
	if r.Text() != "" {
		edits = append(edits, source.Replace(r.Constraint, "v"+u.exact.String()))
	}
	return edits
}
