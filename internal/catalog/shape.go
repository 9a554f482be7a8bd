package catalog

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
)

// Shape is the type of a property: a scalar, "[]T", "{}T", "(T|U)", or a reference "provider:module/Name". A reference within its own module
// is ":Name".
type Shape string

// The scalar shapes.
const (
	String Shape = "string"
	Number Shape = "number"
	Bool   Shape = "bool"
	Any    Shape = "any"
)

// StringMap is the shape of labels and tags.
const StringMap = "{}" + String

// IsList reports whether s is a list.
func (s Shape) IsList() bool { return strings.HasPrefix(string(s), "[]") }

// IsMap reports whether s is a map with the user's own keys.
func (s Shape) IsMap() bool { return strings.HasPrefix(string(s), "{}") }

// IsUnion reports whether s allows several shapes.
func (s Shape) IsUnion() bool { return strings.HasPrefix(string(s), "(") }

// Element returns the shape of a list's or map's elements, and Any for other shapes.
func (s Shape) Element() Shape {
	if s.IsList() || s.IsMap() {
		return s[len("[]"):]
	}
	return Any
}

// Innermost returns what is left of s without its lists and maps.
func (s Shape) Innermost() Shape { return Shape(strings.TrimLeft(string(s), "[]{}")) }

// Containers returns the lists and maps of s without what they hold, such as []{} for a list of maps.
func (s Shape) Containers() string { return strings.TrimSuffix(string(s), string(s.Innermost())) }

// Members returns a union's alternatives, or s alone.
func (s Shape) Members() []Shape {
	if !s.IsUnion() {
		return []Shape{s}
	}
	return lists.Map(splitOutsideBrackets(strings.TrimSuffix(string(s[1:]), ")"), '|'), func(member string) Shape { return Shape(member) })
}

// Reference returns the provider and the module-qualified name that s, seen in module from, refers to.
func (s Shape) Reference(from *Module) (provider, qualified string, ok bool) {
	isComposite := s.IsList() || s.IsMap() || s.IsUnion()
	if isComposite {
		return "", "", false
	}
	provider, qualified, ok = strings.Cut(string(s), ":")
	if ok && provider == "" {
		return from.Provider.Name, from.Path + "/" + qualified, true
	}
	return provider, qualified, ok
}

// Result returns the Result type of its own provider that s, seen in module from, refers to, or nil.
func (s Shape) Result(from *Module) *Type {
	provider, qualified, ok := s.Reference(from)
	if !ok || provider != from.Provider.Name {
		return nil
	}
	return from.Provider.Find(Result, qualified)
}

func referenceTo(provider, module, name string) Shape {
	return Shape(provider + ":" + module + "/" + name)
}

// union is the simplest shape that allows each of the members.
func union(members []Shape) Shape {
	distinct := lists.Map(lists.Distinct(members), func(member Shape) string { return string(member) })
	switch {
	case len(distinct) == 0 || slices.Contains(members, Any):
		return Any
	case len(distinct) == 1:
		return members[0]
	}
	return Shape("(" + strings.Join(distinct, "|") + ")")
}

func splitOutsideBrackets(text string, separator byte) []string {
	var parts []string
	var depth, start int
	for i := range len(text) {
		c := text[i]
		switch {
		case c == '[' || c == '(':
			depth++
		case c == ']' || c == ')':
			depth--
		case c == separator && depth == 0:
			parts = append(parts, strings.TrimSpace(text[start:i]))
			start = i + 1
		}
	}
	return append(parts, strings.TrimSpace(text[start:]))
}

// IsScalar reports whether s is a string, a number or a boolean.
func (s Shape) IsScalar() bool { return s == String || s == Number || s == Bool }
