package spelling

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/naming"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// Role says which of the things that an SDK generates for one type a name is.
type Role = naming.Role

// The roles of a Name.
const (
	Mention = naming.Mention
	Create  = naming.Create
	Get     = naming.Get
	Inputs  = naming.Inputs
	Dict    = naming.Dict
)

// Name is a qualified name in an SDK, taken apart.
type Name struct {
	Language model.Language
	// Segments is the whole name as the language spells it.
	Segments []string
	// Modules are the positions in Segments that spell the module; At is that of the type.
	Modules []int
	At      int
	// Written is the type's segment, which is Prefix, the catalog's name and Suffix. Tail follows it.
	Written, Prefix, Suffix string
	Tail                    []string
	// InInputs says that the name lies in a package of nested input types.
	InInputs bool
	// Indirect says that it is reached through something of the program's own, which has no other SDK names.
	Indirect bool
	// Type is nil if the catalog does not have it.
	Type *catalog.Type
	Role Role
	// Member is set where the name is that of a constant which joins an enum's name and a member's. Suffix is the latter then.
	Member *catalog.Property

	// replaced is the start of the catalog's name that has given way to Prefix.
	replaced string
}

// Module returns the module's path as it is written.
func (n Name) Module() string {
	return strings.Join(lists.Map(n.Modules, func(i int) string { return n.Segments[i] }), "/")
}
