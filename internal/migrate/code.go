package migrate

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/fixers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/change"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
)

// This file expands the code templates in Row.Code. In a template, <it> is the resource that an output is read from, or the value of an
// input. <sdk.NAME> is a name in the resource's module, and <core.NAME> a name in the core SDK. In Go, <ctx> is the resource's context.

const (
	itself    = "<it>"
	goContext = "<ctx>"
)

// pieces splits a code template into text and SDK names, with each name qualified as it must be at the given node.
func pieces(code string, at *model.Node, site *flow.Site) []fixers.Piece {
	return fixers.Expand(code, func(mark string) fixers.Piece { return nameOfMark(mark, at, site) })
}

// nameOfMark returns the name that sdk.NAME or core.NAME stands for.
func nameOfMark(mark string, at *model.Node, site *flow.Site) fixers.Piece {
	sdk, name, _ := strings.Cut(mark, ".")
	owner := site.Segments[:site.At]
	if sdk == "core" {
		owner = coreOf(at.File)
	}
	return fixers.Library(at, append(slices.Clone(owner), name)...)
}

// coreOf returns the segments of the core SDK's name.
func coreOf(file *model.File) []string {
	input := file.Traits.InputType
	if input != nil {
		return input[:len(input)-1]
	}
	for _, decl := range file.Imports {
		if strings.HasSuffix(decl.Value.Text, file.Traits.CorePackage) {
			return strings.Split(decl.Value.Text, "/")
		}
	}
	return []string{"pulumi"}
}

// codeForRead returns the fix that replaces the read of an output with the row's code template, or nil.
func (c *checker) codeForRead(read flow.OutputRead, row Row) *rule.Fix {
	n := read.Node
	code := row.Code[n.File.Language]
	// The template may repeat the resource expression, so that expression must have no side effects.
	isPlainName := isDotted(n) && n.Base().Root().Is(model.Name, model.Self) && !strings.ContainsAny(n.Source(), "()[]?!\n")
	if code == "" || read.IsOfInputs() || !isPlainName || read.Site.Language != n.File.Language {
		return nil
	}
	if strings.Contains(code, goContext) {
		context := contextOf(read)
		if context == "" {
			return nil
		}
		code = strings.ReplaceAll(code, goContext, context)
	}
	rereading := change.Rereading(read, n).Forced(true)
	rereading.Doubt = row.Doubt
	fix := rule.NewFix(strings.TrimSuffix(row.Note, "."), rereading)
	fix.Replace(n, pieces(strings.ReplaceAll(code, itself, n.Base().Source()), n, read.Site)...)
	return fix
}

// contextOf returns the name of the context passed to a resource's constructor, or "" if the output is read in a different function.
func contextOf(read flow.OutputRead) string {
	call := read.Site.Node
	if len(call.Items) == 0 || call.Scope.Function() != read.Node.Scope.Function() || !call.Items[0].Value().Is(model.Name) {
		return ""
	}
	return call.Items[0].Value().Text
}

// wrapInCode puts a row's code around an input's value, and reports whether it could.
func (c *checker) wrapInCode(in *flow.Input, row Row, fix *rule.Fix) bool {
	value := in.Entry.Value()
	before, after, hasCode := strings.Cut(row.Code[value.File.Language], itself)
	// A function's template in Go is for the form that takes plain values.
	isOutputForm := value.File.Traits.HasPointers && !in.Site.IsResource() && !c.holdsPlainValues(in.Record)
	if !hasCode || isOutputForm || !in.Entry.IsKeyed() || in.Entry.Has(model.Shorthand|model.Partial) || value.Has(model.Implicit) {
		return false
	}
	fix.SurroundValue(in.Entry, pieces(before, value, in.Site), pieces(after, value, in.Site)...)
	fix.Require(c.NeverNull(value))
	return true
}
