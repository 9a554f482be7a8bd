package csharp

import (
	"cmp"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/naming"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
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
	Subpackage:         subpackage,
	Module:             namespace,
	Key:                naming.TitleKey,
	KeyIn:              keyIn,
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

func subpackage(kind catalog.Kind, suffix string) string {
	switch {
	case kind != catalog.Nested:
		return ""
	case suffix == "":
		return "outputs"
	}
	return "inputs"
}

var stages = strings.NewReplacer("beta", "Beta", "alpha", "Alpha")

// namespaces are those whose capitals cannot be derived, among the modules that an upgrade moves types to.
var namespaces = strings.Fields(`ApplicationInsights AutoScaling CloudFront CosmosDB DeviceProvisioningServices DnsResolver
	Ec2TransitGateway FrontDoor IoTHub LB MongoCluster PrivateDns RedisEnterprise TrafficManager`)

// ownNames holds what a property is called where it would have the name of its class, which C# refuses.
var ownNames = map[string]string{"aws:s3/Bucket": "BucketName", "cloudflare:Zone": "ZoneName"}

func keyIn(owner *catalog.Type, p *catalog.Property) string {
	key := naming.TitleKey(p)
	if owner.Kind == catalog.Resource && key == owner.Name {
		return ownNames[owner.ID()]
	}
	return key
}

// namespace spells v1beta1 as V1Beta1.
func namespace(segment string) string {
	known := lists.Find(namespaces, func(known string) bool { return strings.EqualFold(known, segment) })
	return cmp.Or(known, stages.Replace(catalog.Title(naming.PlainModule(segment))))
}
