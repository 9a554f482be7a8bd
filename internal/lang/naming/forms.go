package naming

import "github.com/pulumi-migrate/pulumi-migrate/internal/catalog"

// Role says which of the things that an SDK generates for one type a name is.
type Role int

// The roles of a name.
const (
	Mention Role = iota // some other type that goes with it, such as Go's XArray
	Create              // constructs the resource, or calls the function
	Get                 // looks up an existing resource
	Inputs              // holds the inputs
	Dict                // the TypedDict twin of Inputs
)

// Form is one way in which SDKs derive a name from the catalog's.
type Form struct {
	Prefix, Suffix string
	// Replaces is the start of the catalog's name that gives way to Prefix: getZone is LookupZone.
	Replaces string
	// Of holds the kinds of type that get such a name. They are tried in order.
	Of   []catalog.Kind
	Role Role
}

// The lists of one kind, for Form.Of.
var (
	Resources = []catalog.Kind{catalog.Resource}
	Functions = []catalog.Kind{catalog.Function}
	Nested    = []catalog.Kind{catalog.Nested}
)

// CommonForms are those of every language.
var CommonForms = []Form{
	{Of: []catalog.Kind{catalog.Resource, catalog.Function}, Role: Create},
	{Of: []catalog.Kind{catalog.Enum, catalog.Nested}, Role: Mention},
	{Suffix: "Args", Of: []catalog.Kind{catalog.Resource, catalog.Function, catalog.Nested}, Role: Inputs},
	{Suffix: "Output", Of: Functions, Role: Create},
	{Suffix: "OutputArgs", Of: Functions, Role: Inputs},
	{Suffix: "Result", Of: Functions, Role: Mention},
	{Suffix: "State", Of: Resources, Role: Inputs},
	{Of: []catalog.Kind{catalog.Result}, Role: Mention},
}

// NestedForms are those of a package of nested types, where a resource of the same name is not meant.
var NestedForms = []Form{
	{Suffix: "Args", Of: Nested, Role: Inputs},
	{Of: Nested, Role: Inputs},
}
