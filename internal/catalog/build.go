package catalog

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// Build makes the catalog of a wheel, an sdist or a schema. number, unless it is "", is its version.
func Build(file, number string) (*Archive, error) {
	content, err := readBounded(file, maxSourceSize)
	if err != nil {
		return nil, err
	}
	switch {
	case bytes.HasPrefix(content, []byte("PK")):
		return buildFromSDK(bundle{content, listZip}, number)
	case bytes.HasPrefix(content, []byte("\x1f\x8b")):
		return buildFromSDK(bundle{content, listTar}, number)
	}
	text, err := source.Decode(file, content)
	if err != nil || !strings.HasPrefix(strings.TrimSpace(text.Text), "{") {
		return nil, errors.New("it is not a wheel, an sdist, or a schema in JSON")
	}
	return buildFromSchema(text.Text, number)
}

func identify(name, number string) (ID, error) {
	v, parts := version.Parse(number)
	if parts == 0 {
		return ID{}, errors.New("it does not say which version it is; give that with --version")
	}
	return ID{name, v}, nil
}

func buildFromSchema(text, number string) (*Archive, error) {
	schema, err := parseSchema(text)
	if err != nil {
		return nil, err
	}
	id, err := identify(schema.Name, cmp.Or(number, schema.Version))
	if err != nil {
		return nil, err
	}
	return pack(id, fromSchema, schema.modules())
}

func buildFromSDK(b bundle, number string) (*Archive, error) {
	layout, err := surveySDK(b)
	if err != nil {
		return nil, err
	}
	id, err := identify(layout.provider(), cmp.Or(number, layout.number))
	if err != nil {
		return nil, err
	}
	modules, err := scanSDK(b, layout.root, id.Name)
	if err != nil {
		return nil, err
	}
	// Every generated SDK has a Provider, which the scanner finds only if it knows the layout.
	if !slices.ContainsFunc(modules[""], func(t *Type) bool { return t.Kind == Resource && t.Name == "Provider" }) {
		return nil, fmt.Errorf("its Python package is too old to read, or was not generated; %s", schemaAdvice(id.String()))
	}
	return pack(id, fromSDK, modules)
}

// schemaAdvice says how to add a release, written NAME@VERSION, without its Python SDK.
func schemaAdvice(release string) string {
	return fmt.Sprintf("add its schema with `pulumi package get-schema %s > schema.json` and `pulumi-migrate catalog add schema.json`", release)
}

// sdkLayout is where a bundle keeps its generated package, and what it says of itself.
type sdkLayout struct {
	root, number string
	// plugins holds the provider that each folder's pulumi-plugin.json names.
	plugins map[string]string
}

// surveySDK also has the whole bundle checked, before any time goes into scanning it.
func surveySDK(b bundle) (*sdkLayout, error) {
	layout := &sdkLayout{plugins: map[string]string{}}
	err := b.walk(func(file bundled) error {
		dir := path.Dir(file.path)
		name := path.Base(file.path)
		isMetadata := (name == "METADATA" || name == "PKG-INFO") && !strings.Contains(dir, "/")
		switch {
		case name == "_utilities.py" && (layout.root == "" || len(dir) < len(layout.root)):
			layout.root = dir
		case isMetadata:
			text, err := file.read()
			layout.number = between(text, "\nVersion:", "\n")
			return err
		case name == "pulumi-plugin.json":
			text, err := file.read()
			layout.plugins[dir] = pluginName(text)
			return err
		}
		return nil
	})
	if err == nil && layout.root == "" {
		err = errors.New("it holds no Python SDK of a Pulumi provider")
	}
	return layout, err
}

func pluginName(text string) string {
	var plugin struct {
		Name             string
		Parameterization struct{ Name string }
	}
	_ = json.Unmarshal([]byte(text), &plugin) // without a name, the package's has to do
	return cmp.Or(plugin.Parameterization.Name, plugin.Name)
}

// provider returns the name by which imports know the provider, or else the one that its plugin has.
func (l *sdkLayout) provider() string {
	pythonPackage := strings.ReplaceAll(path.Base(l.root), "_", "-")
	for _, prefix := range distributionPrefixes {
		name, ok := strings.CutPrefix(pythonPackage, prefix)
		if ok {
			return name
		}
	}
	return cmp.Or(l.plugins[l.root], pythonPackage)
}

// scanSDK returns the types below a bundle's root, by the path of their module.
func scanSDK(b bundle, root, provider string) (map[string][]*Type, error) {
	modules := map[string][]*Type{}
	err := b.walk(func(file bundled) error {
		relative, isInside := strings.CutPrefix(file.path, root+"/")
		dir, name := path.Split(relative)
		module := strings.TrimSuffix(dir, "/")
		if !isInside || !isModule(module) || isDated(module) {
			return nil
		}
		// A folder is a module even if it holds only other modules.
		_, isKnown := modules[module]
		if !isKnown {
			modules[module] = nil
		}
		if !holdsTypes(name) && name != resultsFile {
			return nil
		}
		text, err := file.read()
		modules[module] = append(modules[module], readPythonFile(name, text, shapeReader{provider})...)
		return err
	})
	for module, types := range modules {
		modules[module] = withoutMirrors(types)
	}
	return modules, err
}
