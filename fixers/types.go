package fixers

import (
	"cmp"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

var stringTypes = map[model.Language]string{model.Python: "str", model.Java: "String", model.Kotlin: "String"}

// SetStringType replaces a type with the string type, or with one that also takes Outputs.
func (c *Change) SetStringType(n *model.Node, orOutput bool) {
	plain := cmp.Or(stringTypes[n.File.Language], "string")
	switch {
	case orOutput && n.File.Language == model.Python:
		c.Set(n, Library(n, "pulumi", "Input"), Piece{Text: "[" + plain + "]"})
	case orOutput && n.File.Language == model.TypeScript:
		c.Set(n, Library(n, "@pulumi", "pulumi", "Input"), Piece{Text: "<" + plain + ">"})
	default:
		c.replace(n.File, n.Span, plain)
	}
}

// Unbox puts a call's one argument in its place.
func (c *Change) Unbox(call *model.Node) {
	c.apply(call.File, source.Delete(call.Start, nextToken(call.File, call.Y.Start+1)), source.Delete(previousArgumentEnd(call), call.End))
}

func previousArgumentEnd(call *model.Node) int {
	end := previousToken(call.File, call.End-1)
	if isAt(call.File, end-1, ",") {
		return end - 1
	}
	return end
}
