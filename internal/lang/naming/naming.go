// Package naming says what a language must tell about the way its SDKs spell names. Each language
// fills in a Scheme, and package spelling reads and writes names by it.
package naming

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// Scheme is how one language's SDKs spell the catalog's names.
type Scheme struct {
	// Separator splits the module that an import names.
	Separator string
	// Package finds the provider's package at the head of a name. It gives the zero value for any other name.
	Package func(segments []string) Package
	// Forms are the language's own. They are tried in order, before CommonForms.
	Forms []Form
	// Module spells one segment of a module's path.
	Module func(segment string) string
	// Key spells a property.
	Key func(*catalog.Property) string
	// Property finds the property that a key means, or nil.
	Property func(properties []*catalog.Property, key string) *catalog.Property

	// CapitalisesModules says that a module looks like a type: Ec2.
	CapitalisesModules bool
	// NamesFiles says that a name may lead through the file that declares its class: s3.bucket.Bucket.
	NamesFiles bool
	// FileEnding may follow the name of such a file. IndexFile is the one that stands for its folder.
	FileEnding, IndexFile string
	// KeepsTypeCase says that a type is written exactly as the catalog has it.
	KeepsTypeCase bool
	// SuffixesInputs says that a nested input type always has a suffix, even in a package of such types.
	SuffixesInputs bool
	// TakesPlainStructs says that a nested type with no suffix holds inputs too.
	TakesPlainStructs bool
	// KeepsMemberNames says that an enum's members are written exactly as the catalog has them.
	KeepsMemberNames bool
	// JoinsMembers says that each member of an enum is a constant, whose name starts with the enum's.
	JoinsMembers bool
	// NoInputs is the argument that any function takes for no inputs, if there is one.
	NoInputs string

	// The rest are nil where a language needs nothing special.

	// Token splits a type that is written as one token, and not imported. The provider comes first.
	Token func(token string) []string
	// Subpackage returns the package below a module's own that declares a name: "inputs", "outputs", "enums" or "".
	// A language that has it imports no package along with its parent.
	Subpackage func(kind catalog.Kind, suffix string) string
	// IsVersion reports whether a segment is a version of the SDK, and so no module.
	IsVersion func(segment string) bool
	// MovedImport returns what replaces the path of an import, which names a module as written, in another major version.
	MovedImport func(decl *model.ImportDecl, major int, written string, module *catalog.Module) string
	// FindFunction finds a function that one of the Forms would take for something else, or nil.
	FindFunction func(module *catalog.Module, written string) *catalog.Type
	// Function spells the name of a function, where that differs from the catalog's by more than its first letter.
	Function func(*catalog.Type) string
	// FunctionPrefix returns what takes the place of "get" in the name of a function's successor, or "" if that stays as it is written.
	FunctionPrefix func(written string, from, to *catalog.Type) string
	// KeyIn is Key where the type that has the property matters. It gives "" for a key that is not known.
	KeyIn func(owner *catalog.Type, p *catalog.Property) string
	// Suffix returns what a name of the given suffix and role ends in for another type.
	Suffix func(suffix string, role Role, to *catalog.Type) string
}

// Package is the head of a qualified name, which says whose SDK it is.
type Package struct {
	Provider string
	// Major is the major version, if the name holds one.
	Major int
	// Length counts the segments that the package takes.
	Length int
}

// Segment returns segments[i], or "" if the name is shorter.
func Segment(segments []string, i int) string {
	if i < len(segments) {
		return segments[i]
	}
	return ""
}

var corePackages = strings.Fields(`core resources kotlin asset deployment automation context test testing exceptions serialization
	utilities config output input log stack pulumi experimental provider customresourceoptions componentresourceoptions`)

// IsProvider reports whether a name in a namespace that providers share with the core SDK is a provider's.
func IsProvider(name string) bool {
	return name != "" && !slices.Contains(corePackages, strings.ToLower(name))
}

// PlainModule drops the underscore that keeps a module of the catalog, such as lambda_, from being a keyword.
func PlainModule(segment string) string { return strings.TrimSuffix(segment, "_") }

// WireKey spells a property as it is sent.
func WireKey(p *catalog.Property) string { return p.Name }

// TitleKey spells a property with a capital.
func TitleKey(p *catalog.Property) string { return catalog.Title(p.Name) }

// ByWireName finds the property that is sent under a key, or nil.
func ByWireName(properties []*catalog.Property, key string) *catalog.Property {
	return lists.Find(properties, func(p *catalog.Property) bool { return p.Name == key })
}

// InAnyCase finds a property whatever the key's case, and without the underscore that escapes a keyword.
func InAnyCase(properties []*catalog.Property, key string) *catalog.Property {
	exact := ByWireName(properties, key)
	if exact != nil {
		return exact
	}
	return lists.Find(properties, func(p *catalog.Property) bool { return strings.EqualFold(p.Name, strings.TrimSuffix(key, "_")) })
}
