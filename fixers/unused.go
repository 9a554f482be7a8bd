package fixers

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
	"github.com/pulumi-migrate/pulumi-migrate/internal/splice"
)

// DropUnusedImports returns the edits that remove from after the imports that before still used.
// isShared tells which of before's other files take from it.
func DropUnusedImports(before, after *model.File, isShared func(*model.Binding) bool) []source.Edit {
	var unused []*model.ImportDecl
	for _, decl := range after.Imports {
		if decl.Binding == nil || isUsed(after, decl.Binding) {
			continue
		}
		old := importedAs(before, decl.Binding.Name)
		wasUsed := old != nil && isUsed(before, old)
		if wasUsed && !isShared(old) {
			unused = append(unused, decl)
		}
	}
	edits, _ := source.Merge(removeImports(after, unused)) // if they overlap, the imports stay
	return edits
}

// IsUnused reports whether an import declares a name that its file never mentions.
func IsUnused(decl *model.ImportDecl) bool {
	return decl.Binding != nil && !isUsed(decl.Value.File, decl.Binding)
}

// RemoveImports deletes some imports of a file.
func (c *Change) RemoveImports(file *model.File, decls []*model.ImportDecl) {
	for _, edit := range removeImports(file, decls) {
		c.intents = append(c.intents, intent{file: file, Span: edit.Span, text: []Piece{{Text: edit.Text}}})
	}
}

// importedAs returns what the first import of a name declares, or nil.
func importedAs(file *model.File, name string) *model.Binding {
	declared := lists.MapNonZero(file.Imports, func(decl *model.ImportDecl) *model.Binding { return decl.Binding })
	return lists.Find(declared, func(b *model.Binding) bool { return b.Name == name })
}

// isUsed errs towards yes: it also counts mentions that the model leaves out, such as __all__.
func isUsed(file *model.File, b *model.Binding) bool {
	// Where an unused import does not compile, the model has every mention and the answer must be exact.
	return len(b.Refs) > 0 || !file.Traits.ImportsWholePackages && mentions(file, b.Name) != nil
}

// mentions yields each place where a word may refer to a variable of that name.
func mentions(file *model.File, word string) []source.Span {
	return lists.Filter(slices.Collect(source.Mentions(file.Text, word)), func(span source.Span) bool {
		isMember := strings.HasSuffix(file.Text[:span.Start], ".")
		return !isMember && !isInert(file, span)
	})
}

// isInert reports whether a word stands in an import, in prose or as a key.
func isInert(file *model.File, word source.Span) bool {
	comments := splice.CommentsIn(file, word)
	if len(comments) > 0 {
		isAnnotation := strings.HasPrefix(file.Slice(comments[0]), "# type:")
		return !isAnnotation
	}
	isInString := func(n *model.Node) bool { return n.Is(model.String) && n.Contains(word) }
	if lang.IsTypeChecked(file.Path) && slices.ContainsFunc(file.Nodes, isInString) { // a compiler reads no names from strings
		return true
	}
	if slices.ContainsFunc(file.Docstrings, func(text source.Span) bool { return text.Contains(word) }) {
		return true
	}
	for n := range file.All(model.String) {
		if n.Contains(word) {
			isKey := n.Parent.Is(model.Entry) && n.Parent.Key() == n
			return isKey || n.Text != file.Slice(word)
		}
	}
	for n := range file.All(model.Template) {
		holdsWord := func(item *model.Node) bool { return !item.Is(model.String) && item.Contains(word) }
		isInItsText := n.Contains(word) && file.Text[n.Start] == '`' && !slices.ContainsFunc(n.Items, holdsWord)
		if isInItsText {
			return true
		}
	}
	// In `export { New as Old }`, Old is only what other files call it.
	export := file.Scope.Bindings[model.Export+file.Slice(word)]
	if export != nil && export.At.Start < word.Start && export.At.End == word.End {
		return true
	}
	return slices.ContainsFunc(file.Imports, func(decl *model.ImportDecl) bool { return decl.Statement.Contains(word) })
}
