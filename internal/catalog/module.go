package catalog

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/memo"
)

// Module is one module of a provider. It is stored as text, a line a type, and a line is decoded
// only when asked for:
//
//	kind+name TAB python,token,flags,aliases,successor,message TAB property TAB property ...
//
// A property is name,python,shape,flags,constant,successor,message. Defaults are left empty.
type Module struct {
	Provider *Provider
	// Path is the Python spelling, with slashes: "", "s3", "lambda_", "apps/v1".
	Path string

	pages []page // there is at least one page
	types memo.Map[typeName, *Type]
}

// typeName names a type within its module.
type typeName struct {
	kind Kind
	name string
}

// The letters of a type's or a property's flags.
const (
	flagHasDict    = "t"
	flagDeprecated = "d"
	flagOutput     = "o"
	flagRequired   = "r"
	flagHasDefault = "="
	flagPlain      = "p"
	// flagDefault says that the record's constant field is the property's default, and not a constant.
	flagDefault = "v"
)

// typeKey is the first field of a type's line.
func typeKey(kind Kind, name string) string { return string(kind) + name }

func splitTypeKey(key string) (kind Kind, name string) { return Kind(key[0]), key[1:] }

// Find returns a type by its exact name, or nil. A nil module has no types.
func (m *Module) Find(kind Kind, name string) *Type {
	if m == nil {
		return nil
	}
	t := m.own(kind, name)
	if t == nil {
		return m.formerly(kind, name)
	}
	return t
}

// own returns a type that the provider's own release has, or nil.
func (m *Module) own(kind Kind, name string) *Type {
	return m.types.Get(typeName{kind, name}, func() *Type {
		for _, l := range slices.Backward(linesLike(m.pages, kind, name)) {
			fields, isInRelease := m.Provider.choose(l.fields)
			if l.name == name && isInRelease {
				return m.withLaterNames(decodeType(m, kind, l.name, fields))
			}
		}
		return nil
	})
}

// FindFolded is Find for a name in any language's spelling.
func (m *Module) FindFolded(kind Kind, name string) *Type {
	if m == nil {
		return nil
	}
	exact := m.Find(kind, name)
	if exact != nil {
		return exact
	}
	var found *Type
	for _, l := range linesLike(m.pages, kind, name) {
		// Where two names fold alike, the choice must not depend on their order.
		t := m.own(kind, l.name)
		if t != nil && (found == nil || t.Name > found.Name) {
			found = t
		}
	}
	return found
}

// Names returns the sorted names of one kind.
func (m *Module) Names(kind Kind) []string {
	var names []string
	for _, l := range linesOfKind(m.pages, kind) {
		_, isInRelease := m.Provider.choose(l.fields)
		if isInRelease {
			names = append(names, l.name)
		}
	}
	return lists.SortedDistinct(names)
}

// Aliased returns the resources that have aliases, sorted by name. It decodes no others.
func (m *Module) Aliased() []*Type {
	var names []string
	for _, l := range linesOfKind(m.pages, Resource) {
		fields, _ := m.Provider.choose(l.fields)
		head, _, _ := strings.Cut(fields, "\t")
		if len(decodeType(m, Resource, l.name, head).Aliases) > 0 {
			names = append(names, l.name)
		}
	}
	return lists.Map(lists.SortedDistinct(names), func(name string) *Type { return m.Find(Resource, name) })
}

func decodeType(m *Module, kind Kind, name, line string) *Type {
	records := strings.Split(line, "\t")
	var python, token, flags, aliases, successor, message string
	scanFields(records[0], &python, &token, &flags, &aliases, &successor, &message)
	t := &Type{
		Module:     m,
		Kind:       kind,
		Name:       name,
		Python:     cmp.Or(python, usualPython(kind, name)),
		Token:      token,
		HasDict:    strings.Contains(flags, flagHasDict),
		Deprecated: strings.Contains(flags, flagDeprecated),
		Aliases:    strings.Fields(aliases),
		Message:    message,
		recommends: successor,
	}
	properties := make([]Property, len(records)-1)
	for i, record := range records[1:] {
		p := &properties[i]
		isOutput := p.decode(record)
		switch {
		case !isOutput:
			t.Inputs = append(t.Inputs, p)
		case kind != Resource || p.Name != "id": // skip id: every resource has one, and only some releases list it
			t.Outputs = append(t.Outputs, p)
		}
	}
	return t
}

func (p *Property) decode(record string) (isOutput bool) {
	var name, python, shape, flags, constant, successor, message string
	scanFields(record, &name, &python, &shape, &flags, &constant, &successor, &message)
	if python == "" {
		python = Snake(name)
	}
	var defaultValue string
	if strings.Contains(flags, flagDefault) {
		defaultValue, constant = constant, ""
	}
	*p = Property{
		Default:    defaultValue,
		Name:       name,
		Python:     python,
		Shape:      cmp.Or(Shape(shape), String),
		Required:   strings.Contains(flags, flagRequired),
		HasDefault: strings.Contains(flags, flagHasDefault),
		Deprecated: strings.Contains(flags, flagDeprecated),
		IsPlain:    strings.Contains(flags, flagPlain),
		Numbers:    numbersIn(flags),
		Constant:   constant,
		Message:    message,
		recommends: successor,
	}
	return strings.Contains(flags, flagOutput)
}

func numbersIn(flags string) Numbers {
	return lists.Find([]Numbers{Integers, Floats}, func(numbers Numbers) bool { return strings.IndexByte(flags, byte(numbers)) >= 0 })
}

// scanFields splits a record at commas. The last field takes the rest of the record, and missing trailing fields are empty.
func scanFields(record string, fields ...*string) {
	last := len(fields) - 1
	for _, field := range fields[:last] {
		*field, record, _ = strings.Cut(record, ",")
	}
	*fields[last] = record
}

// encodeModule writes types in the stored form, with or without the provider's prose.
func encodeModule(types []*Type, prose bool) string {
	lines := lists.Map(types, encoder{prose}.line)
	slices.Sort(lines)
	return strings.Join(lines, "")
}

type encoder struct{ prose bool }

func (e encoder) line(t *Type) string {
	python := unless(t.Python, usualPython(t.Kind, t.Name))
	flags := flag(t.HasDict, flagHasDict) + flag(t.Deprecated, flagDeprecated)
	head := record(python, t.Token, flags, strings.Join(t.Aliases, " "), recommended(t.Message), e.message(t.Message))
	inputs := lists.Map(t.Inputs, func(p *Property) string { return e.property(p, "") })
	outputs := lists.Map(t.Outputs, func(p *Property) string { return e.property(p, flagOutput) })
	return strings.Join(slices.Concat([]string{typeKey(t.Kind, t.Name), head}, inputs, outputs), "\t") + "\n"
}

func (e encoder) property(p *Property, flags string) string {
	flags += flag(p.Required, flagRequired) + flag(p.HasDefault, flagHasDefault) + flag(p.Deprecated, flagDeprecated)
	flags += flag(p.IsPlain, flagPlain) + flag(p.Numbers != 0, string(p.Numbers))
	flags += flag(p.Constant == "" && p.Default != "", flagDefault)
	python := unless(p.Python, Snake(p.Name))
	shape := unless(string(p.Shape), string(String))
	return record(p.Name, python, shape, flags, cmp.Or(p.Constant, p.Default), recommended(p.Message), e.message(p.Message))
}

func (e encoder) message(text string) string {
	if !e.prose {
		return ""
	}
	return plainText(text)
}

// storable returns a value unchanged if it can be stored in a record and written in code without escapes, and otherwise "".
func storable(value string) string {
	if strings.ContainsAny(value, ",\t\n\\'\"$") {
		return ""
	}
	return value
}

var separators = strings.NewReplacer(",", " ", "\t", " ", "\n", " ")

// record joins fields with commas. The last field is a message, which is already on one line and may contain commas.
func record(fields ...string) string {
	for i := range len(fields) - 1 {
		fields[i] = separators.Replace(fields[i])
	}
	return strings.TrimRight(strings.Join(fields, ","), ",")
}

func flag(set bool, letter string) string {
	if set {
		return letter
	}
	return ""
}

// unless returns "" for a value that equals the usual one, which decoding assumes, and otherwise the value.
func unless(value, usual string) string {
	if value == usual {
		return ""
	}
	return value
}

func usualPython(kind Kind, name string) string {
	switch kind {
	case Function:
		return Snake(name)
	case Enum, Result:
		return name
	}
	return name + "Args"
}
