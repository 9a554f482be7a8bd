package catalog

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// pythonModules lists the folders of a generated Python package that hold types.
func pythonModules(sdk fs.FS, dir string) []string {
	paths := []string{dir}
	entries, _ := fs.ReadDir(sdk, cmp.Or(dir, ".")) // an unreadable folder has no types to offer
	for _, entry := range entries {
		if name := entry.Name(); entry.IsDir() && name != "__pycache__" && (dir != "" || name != "config") {
			paths = append(paths, pythonModules(sdk, path.Join(dir, name))...)
		}
	}
	return paths
}

// holdsTypes reports whether a file of a generated package declares inputs, enums, a resource or a function.
func holdsTypes(name string) bool {
	isSupport := slices.Contains([]string{"outputs.py", "__init__.py", "_utilities.py", "_tables.py"}, name)
	return strings.HasSuffix(name, ".py") && !isSupport
}

// readPythonModule reads one folder of a generated Python SDK as text.
func readPythonModule(sdk fs.FS, provider, dir string) ([]*Type, error) {
	entries, err := fs.ReadDir(sdk, cmp.Or(dir, "."))
	if err != nil {
		return nil, err
	}
	var types []*Type
	for _, entry := range entries {
		name := entry.Name()
		if !holdsTypes(name) {
			continue
		}
		text, err := fs.ReadFile(sdk, path.Join(dir, name))
		if err != nil {
			return nil, err
		}
		file := scanPython(string(text), shapeReader{provider, dir})
		switch name {
		case "_inputs.py":
			types = append(types, file.nestedTypes()...)
		case "_enums.py":
			types = append(types, file.enums()...)
		default:
			types = append(types, file.resourceOrFunction()...)
		}
	}
	return types, nil
}

func (f *pythonFile) nestedTypes() []*Type {
	var types []*Type
	hasDict := map[string]bool{}
	for _, class := range f.blocks {
		hasDict[class.name] = class.typedDict
	}
	for _, class := range f.blocks {
		if class.inputType {
			types = append(types, &Type{
				Kind: Nested, Name: strings.TrimSuffix(class.name, "Args"), Python: class.name,
				HasDict: hasDict[class.name+"Dict"], Inputs: class.inputs(),
			})
		}
	}
	// A function's plain class and its Args twin have one shape; the twin stands for both.
	twins := map[string]int{}
	for _, t := range types {
		twins[t.Name]++
	}
	return slices.DeleteFunc(types, func(t *Type) bool { return twins[t.Name] > 1 && t.Name == t.Python })
}

func (f *pythonFile) enums() []*Type {
	var types []*Type
	for _, class := range f.blocks {
		types = append(types, &Type{Kind: Enum, Name: class.name, Python: class.name, Inputs: class.members})
	}
	return types
}

func (f *pythonFile) resourceOrFunction() []*Type {
	var args, result *pythonBlock
	for _, block := range f.blocks {
		switch {
		case block.inputType && args == nil:
			args = block
		case block.outputType:
			result = block
		case block.token != "" && block.function:
			t := block.callable(Function, block.token[strings.LastIndexByte(block.token, ':')+1:])
			t.Python, t.Inputs = block.name, block.parameters()
			if result != nil {
				t.Outputs = result.getters
			}
			return []*Type{t}
		case block.token != "" && args != nil && block.hasInternalInit:
			t := block.callable(Resource, block.name)
			t.Python, t.Inputs, t.Outputs = args.name, args.inputs(), block.getters
			return []*Type{t}
		}
	}
	return nil // written by hand, such as Helm's Chart
}

func (b *pythonBlock) callable(kind Kind, name string) *Type {
	return &Type{Kind: kind, Name: name, Token: b.token, Aliases: b.aliases, Deprecated: b.deprecation != "", Message: b.deprecation}
}

// inputs joins an input class's getters with what its constructor says of them.
func (b *pythonBlock) inputs() []*Property {
	for _, p := range b.getters {
		if declared := named(b.declared, p.Python); declared != nil {
			p.Required, p.HasDefault, p.Constant = declared.Required, declared.HasDefault, declared.Constant
			p.Deprecated, p.Message = p.Deprecated || declared.Deprecated, cmp.Or(p.Message, declared.Message)
		}
	}
	return b.getters
}

// parameters returns a function's inputs in the order that Python takes them by position.
func (b *pythonBlock) parameters() []*Property {
	var inputs []*Property
	for _, p := range b.declared {
		if wire, ok := b.wireNames[p.Python]; ok {
			p.Name = wire
			inputs = append(inputs, p)
		}
	}
	return inputs
}
