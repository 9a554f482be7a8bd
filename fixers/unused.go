package fixers

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// DropUnusedImports returns the edits that remove from after the imports that before still used.
// isShared tells which of before's other files take from it.
func DropUnusedImports(before, after *model.File, isShared func(*model.Binding) bool) []source.Edit {
	var unused []*model.ImportDecl
	for _, decl := range after.Imports {
		if decl.Binding == nil || isUsed(after, decl.Binding) {
			continue
		}
		i := slices.IndexFunc(before.Imports, func(old *model.ImportDecl) bool { return old.Binding != nil && old.Binding.Name == decl.Binding.Name })
		if i >= 0 && isUsed(before, before.Imports[i].Binding) && !isShared(before.Imports[i].Binding) {
			unused = append(unused, decl)
		}
	}
	edits, _ := source.Merge(removeImports(after, unused)) // if they overlap, the imports stay
	return edits
}

// isUsed errs towards yes: outside Go it also counts mentions that the model leaves out, such as __all__.
func isUsed(file *model.File, b *model.Binding) bool {
	if len(b.Refs) > 0 || file.Language == model.Go {
		return len(b.Refs) > 0
	}
	for at := 0; ; {
		found := strings.Index(file.Text[at:], b.Name)
		if found < 0 {
			return false
		}
		span := source.Span{Start: at + found, End: at + found + len(b.Name)}
		at = span.End
		isPart := span.Start > 0 && (source.IsWordByte(file.Text[span.Start-1]) || file.Text[span.Start-1] == '.') || at < len(file.Text) && source.IsWordByte(file.Text[at])
		if !isPart && !isInert(file, span) {
			return true
		}
	}
}

// isInert reports whether a word stands in an import, in prose or as a key.
func isInert(file *model.File, word source.Span) bool {
	for _, comment := range commentsIn(file, word) {
		return !strings.HasPrefix(file.Slice(comment), "# type:")
	}
	for n := range file.All(model.String) {
		if n.Contains(word) {
			return n.Text != file.Slice(word) || n.Parent.Is(model.Entry) && n.Parent.Y == n
		}
	}
	return slices.ContainsFunc(file.Imports, func(decl *model.ImportDecl) bool { return decl.Statement.Contains(word) })
}

func siblingsOf(file *model.File, of *model.ImportDecl) []*model.ImportDecl {
	return slices.DeleteFunc(slices.Clone(file.Imports), func(decl *model.ImportDecl) bool { return decl.Statement != of.Statement })
}

func removeImports(file *model.File, decls []*model.ImportDecl) []source.Edit {
	var edits []source.Edit
	for _, decl := range decls {
		var all, removed []source.Span
		for _, sibling := range siblingsOf(file, decl) {
			if all = append(all, sibling.Item); slices.Contains(decls, sibling) {
				removed = append(removed, sibling.Item)
			}
		}
		switch {
		case len(removed) == len(all):
			edits = append(edits, removeStatement(file, decl.Statement))
		case file.Language == model.Go:
			edits = append(edits, erase(file, decl.Item))
		default:
			edits = append(edits, removeItems(file, all, removed)...)
		}
	}
	return edits
}

func removeStatement(file *model.File, statement source.Span) source.Edit {
	indent, newline := file.Indent(statement.Start), file.Newline(statement.Start)
	var kept []string
	for _, comment := range commentsIn(file, statement) {
		kept = append(kept, file.Slice(comment))
	}
	next := nextToken(file, statement.End)
	if file.Language == model.Python && (isAt(file, next, ";") || isAt(file, previousToken(file, statement.Start)-1, ":") && (next == len(file.Text) || file.Indent(next) != indent || !file.StartsLine(statement.Start))) {
		kept = append(kept, "pass") // a block cannot be empty
	}
	if kept != nil {
		return source.Replace(statement, strings.Join(kept, newline+indent))
	}
	edit := erase(file, statement)
	// A group of imports that is gone takes one of the blank lines around it along.
	if above := edit.Start - 1; file.StartsLine(edit.End) && edit.End < len(file.Text) && file.EndsLine(edit.End) && (above < 0 || file.EndsLine(file.LineStart(above))) {
		edit.End = file.NextLine(edit.End)
	}
	return edit
}
