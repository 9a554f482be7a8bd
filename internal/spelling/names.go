package spelling

import (
	"slices"
	"strings"
	"unicode"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// Role says which of the things that an SDK generates for one type a name is.
type Role int

// The roles of a Name.
const (
	Mention Role = iota // some other type that goes with it, such as Go's XArray
	Create              // constructs the resource, or calls the function
	Get                 // looks up an existing resource
	Inputs              // holds the inputs
	Dict                // Python's TypedDict twin of Inputs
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
}

// Module returns the module's path as it is written.
func (n Name) Module() string {
	var parts []string
	for _, i := range n.Modules {
		parts = append(parts, n.Segments[i])
	}
	return strings.Join(parts, "/")
}

var groupings = strings.Fields("inputs input outputs output types enums kotlin default")

// Parse reads a qualified name. find returns a provider's catalog, or nil.
func Parse(language model.Language, parts []string, find func(provider string, major int) *catalog.Provider) (Name, bool) {
	n := Name{Language: language, Segments: Segments(language, parts)}
	provider, major, length := Package(language, n.Segments)
	if language == model.YAML {
		n.Segments = append(tokenSegments(parts[0]), parts[1:]...)
		provider, length = n.Segments[0], 1
	}
	if provider == "" || provider == "pulumi" || length >= len(n.Segments) {
		return n, false
	}
	known := find(provider, major)
	if !n.findType(length, known) {
		return n, false
	}
	n.Written, n.Tail = n.Segments[n.At], n.Segments[n.At+1:]
	if known != nil {
		n.match(known.Module(n.Module()))
	}
	return n, true
}

// findType skips the segments that spell a module or only group types, and reports whether one is left.
func (n *Name) findType(from int, known *catalog.Provider) bool {
	for n.At = from; n.At < len(n.Segments); n.At++ {
		segment, last := n.Segments[n.At], n.At == len(n.Segments)-1
		folded := catalog.Fold(segment)
		lower := segment != "" && !unicode.IsUpper(rune(segment[0]))
		isModule := known != nil && known.HasModule(strings.TrimPrefix(n.Module()+"/"+segment, "/"))
		switch {
		case slices.Contains(groupings, folded):
			n.InInputs = n.InInputs || strings.HasPrefix(folded, "input") || strings.HasPrefix(folded, "output")
		case isModule && (lower || n.Language == model.CSharp):
			n.Modules = append(n.Modules, n.At)
		case n.Language == model.Go && IsMajor(segment):
		case last:
			return segment != ""
		case strings.HasSuffix(segment, "Functions") && n.Language != model.CSharp:
		case strings.HasPrefix(catalog.Fold(n.Segments[n.At+1]), folded) && (n.Language == model.Python || n.Language == model.TypeScript):
			// the file that a class is declared in
		case lower && !strings.HasPrefix(segment, "get") && n.Language != model.YAML, segment[0] == 'V' && len(segment) > 8 && segment[1] == '2':
			n.Modules = append(n.Modules, n.At)
		case n.Language == model.YAML && n.Segments[n.At+1] != "get":
			n.Modules = append(n.Modules, n.At)
		default:
			return true
		}
	}
	return false
}

// A form is one way in which SDKs derive a name from the catalog's. Kinds are tried in order.
type form struct {
	prefix, suffix string
	kinds          string
	role           Role
}

var (
	commonForms = []form{
		{"", "", "RF", Create}, {"", "", "EN", Mention}, {"", "Args", "RFN", Inputs}, {"", "Output", "F", Create},
		{"", "OutputArgs", "F", Inputs}, {"", "Result", "F", Mention}, {"", "State", "R", Inputs},
	}
	nestedForms = []form{{"", "Args", "N", Inputs}, {"", "", "N", Inputs}}
	forms       = map[model.Language][]form{
		model.Python: {{"", "Args", "N", Inputs}, {"", "InitArgs", "R", Inputs}, {"", "ArgsDict", "N", Dict}, {"", "Dict", "N", Dict}, {"", "_output", "F", Create}},
		model.Java:   {{"", "Plain", "F", Create}, {"", "PlainArgs", "F", Inputs}},
		model.Kotlin: {{"", "Plain", "F", Create}, {"", "PlainArgs", "FN", Inputs}, {"", "ArgsBuilder", "RN", Mention}},
		model.CSharp: {{"", "InvokeArgs", "F", Inputs}, {"", "InputArgs", "N", Inputs}, {"", "GetArgs", "N", Inputs}},
		model.Go:     goForms(),
	}
)

func goForms() []form {
	list := []form{
		{"New", "", "R", Create}, {"Get", "", "R", Get}, {"", "", "R", Mention}, {"", "TypeArgs", "N", Inputs}, {"", "Type", "N", Inputs},
		{"Lookup", "", "F", Create}, {"Lookup", "Output", "F", Create}, {"Lookup", "Args", "F", Inputs},
		{"Lookup", "OutputArgs", "F", Inputs}, {"Lookup", "Result", "F", Mention},
	}
	list = append(list, commonForms...)
	for suffix := range strings.FieldsSeq("Array ArrayInput ArrayOutput Map MapInput MapOutput Input Output Ptr PtrInput PtrOutput ResultOutput") {
		list = append(list, form{"", suffix, "RNFE", Mention}, form{"", "Type" + suffix, "N", Mention})
	}
	return list
}

func (n *Name) match(module *catalog.Module) {
	// A resource can be named like another's function: GetServerType is no lookup of a ServerType.
	if t := module.FindFolded(catalog.Function, n.Written); t != nil && n.Language == model.Go && module.FindFolded(catalog.Resource, strings.TrimPrefix(n.Written, "Get")) == nil {
		n.Type, n.Role = t, Create
		return
	}
	candidates := [][]form{forms[n.Language], commonForms}
	if n.InInputs && n.Language != model.Python {
		candidates = [][]form{nestedForms, forms[n.Language], commonForms}
	}
	for _, list := range candidates {
		for _, f := range list {
			if n.Type = n.find(module, f); n.Type != nil {
				n.Prefix, n.Suffix, n.Role = f.prefix, f.suffix, f.role
				n.refineRole()
				return
			}
		}
	}
}

func (n *Name) find(module *catalog.Module, f form) *catalog.Type {
	stem, hasPrefix := strings.CutPrefix(n.Written, f.prefix)
	stem, hasSuffix := strings.CutSuffix(stem, f.suffix)
	if !hasPrefix || !hasSuffix || stem == "" {
		return nil
	}
	if f.prefix == "Lookup" {
		stem = "get" + stem
	}
	for _, kind := range []catalog.Kind(f.kinds) {
		var t *catalog.Type
		switch {
		case n.InInputs && kind == catalog.Resource && n.Language == model.Python:
		case kind != catalog.Function && (n.Language == model.Python || n.Language == model.TypeScript):
			t = module.Find(kind, stem)
		default:
			t = module.FindFolded(kind, stem)
		}
		if t != nil {
			return t
		}
	}
	return nil
}

func (n *Name) refineRole() {
	switch kind := n.Type.Kind; {
	case kind == catalog.Resource && n.Role == Create && len(n.Tail) == 1 && strings.EqualFold(n.Tail[0], "get"):
		n.Role = Get
	case kind == catalog.Function && len(n.Tail) == 1 && strings.HasPrefix(n.Tail[0], "Invoke"):
	case len(n.Tail) > 0:
		n.Role = Mention
	case kind == catalog.Nested && n.Role == Mention && !n.InInputs && (n.Language == model.Go && n.Suffix == "" || n.Written == n.Type.Python):
		n.Role = Inputs
	}
}

// Renamed returns the segments of the same sort of name for another type.
func (n Name) Renamed(to *catalog.Type) []string {
	written, suffix := n.Written, n.suffixFor(to)
	if n.Type.Name != to.Name || suffix != n.Suffix {
		stem := to.Name
		switch {
		case n.Prefix == "Lookup":
			stem = strings.TrimPrefix(stem, "get")
		case to.Kind == catalog.Function && n.Language == model.Python && !unicode.IsUpper(rune(written[0])):
			stem = to.Python
		case unicode.IsUpper(rune(written[len(n.Prefix)])):
			stem = catalog.Title(stem)
		default:
			stem = strings.ToLower(stem[:1]) + stem[1:]
		}
		written = n.Prefix + stem + suffix
	}
	segments := append(slices.Clone(n.Segments[:n.At]), written)
	if to.Module.Path == n.Type.Module.Path && len(n.Modules) == strings.Count(to.Module.Path, "/")+min(1, len(to.Module.Path)) {
		return segments
	}
	return n.inModule(segments, to.Module.Path)
}

// suffixFor minds that a resource and a nested type of one name get different names in Go and in Python.
func (n Name) suffixFor(to *catalog.Type) string {
	switch {
	case n.Language == model.Python && to.Kind == catalog.Resource && n.Role == Inputs && n.Suffix != "State":
		return strings.TrimPrefix(to.Python, to.Name)
	case n.Language != model.Go || to.Kind != catalog.Nested:
		return n.Suffix
	case to.Module.Find(catalog.Resource, to.Name) != nil:
		return "Type" + strings.TrimPrefix(n.Suffix, "Type")
	}
	return strings.TrimPrefix(n.Suffix, "Type")
}

// Stays reports whether another type is written just like this one.
func (n Name) Stays(as *catalog.Type) bool { return slices.Equal(n.Renamed(as), n.Segments[:n.At+1]) }

func (n Name) inModule(segments []string, path string) []string {
	module := strings.FieldsFunc(path, func(c rune) bool { return c == '/' })
	for i, segment := range module {
		if n.Language != model.Python {
			module[i] = strings.TrimSuffix(segment, "_")
		}
		if n.Language == model.CSharp {
			module[i] = strings.NewReplacer("beta", "Beta", "alpha", "Alpha").Replace(catalog.Title(module[i]))
		}
	}
	_, _, first := Package(n.Language, segments)
	if len(n.Modules) > 0 {
		first = n.Modules[0]
		for i, at := range n.Modules[:min(len(n.Modules), len(module))] {
			if catalog.Fold(segments[at]) == catalog.Fold(module[i]) {
				module[i] = segments[at]
			}
		}
	}
	for _, at := range slices.Backward(n.Modules) {
		segments = slices.Delete(segments, at, at+1)
	}
	return slices.Insert(segments, max(first, 1), module...)
}

// Key spells a property as a language's SDK does.
func Key(language model.Language, p *catalog.Property) string {
	switch language {
	case model.Python:
		return p.Python
	case model.Go, model.CSharp:
		return catalog.Title(p.Name)
	}
	return p.Name
}

// Property finds the property that a key means. A Python dict may also use the wire name.
func Property(language model.Language, properties []*catalog.Property, key string) *catalog.Property {
	for _, p := range properties {
		if p.Name == key || language == model.Python && p.Python == key {
			return p
		}
	}
	if language == model.Python || language == model.TypeScript || language == model.YAML {
		return nil
	}
	for _, p := range properties {
		if strings.EqualFold(p.Name, strings.TrimSuffix(key, "_")) {
			return p
		}
	}
	return nil
}
