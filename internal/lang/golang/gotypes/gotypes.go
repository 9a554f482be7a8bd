// Package gotypes knows which Go type an SDK gives a scalar property, and the text that converts a value of one to another.
package gotypes

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
)

// Form says how a value holds its scalar.
type Form int

// The forms.
const (
	Plain   Form = iota // string
	Wrapped             // pulumi.String
	Input               // pulumi.StringInput
	Output              // pulumi.StringOutput
)

// Type is a Go type. The zero value is one that is not known.
type Type struct {
	// Scalar is as the core SDK spells it: String, Int, Float64 or Bool. It is Object for an SDK's own type.
	Scalar    string
	Form      Form
	IsPointer bool
	// IsFormer says that the value has this type only in code that was written for the old SDK.
	IsFormer bool
}

// Object stands for the types that are no scalar.
const Object = "object"

var (
	scalars = map[catalog.Shape]string{catalog.String: "String", catalog.Bool: "Bool"}
	numbers = map[catalog.Numbers]string{catalog.Integers: "Int", catalog.Floats: "Float64"}
	plains  = map[string]string{"string": "String", "bool": "Bool", "int": "Int", "float64": "Float64"}
)

// ScalarOf returns that of a property, within any lists and maps. It is "" where the catalog does not tell.
func ScalarOf(p *catalog.Property) string {
	inner := p.Shape.Innermost()
	if inner == catalog.Number {
		return numbers[p.Numbers]
	}
	if !inner.IsUnion() && strings.Contains(string(inner), ":") {
		return Object
	}
	return scalars[inner]
}

// Of returns the type that a property has in a form. A list or a map has none that matters here.
func Of(p *catalog.Property, form Form) Type {
	if p.Shape != p.Shape.Innermost() {
		return Type{}
	}
	if p.IsPlain && form == Input {
		form = Plain
	}
	return Type{Scalar: ScalarOf(p), Form: form, IsPointer: !p.Required}
}

// Named reads the name of a type, or of the core SDK's function that makes one: StringPtrOutput, IntRef, float64.
func Named(name string) Type {
	if plains[name] != "" {
		return Type{Scalar: plains[name]}
	}
	t := Type{Form: Wrapped}
	for suffix, form := range map[string]Form{"Input": Input, "Output": Output, "Ref": Plain} {
		stem, hasSuffix := strings.CutSuffix(name, suffix)
		if hasSuffix {
			name, t.Form, t.IsPointer = stem, form, form == Plain
			break
		}
	}
	stem, isPointer := strings.CutSuffix(strings.TrimSuffix(name, "FromPtr"), "Ptr")
	t.IsPointer = t.IsPointer || isPointer
	switch {
	case plains[strings.ToLower(stem)] != "":
		t.Scalar = stem
	case stem == "ID":
		t.Scalar = "String"
	case t.Form == Input || t.Form == Output || isPointer:
		t.Scalar = Object
	default:
		return Type{}
	}
	return t
}

// IsKnown is false of the zero Type.
func (t Type) IsKnown() bool { return t.Scalar != "" }

// IsNumber reports whether it holds either kind.
func (t Type) IsNumber() bool { return t.Scalar == "Int" || t.Scalar == "Float64" }

// PlainName returns the language's own name for its scalar.
func (t Type) PlainName() string { return strings.ToLower(t.Scalar) }

// Fits reports whether a value of the type can stand in a slot. An input that is never nil fits an optional one too.
func (t Type) Fits(slot Type) bool {
	if slot.Form == Plain {
		return t.Scalar == slot.Scalar && t.IsPointer == slot.IsPointer
	}
	return t.Scalar == slot.Scalar && (slot.IsPointer || !t.IsPointer)
}

func (t Type) String() string {
	if t.Form == Plain {
		return map[bool]string{true: "*"}[t.IsPointer] + t.PlainName()
	}
	name := "pulumi." + t.Scalar
	if t.Scalar == Object {
		name = "..."
	}
	return name + map[bool]string{true: "Ptr"}[t.IsPointer] + map[Form]string{Input: "Input", Output: "Output"}[t.Form]
}

// ToOtherNumber returns what follows an Output of one kind of number to make it one of the other. core names the core SDK.
func ToOtherNumber(from, to Type, core string) string {
	return ".ApplyT(func(n " + from.PlainName() + ") " + to.PlainName() + " { return " + to.PlainName() + "(n) }).(" + core + "." + to.Scalar + "Output)"
}
