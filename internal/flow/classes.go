package flow

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/library"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// ClassOf returns the program's own class that a name or an annotation stands for, or nil.
func (p *Program) ClassOf(n *model.Node) *model.Scope {
	if n.Is(model.Generic) {
		n = n.Head()
	}
	if !n.Is(model.Name, model.Member, model.Class) {
		return nil
	}
	class := lists.Find(p.sourcesAt(nearby, n), func(source Source) bool { return source.IsA(model.Class) })
	if class.Node == nil {
		return nil
	}
	return class.Scope
}

// lineage returns a class and the program's own classes that it extends, nearest first.
func (p *Program) lineage(class *model.Scope) []*model.Scope {
	classes, ok := ask(p, class.Node, askLineage, func() []*model.Scope {
		bases := func(c *model.Scope) []*model.Scope { return lists.MapNonZero(c.Node.Bases(), p.ClassOf) }
		return slices.Clip(lists.Closure([]*model.Scope{class}, bases))
	})
	if !ok {
		return []*model.Scope{class}
	}
	return classes
}

func (p *Program) fields(class *model.Scope, name string) []*model.Binding {
	return fieldsOf(p.lineage(class), name)
}

func fieldsOf(classes []*model.Scope, name string) []*model.Binding {
	return lists.MapNonZero(classes, func(c *model.Scope) *model.Binding { return c.Bindings[name] })
}

func baseName(base *model.Node) string {
	switch base.Kind {
	case model.Entry: // metaclass=..., total=False
		return cmp.Or(base.Value().HeadName(), base.Value().Text)
	case model.Generic:
		return base.HeadName()
	}
	return base.Text
}

func extends(class *model.Scope, role library.Role) bool {
	return slices.ContainsFunc(class.Node.Bases(), func(base *model.Node) bool { return namesOf(role, base)[baseName(base)] })
}

// Inherits reports whether a class, directly or through its ancestors, extends a library class with the given role.
func (p *Program) Inherits(class *model.Scope, role library.Role) bool {
	return slices.ContainsFunc(p.lineage(class), func(c *model.Scope) bool { return extends(c, role) })
}

// BaseConstructions returns the super calls by which a class, or an ancestor, runs the constructor of a library's base class.
func (p *Program) BaseConstructions(class *model.Scope) []*model.Node {
	return lists.Filter(lists.FlatMap(p.lineage(class), p.superCalls), func(call *model.Node) bool { return p.calleeAt(nearby, call).class == nil })
}

type superCallsKey struct{}

// superCalls returns the calls by which a class itself runs the constructor of its base class.
func (p *Program) superCalls(class *model.Scope) []*model.Node {
	file := class.Node.File
	return Noted(p, file, superCallsKey{}, func() map[*model.Scope][]*model.Node {
		calls := lists.Filter(slices.Collect(file.All(model.Call)), func(call *model.Node) bool { return call.Has(model.Super) })
		return lists.GroupBy(calls, func(call *model.Node) *model.Scope { return call.Scope.Class() })
	})[class]
}

func isInterface(class *model.Scope) bool {
	return class.Node.Has(model.Implicit) || extends(class, library.InterfaceBase)
}

// IsOwnInterface reports whether a declared type is an interface of the program. The model does not look into one of Go's.
func (p *Program) IsOwnInterface(d Declared) bool {
	class := p.ClassOf(d.Node)
	return d.Rest == nil && (d.Kind == model.Other || class != nil && isInterface(class))
}

// runsCodeOnStore reports whether assigning to a field of an instance calls the program's own code: a setter, a descriptor or a hook.
func (p *Program) runsCodeOnStore(class *model.Scope, name string) bool {
	hasHook := func(c *model.Scope) bool {
		return c != nil && slices.ContainsFunc(slices.Collect(maps.Keys(namesOf(library.StoreHook, c.Node))), func(hook string) bool { return p.fields(c, hook) != nil })
	}
	isSetter := func(def *model.Node) bool {
		value := def.Value()
		isInClassBody := def.Scope.Node.Is(model.Class)
		return isInClassBody && (value.Is(model.Func) || value.Is(model.Call) && hasHook(p.ClassOf(value.Callee())))
	}
	return hasHook(class) || slices.ContainsFunc(p.fields(class, name), func(field *model.Binding) bool { return slices.ContainsFunc(field.Defs, isSetter) })
}

func (p *Program) isEnum(class *model.Scope) bool {
	return p.Inherits(class, library.EnumBase)
}

// EnumMembers returns all the members of the enum that a field belongs to, or nil.
func (p *Program) EnumMembers(field *model.Binding) []*model.Binding {
	if !field.IsField() || !p.isEnum(field.Scope) {
		return nil
	}
	return enumMembers(field.Scope)
}

func enumMembers(class *model.Scope) []*model.Binding {
	members := slices.SortedFunc(maps.Values(class.Bindings), func(a, b *model.Binding) int { return cmp.Compare(a.At.Start, b.At.Start) })
	return slices.DeleteFunc(members, func(b *model.Binding) bool { return len(b.Defs) == 0 || b.Defs[0].Value().Kind == model.Func })
}

// unknownBase returns an unrecognised library class that a class extends, or nil. Such a base may use the instance in any way.
func (p *Program) unknownBase(class *model.Scope) *model.Node {
	bases := lists.FlatMap(p.lineage(class), func(c *model.Scope) []*model.Node { return c.Node.Bases() })
	return lists.Find(bases, func(base *model.Node) bool {
		name := baseName(base)
		isPlain := namesOf(library.PlainBase, base)[name] || namesOf(library.ModelBase, base)[name]
		isFlag := base.Is(model.Entry) && base.Value().Kind == model.Bool
		return !isPlain && !isFlag && p.ClassOf(base) == nil && p.symbolAt(nearby, base) == nil
	})
}

// IsModelField reports whether a library checks a field's values against its annotation when the program runs.
func (p *Program) IsModelField(b *model.Binding) bool {
	return b != nil && b.IsField() && (p.Inherits(b.Scope, library.ModelBase) || !p.fieldsAreAsGiven(b.Scope).IsYes())
}

// IsDictKey reports whether a field belongs to a TypedDict, so that any dict literal may set the field.
func (p *Program) IsDictKey(b *model.Binding) bool {
	return b.IsField() && p.Inherits(b.Scope, library.DictBase)
}

// fieldsAreAsGiven answers whether only the program's own code reads and sets the fields of a class.
func (p *Program) fieldsAreAsGiven(class *model.Scope) Answer {
	answer, ok := ask(p, class.Node, askAsGiven, func() Answer { return p.findWhatTouchesFields(class) })
	if !ok {
		return p.findWhatTouchesFields(class)
	}
	return answer
}

func (p *Program) findWhatTouchesFields(class *model.Scope) Answer {
	base := p.unknownBase(class)
	if base != nil {
		return Unknown(base, "the value is a field of a class that extends a library's class")
	}
	isModel := p.Inherits(class, library.ModelBase)
	for _, c := range p.lineage(class) {
		decorator := wrapperOf(c)
		if decorator != nil {
			return Unknown(decorator, passesDecorator)
		}
		if !isModel {
			continue
		}
		validator := firstWrappedMethod(c)
		if validator != nil {
			return Unknown(validator, "the value is a field of a data model that has validators")
		}
	}
	return Yes
}

func firstWrappedMethod(class *model.Scope) (first *model.Node) {
	for _, b := range class.Bindings {
		for _, def := range b.Defs {
			isWrapped := def.Value().Kind == model.Func && wrapperOf(def.Value().Scope) != nil
			if isWrapped && (first == nil || def.Value().Start < first.Start) {
				first = def.Value()
			}
		}
	}
	return first
}

// constructors returns the functions that receive a class's arguments: the class's own or inherited constructor,
// or, for dataclasses, a generated constructor for each class that adds fields.
func (p *Program) constructors(class *model.Scope) (functions []*model.Scope) {
	for _, c := range p.lineage(class) {
		switch {
		case c.Constructors == nil || !p.takesArguments(c.Constructors[0]):
		case c.GeneratedConstructor() != nil:
			functions = append(functions, c.Constructors...)
		case functions == nil:
			return slices.Clip(c.Constructors)
		}
	}
	return functions
}

// takesArguments is false for a constructor that the language reader synthesised from a class's annotations, unless a decorator
// or a base class really generates that constructor. Otherwise its parameters are only class attributes.
func (p *Program) takesArguments(function *model.Scope) bool {
	isOfAnnotations := function.Node.Has(model.Implicit) && isSpecial(function)
	if !isOfAnnotations {
		return true
	}
	class := function.Parent
	isGenerated := len(class.Decorators) > 0 || p.Inherits(class, library.RecordBase) || p.unknownBase(class) != nil
	return isGenerated && function.IsConstructor()
}

type selvesKey struct{}

// selves returns the nodes that stand for the instance within a class's own methods.
func (p *Program) selves(class *model.Scope) []*model.Node {
	file := class.Node.File
	return Noted(p, file, selvesKey{}, func() map[*model.Scope][]*model.Node {
		return lists.GroupBy(slices.Collect(file.All(model.Self)), func(self *model.Node) *model.Scope { return self.Scope })
	})[class]
}

// fieldOf returns the field that an entry of a struct literal or an object initializer sets, or nil.
func (p *Program) fieldOf(entry *model.Node) *model.Binding {
	if entry.Kind != model.Entry || !entry.File.Traits.IsCompiled || !entry.Parent.Is(model.Object) {
		return nil
	}
	class := p.ClassOf(entry.Parent.WrittenType())
	if class != nil {
		return class.Bindings[entry.Text]
	}
	return nil
}

// initializers returns the entries that set a field.
func (p *Program) initializers(field *model.Binding) []*model.Node {
	if !field.IsField() || !field.File.Traits.IsCompiled {
		return nil
	}
	files, _ := p.FilesAround(field.File, field.Name, nil) // safe to ignore: an unreadable file does not compile
	setsField := func(n *model.Node) bool { return n.Text == field.Name && p.fieldOf(n) == field }
	return lists.FlatMap(files, func(file *model.File) []*model.Node { return lists.Filter(file.Nodes, setsField) })
}

// detachedMethod returns the method that a path names on a type whose methods are declared outside its body, as in Go, or nil.
func (p *Program) detachedMethod(typeName *model.Node, path *Path) *model.Binding {
	if typeName == nil || !typeName.File.Traits.HasDetachedMethods || path.Any {
		return nil
	}
	class := p.ClassOf(typeName)
	if class == nil || class.Bindings[path.Key] != nil {
		return nil
	}
	return p.declaredIn(p.ModuleOf(class.Node.File.Path).Files, class.Node.Text+"."+path.Key)
}

// methodName returns the name that a method is called by. A method outside its type's body is declared as "Type.Method".
func methodName(b *model.Binding) string { return b.Name[strings.IndexByte(b.Name, '.')+1:] }
