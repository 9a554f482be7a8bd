package csharp

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/naming"
)

// Names is how the SDKs for .NET spell things.
var Names = &naming.Scheme{
	Separator: ".",
	Package:   sdkPackage,
	Forms: []naming.Form{
		{Suffix: "InvokeArgs", Of: naming.Functions, Role: naming.Inputs},
		{Suffix: "InputArgs", Of: naming.Nested, Role: naming.Inputs},
		{Suffix: "GetArgs", Of: naming.Nested, Role: naming.Inputs},
	},
	Module:             namespace,
	Key:                naming.TitleKey,
	Property:           naming.InAnyCase,
	CapitalisesModules: true,
}

// sdkPackage reads Pulumi.NAME and Pulumiverse.NAME.
func sdkPackage(segments []string) naming.Package {
	publisher := naming.Segment(segments, 0)
	name := naming.Segment(segments, 1)
	isPublished := publisher == "Pulumi" || publisher == "Pulumiverse"
	if !isPublished || !naming.IsProvider(name) {
		return naming.Package{}
	}
	return naming.Package{Provider: strings.ToLower(name), Length: 2}
}

var stages = strings.NewReplacer("beta", "Beta", "alpha", "Alpha")

// namespace spells v1beta1 as V1Beta1.
func namespace(segment string) string {
	return stages.Replace(catalog.Title(naming.PlainModule(segment)))
}
