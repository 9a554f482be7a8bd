// Package edit writes edits in Java.
package edit

import (
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
	"github.com/pulumi-migrate/pulumi-migrate/internal/splice"
)

// Writer writes Java.
type Writer struct{ splice.Common }

// EntryText returns a call of a builder's setter.
func (Writer) EntryText(holder *model.Node, key string, value splice.Literal) string {
	return "." + key + "(" + value.In(holder.File.Quote) + ")"
}

// Construction makes a chain of a builder's setters.
func (Writer) Construction() splice.Construction {
	return splice.Construction{Opening: ".builder().", Lead: "%s(", Joint: ").", Closing: ").build()", Empty: ".builder().build()"}
}

// AppendEntries chains setters to the last one.
func (Writer) AppendEntries(holder *model.Node, texts []string) []source.Edit {
	if holder.Has(model.Builder) {
		return splice.AppendItems(holder, texts, "", "")
	}
	return splice.AppendItems(holder, texts, ",", "")
}
