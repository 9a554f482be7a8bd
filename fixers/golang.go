package fixers

import (
	"bytes"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"
	"github.com/dave/dst"
	"github.com/dave/dst/decorator"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// KeepFormatted returns after, formatted if before was as gofmt writes it. Line ends stay.
func KeepFormatted(before, after string) string {
	if formatted(before) != before {
		return after
	}
	return formatted(after)
}

func formatted(text string) string {
	out, err := format.Source([]byte(strings.ReplaceAll(text, "\r\n", "\n")))
	if err != nil {
		return text
	}
	return withLineEndsOf(text, string(out))
}

func withLineEndsOf(like, text string) string {
	if !strings.HasSuffix(like, "\n") {
		text = strings.TrimSuffix(text, "\n")
	}
	if strings.Contains(like, "\r\n") {
		return strings.ReplaceAll(text, "\n", "\r\n")
	}
	return text
}

func goPackageName(file *model.File) string {
	for _, decl := range file.Imports {
		if decl.Binding != nil && strings.HasSuffix(decl.Value.Text, "/go/pulumi") {
			return decl.Binding.Name
		}
	}
	return ""
}

// restructure edits, with dst, the literal that holds the element around offset. Only the enclosing
// declaration is printed again: the whole file would lose its line ends and its own layout.
// spared is a name within the element that another edit may change, so none of these touch it.
func (c *Change) restructure(file *model.File, offset int, spared *model.Node, edit func(literal *dst.CompositeLit, element int)) {
	fset := token.NewFileSet()
	tree, err := parser.ParseFile(fset, "", file.Text, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		c.refuse("the file has a syntax error")
		return
	}
	position := tree.FileStart + token.Pos(offset)
	holds := func(n ast.Node) bool { return n.Pos() <= position && position < n.End() }
	decl := tree.Decls[slices.IndexFunc(tree.Decls, func(d ast.Decl) bool { return holds(d) })]
	var literal *ast.CompositeLit
	element := 0
	for n := range ast.Preorder(decl) {
		if candidate, ok := n.(*ast.CompositeLit); ok {
			if i := slices.IndexFunc(candidate.Elts, func(e ast.Expr) bool { return e.Pos() == position }); i >= 0 {
				literal, element = candidate, i
			}
		}
	}
	decorated := decorator.NewDecorator(fset)
	if _, err := decorated.DecorateFile(tree); err != nil || literal == nil {
		c.refuse("it is not an element of a literal")
		return
	}
	edit(decorated.Dst.Nodes[literal].(*dst.CompositeLit), element)
	alone := decorated.Dst.Nodes[decl].(dst.Decl)
	*alone.Decorations() = dst.NodeDecs{Before: dst.EmptyLine}
	var out bytes.Buffer
	if err := decorator.Fprint(&out, &dst.File{Name: dst.NewIdent("p"), Decls: []dst.Decl{alone}}); err != nil {
		c.refuse(err.Error())
		return
	}
	span := source.Span{Start: int(decl.Pos() - tree.FileStart), End: int(decl.End() - tree.FileStart)}
	after := withLineEndsOf(file.Slice(span), strings.TrimPrefix(out.String(), "package p\n\n"))
	if spared != nil {
		// It is still the same occurrence, counted from the end.
		at := len(after)
		for range strings.Count(file.Text[spared.Start:span.End], spared.Source()) {
			at = max(strings.LastIndex(after[:at], spared.Source()), 0)
		}
		c.differ(file, source.Span{Start: spared.End, End: span.End}, after[at+spared.Len():])
		span.End, after = spared.Start, after[:at]
	}
	c.differ(file, span, after)
}

func (c *Change) differ(file *model.File, span source.Span, after string) {
	for _, e := range udiff.Strings(file.Slice(span), after) {
		// gofmt aligns the neighbours once all edits are made; doing it here would collide with theirs.
		if changed := (source.Span{Start: span.Start + e.Start, End: span.Start + e.End}); strings.Trim(file.Slice(changed)+e.New, " ") != "" || !isAt(file, previousToken(file, changed.Start)-1, ":") {
			c.replace(file, changed, e.New)
		}
	}
}

func (c *Change) removeGoField(entry *model.Node) {
	c.restructure(entry.File, entry.Start, nil, func(literal *dst.CompositeLit, i int) {
		removed := literal.Elts[i].Decorations()
		comments := slices.Concat(removed.Start, removed.End)
		switch literal.Elts = slices.Delete(literal.Elts, i, i+1); {
		case len(comments) == 0:
		case i < len(literal.Elts):
			literal.Elts[i].Decorations().Start.Prepend(comments...)
		case i > 0:
			literal.Elts[i-1].Decorations().End.Append(append([]string{"\n"}, comments...)...)
		default:
			literal.Decs.Lbrace.Append(comments...)
		}
	})
}

func (c *Change) unwrapGo(list *model.Node) {
	c.restructure(list.File, list.Parent.Start, list.Items[0].X, func(literal *dst.CompositeLit, i int) {
		field := literal.Elts[i].(*dst.KeyValueExpr)
		outer, ok := field.Value.(*dst.CompositeLit)
		if !ok || list.Items[0].Is(model.Object) && list.Items[0].X == nil {
			c.refuse("its element does not name its type")
			return
		}
		element := outer.Elts[0].Decorations()
		// Comments above the element go inside it, where they meet no edit to the field's name.
		above, inner := slices.Concat(outer.Decs.Lbrace, element.Start), outer.Elts[0]
		if address, ok := inner.(*dst.UnaryExpr); ok {
			inner = address.X
		}
		if value, ok := inner.(*dst.CompositeLit); ok && len(value.Elts) > 0 && len(above) > 0 {
			value.Elts[0].Decorations().Start.Prepend(above...)
			value.Elts[0].Decorations().Before = dst.NewLine
		} else {
			field.Decs.End.Append(above...)
		}
		field.Decs.End.Prepend(element.End...)
		*element, field.Value = dst.NodeDecs{}, outer.Elts[0]
	})
}

func (c *Change) wrapGo(value *model.Node) {
	if !value.X.Is(model.Member) || !value.Parent.Is(model.Entry) || value.Parent.Has(model.Partial) {
		c.refuse("it does not name its type")
		return
	}
	c.restructure(value.File, value.Parent.Start, value.X, func(literal *dst.CompositeLit, i int) {
		field := literal.Elts[i].(*dst.KeyValueExpr)
		field.Value = &dst.CompositeLit{
			Type: &dst.SelectorExpr{X: dst.NewIdent(value.X.X.Source()), Sel: dst.NewIdent(strings.TrimSuffix(value.X.Text, "Args") + "Array")},
			Elts: []dst.Expr{field.Value},
		}
	})
}
