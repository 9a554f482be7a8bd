package flow

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// classOf returns the project's class that a name or an annotation stands for, or nil.
func (p *Program) classOf(n *model.Node) *model.Scope {
	if n.Is(model.Class) {
		return n.Scope
	}
	if !n.Is(model.Name, model.Member) {
		return nil
	}
	class, known := p.classes[n]
	if !known {
		p.classes[n] = nil
		for _, source := range p.Sources(n) {
			if source.IsA(model.Class) {
				class = source.Scope
			}
		}
		p.classes[n] = class
	}
	return class
}

// lineage returns a class and the project's classes that it extends, nearest first.
func (p *Program) lineage(class *model.Scope) []*model.Scope {
	classes := []*model.Scope{class}
	for i := 0; i < len(classes); i++ {
		for _, base := range classes[i].Node.Items {
			if parent := p.classOf(base); parent != nil && !slices.Contains(classes, parent) {
				classes = append(classes, parent)
			}
		}
	}
	return classes
}

func (p *Program) fields(class *model.Scope, name string) []*model.Binding {
	var fields []*model.Binding
	for _, c := range p.lineage(class) {
		if field := c.Bindings[name]; field != nil {
			fields = append(fields, field)
		}
	}
	return fields
}

func sortedFields(class *model.Scope) []*model.Binding {
	return slices.SortedFunc(maps.Values(class.Bindings), func(a, b *model.Binding) int { return cmp.Compare(a.At.Start, b.At.Start) })
}

func (p *Program) isEnum(class *model.Scope) bool {
	return slices.ContainsFunc(class.Node.Items, func(base *model.Node) bool { return strings.HasSuffix(base.Text, "Enum") })
}

// constructors returns the functions that take a class's arguments: its own or the inherited one,
// or, for dataclasses, one for each class that adds fields.
func (p *Program) constructors(class *model.Scope) []*model.Scope {
	var functions []*model.Scope
	for _, c := range p.lineage(class) {
		if c.Constructor != nil && (functions == nil || c.Constructor.Node.Has(model.Implicit)) {
			if functions = append(functions, c.Constructor); !c.Constructor.Node.Has(model.Implicit) {
				break
			}
		}
	}
	return functions
}

// fieldOf returns the field that an entry of a struct literal or an object initializer sets, or nil.
func (p *Program) fieldOf(entry *model.Node) *model.Binding {
	if entry.Kind == model.Entry && entry.Parent.Is(model.Object) && entry.File.Language.IsCompiled() {
		if class := p.classOf(entry.Parent.X); class != nil {
			return class.Bindings[entry.Text]
		}
	}
	return nil
}

func (p *Program) visitField(visitor Visitor, entry *model.Node, path *Path) {
	if visitor.Binding != nil && p.fieldOf(entry) != nil {
		visitor.Binding(p.fieldOf(entry), path)
	}
}

// initializers returns the entries that set a field.
func (p *Program) initializers(field *model.Binding) (entries []*model.Node) {
	if !field.IsField() || !field.File.Language.IsCompiled() {
		return nil
	}
	files, _ := p.Mentioning(field.File, field.Name)
	for _, file := range files {
		for entry := range file.All(model.Entry) {
			if entry.Text == field.Name && p.fieldOf(entry) == field {
				entries = append(entries, entry)
			}
		}
	}
	return entries
}

// method returns the method that a path names on a literal of one of the project's own Go types.
func (p *Program) method(literal *model.Node, path *Path) *model.Binding {
	if literal.File.Language != model.Go || path.Any {
		return nil
	}
	class := p.classOf(literal.X)
	if class == nil || class.Bindings[path.Key] != nil {
		return nil
	}
	return p.inPackage(filepath.Dir(class.Node.File.Path), class.Node.Text+"."+path.Key)
}

// transparentTypes hold one value of their argument's type.
var transparentTypes = []string{"Optional", "Union", "Input", "InputType", "Output", "Final", "ClassVar", "NotRequired", "Required",
	"Readonly", "Partial", "Promise", "Awaitable", "Nullable"}

// TypesAt returns the annotations of what lies at a path within a value of the given type.
// It looks through aliases, unions and wrappers such as Optional.
func (p *Program) TypesAt(annotation *model.Node, path *Path) []*model.Node {
	var types []*model.Node
	steps := 0
	var descend func(*model.Node, *Path)
	descend = func(n *model.Node, path *Path) {
		if steps++; n == nil || steps > 500 {
			return
		}
		switch {
		case n.Kind == model.Choice, n.Kind == model.Generic && n.X != nil && slices.Contains(transparentTypes, n.X.Text):
			for _, item := range n.Items {
				descend(item, path)
			}
		case n.Is(model.Name, model.Member) && p.aliasOf(n) != nil:
			descend(p.aliasOf(n), path)
		case path == nil:
			types = append(types, n)
		case n.Kind == model.Generic && len(n.Items) > 0:
			element := n.Items[len(n.Items)-1]
			if element.Text == "..." {
				element = n.Items[0]
			}
			descend(element, path.Rest)
		case p.classOf(n) != nil:
			for _, field := range p.fields(p.classOf(n), path.Key) {
				for _, declared := range field.Types {
					descend(declared, path.Rest)
				}
			}
		}
	}
	descend(annotation, path)
	return types
}

func (p *Program) aliasOf(n *model.Node) *model.Node {
	if sources := p.Sources(n); len(sources) > 0 && sources[0].IsA(model.Generic) {
		if parent := sources[0].Parent; parent.Is(model.Choice) {
			return parent
		}
		return sources[0].Node
	}
	return nil
}
