package yaml

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/naming"
)

// Names is how Pulumi YAML spells things.
var Names = &naming.Scheme{
	Separator: ".",
	Package:   func([]string) naming.Package { return naming.Package{} }, // nothing is imported
	Module:    naming.PlainModule,
	Key:       naming.WireKey,
	Property:  naming.ByWireName,
	Token:     tokenSegments,
}

// tokenSegments splits a type, short or long, into provider, module and name.
func tokenSegments(token string) []string {
	parts := strings.Split(token, ":")
	if len(parts) != 3 {
		return parts
	}
	provider, module, name := parts[0], parts[1], parts[2]
	if provider == "pulumi" && module == "providers" {
		return []string{name, "Provider"}
	}
	// The long form repeats the name: aws:s3/bucket:Bucket.
	slash := strings.LastIndexByte(module, '/')
	if slash >= 0 && strings.EqualFold(module[slash+1:], name) {
		module = module[:slash]
	}
	modules := strings.FieldsFunc(catalog.TokenModule(module), func(c rune) bool { return c == '/' })
	return slices.Concat([]string{provider}, modules, []string{name})
}
