// Package jvm lowers what Java and Kotlin share: imports, builder chains and collection factories.
package jvm

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// Build is a model.Build that knows the JVM's idioms.
type Build struct {
	*model.Build
	// unbuilt holds the builder chains that have not reached build().
	unbuilt map[*model.Node]bool
}

// NewBuild starts the model of a file.
func NewBuild(text *source.File, traits *model.Traits) Build {
	return Build{model.NewBuild(text, traits), map[*model.Node]bool{}}
}

// ImportName records the import of a dotted name as local, or of all below it if local is "*".
func (b Build) ImportName(statement, name source.Span, local string) {
	path := b.Slice(name)
	module := b.New(model.Import, name, path)
	decl := model.ImportDecl{Statement: statement, Item: name, Value: module, Aliased: local != ""}

	// a.b.C is the member C of the module a.b.
	dot := strings.LastIndexByte(path, '.')
	if local != "*" && dot > 0 {
		member := path[dot+1:]
		module.Text = path[:dot]
		module.End = name.Start + dot
		decl.Value = b.Over(model.Member, name, member, module)
		decl.Binding = b.DeclareAs(cmp.Or(local, member), name)
		decl.Binding.Private = true
	}
	b.Import(decl)
}

var (
	listMakers = strings.Fields(`List.of Set.of Arrays.asList Collections.singletonList
		listOf mutableListOf arrayOf listOfNotNull emptyList`)
	// mapMakers take pairs, and flatMapMakers take keys and values in turn.
	mapMakers     = strings.Fields("Map.ofEntries mapOf mutableMapOf hashMapOf linkedMapOf emptyMap")
	flatMapMakers = strings.Fields("Map.of Map.entry Collections.singletonMap")
)

// Invoke makes a call of plain values, pairs and keyword entries, or what the call stands for.
func (b Build) Invoke(span source.Span, callee *model.Node, brackets source.Span, arguments []*model.Node) *model.Node {
	name := callee.Text
	if callee.Kind == model.Member {
		name = callee.Base().Text + "." + name
		lowered := b.method(span, callee, arguments)
		if lowered != nil {
			callee.Detach()
			return lowered
		}
	}
	switch {
	case slices.Contains(listMakers, name):
		return b.New(model.List, span, "", arguments...)
	case slices.Contains(mapMakers, name):
		return b.Pairs(span, arguments)
	case slices.Contains(flatMapMakers, name):
		return b.flatMap(span, arguments)
	}
	for i, argument := range arguments {
		if argument.Kind != model.Entry {
			arguments[i] = b.Positional(argument)
		}
	}
	return b.Call(span, callee, brackets, arguments)
}

func (b Build) flatMap(span source.Span, keysAndValues []*model.Node) *model.Node {
	object := b.New(model.Object, span, "")
	for i := 0; i+1 < len(keysAndValues); i += 2 {
		key, value := keysAndValues[i], keysAndValues[i+1]
		object.Items = append(object.Items, b.Entry(source.Span{Start: key.Start, End: value.End}, key, value))
	}
	return object
}

// IsUntypedMap reports whether what Invoke made is a map, with no type written on it.
func IsUntypedMap(n *model.Node) bool { return n.Kind == model.Object && n.WrittenType() == nil }

// Pairs makes a map of values that each are a map of one entry.
func (b Build) Pairs(span source.Span, pairs []*model.Node) *model.Node {
	object := b.New(model.Object, span, "")
	for _, pair := range pairs {
		switch pair.Kind {
		case model.Object:
			object.Items = append(object.Items, pair.DetachItems()...)
		case model.Spread:
			object.Items = append(object.Items, pair)
		default:
			object.Items = append(object.Items, b.Spread(pair.Span, pair))
		}
	}
	return object
}
