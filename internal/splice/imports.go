package splice

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// Import is an import to add.
type Import struct {
	// Anchor is the import that it is modelled on, and stands beside.
	Anchor *model.ImportDecl
	Path   []string
	// Local is the name that it declares.
	Local string
	// Named imports one name from a module, and not the module.
	Named bool
}

// ImportLine is the text of a new import, and the line of the same sort that it goes after.
type ImportLine struct {
	Text string
	Like source.Span
	// GoesFirst puts it before that line.
	GoesFirst bool
}

// Name returns the last segment of the path.
func (i Import) Name() string { return i.Path[len(i.Path)-1] }

// Module returns the path without its last segment.
func (i Import) Module() []string { return i.Path[:len(i.Path)-1] }

// AnchorText returns the anchor's statement as it is written.
func (i Import) AnchorText() string { return i.Anchor.Value.File.Slice(i.Anchor.Statement) }

// Statement returns a line that holds a whole statement, with a semicolon if the anchor has one.
func (i Import) Statement(text string) ImportLine {
	if strings.HasSuffix(i.AnchorText(), ";") {
		text += ";"
	}
	return ImportLine{Text: text, Like: i.Anchor.Statement}
}

// QuotedPath writes a module as a string of segments between slashes, in the quotes of another import.
func QuotedPath(path []string, like *model.ImportDecl) string {
	quote := like.Value.Root().Source()[:1]
	return quote + strings.Join(path, "/") + quote
}
