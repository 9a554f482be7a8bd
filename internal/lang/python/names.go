package python

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/naming"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
)

// Names is how Python's SDKs spell things.
var Names = &naming.Scheme{
	Separator: ".",
	Package:   sdkPackage,
	Forms: []naming.Form{
		{Suffix: "Args", Of: naming.Nested, Role: naming.Inputs},
		{Suffix: "InitArgs", Of: naming.Resources, Role: naming.Inputs},
		{Suffix: "ArgsDict", Of: naming.Nested, Role: naming.Dict},
		{Suffix: "Dict", Of: naming.Nested, Role: naming.Dict},
		{Prefix: "Awaitable", Suffix: "Result", Of: naming.Functions, Role: naming.Mention},
		{Suffix: "_output", Of: naming.Functions, Role: naming.Create},
	},
	Module:           func(segment string) string { return segment }, // the catalog has Python's names for modules
	Key:              func(p *catalog.Property) string { return p.Python },
	Property:         byEitherName,
	NamesFiles:       true,
	KeepsTypeCase:    true,
	SuffixesInputs:   true,
	KeepsMemberNames: true,
	Function:         func(t *catalog.Type) string { return t.Python },
	Suffix:           suffixFor,
}

// sdkPackage reads pulumi_NAME and pulumiverse_NAME.
func sdkPackage(segments []string) naming.Package {
	publisher, name, _ := strings.Cut(naming.Segment(segments, 0), "_")
	isPublished := publisher == "pulumi" || publisher == "pulumiverse"
	if !isPublished || name == "policy" {
		return naming.Package{}
	}
	return naming.Package{Provider: strings.ReplaceAll(name, "_", "-"), Length: 1}
}

// byEitherName minds that a dict may also use the wire name.
func byEitherName(properties []*catalog.Property, key string) *catalog.Property {
	return lists.Find(properties, func(p *catalog.Property) bool { return p.Name == key || p.Python == key })
}

// suffixFor minds that a resource takes XInitArgs where a nested type has taken XArgs.
func suffixFor(suffix string, role naming.Role, to *catalog.Type) string {
	isArgsClass := role == naming.Inputs && suffix != "State"
	if isArgsClass && to.Kind == catalog.Resource {
		return strings.TrimPrefix(to.Python, to.Name)
	}
	return suffix
}
