// Package library says what a language must tell about its own libraries and its core SDK, so that flow can follow values through them.
package library

import "strings"

// Library is what is known of one language's calls and names.
type Library struct {
	// Functions are known by the end of their qualified name. Methods are known by name: they hold for
	// the receiver that is being followed, and for an argument only where the receiver is known too.
	Functions, Methods map[string]*Idiom
	Names              map[Role]map[string]bool
}

// Calls lists the functions and the methods of each idiom, with spaces between. A method starts with a dot.
type Calls map[*Idiom]string

// Names lists those of each role, with spaces between.
type Names map[Role]string

// A Role is what a name means to flow. Functions are known by the end of their qualified name.
type Role int

// The roles.
const (
	ValueFunction   Role = iota // never gives null
	ValueMethod                 // never gives null, on the strings, files, Outputs and containers that have it
	OutputWrapper               // is the last name of one of those that gives an Output of any value
	StackReader                 // is a StackReference's method that gives an Output
	Splitter                    // is a function or a method whose elements are never null either
	TextSplitter                // is a method or a function that splits a string at another
	Printf                      // takes a format with % verbs, and then its operands
	EmptyMaker                  // gives an empty container when it is called with nothing
	CallbackKeyword             // names the argument that a library's function hands each element to
	MemberPicker                // reads the member that its second argument names
	ElementCount                // is the member that gives a list's length
	FieldsMember                // is the member that holds an instance's fields as a map
	SubclassLister              // is the method that gives a class's subclasses
	FieldSetter                 // may set any field of its first argument
	StoreHook                   // is a method that runs whenever a field is assigned to
	DefaultExport               // may stand between a module and its names
	BuilderMethod               // gives a builder of its class
	OptionalType                // takes its argument's type, or null
	UnionType                   // takes any of its arguments' types
	TupleType                   // has a type for each position
	KeyPicker                   // is a type with only the listed keys of another
	KeyOmitter                  // is a type without them
	RecordMaker                 // is a function whose keywords are its result's fields
	ConfigMaker                 // gives a Config
	ConfigMethod                // gives one where no constructor does
	SettingReader               // reads a setting by its full key
	MemberMethod                // gives the string that an enum's member stands for
	TransparentType             // holds one value of its argument's type
	ContainerType               // ends the name of a type whose last argument is that of its elements or values
	LooseType                   // takes any value
	StringType                  // is the plain string
	PlainBase                   // neither reads a subclass's fields nor calls its methods
	ModelBase                   // checks what its fields are given against the annotations, and otherwise keeps it as it is
	RecordBase                  // gives a subclass a constructor that takes its fields
	DictBase                    // makes a subclass's fields the keys of a plain map
	InterfaceBase               // makes a subclass an interface
	EnumBase                    // makes a subclass an enum
	ComponentBase               // makes a subclass a component
	PlainDecorator              // leaves arguments, results and fields as they are
	FieldKeywords               // give a field no pattern, converter or other name
	SerializedBase              // makes a subclass a dynamic provider, whose code is stored in the state
	CorePrefix                  // starts the qualified name of a call that builds options and does nothing else
	Binder                      // is a function or a method that gives a function its first arguments
	PrefixTest                  // is a method that tests how a string starts
	SuffixTest                  // is a method that tests how a string ends
	PartTest                    // is a method that tests whether a string or a collection holds its argument
	OwnClass                    // stands for the class in one of its methods
)

// New returns a language's library: its own calls and names, and those that several languages share.
func New(calls Calls, names Names) Library {
	l := Library{map[string]*Idiom{}, map[string]*Idiom{}, map[Role]map[string]bool{}}
	for _, table := range []Calls{commonCalls, calls} {
		for idiom, list := range table {
			for name := range strings.FieldsSeq(list) {
				method, isMethod := strings.CutPrefix(name, ".")
				if isMethod {
					l.Methods[method] = idiom
				} else {
					l.Functions[name] = idiom
				}
			}
		}
	}
	for role := range OwnClass + 1 {
		l.Names[role] = map[string]bool{}
		for name := range strings.FieldsSeq(commonNames[role] + " " + names[role]) {
			l.Names[role][name] = true
		}
	}
	return l
}

var commonCalls = Calls{
	Applying: ".apply", Mapping: ".map", FlatMapping: ".flatMap", Visiting: ".forEach .ForEach", Filtering: ".filter", Finding: ".find",
	Keys: ".keys", Pairs: ".entries", LookUp: ".get", Popping: ".pop", Unchanged: ".copy", Slicing: ".slice", Decoding: "yaml.load",
	Blind: "len pulumi.ResourceTransformationResult", Exporting: ".export .Export .registerOutputs",
	Showing: "print println log.info log.debug log.warn", Formatting: ".format .join yaml.dump Output.format",
	Stringifying: "String String.valueOf .toString .ToString", RearrangingMethod: ".sort .sorted .toSorted .distinct .Distinct .OrderBy",
	Carries(Receiver.Gives("", ""), EveryArgument.Gives("", "")): ".concat",
	Carries(Receiver.Gives("*", "*")):                            ".values",
	Carries(EveryArgument.Gives("", "*")):                        "Output.all",
}

var commonNames = Names{
	ValueFunction: `len int bool String yaml.dump path.join path.basename path.dirname Output.all Output.format
		asset.FileAsset asset.FileArchive asset.AssetArchive asset.StringAsset`,
	ValueMethod:   "apply format join replace split copy keys values toString toLowerCase toUpperCase trim getOutput requireOutput",
	StackReader:   "getOutput requireOutput",
	OutputWrapper: "apply secret getOutput", Splitter: "split", ConfigMaker: "Config pulumi.Config", MemberMethod: "toString ToString",
	TransparentType: "Optional Nullable Required Input Output", LooseType: "Any any object Object", StringType: "string String",
	ContainerType: "List Dict Map Dictionary Sequence Iterable Iterator Collection Array Set Tuple",
	ElementCount:  "length Length Count", TextSplitter: "split Split", Printf: "Sprintf format", BuilderMethod: "builder", OptionalType: "Optional", TupleType: "tuple Tuple",
	PlainBase: "ComponentResource", ComponentBase: "ComponentResource", SerializedBase: "ResourceProvider",
}
