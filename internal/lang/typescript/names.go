package typescript

import "github.com/pulumi-migrate/pulumi-migrate/internal/lang/naming"

// Names is how the SDKs for Node spell things.
var Names = &naming.Scheme{
	Separator:     "/",
	Package:       sdkPackage,
	Module:        naming.PlainModule,
	Key:           naming.WireKey,
	Property:      naming.ByWireName,
	NamesFiles:    true,
	FileEnding:    ".js",
	IndexFile:     "index",
	KeepsTypeCase: true,
	NoInputs:      "{}",
}

// sdkPackage reads @pulumi/NAME and @pulumiverse/NAME.
func sdkPackage(segments []string) naming.Package {
	scope := naming.Segment(segments, 0)
	name := naming.Segment(segments, 1)
	isPublished := scope == "@pulumi" || scope == "@pulumiverse"
	isCore := name == "pulumi" || name == "policy"
	if !isPublished || isCore {
		return naming.Package{}
	}
	return naming.Package{Provider: name, Length: 2}
}
