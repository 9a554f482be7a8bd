// Package edit writes edits in YAML and JSON.
package edit

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
	"github.com/pulumi-migrate/pulumi-migrate/internal/splice"
)

// Writer writes YAML. What stands in brackets is written as in most languages.
type Writer struct{ splice.Common }

// isBlock reports whether n is a mapping or a sequence that is held together by its indentation.
func isBlock(n *model.Node) bool {
	return n.Is(model.Object, model.List) && !splice.IsAt(n.File, n.Start, "{") && !splice.IsAt(n.File, n.Start, "[")
}

// WithinBraces puts quotes around a string that would mean something else there, such as ${zone.id}.
func (Writer) WithinBraces(value *model.Node) (quote string, ok bool) {
	text := value.Source()
	isQuoted := strings.HasPrefix(text, `"`) || strings.HasPrefix(text, "'")
	isBracketed := strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[")
	// The model has a mapping such as `fn::secret: x` as a call, which ends before any closing brace.
	isFunction := !isQuoted && !value.Is(model.Object, model.List) && strings.Contains(text, ": ")
	needsOwnLines := isBlock(value) || strings.Contains(text, "\n")
	hasIndicator := strings.ContainsAny(text[:min(1, len(text))], "|>&*!")
	switch {
	case isFunction, needsOwnLines, hasIndicator, filepath.Ext(value.File.Path) == ".json":
		return "", false
	case isQuoted, isBracketed, !strings.ContainsAny(text, "{}[],:"):
		return "", true
	}
	return `"`, !strings.ContainsAny(text, `"\`)
}

// AppendEntries puts keys under the last one.
func (w Writer) AppendEntries(holder *model.Node, texts []string) []source.Edit {
	if !isBlock(holder) {
		return w.Common.AppendEntries(holder, texts)
	}
	file := holder.File
	last := holder.Items[len(holder.Items)-1]
	end := splice.LastItemEnd(holder)
	// Not the line's indentation: the last key may follow a dash.
	column := last.Start - file.LineStart(last.Start)
	lineBreak := file.Newline(end) + strings.Repeat(" ", column)
	return []source.Edit{source.Insert(file.LineEnd(end), lineBreak+strings.Join(texts, lineBreak))}
}

// RemoveEntries deletes keys with their lines. After a dash, the next key moves up into the first one's place.
func (w Writer) RemoveEntries(holder *model.Node, entries []*model.Node) (edits []source.Edit) {
	file := holder.File
	switch {
	case !isBlock(holder):
		return w.Common.RemoveEntries(holder, entries)
	case len(entries) == len(holder.Items):
		return empty(holder)
	}
	for _, entry := range entries {
		if file.StartsLine(entry.Start) {
			edits = append(edits, splice.Erase(file, entry.Span))
			continue
		}
		firstKept := slices.IndexFunc(holder.Items, func(item *model.Node) bool { return !slices.Contains(entries, item) })
		edits = append(edits, source.Delete(entry.Start, splice.NextToken(file, holder.Items[firstKept-1].End)))
	}
	return edits
}

// empty leaves {} of a block, which with no key would be null.
func empty(holder *model.Node) []source.Edit {
	file := holder.File
	first := holder.Items[0]
	edits := []source.Edit{source.Replace(first.Span, "{}")}
	fromKey := source.Span{Start: splice.PreviousToken(file, first.Start), End: first.End}
	if splice.Follows(file, first.Start, ":") && len(splice.CommentsIn(file, fromKey)) == 0 {
		edits = []source.Edit{source.Replace(fromKey, " {}")}
	}
	return append(edits, splice.EraseAll(file, splice.Spans(holder.Items[1:]))...)
}

// Wrap puts a dash before a block, and moves its other lines under the first.
func (w Writer) Wrap(value *model.Node) ([]source.Edit, error) {
	if !isBlock(value) {
		return w.Common.Wrap(value)
	}
	file := value.File
	indent := file.Indent(value.Start)
	edits := []source.Edit{source.Insert(value.Start, "- ")}
	for line := file.NextLine(value.Start); line < value.End; line = file.NextLine(line) {
		if splice.IsAt(file, line, indent) && !file.EndsLine(line) {
			edits = append(edits, source.Insert(line+len(indent), "  "))
		}
	}
	return edits, nil
}

// Unwrap takes the dash off the one element of a block.
func (w Writer) Unwrap(list *model.Node) ([]source.Edit, error) {
	if !isBlock(list) {
		return w.Common.Unwrap(list)
	}
	file := list.File
	element := list.Items[0]
	indent := file.Indent(list.Start)
	dash := source.Span{Start: list.Start, End: splice.AfterBlanks(file, list.Start+1)}
	padding := strings.Repeat(" ", dash.Len())
	// A sequence may stand level with its key, but a mapping must be deeper.
	if indent == file.Indent(list.Parent.Start) {
		return []source.Edit{source.Replace(dash, padding)}, nil
	}
	edits := []source.Edit{{Span: dash}}
	for line := file.NextLine(element.Start); line < element.End; line = file.NextLine(line) {
		if splice.IsAt(file, line, indent+padding) {
			edits = append(edits, source.Delete(line, line+dash.Len()))
		}
	}
	return edits, nil
}

// TypeToken writes a token such as aws:s3/bucket:Bucket as short as the one that it replaces.
func (Writer) TypeToken(like, token string) string {
	parts := strings.Split(token, ":")
	if len(parts) != 3 {
		return token
	}
	provider, module, name := parts[0], parts[1], parts[2]
	short, file, _ := strings.Cut(module, "/")
	if strings.EqualFold(file, name) && !strings.Contains(like, "/") {
		module = short
	}
	if module == "index" && strings.Count(like, ":") == 1 {
		return provider + ":" + name
	}
	return provider + ":" + module + ":" + name
}
