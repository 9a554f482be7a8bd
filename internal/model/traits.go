package model

import "github.com/pulumi-migrate/pulumi-migrate/internal/lang/library"

// Language names what a file is written in. JavaScript is read as TypeScript.
type Language string

// The languages that have a reader. YAML stands for JSON too.
const (
	Python     Language = "Python"
	TypeScript Language = "TypeScript"
	Go         Language = "Go"
	Java       Language = "Java"
	Kotlin     Language = "Kotlin"
	CSharp     Language = "C#"
	YAML       Language = "YAML"
)

// Traits answer what the rest of the product needs to know of a language. Each language's folder
// declares its own, so nothing else compares against a language.
type Traits struct {
	Language Language
	// Family is one language for those whose files can use each other's names.
	Family Language
	// Extensions are those of the language's files.
	Extensions []string
	// CheckedExtensions are those of the files that a compiler refuses when their types are wrong.
	CheckedExtensions []string
	// BuiltEndings end the names of files that a build writes, and that are not read.
	BuiltEndings []string
	// IsCompiled says that the SDKs take only values of the declared type.
	IsCompiled bool
	// IsData says that a file is a document, whose keys a program may spell in its own case.
	IsData bool

	// Library is what flow knows of the language's libraries.
	Library library.Library
	// IsLibraryValue, if set, reports whether a qualified name of a library is never null.
	IsLibraryValue func(name []string) bool
	// SpecialMark stands around the names of the methods that the language itself calls. It starts
	// those of the variables that a file has without defining them, so with no mark any name may be one.
	SpecialMark string

	// HasBareFields says that a method reaches its class's fields with no instance in front.
	HasBareFields bool
	// HasFieldsInClassBody says that the statements of a class's own body do.
	HasFieldsInClassBody bool
	// HasAccessors says that a field which a class declares among its parameters is read by calling it, as in a Java record.
	HasAccessors bool
	// HasDetachedMethods says that a method is declared beside its type, as "Type.Method".
	HasDetachedMethods bool
	// HasContainerMethods says that lists and maps are changed by methods such as append.
	HasContainerMethods bool
	// RaisesOnMissingKey says that reading a key or a field which was never set is an error, and gives no null.
	RaisesOnMissingKey bool
	// CapitalisesBooleans says that a boolean which is turned into a string gives True or False.
	CapitalisesBooleans bool
	// InvariantMaps are the types that a checker holds to the one type that it infers for all the values of a literal.
	InvariantMaps []string
	// HasUnqualifiedSDKs says that a program can name an SDK's type in full, with no import. Such a language imports one name a statement.
	HasUnqualifiedSDKs bool
	// ExportsOutputs says that what a program's entry point exports are the stack's outputs.
	ExportsOutputs bool

	// Keywords are empty where a resource takes its inputs as one object.
	Keywords OwnKeywords
	// ConstructorPrefix stands before a resource's type in the name of the function that makes it.
	ConstructorPrefix string
	// NamePosition is where a resource's name stands among its arguments.
	NamePosition int
	// SendsConstants says that the SDK sends a constant input, such as apiVersion, as the program gives it.
	SendsConstants bool
	// IgnoresUnknownInputs says that the SDK drops the top-level keys that it does not know.
	IgnoresUnknownInputs bool
	// ConvertsMaps says that a map of any values compiles where one of strings is taken.
	ConvertsMaps bool
	// RefusesUnusedVariables says that a variable which nothing reads does not compile.
	RefusesUnusedVariables bool
	// ConfigDefault names the second parameter of a setting's getter, where that takes its default.
	ConfigDefault string
	// CorePackage ends the import path of the core SDK, where that SDK wraps plain values.
	CorePackage string
	// HasPointers says that an SDK has one type for a value, and another for one that may be unset.
	HasPointers bool
	// FloatEnding makes a whole number one that fits a floating-point input, where it would not by itself.
	FloatEnding string
	// ReadOfID reads a resource's ID, where that is no output like the others.
	ReadOfID string
	// Interpolation reads the output %[2]s, which is written %[4]s, with %[1]s before it and %[3]s after it.
	// %[5]s names the core SDK. It is "" where no fix writes that.
	Interpolation string
	// Mapping makes an OBJECT of each element, called it, of a LIST. It is "" where no fix writes that.
	Mapping string
	// StringType is the type of a plain string.
	StringType string
	// InputType is the core SDK's generic type that takes a value or an Output of one, and OfString its arguments for a string.
	// They are empty where the plain type stands for both.
	InputType []string
	OfString  string
	// ImportsWholePackages says that no single name can be imported, and that an unused import does not compile.
	ImportsWholePackages bool
	// StringWrapper is the core SDK's wrapper for a string.
	StringWrapper string
	// StringMapNames maps the core SDK's names for maps of any values to those for maps of strings.
	StringMapNames map[string]string
	// CommentMark starts a comment that runs to the end of its line.
	CommentMark string
	// EntryMark is text that only the entry point of a program holds.
	EntryMark string
	// Installers bring the SDKs and the lock file up to the manifest. Checkers check the types of the files
	// with the first of the Extensions. Of each, the first that a project uses counts.
	Installers, Checkers []Tool
	// Lockers refresh the lock files.
	Lockers []Locker
}

// Locker is a command that refreshes a lock File, and runs no package's install scripts. A project uses it if
// that file, or else the one Beside it, is there and Holds some text.
type Locker struct {
	File, Beside, Holds, Command string
	Environment                  []string
}

// OwnKeywords are the SDK's own, where inputs are a call's keywords too. An input that is called Name gains an underscore.
type OwnKeywords struct{ Name, Options, Internal, OptionsClass string }

// TakesKeywords reports whether inputs are a call's own keywords.
func (t *Traits) TakesKeywords() bool { return t.Keywords != OwnKeywords{} }

// Tool is a command that a project uses if it has a File that Holds some text. Either may be "".
// Runner stands before a command that this tool has installed.
type Tool struct{ File, Holds, Command, Runner string }
