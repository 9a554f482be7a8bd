package catalog

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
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
	Plain                       bool
	Const, Default, DefaultInfo any
}

func parseSchema(text string) (*schemaPackage, error) {
	var s schemaPackage
	err := json.Unmarshal([]byte(text), &s)
	if err != nil {
		return nil, fmt.Errorf("not a Pulumi package schema: %w", err)
	}
	if s.Name == "" || len(s.Resources)+len(s.Functions) == 0 {
		return nil, errors.New("not a Pulumi package schema: it needs a name, and resources or functions")
	}
	return &s, nil
}

// FromSchema reads the output of `pulumi package get-schema`.
func FromSchema(text string) (*Provider, error) {
	s, err := parseSchema(text)
	if err != nil {
		return nil, err
	}
	modules := s.modules()
	p := newProvider(s.Name, version.Of(s.Version), slices.Collect(maps.Keys(modules)), func(path string) string {
		return encodeModule(modules[path], true)
	})
	p.Local = true
	return p, nil
}

// modules returns the package's types by the path of their module.
func (s *schemaPackage) modules() map[string][]*Type {
	provider := &Type{Kind: Resource, Name: "Provider", Python: "ProviderArgs", Inputs: s.properties(s.Provider.InputProperties, nil)}
	modules := map[string][]*Type{"": {provider}}
	for kind, objects := range map[Kind]map[string]schemaObject{Resource: s.Resources, Function: s.Functions, Nested: s.Types} {
		for token, object := range objects {
			module, name := s.split(token)
			// An overlay is written by hand for each language, and a name with a slash is a resource's method.
			if !object.IsOverlay && !strings.Contains(name, "/") {
				modules[module] = append(modules[module], s.convert(kind, token, name, object))
			}
		}
	}
	return modules
}

func (s *schemaPackage) convert(kind Kind, token, name string, o schemaObject) *Type {
	t := &Type{Kind: kind, Name: name, Token: token, Deprecated: o.DeprecationMessage != "", Message: o.DeprecationMessage}
	switch {
	case kind == Resource:
		t.Inputs = s.properties(o.InputProperties, o.RequiredInputs)
		t.Outputs = s.properties(o.Properties, o.Required)
		t.Aliases = lists.Map(o.Aliases, func(alias struct{ Type string }) string { return alias.Type })
	case kind == Function:
		if o.Inputs != nil {
			t.Inputs = s.properties(o.Inputs.Properties, o.Inputs.Required)
		}
		if o.Outputs != nil {
			t.Outputs = s.properties(o.Outputs.Properties, o.Outputs.Required)
		}
	case o.Enum != nil:
		t.Kind = Enum
		for _, member := range o.Enum {
			value := fmt.Sprint(member.Value)
			t.Inputs = append(t.Inputs, &Property{Name: cmp.Or(member.Name, value), Shape: String, Constant: value})
		}
	default:
		t.Name = Title(name)
		t.HasDict = true
		t.Inputs = s.properties(o.Properties, o.Required)
	}
	t.Python = usualPython(t.Kind, t.Name)
	return t
}

var pythonKeywords = strings.Fields(`and as assert async await break class continue def del elif else except exec finally
	for from global if import in is lambda nonlocal not or pass print raise return try while with yield`)

func pythonName(wire string) string {
	name := strings.NewReplacer("$", "_", "-", "_").Replace(Snake(wire))
	if slices.Contains(pythonKeywords, name) {
		return name + "_"
	}
	return name
}

func (s *schemaPackage) properties(declared map[string]schemaProperty, required []string) []*Property {
	return lists.Map(slices.Sorted(maps.Keys(declared)), func(name string) *Property {
		d := declared[name]
		constant, _ := d.Const.(string)
		return &Property{
			Name:       name,
			Python:     pythonName(name),
			Shape:      s.shape(&d),
			Required:   slices.Contains(required, name),
			HasDefault: d.Default != nil || d.DefaultInfo != nil,
			Default:    d.fixedDefault(),
			Deprecated: d.DeprecationMessage != "",
			IsPlain:    d.Plain,
			Numbers:    d.numbers(),
			Constant:   constant,
			Message:    d.DeprecationMessage,
		}
	})
}

// fixedDefault returns a property's default as text, or "" if there is none or it may come from the environment.
func (p *schemaProperty) fixedDefault() string {
	if p.Default == nil || p.DefaultInfo != nil {
		return ""
	}
	number, isNumber := p.Default.(float64)
	if isNumber {
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	return storable(fmt.Sprint(p.Default))
}

var schemaScalars = map[string]Shape{"string": String, "integer": Number, "number": Number, "boolean": Bool}

// numbers returns whether a property's innermost type is an integer or a float, or 0 for neither. p may be nil.
func (p *schemaProperty) numbers() Numbers {
	if p == nil {
		return 0
	}
	own := map[string]Numbers{"integer": Integers, "number": Floats}[p.Type]
	return cmp.Or(own, p.Items.numbers(), p.AdditionalProperties.numbers())
}

func (s *schemaPackage) shape(p *schemaProperty) Shape {
	switch {
	case p == nil: // a map that names no type for its values
		return String
	case p.OneOf != nil:
		return union(lists.Map(p.OneOf, func(member schemaProperty) Shape { return s.shape(&member) }))
	case p.Ref != "":
		_, escaped, ok := strings.Cut(p.Ref, "#/types/")
		token, err := url.PathUnescape(escaped)
		if !ok || err != nil {
			return Any
		}
		module, name := s.split(token)
		provider, _, _ := strings.Cut(token, ":")
		return referenceTo(provider, module, Title(name))
	case p.Type == "array":
		return "[]" + s.shape(p.Items)
	case p.Type == "object":
		return "{}" + s.shape(p.AdditionalProperties)
	}
	return cmp.Or(schemaScalars[p.Type], Any)
}

// split reads a token such as "aws:s3/bucket:Bucket" or "kubernetes:apps/v1:Deployment".
func (s *schemaPackage) split(token string) (module, name string) {
	module = between(token, ":", ":")
	name = afterLast(token, ':')
	slash := strings.LastIndexByte(module, '/')
	// A bridged provider ends the module with the type's own file, which no SDK shows.
	endsInFile := strings.Contains(s.Meta.ModuleFormat, "/") || Fold(module[slash+1:]) == Fold(name)
	if slash >= 0 && endsInFile {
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
		shortGroup, _, _ := strings.Cut(group, ".")
		return shortGroup + "/" + rest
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

// LowerFirst returns a name, which must not be empty, with its first letter in lower case.
func LowerFirst(name string) string { return strings.ToLower(name[:1]) + name[1:] }
