package flow

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
)

type readersKey struct {
	file *model.File
	word string
}

// readElsewhere follows a global or a field to the places that name it through a module or an instance.
func (t *pursuit) readElsewhere(assign *model.Node, path *Path) {
	b := assign.Binding
	readers, sure := t.Readers(b)
	for _, reader := range readers {
		if !reader.Has(model.Target) {
			t.forward(reader, path, nil)
		}
	}
	if !sure {
		t.use(Escaped, assign, path)
	}
	if b.IsField() && !assign.X.Is(model.Func) {
		t.withInstances(b, path)
	}
}

// withInstances reports a field as escaped where a whole instance of its plain data class is, as in vars(args).
func (t *pursuit) withInstances(field *model.Binding, path *Path) {
	class := field.Scope
	if class.Constructor == nil || slices.ContainsFunc(class.Node.Items, func(base *model.Node) bool { return strings.HasSuffix(base.Text, "Resource") }) {
		return
	}
	key := pursuitKey{node: class.Node, path: path}
	if t.seen[key] {
		return
	}
	t.seen[key] = true
	for _, call := range t.callersOf(class.Constructor).calls {
		t.forward(call, &Path{Key: field.Name, Holder: class.Node, Rest: path}, nil)
	}
}

// Readers returns the expressions that name a global or a field through a module or an instance.
// sure is false if others may, through a value that is not known.
func (p *Program) Readers(b *model.Binding) (readers []*model.Node, sure bool) {
	word := strings.TrimPrefix(b.Name, model.Export)
	word = word[strings.IndexByte(word, '.')+1:] // a Go method is "Type.Method"
	if b.IsGlobal() && b.File.Language == model.Python && isEntryPoint(b.File) {
		return nil, true
	}
	if word == "default" && b.IsGlobal() {
		return p.defaultImports(b), true
	}
	files, sure := p.Mentioning(b.File, word)
	for _, file := range files {
		resolved := p.resolve(file, word)
		for _, field := range p.related(b, resolved) {
			readers = append(readers, resolved[field]...)
		}
		if b.IsField() && len(resolved[nil]) > 0 && p.Tree.ProjectOf(file.Path) == p.Tree.ProjectOf(b.File.Path) {
			sure = false
		}
	}
	return readers, sure
}

// related returns b, and the fields among resolved that it overrides or is overridden by.
func (p *Program) related(b *model.Binding, resolved map[*model.Binding][]*model.Node) []*model.Binding {
	bindings := []*model.Binding{b}
	if b.IsField() {
		for _, class := range p.lineage(b.Scope)[1:] {
			if field := class.Bindings[b.Name]; resolved[field] != nil && field != nil {
				bindings = append(bindings, field)
			}
		}
	}
	return bindings
}

// resolve sorts a file's mentions of a word by the binding that each means. The key nil holds
// those on a value that is not known.
func (p *Program) resolve(file *model.File, word string) map[*model.Binding][]*model.Node {
	key := readersKey{file, word}
	if known := p.readers[key]; known != nil {
		return known
	}
	resolved := map[*model.Binding][]*model.Node{}
	p.readers[key] = resolved
	for _, n := range p.named(file, word) {
		for _, b := range p.meanings(n) {
			if !slices.Contains(resolved[b][max(0, len(resolved[b])-1):], n) {
				resolved[b] = append(resolved[b], n)
			}
		}
	}
	return resolved
}

func (p *Program) meanings(n *model.Node) []*model.Binding {
	if n.Kind == model.Name {
		if b := p.elsewhere(n); b != nil {
			return []*model.Binding{b}
		}
		return nil
	}
	var bindings []*model.Binding
	for _, base := range p.Sources(n.X) {
		switch class := p.instanceOf(base); {
		case base.Absent:
		case base.cut:
			bindings = append(bindings, nil)
		case base.Kind == model.Import:
			if b, rest, _ := p.imported(base.Node, appended(base.Rest, n.Text)); b != nil && rest == nil {
				bindings = append(bindings, b)
			}
		case base.IsA(model.Object) && p.method(base.Node, Field(n.Text, nil)) != nil:
			bindings = append(bindings, p.method(base.Node, Field(n.Text, nil)))
		case class != nil && p.fields(class, n.Text) != nil:
			bindings = append(bindings, p.fields(class, n.Text)...)
		case base.IsA(model.Self), base.Kind == model.Param:
			bindings = append(bindings, nil)
		}
	}
	return bindings
}

func appended(path *Path, key string) *Path {
	if path == nil {
		return Field(key, nil)
	}
	return &Path{Key: path.Key, Any: path.Any, Rest: appended(path.Rest, key)}
}

// instanceOf returns the project's class that a value is, or is an instance of.
func (p *Program) instanceOf(value Source) *model.Scope {
	switch {
	case value.IsA(model.Class, model.Self):
		return value.Scope
	case value.IsA(model.Call):
		return p.callee(value.Node).class
	case value.IsA(model.Object):
		return p.classOf(value.X)
	case value.IsA(model.Param) && value.Parent.Is(model.Assign):
		for _, annotation := range value.Parent.Binding.Types {
			for _, declared := range p.TypesAt(annotation, nil) {
				if class := p.classOf(declared); class != nil {
					return class
				}
			}
		}
	}
	return nil
}

// defaultImports finds the users of a default export, which need not spell any of its words.
func (p *Program) defaultImports(b *model.Binding) []*model.Node {
	var readers []*model.Node
	for _, word := range project.ModuleWords(b.File.Path) {
		files, _ := p.Mentioning(b.File, word)
		for _, file := range files {
			for _, n := range p.named(file, "") {
				if location := p.locate(n); location == "" || p.modulePath(location) != b.File.Path {
					continue
				}
				if n.Parent.Is(model.Member) && n.Parent.Text == "default" {
					n = n.Parent
				}
				readers = append(readers, n)
			}
		}
	}
	return readers
}
