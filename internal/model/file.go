package model

import (
	"slices"
	"strings"
	"sync/atomic"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// File is one file's model.
type File struct {
	*source.File
	Language Language
	Traits   *Traits
	Nodes    []*Node
	Scope    *Scope
	Imports  []*ImportDecl
	Comments []source.Span
	// Unread is what the grammar rejected.
	Unread []source.Span
	// Docstrings are the strings that stand alone as statements. They have no nodes.
	Docstrings []source.Span
	Loops      []source.Span
	Guards     []Guard
	// HasGoto says that the order of the statements does not show which of them have run.
	HasGoto bool
	// Spelled is the code whose spelling the language turns into text or into a name, as nameof(x) does.
	Spelled []source.Span
	// Addressed are the variables, fields and elements whose address is taken, as in Go's &x.
	Addressed []*Node
	// Templates are the strings that are built from parts.
	Templates []*Node
	// Quote is the mark that most of the file's strings are written in.
	Quote string
	// Data is the whole of a YAML or JSON document.
	Data *Node
	// Keywords are the keys that Pulumi YAML itself reads in an expression: the name of a function, and the fields of fn::invoke.
	// Each is an Other with the key as its Text.
	Keywords []*Node
	// Notes holds what analyses have learnt of the file, so that it lives no longer than the model.
	Notes atomic.Value

	// kinds and nameHashes have a byte for each of Nodes, once the model is finished. Going through these is much quicker than going through the nodes.
	kinds, nameHashes []byte
}

// ImportsAny reports whether the path of an import holds word, in any case.
func (f *File) ImportsAny(word string) bool {
	for n := range f.All(Import) {
		if strings.Contains(strings.ToLower(n.Text), word) {
			return true
		}
	}
	return false
}

// UnreadMentions reports whether text that the grammar rejected may refer to name.
func (f *File) UnreadMentions(name string) bool {
	return slices.ContainsFunc(f.Unread, func(span source.Span) bool { return strings.Contains(f.Slice(span), name) })
}

// ImportDecl is one imported name, or one wildcard.
type ImportDecl struct {
	Statement, Item source.Span
	// Value is an Import, or a Member of one.
	Value *Node
	// Binding is nil for a wildcard.
	Binding *Binding
	Aliased bool
	// Exported marks TypeScript's `export * from`.
	Exported bool
}

// Scope is a file, a function, a class or a block.
type Scope struct {
	Parent   *Scope
	Node     *Node // the Func or Class, if it is one
	Bindings map[string]*Binding

	Params     []*Node
	Receiver   *Node // a Go method's
	Returns    []*Node
	ResultType *Node
	// Constructors are a class's own. Only Java and C# allow several.
	Constructors []*Scope
	// Decorators are handed the function or the class, and give what takes its place.
	Decorators []*Node
	// ReadsLooseSelf says that the function, though it is in no class, reads the object that it is called on.
	ReadsLooseSelf bool
	// ReachedBy is what can read the scope's variables without naming them, such as locals(), or nil.
	ReachedBy *Node
}

// IsConstructor reports whether a function is a constructor of the class around it.
func (s *Scope) IsConstructor() bool {
	return s.Parent != nil && slices.Contains(s.Parent.Constructors, s)
}

// GeneratedConstructor returns a class's constructor whose parameters are its fields, or nil.
func (s *Scope) GeneratedConstructor() *Scope {
	return lists.Find(s.Constructors, func(function *Scope) bool { return function.Node.Has(Implicit) })
}

// Function returns the nearest function around s, or the file's scope.
func (s *Scope) Function() *Scope {
	for s.Parent != nil && !s.Node.Is(Func) {
		s = s.Parent
	}
	return s
}

// Class returns the nearest class around s, or nil.
func (s *Scope) Class() *Scope {
	for s != nil && !s.Node.Is(Class) {
		s = s.Parent
	}
	return s
}

// Binding is a variable, a parameter, a field, an import, a function or a class.
type Binding struct {
	Name  string
	File  *File
	Scope *Scope
	// At is where the name is first declared.
	At source.Span
	// Types are its annotations; Python allows several.
	Types []*Node
	Defs  []*Node // Assign nodes
	Refs  []*Node // Name nodes that read it
	// Private says that no other file can name it.
	Private bool
	// IsAlwaysSet says that a field is assigned directly in the body of a Python class, and not in a branch or a loop there.
	IsAlwaysSet bool
	// VisibleFrom is the offset before which the name means an outer one.
	VisibleFrom int
	// Tag is the key that a field has in JSON or YAML, if it has one of its own.
	Tag string
}

// IsField reports whether b belongs to a class.
func (b *Binding) IsField() bool { return b.Scope.Node.Is(Class) }

// Parameter returns the parameter that gives b its first value, or nil.
func (b *Binding) Parameter() *Node {
	first := b.FirstValue()
	if first.Is(Param) {
		return first
	}
	return nil
}

// FirstValue returns what b is first defined as, or nil. A nil binding has none.
func (b *Binding) FirstValue() *Node {
	if b == nil || len(b.Defs) == 0 {
		return nil
	}
	return b.Defs[0].Value()
}

// Annotations returns Types. A nil binding has none.
func (b *Binding) Annotations() []*Node {
	if b == nil {
		return nil
	}
	return b.Types
}

// ReadCount returns how many references read b, and do not only write to it.
func (b *Binding) ReadCount() int {
	return len(lists.Filter(b.Refs, func(ref *Node) bool { return !ref.Has(Target) }))
}

// IsGlobal reports whether b stands at the top of its file.
func (b *Binding) IsGlobal() bool { return b.Scope.Parent == nil }

// Export prefixes the name of a binding that exists only for other files, such as `export default`.
const Export = "export "
