package spelling

import (
	"slices"
	"strings"
	"unicode"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/naming"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// Parse reads a qualified name. find returns a provider's catalog, or nil.
func Parse(language model.Language, parts []string, find func(provider string, major int) *catalog.Provider) (Name, bool) {
	scheme := schemeOf(language)
	segments, sdk := split(scheme, parts)
	n := Name{Language: language, Segments: segments}

	isProvider := sdk.Provider != "" && sdk.Provider != "pulumi"
	if !isProvider || sdk.Length >= len(segments) {
		return n, false
	}
	known := find(sdk.Provider, sdk.Major)
	read := func() any { return n.readAfter(scheme, sdk.Length, known) }
	if known == nil {
		n = read().(Name)
	} else {
		n = known.Spellings.Get(string(language)+"\x00"+strings.Join(parts, "\x00"), read).(Name)
	}
	return n, n.Written != ""
}

// ProviderOf returns the provider that a qualified name belongs to, or "", and the major version in its path if there is one.
func ProviderOf(language model.Language, parts []string) (provider string, major int) {
	_, sdk := split(schemeOf(language), parts)
	return sdk.Provider, sdk.Major
}

// readAfter takes apart the segments that follow those of the SDK's package. Written stays "" if they name no type.
func (n Name) readAfter(scheme *naming.Scheme, from int, known *catalog.Provider) Name {
	if !n.findType(scheme, from, known) {
		return n
	}
	n.Written = n.Segments[n.At]
	n.Tail = n.Segments[n.At+1:]
	if known != nil {
		n.match(scheme, known.Module(n.Module()))
	}
	return n
}

// split returns all the segments of a name, and the package that they start with.
func split(scheme *naming.Scheme, parts []string) ([]string, naming.Package) {
	if scheme.Token != nil {
		segments := append(scheme.Token(parts[0]), parts[1:]...)
		return segments, naming.Package{Provider: segments[0], Length: 1}
	}
	segments := make([]string, 0, strings.Count(parts[0], scheme.Separator)+len(parts))
	segments = append(slices.AppendSeq(segments, strings.SplitSeq(parts[0], scheme.Separator)), parts[1:]...)
	return segments, scheme.Package(segments)
}

// groupings are the packages that sort a module's types, and are no module themselves.
var groupings = strings.Fields("inputs input outputs output types enums kotlin default")

// findType moves At past the segments that spell a module or only group types, and reports whether one is left.
func (n *Name) findType(scheme *naming.Scheme, from int, known *catalog.Provider) bool {
	for n.At = from; n.At < len(n.Segments); n.At++ {
		segment := strings.TrimSuffix(n.Segments[n.At], scheme.FileEnding)
		folded := catalog.Fold(segment)
		switch {
		case segment != "" && segment == scheme.IndexFile:
			continue
		case slices.Contains(groupings, folded):
			holdsNestedTypes := strings.HasPrefix(folded, "input") || strings.HasPrefix(folded, "output")
			n.InInputs = n.InInputs || holdsNestedTypes
		case n.isKnownModule(scheme, segment, known):
			n.Modules = append(n.Modules, n.At)
		case scheme.IsVersion != nil && scheme.IsVersion(segment):
			continue
		case n.At == len(n.Segments)-1:
			return segment != ""
		case onlyHolds(scheme, segment, n.Segments[n.At+1]):
			continue
		case looksLikeModule(scheme, segment, n.Segments[n.At+1]):
			n.Modules = append(n.Modules, n.At)
		default:
			return true
		}
	}
	return false
}

// isKnownModule reports whether the catalog has segment as a module, below those that were read so far.
func (n *Name) isKnownModule(scheme *naming.Scheme, segment string, known *catalog.Provider) bool {
	mayBeModule := startsLower(segment) || scheme.CapitalisesModules
	return known != nil && mayBeModule && known.HasModule(strings.TrimPrefix(n.Module()+"/"+segment, "/"))
}

// onlyHolds reports whether a segment is the class or the file in which the next one is declared.
func onlyHolds(scheme *naming.Scheme, segment, next string) bool {
	// S3Functions holds a module's functions. Where modules have capitals, CloudFunctions is a module.
	if strings.HasSuffix(segment, "Functions") && !scheme.CapitalisesModules {
		return true
	}
	// A file starts with a small letter, unlike an enum whose members repeat its name.
	isFile := scheme.NamesFiles && startsLower(segment)
	return isFile && strings.HasPrefix(catalog.Fold(next), catalog.Fold(segment))
}

// looksLikeModule guesses at a segment that the catalog does not have, and that is not the last.
func looksLikeModule(scheme *naming.Scheme, segment, next string) bool {
	isDatedVersion := strings.HasPrefix(segment, "V2") && len(segment) >= len("V20240101")
	if isDatedVersion {
		return true
	}
	if scheme.Token != nil {
		// A token ends in its type, and only a lookup follows that.
		return next != "get"
	}
	isFunction := strings.HasPrefix(segment, "get")
	return startsLower(segment) && !isFunction
}

func startsLower(segment string) bool { return segment != "" && !unicode.IsUpper(rune(segment[0])) }
