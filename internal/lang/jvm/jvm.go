// Package jvm lowers what Java and Kotlin share: imports, builder chains and collection factories.
package jvm

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// Build is a model.Build that knows the JVM's idioms.
type Build struct {
	*model.Build
	unbuilt map[*model.Node]bool
}

// NewBuild starts the model of a file.
func NewBuild(text *source.File, traits *model.Traits) Build {
	return Build{model.NewBuild(text, traits), map[*model.Node]bool{}}
}

// ImportName records the import of a dotted name as local, or of all below it if local is "*".
func (b Build) ImportName(statement, name source.Span, local string) {
	path := b.Slice(name)
	decl := model.ImportDecl{Statement: statement, Item: name, Value: b.New(model.Import, name, path), Aliased: local != ""}
	if dot := strings.LastIndexByte(path, '.'); local != "*" && dot > 0 {
		decl.Value.Text, decl.Value.End = path[:dot], name.Start+dot
		if decl.Value = b.Over(model.Member, name, path[dot+1:], decl.Value); local == "" {
			local = path[dot+1:]
		}
		decl.Binding = b.DeclareAs(local, name)
		decl.Binding.Private = true
	}
	b.Import(decl)
}

var (
	listMakers = strings.Fields("List.of Set.of Arrays.asList Collections.singletonList listOf mutableListOf arrayOf listOfNotNull emptyList")
	mapMakers  = strings.Fields("Map.ofEntries mapOf mutableMapOf hashMapOf linkedMapOf emptyMap")
)

// Invoke makes a call of plain values, pairs and keyword entries, or what the call stands for.
func (b Build) Invoke(span source.Span, callee *model.Node, brackets source.Span, arguments []*model.Node) *model.Node {
	name := callee.Text
	if callee.Kind == model.Member {
		name = callee.X.Text + "." + name
		if lowered := b.method(span, callee, arguments); lowered != nil {
			callee.Kind, callee.X = model.Other, nil
			return lowered
		}
	}
	switch {
	case slices.Contains(listMakers, name):
		return b.New(model.List, span, "", arguments...)
	case slices.Contains(mapMakers, name):
		return b.Pairs(span, arguments)
	case name == "Map.of", name == "Map.entry", name == "Collections.singletonMap":
		object := b.New(model.Object, span, "")
		for i := 0; i+1 < len(arguments); i += 2 {
			object.Items = append(object.Items, b.Entry(source.Span{Start: arguments[i].Start, End: arguments[i+1].End}, arguments[i], arguments[i+1]))
		}
		return object
	}
	for i, argument := range arguments {
		if argument.Kind != model.Entry {
			arguments[i] = b.Positional(argument)
		}
	}
	return b.Call(span, callee, brackets, arguments)
}

// Pairs makes a map of values that each are a map of one entry.
func (b Build) Pairs(span source.Span, pairs []*model.Node) *model.Node {
	object := b.New(model.Object, span, "")
	for _, pair := range pairs {
		switch pair.Kind {
		case model.Object:
			object.Items, pair.Items, pair.Kind = append(object.Items, pair.Items...), nil, model.Other
		case model.Spread:
			object.Items = append(object.Items, pair)
		default:
			object.Items = append(object.Items, b.Over(model.Spread, pair.Span, "", pair))
		}
	}
	return object
}

// Setter makes the entry that a builder's method sets. Several arguments are a list.
func (b Build) Setter(span, name source.Span, arguments []*model.Node) *model.Node {
	value := arguments[0]
	if len(arguments) > 1 || value.Kind == model.Spread {
		value = b.New(model.List, source.Span{Start: value.Start, End: arguments[len(arguments)-1].End}, "", arguments...).With(model.Builder)
	}
	return b.Entry(span, b.Key(name), value).With(model.Builder)
}

func (b Build) method(span source.Span, callee *model.Node, arguments []*model.Node) *model.Node {
	receiver := callee.X
	setter := func() *model.Node {
		dot := strings.LastIndexByte(b.Text[:callee.NameSpan().Start], '.')
		return b.Setter(source.Span{Start: dot, End: span.End}, callee.NameSpan(), arguments)
	}
	switch {
	case callee.Text == "orElse" && len(arguments) == 1:
		return b.Binary(span, "??", receiver, arguments[0])
	case callee.Text == "builder" && receiver.Is(model.Name, model.Member):
		object := b.Over(model.Object, span, "", receiver).With(model.Builder)
		for _, defaults := range arguments {
			object.Items = append(object.Items, b.Over(model.Spread, defaults.Span, "", defaults))
		}
		b.unbuilt[object] = true
		return object
	case b.unbuilt[receiver]:
		if receiver.End = span.End; len(arguments) > 0 {
			receiver.Items = append(receiver.Items, setter())
		}
		b.unbuilt[receiver] = callee.Text != "build"
		return receiver
	case !b.isBuilderVariable(receiver):
		return nil
	case len(arguments) > 0:
		b.Extend(b.New(model.Name, receiver.Span, receiver.Text), b.New(model.Object, span, "", setter().With(model.Partial)).With(model.Partial))
	}
	return receiver
}

func (b Build) isBuilderVariable(n *model.Node) bool {
	if n.Kind != model.Name {
		return false
	}
	binding := b.Lookup(n.Scope, n.Text, n.Start)
	return binding != nil && len(binding.Defs) > 0 && b.unbuilt[binding.Defs[0].X]
}
