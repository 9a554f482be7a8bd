package fixers

import (
	csharp "github.com/pulumi-migrate/pulumi-migrate/internal/lang/csharp/edit"
	golang "github.com/pulumi-migrate/pulumi-migrate/internal/lang/golang/edit"
	java "github.com/pulumi-migrate/pulumi-migrate/internal/lang/java/edit"
	kotlin "github.com/pulumi-migrate/pulumi-migrate/internal/lang/kotlin/edit"
	python "github.com/pulumi-migrate/pulumi-migrate/internal/lang/python/edit"
	typescript "github.com/pulumi-migrate/pulumi-migrate/internal/lang/typescript/edit"
	yaml "github.com/pulumi-migrate/pulumi-migrate/internal/lang/yaml/edit"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
	"github.com/pulumi-migrate/pulumi-migrate/internal/splice"
)

var writers = map[model.Language]writer{
	model.Python:     python.Writer{},
	model.TypeScript: typescript.Writer{},
	model.Go:         golang.Writer{},
	model.Java:       java.Writer{},
	model.Kotlin:     kotlin.Writer{},
	model.CSharp:     csharp.Writer{},
	model.YAML:       yaml.Writer{},
}

func writerOf(file *model.File) writer { return writers[file.Language] }

// A writer knows how one language writes each edit. splice.Common has the usual answers.
type writer interface {
	// Quote returns the mark for a new string at a node.
	Quote(at *model.Node) string

	// EntryText returns an entry as holder, a literal or a call, takes it.
	EntryText(holder *model.Node, key string, value splice.Literal) string
	// Enclosure returns what stands around a value in an object that has it under one key.
	Enclosure(at *model.Node, key string) (opening, closing string)
	Construction() splice.Construction
	// Creation returns the statement that consists of a resource's call, and false if no statement can be put after it.
	Creation(call *model.Node) (splice.Creation, bool)
	// WithinBraces returns what must stand on both sides of a value in such an object, and false if it cannot stand in one.
	WithinBraces(value *model.Node) (quote string, ok bool)
	// AppendEntries adds such texts to a holder that is not empty.
	AppendEntries(holder *model.Node, texts []string) []source.Edit
	// RemoveEntries deletes some or all of a holder's entries, which are in order.
	RemoveEntries(holder *model.Node, entries []*model.Node) []source.Edit

	Wrap(value *model.Node) ([]source.Edit, error)
	Unwrap(list *model.Node) ([]source.Edit, error)

	// TypeToken returns the string that names a type in the place of like, or "" if types are not named by strings.
	TypeToken(like, token string) string
	// Reference returns what to write in the place of old to refer to name, and false if nothing can.
	Reference(old *model.Node, name string) (string, bool)
	// DefaultName returns the name that an import declares unless it is given another.
	DefaultName(path []string) string

	// AlwaysRuns reports whether an import has run wherever its name is in scope.
	AlwaysRuns(decl *model.ImportDecl) bool
	ModuleText(path []string, like *model.ImportDecl) string
	// ItemText returns an import as an item of a statement's list.
	ItemText(i splice.Import) string
	ImportLine(i splice.Import) splice.ImportLine
	// RemoveImportItems deletes some of the items of a statement.
	RemoveImportItems(file *model.File, all, removed []source.Span) []source.Edit
	// StandIn returns what must take the place of one of the statements that are removed, or "".
	StandIn(file *model.File, statement source.Span, removed []source.Span) string

	// KeepLayout returns the text of after, laid out as the language's formatter would wherever before was.
	KeepLayout(before, after *source.File) (string, error)
}
