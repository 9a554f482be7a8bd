// Package spelling maps each language's names for SDK things to the catalog's, and back.
package spelling

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// Packages under com.pulumi and Pulumi that belong to the core SDK.
var corePackages = strings.Fields(`core resources kotlin asset deployment automation context test testing exceptions serialization
	utilities config output input deployment log stack pulumi experimental provider customresourceoptions componentresourceoptions`)

// Segments splits a qualified name wholly. Its first part is a module as an import writes it.
func Segments(language model.Language, parts []string) []string {
	separator := "."
	if language == model.TypeScript || language == model.Go {
		separator = "/"
	}
	return append(strings.Split(parts[0], separator), parts[1:]...)
}

// Package returns the provider that a qualified name belongs to, the major version in its
// path if there is one, and how many segments the package takes.
func Package(language model.Language, segments []string) (provider string, major, length int) {
	at := func(i int) string {
		if i < len(segments) {
			return segments[i]
		}
		return ""
	}
	isProvider := func(name string) bool { return name != "" && !slices.Contains(corePackages, strings.ToLower(name)) }
	switch language {
	case model.Python:
		if prefix, name, _ := strings.Cut(at(0), "_"); (prefix == "pulumi" || prefix == "pulumiverse") && name != "policy" {
			return strings.ReplaceAll(name, "_", "-"), 0, 1
		}
	case model.TypeScript:
		if (at(0) == "@pulumi" || at(0) == "@pulumiverse") && at(1) != "pulumi" && at(1) != "policy" {
			return at(1), 0, 2
		}
	case model.Java, model.Kotlin:
		if at(0) == "com" && at(1) == "pulumi" && isProvider(at(2)) && at(2) == strings.ToLower(at(2)) {
			return at(2), 0, 3
		}
	case model.CSharp:
		if (at(0) == "Pulumi" || at(0) == "Pulumiverse") && isProvider(at(1)) {
			return strings.ToLower(at(1)), 0, 2
		}
	case model.Go:
		return goPackage(segments)
	}
	return "", 0, 0
}

// goPackage reads host/owner/pulumi-NAME/sdk[/vN]/go/NAME, and host/owner/pulumi-NAME-sdk[/MODULE][/vN].
func goPackage(segments []string) (provider string, major, length int) {
	if len(segments) < 3 || !strings.HasPrefix(segments[2], "pulumi-") {
		return "", 0, 0
	}
	provider, split := strings.CutSuffix(segments[2][len("pulumi-"):], "-sdk")
	end := slices.Index(segments, "go")
	if !split && (end < 0 || end+2 > len(segments)) {
		return "", 0, 0
	}
	for _, segment := range segments[3:min(5, len(segments))] {
		if IsMajor(segment) {
			major = version.Of(segment)[0]
		}
	}
	if split {
		return provider, major, 3
	}
	return provider, major, end + 2
}

// IsMajor reports whether a segment of a Go import path is a major version, such as v7.
func IsMajor(segment string) bool {
	return len(segment) > 1 && len(segment) < 4 && segment[0] == 'v' && strings.Trim(segment[1:], "0123456789") == ""
}

// tokenSegments splits a Pulumi YAML type, short or long, into provider, module and name.
func tokenSegments(token string) []string {
	parts := strings.Split(token, ":")
	switch {
	case len(parts) == 3 && parts[0] == "pulumi" && parts[1] == "providers":
		return []string{parts[2], "Provider"}
	case len(parts) != 3:
		return parts
	}
	module := parts[1]
	if slash := strings.LastIndexByte(module, '/'); slash >= 0 && strings.EqualFold(module[slash+1:], parts[2]) {
		module = module[:slash]
	}
	segments := strings.FieldsFunc(catalog.TokenModule(module), func(c rune) bool { return c == '/' })
	return slices.Concat(parts[:1], segments, parts[2:])
}
