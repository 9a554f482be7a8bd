package flow

import (
	"cmp"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/library"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// This file follows a value forwards through the fields and methods of the program's own classes.

const passesSetter = "the value goes through a setter, which was not analysed"

// intoField follows a value that is stored in a field: into the class's methods, and on with the instances.
func (t *useSearch) intoField(assign *model.Node, path *Path, stack *frame) {
	field := assign.Binding
	class := field.Scope
	t.isEnumMember = t.isEnumMember || t.isEnum(class)
	t.lose(Escaped, t.fieldsAreAsGiven(class), path)
	if !assign.Scope.Node.Is(model.Class) && t.runsCodeOnStore(class, field.Name) {
		t.lose(Escaped, Unknown(assign.Target(), passesSetter), path)
	}
	t.intoMethods(classBeingMade(class, assign, stack), field.Name, path)
	inside := &Path{Key: field.Name, Holder: class.Node, Rest: path}
	if t.isEnum(class) {
		t.forward(class.Node, inside, nil)
		for _, self := range t.selves(class) {
			t.forward(self, path, nil)
		}
		return
	}
	// A field that is set in the class body, or by a class method, can be read from the class itself too.
	if stack == nil && assign.Scope == class || isSetOnClass(assign) {
		t.forward(class.Node, inside, nil)
	}
	t.intoInstances(class, inside, stack)
}

// isSetOnClass reports whether a method may assign to a field of its class, rather than of an instance.
func isSetOnClass(assign *model.Node) bool {
	method := assign.Scope.Function()
	return !assign.File.Traits.IsCompiled && method.Node.Is(model.Func) && !method.IsConstructor() && !isChange(assign)
}

// classBeingMade returns the subclass under construction if a base constructor sets a field during a super call, and class otherwise.
func classBeingMade(class *model.Scope, assign *model.Node, stack *frame) *model.Scope {
	if !slices.Contains(class.Constructors, assign.Scope.Function()) || isChange(assign) {
		return class
	}
	for ; stack != nil && slices.Contains(class.Constructors, stack.function) && stack.call.Has(model.Super); stack = stack.outer {
		class = cmp.Or(stack.call.Scope.Class(), class)
	}
	return class
}

// isChange reports whether a definition adds to an existing container, which instances of other classes may share.
func isChange(def *model.Node) bool { return def.Has(model.Partial) }

// intoMethods follows the value of a field into the methods of its class, its base classes and its subclasses.
func (t *useSearch) intoMethods(class *model.Scope, name string, path *Path) {
	inside := t.interned(&Path{Key: name, Holder: class.Node, Rest: path})
	if !t.startVisit(classVisit{class, inside, inMethods}) {
		return
	}
	for _, relative := range t.family(class) {
		for _, self := range t.selves(relative) {
			t.forward(self, inside, nil)
		}
		if !relative.Node.File.Traits.HasBareFields {
			continue
		}
		names := relative.Node.File.Named(name)
		field := relative.Bindings[name]
		if field != nil {
			names = slices.Concat(names, field.Refs)
		}
		for _, n := range names {
			if n.Kind == model.Name && relative.Node.Contains(n.Span) {
				t.forward(n, path, nil)
			}
		}
	}
}

// classVisit is a value's way into all the methods, or all the instances, of a class. Where it goes from there does not depend on the calls that led to it.
type classVisit struct {
	class *model.Scope
	path  *Path
	into  classPart
}

type classPart uint8

const (
	inMethods classPart = iota
	inInstances
)

// startVisit reports whether a visit is to be made: it was not made before, and its path is still followed.
func (t *useSearch) startVisit(visit classVisit) bool {
	if t.classVisits[visit] {
		return false
	}
	t.classVisits[visit] = true
	if t.isGivenUp(visit.path) {
		t.lose(Escaped, Answer{Reason: tooTangled, At: visit.class.Node}, visit.path)
		return false
	}
	return true
}

// family returns a class, its subclasses, and the base classes of each.
func (p *Program) family(class *model.Scope) []*model.Scope {
	descendants := p.withDescendants(class)
	if len(descendants) == 1 {
		return p.lineage(class)
	}
	return lists.Distinct(lists.FlatMap(descendants, p.lineage))
}

// intoInstances follows a field's value out of the constructor call in progress, or else out of every call that instantiates the class.
func (t *useSearch) intoInstances(class *model.Scope, path *Path, stack *frame) {
	if class == nil {
		return
	}
	if stack != nil && t.calleeAt(t.depth, stack.call).class != nil {
		t.forward(stack.call, path, stack.outer)
		return
	}
	path = t.interned(path)
	if !t.startVisit(classVisit{class, path, inInstances}) {
		return
	}
	for _, descendant := range t.withDescendants(class) {
		uses := t.classUses(descendant)
		for _, call := range uses.calls {
			if !call.Has(model.Super) {
				t.forward(call, path, nil)
			}
		}
		t.lose(Hidden, uses.complete, path)
	}
}

// methodReaders are the member expressions that may refer to a method.
type methodReaders struct {
	// sure have a receiver of the method's class or a related class; possible have a receiver that is not known.
	sure, possible []*model.Node
	complete       Answer
}

// intoMethodCalls follows a method to wherever its name is used. An instance may reach files that never
// name its class, so the search is by name and not along the instances.
func (t *useSearch) intoMethodCalls(method *model.Node, b *model.Binding) {
	all, ok := ask(t.Program, method, askMethodReaders, func() methodReaders { return t.findMethodReaders(method, b) })
	if !ok {
		all.complete = Unknown(method, tooTangled)
	}
	for _, member := range all.sure {
		t.forward(member, nil, nil)
	}
	for _, member := range all.possible {
		if member.IsCalled() {
			t.possibleCalls = append(t.possibleCalls, member.Parent)
		} else {
			t.lose(Hidden, Unknown(member, "a field of that name is read from an object whose type is not known"), nil)
		}
	}
	t.lose(Hidden, all.complete, nil)
}

func (p *Program) findMethodReaders(method *model.Node, b *model.Binding) (all methodReaders) {
	name := methodName(b)
	files, complete := p.FilesAround(b.File, name, method)
	all.complete = complete.And(p.isNeverComputed(b))
	if !b.IsField() && p.IsLibrary(b.File) {
		all.complete = all.complete.And(Unknown(method, "the code is in a library, which other repositories may use"))
	}
	for _, file := range files {
		for _, n := range file.Named(name) {
			isSure, isPossible := p.mayName(n, method, b)
			if isSure {
				all.sure = append(all.sure, n)
			} else if isPossible {
				all.possible = append(all.possible, n)
			}
		}
		// The language reader models x.add(v) as a change to a container, but on an unknown x it may be a call of this method.
		for _, change := range p.changesByMethod(file)[name] {
			if slices.ContainsFunc(p.sourcesAt(nearby, change.Target()), p.isMystery) {
				all.complete = all.complete.And(unsureReceiver(change.Target()))
			}
		}
	}
	return all
}

type changesKey struct{}

// changesByMethod returns the assignments of a file that stand for a call such as x.add(v), by the method's name.
func (p *Program) changesByMethod(file *model.File) map[string][]*model.Node {
	return Noted(p, file, changesKey{}, func() map[string][]*model.Node {
		changes := lists.Filter(slices.Collect(file.All(model.Assign)), func(assign *model.Node) bool { return assign.Text != "" })
		return lists.GroupBy(changes, func(change *model.Node) string { return change.Text })
	})
}

// mayName reports whether n surely refers to a method, or possibly does.
func (p *Program) mayName(n, method *model.Node, b *model.Binding) (isSure, isPossible bool) {
	if n.Kind == model.Name { // an inherited method, called with no instance in front
		class := n.Scope.Class()
		return n.File.Traits.HasBareFields && class != nil && slices.Contains(p.lineage(class), b.Scope), false
	}
	declaresIt := func(class *model.Scope) bool { return class.Node.Text+"."+n.Text == b.Name }
	for _, source := range p.sourcesAt(nearby, n) {
		switch {
		case source.Absent && source.Is(model.Object): // a Go struct has the methods of those that it embeds, even where its literal leaves them out
			class := p.ClassOf(source.WrittenType())
			isSure = isSure || class != nil && slices.ContainsFunc(p.lineage(class), declaresIt)
		case source.Absent:
		case source.Node == method:
			isSure = true
		case source.IsA(model.Func):
			// A receiver that is known to be of a base class may be an instance of a subclass that overrides the method, itself or by a mixin.
			isSure = isSure || b.IsField() && p.mayOverride(b.Scope, source.Scope.Parent)
		case source.Is(model.Self) && b.IsField():
			isSure = isSure || slices.Contains(p.family(b.Scope), source.Scope)
		case source.Kind == model.Call && source.Lost == "" && p.calleeAt(nearby, source.Node).class != nil:
		default:
			isPossible = isPossible || p.isMystery(source)
		}
	}
	return isSure, isPossible
}

// mayOverride reports whether a class, or one of its subclasses, takes a member from that class in preference to one from other.
func (p *Program) mayOverride(class, other *model.Scope) bool {
	return slices.ContainsFunc(p.withDescendants(class), func(descendant *model.Scope) bool {
		return slices.Contains(p.lineage(descendant), other) && !slices.Contains(p.lineage(other), class)
	})
}

// isNeverComputed is unknown where code that knows a method's class picks members by a computed name.
func (p *Program) isNeverComputed(method *model.Binding) Answer {
	if !method.IsField() || method.File.Traits.IsCompiled {
		return Yes
	}
	paths := []string{method.File.Path}
	for _, class := range p.lineage(method.Scope) {
		for picker := range namesOf(library.MemberPicker, class.Node) {
			paths = append(paths, p.Mentioning(p.MentioningAround(method.File.Path, picker), class.Node.Text)...)
		}
	}
	files, complete := p.read(lists.Distinct(paths), method.Name, nil)
	for _, file := range files {
		for call := range file.All(model.Call) {
			callee := call.Callee()
			isComputed := callee.Kind == model.Index && callee.Base().Kind == model.Self
			name := call.Argument(1, "")
			if hasRole(callee, library.MemberPicker) && name != nil {
				isComputed = name.Kind != model.String || name.Text == method.Name
			}
			if isComputed {
				return Unknown(call, "a method is chosen by a computed name")
			}
		}
	}
	return complete
}
