// Package edit writes edits in C#.
package edit

import (
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
	"github.com/pulumi-migrate/pulumi-migrate/internal/splice"
)

// Writer writes C#.
type Writer struct{ splice.Common }

// EntryText returns an assignment in an object initializer.
func (Writer) EntryText(holder *model.Node, key string, value splice.Literal) string {
	return key + " = " + value.In(holder.File.Quote)
}

// Construction makes an object with an initializer.
func (Writer) Construction() splice.Construction {
	return splice.Construction{Before: "new ", Opening: " { ", Lead: "%s = ", Joint: ", ", Closing: " }", Empty: "()"}
}

// Wrap makes a collection initializer.
func (Writer) Wrap(value *model.Node) ([]source.Edit, error) {
	return []source.Edit{source.Insert(value.Start, "{ "), source.Insert(value.End, " }")}, nil
}

// ImportLine returns an alias, which is the only way to import one name.
func (w Writer) ImportLine(i splice.Import) splice.ImportLine {
	return i.Statement("using " + i.Local + " = " + w.ModuleText(i.Path, i.Anchor))
}
