package catalog

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

type schemaPackage struct {
	Name, Version string
	Meta          struct{ ModuleFormat string }
	Provider      schemaObject
	Resources     map[string]schemaObject
	Functions     map[string]schemaObject
	Types         map[string]schemaObject
}

type schemaObject struct {
	DeprecationMessage       string
	IsOverlay                bool
	Properties               map[string]schemaProperty
	InputProperties          map[string]schemaProperty
	Required, RequiredInputs []string
	Inputs, Outputs          *schemaObject
	Aliases                  []struct{ Type string }
	Enum                     []struct {
		Name  string
		Value any
	}
}

type schemaProperty struct {
	Type                        string
	Ref                         string `json:"$ref"`
	Items, AdditionalProperties *schemaProperty
	OneOf                       []schemaProperty
	DeprecationMessage          string
	Const, Default, DefaultInfo any
}

// FromSchema reads the output of `pulumi package get-schema`.
func FromSchema(text string) (*Provider, error) {
	var s schemaPackage
	if err := json.Unmarshal([]byte(text), &s); err != nil {
		return nil, fmt.Errorf("not a Pulumi package schema: %w", err)
	}
	if s.Name == "" || len(s.Resources)+len(s.Functions) == 0 {
		return nil, errors.New("not a Pulumi package schema: it needs a name, and resources or functions")
	}
	modules := map[string][]*Type{"": {{Kind: Resource, Name: "Provider", Python: "ProviderArgs", Inputs: s.properties(s.Provider.InputProperties, nil)}}}
	for kind, objects := range map[Kind]map[string]schemaObject{Resource: s.Resources, Function: s.Functions, Nested: s.Types} {
		for token, object := range objects {
			if module, name := s.split(token); !object.IsOverlay && !strings.Contains(name, "/") {
				modules[module] = append(modules[module], s.convert(kind, token, name, object))
			}
		}
	}
	p := newProvider(s.Name, version.Of(s.Version), slices.Collect(maps.Keys(modules)), func(path string) string {
		return encodeModule(modules[path], true)
	})
	p.Local = true
	return p, nil
}

func (s *schemaPackage) convert(kind Kind, token, name string, o schemaObject) *Type {
	t := &Type{Kind: kind, Name: name, Token: token, Deprecated: o.DeprecationMessage != "", Message: o.DeprecationMessage}
	switch {
	case kind == Resource:
		t.Inputs, t.Outputs = s.properties(o.InputProperties, o.RequiredInputs), s.properties(o.Properties, o.Required)
		for _, alias := range o.Aliases {
			t.Aliases = append(t.Aliases, alias.Type)
		}
	case kind == Function:
		in, out := cmp.Or(o.Inputs, &schemaObject{}), cmp.Or(o.Outputs, &schemaObject{})
		t.Inputs, t.Outputs = s.properties(in.Properties, in.Required), s.properties(out.Properties, out.Required)
	case o.Enum != nil:
		t.Kind = Enum
		for _, member := range o.Enum {
			value := fmt.Sprint(member.Value)
			t.Inputs = append(t.Inputs, &Property{Name: cmp.Or(member.Name, value), Shape: String, Constant: value})
		}
	default:
		t.Name, t.HasDict, t.Inputs = Title(name), true, s.properties(o.Properties, o.Required)
	}
	t.Python = usualPython(t.Kind, t.Name)
	return t
}

var pythonKeywords = strings.Fields(`and as assert async await break class continue def del elif else except exec finally
	for from global if import in is lambda nonlocal not or pass print raise return try while with yield`)

func pythonName(wire string) string {
	name := strings.NewReplacer("$", "_", "-", "_").Replace(Snake(wire))
	return name + flag(slices.Contains(pythonKeywords, name), "_")
}

func (s *schemaPackage) properties(declared map[string]schemaProperty, required []string) []*Property {
	var properties []*Property
	for _, name := range slices.Sorted(maps.Keys(declared)) {
		d := declared[name]
		constant, _ := d.Const.(string)
		properties = append(properties, &Property{
			Name: name, Python: pythonName(name), Shape: s.shape(&d), Required: slices.Contains(required, name), Constant: constant,
			HasDefault: d.Default != nil || d.DefaultInfo != nil, Deprecated: d.DeprecationMessage != "", Message: d.DeprecationMessage,
		})
	}
	return properties
}

var schemaScalars = map[string]Shape{"string": String, "integer": Number, "number": Number, "boolean": Bool}

func (s *schemaPackage) shape(p *schemaProperty) Shape {
	switch {
	case p == nil:
		return String
	case p.OneOf != nil:
		var members []Shape
		for _, member := range p.OneOf {
			members = append(members, s.shape(&member))
		}
		return union(members)
	case p.Ref != "":
		_, escaped, ok := strings.Cut(p.Ref, "#/types/")
		token, err := url.PathUnescape(escaped)
		if !ok || err != nil {
			return Any
		}
		module, name := s.split(token)
		return Shape(between(token, "", ":") + ":" + module + "/" + Title(name))
	case p.Type == "array":
		return "[]" + s.shape(p.Items)
	case p.Type == "object":
		return "{}" + s.shape(p.AdditionalProperties)
	}
	return cmp.Or(schemaScalars[p.Type], Any)
}

func (s *schemaPackage) split(token string) (module, name string) {
	module, name = between(token, ":", ":"), token[strings.LastIndexByte(token, ':')+1:]
	if slash := strings.LastIndexByte(module, '/'); slash >= 0 && (strings.Contains(s.Meta.ModuleFormat, "/") || Fold(module[slash+1:]) == Fold(name)) {
		module = module[:slash]
	}
	return TokenModule(module), name
}

// TokenModule spells a token's module as SDKs do: "index" is the root, "rbac.authorization.k8s.io/v1" is "rbac/v1".
func TokenModule(module string) string {
	if module == "index" {
		return ""
	}
	group, rest, nested := strings.Cut(module, "/")
	if nested {
		return between(group, "", ".") + "/" + rest
	}
	return module
}

// Title puts a name's first letter in upper case.
func Title(name string) string {
	if name == "" {
		return ""
	}
	return strings.ToUpper(name[:1]) + name[1:]
}
