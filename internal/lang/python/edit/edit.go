// Package edit writes edits in Python.
package edit

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/python/layout"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
	"github.com/pulumi-migrate/pulumi-migrate/internal/splice"
)

// Writer writes Python.
type Writer struct{ splice.Common }

// Quote returns the file's quote, or the one that an f-string around at leaves free.
func (Writer) Quote(at *model.Node) string {
	quote := at.File.Quote
	outer := formatString(at)
	switch {
	case outer == nil || !strings.HasSuffix(outer.Source(), quote):
		return quote
	case quote == `"`:
		return "'"
	}
	return `"`
}

// formatString returns the innermost f-string that n is written in, or nil.
func formatString(n *model.Node) (inner *model.Node) {
	for _, text := range n.File.Templates {
		if text == n || !text.Contains(n.Span) {
			continue
		}
		// A concatenation is a Template too, but starts with its first part.
		isFormatString := text.Items[0].Start > text.Start
		if isFormatString && (inner == nil || inner.Contains(text.Span)) {
			inner = text
		}
	}
	return inner
}

// EntryText returns a keyword argument, or an entry of a dict.
func (w Writer) EntryText(holder *model.Node, key string, value splice.Literal) string {
	quote := w.Quote(holder)
	if value.IsBool {
		value.Text = catalog.Title(value.Text)
	}
	if holder.Is(model.Call) {
		return key + "=" + value.In(quote)
	}
	return quote + key + quote + ": " + value.In(quote)
}

// Enclosure returns the two ends of a dict.
func (w Writer) Enclosure(at *model.Node, key string) (opening, closing string) {
	quote := w.Quote(at)
	return "{" + quote + key + quote + ": ", "}"
}

// Construction calls a class with keywords.
func (Writer) Construction() splice.Construction {
	return splice.Construction{Opening: "(", Lead: "%s=", Joint: ", ", Closing: ")", Empty: "()"}
}

// KeepLayout follows ruff format or black.
func (Writer) KeepLayout(before, after *source.File) (string, error) {
	return layout.Keep(before, after)
}

// AlwaysRuns is false for a global import in a block, such as that of `try` or `if TYPE_CHECKING`.
func (Writer) AlwaysRuns(decl *model.ImportDecl) bool {
	return !decl.Binding.IsGlobal() || decl.Value.File.Indent(decl.Statement.Start) == ""
}

// ImportLine returns `from a import B` or `import a.b as c`. The standard library's go first.
func (w Writer) ImportLine(i splice.Import) splice.ImportLine {
	line := i.Statement("import " + w.ModuleText(i.Path, i.Anchor) + " as " + i.Local)
	if i.Named {
		line = i.Statement("from " + w.ModuleText(i.Module(), i.Anchor) + " import " + w.ItemText(i))
	}
	line.GoesFirst = i.Path[0] == "typing"
	return line
}

// StandIn returns pass for the first statement of a block that loses all of them, and for one before a semicolon.
func (Writer) StandIn(file *model.File, statement source.Span, removed []source.Span) string {
	if splice.Precedes(file, statement.End, ";") {
		return "pass"
	}
	if !splice.Follows(file, statement.Start, ":") {
		return ""
	}
	next := nextKept(file, statement, removed)
	goesOn := file.StartsLine(statement.Start) && next < len(file.Text) && file.Indent(next) == file.Indent(statement.Start)
	if goesOn {
		return ""
	}
	return "pass"
}

// nextKept returns where the first statement after another starts that is not removed from the same block.
func nextKept(file *model.File, statement source.Span, removed []source.Span) int {
	next := splice.NextToken(file, statement.End)
	for {
		i := slices.IndexFunc(removed, func(other source.Span) bool { return other.Start == next })
		if i < 0 || file.Indent(next) != file.Indent(statement.Start) {
			return next
		}
		next = splice.NextToken(file, removed[i].End)
	}
}
