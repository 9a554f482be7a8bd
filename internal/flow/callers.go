package flow

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/library"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// callers are the calls that may run a function.
type callers struct {
	calls []*model.Node
	// possible are calls of a method with the function's name, on a receiver that a nearby search cannot resolve.
	possible []*model.Node
	// complete answers whether the function has no other callers.
	complete Answer
}

const passesDecorator = "the value goes through a decorator that was not analysed"

// wrapperOf returns an unrecognised decorator, which may change a function or a class in any way, or nil.
func wrapperOf(scope *model.Scope) *model.Node {
	for _, decorator := range scope.Decorators {
		name := decorator
		if name.Kind == model.Call {
			name = name.Callee()
		}
		if !hasRole(name, library.PlainDecorator) || isOwn(name) {
			return decorator
		}
	}
	// A class's decorator may replace its methods. The TypeScript reader also lists the members' decorators on the class.
	if scope.Node.Is(model.Func) && isMethod(scope) {
		return wrapperOf(scope.Parent)
	}
	return nil
}

// isOwn reports whether a name is defined in its own file, and is not an import or a builtin.
func isOwn(name *model.Node) bool {
	b := name.Root().Binding
	return b.FirstValue() != nil && !isImport(b)
}

// isImport reports whether a variable is first defined by an import.
func isImport(b *model.Binding) bool {
	return b.FirstValue() != nil && b.FirstValue().Root().Is(model.Import)
}

// DecoratorsAreKnown answers whether every decorator of a function or a class is known to leave its behaviour unchanged.
func DecoratorsAreKnown(scope *model.Scope) Answer {
	decorator := wrapperOf(scope)
	if decorator != nil {
		return Unknown(decorator, passesDecorator)
	}
	return Yes
}

func (p *Program) callersAt(d depth, function *model.Scope) callers {
	all, ok := ask(p, function.Node, askNearbyCallers, func() callers { return p.findCallers(function) })
	switch {
	case !ok || len(all.possible) == 0:
	case d == whole:
		all, ok = ask(p, function.Node, askCallers, func() callers { return p.confirmCallers(function, all) })
	default:
		all.complete = all.complete.And(unsureReceiver(all.possible[0]))
	}
	if !ok {
		return callers{complete: Unknown(function.Node, tooTangled)}
	}
	return all
}

func unsureReceiver(call *model.Node) Answer {
	return Unknown(call, "a method of that name is called on an object whose type is not known")
}

func (p *Program) confirmCallers(function *model.Scope, all callers) callers {
	confirmed := callers{calls: slices.Clone(all.calls), complete: all.complete}
	for _, call := range all.possible {
		target := p.calleeAt(whole, call)
		if slices.Contains(target.functions, function) {
			confirmed.calls = append(confirmed.calls, call)
		} else if target.isUnsure {
			confirmed.complete = confirmed.complete.And(unsureReceiver(call))
		}
	}
	return confirmed
}

func (p *Program) findCallers(function *model.Scope) callers {
	if function.IsConstructor() || isMethod(function) && function.Node.Parent == nil {
		return p.constructorCallers(function)
	}
	t := p.newUseSearch(nearby, Visitor{})
	t.forward(function.Node, nil, nil)
	all := callers{possible: t.possibleCalls, complete: DecoratorsAreKnown(function).And(p.isOnlyCalledByName(function))}
	for _, use := range t.uses {
		switch use.Kind {
		case Called:
			all.calls = append(all.calls, use.Node)
		case Tested, Compared, Exported:
		default:
			all.complete = all.complete.And(use.Gap().Because("%s may have other callers", cmp.Or(function.Node.Text, "the function")))
		}
	}
	all.calls = lists.Distinct(all.calls)
	return all
}

// isOnlyCalledByName is unknown for a method that the language or a library's base class may call.
func (p *Program) isOnlyCalledByName(function *model.Scope) Answer {
	if !isMethod(function) {
		return Yes
	}
	if isSpecial(function) {
		return Unknown(function.Node, "the language runtime calls %s implicitly", function.Node.Text)
	}
	base := p.unknownBase(function.Parent)
	if base != nil {
		return Unknown(base, "a base class may call the method")
	}
	return p.classUses(function.Parent).isOnlyHere
}

// isSpecial reports whether a method has a name that the language calls implicitly, such as Python's __init__.
func isSpecial(method *model.Scope) bool {
	mark := method.Node.File.Traits.SpecialMark
	return mark != "" && strings.HasPrefix(method.Node.Text, mark) && strings.HasSuffix(method.Node.Text, mark)
}

// constructorCallers returns the calls that instantiate a constructor's class, or a subclass that inherits the constructor.
func (p *Program) constructorCallers(constructor *model.Scope) callers {
	all := callers{complete: DecoratorsAreKnown(constructor)}
	for _, class := range p.withDescendants(constructor.Parent) {
		constructors := p.constructors(class)
		inheritsIt := slices.Contains(constructors, constructor)
		if inheritsIt {
			uses := p.classUses(class)
			mayRunIt := func(call *model.Node) bool {
				return slices.Contains(overloadsFor(call, constructors), constructor)
			}
			all.calls = append(all.calls, lists.Filter(uses.calls, mayRunIt)...)
			all.complete = all.complete.And(uses.complete)
		}
		// A constructor can also run as in Base.__init__(self), and a compiled language's call of a base constructor is not modelled.
		isFollowed := class == constructor.Parent || !class.Node.File.Traits.IsCompiled && (inheritsIt || len(p.superCalls(class)) > 0)
		if !isFollowed {
			all.complete = all.complete.And(Unknown(class.Node, "how %s runs the constructor of its base class was not analysed", class.Node.Text))
		}
	}
	all.calls = lists.Distinct(all.calls)
	return all
}

// classUses lists the calls that instantiate a class, and the classes that extend it.
type classUses struct {
	calls      []*model.Node
	subclasses []*model.Scope
	// listing is code that asks the class for its subclasses, or nil.
	listing *model.Node
	// hasMembersRead says that a member is read from the class itself, as a call of a class method does.
	hasMembersRead bool
	// complete answers whether the class has no other instances or subclasses.
	complete Answer
	// isOnlyHere answers whether all the code that can refer to the class was analysed.
	isOnlyHere Answer
}

func (p *Program) classUses(class *model.Scope) classUses {
	uses, ok := ask(p, class.Node, askClassUses, func() classUses { return p.findClassUses(class) })
	if !ok {
		tangled := Unknown(class.Node, tooTangled)
		return classUses{complete: tangled, isOnlyHere: tangled}
	}
	return uses
}

func (p *Program) findClassUses(class *model.Scope) classUses {
	all := classUses{complete: DecoratorsAreKnown(class), isOnlyHere: Yes}
	t := p.newUseSearch(nearby, Visitor{})
	t.forward(class.Node, nil, nil)
	// In a class method, cls or this may stand for any subclass.
	for _, self := range lists.FlatMap(p.lineage(class), p.selves) {
		isInstantiated := self.IsCalled() && !self.File.Traits.IsCompiled
		if isInstantiated || hasRole(self, library.OwnClass) {
			t.forward(self, nil, nil)
		}
	}
	for _, use := range t.uses {
		isOwnMember := use.Kind == Inspected && p.fields(class, use.Node.Text) != nil
		all.hasMembersRead = all.hasMembersRead || isOwnMember
		switch {
		case use.Kind == Called:
			all.calls = append(all.calls, use.Node)
		case use.Kind == Extended:
			all.subclasses = append(all.subclasses, use.Node.Scope)
		case use.Kind == Hidden:
			all.isOnlyHere = all.isOnlyHere.And(use.Gap())
		case use.Kind == Inspected && hasRole(use.Node, library.SubclassLister):
			all.listing = use.Node
		case use.Kind == Escaped, use.Kind == Inspected && !isOwnMember:
			all.complete = all.complete.And(Unknown(use.Node, "%s is passed to code that was not analysed", class.Node.Text))
		}
	}
	for _, base := range p.lineage(class)[1:] {
		listing := p.classUses(base).listing
		if listing != nil {
			all.complete = all.complete.And(Unknown(listing, "%s is used as one of a list of subclasses", class.Node.Text))
		}
	}
	all.calls = lists.Distinct(all.calls)
	all.complete = all.complete.And(all.isOnlyHere)
	return all
}

// withDescendants returns a class and all its direct and indirect subclasses.
func (p *Program) withDescendants(class *model.Scope) []*model.Scope {
	find := func() []*model.Scope {
		return slices.Clip(lists.Closure([]*model.Scope{class}, func(c *model.Scope) []*model.Scope { return p.classUses(c).subclasses }))
	}
	classes, ok := ask(p, class.Node, askDescendants, find)
	if !ok {
		return find()
	}
	return classes
}

// overrides returns the fields and methods of a name that a class's descendants declare, or inherit from another base class.
func (p *Program) overrides(class *model.Scope, name string) []*model.Binding {
	descendants := p.withDescendants(class)[1:]
	if len(descendants) == 0 {
		return nil
	}
	isInherited := func(field *model.Binding) bool { return slices.Contains(p.lineage(class), field.Scope) }
	fields := lists.FlatMap(descendants, func(descendant *model.Scope) []*model.Binding { return p.fields(descendant, name) })
	return slices.DeleteFunc(lists.Distinct(fields), isInherited)
}

// IsRedeclared reports whether a base class or a subclass has a field of the same name, whose type must agree. field may be nil.
func (p *Program) IsRedeclared(field *model.Binding) bool {
	return field != nil && len(fieldsOf(p.family(field.Scope), field.Name)) > 1
}

// CanRetype answers whether a function's signature can change on its own: the function is only ever called, and no
// interface, base class or subclass declares it too. passedAs judges each declared type under which the function is
// stored or passed. If passedAs is nil, any such type makes the answer unknown.
func (p *Program) CanRetype(function *model.Scope, passedAs func(Annotation) Answer) Answer {
	answer := p.callersAt(whole, function).complete
	if function.IsConstructor() || function.Node.Parent == nil {
		return answer
	}
	isDetached := function.Receiver != nil
	if !isMethod(function) && !isDetached {
		return answer.And(p.suitsFunctionTypes(function, passedAs))
	}
	name := methodName(function.Node.Parent.Binding)
	files, complete := p.FilesAround(function.Node.File, name, function.Node)
	for _, file := range files {
		for n := range file.All(model.Func, model.Name) {
			isTwin := n.Text == name && n != function.Node && (n.Kind == model.Func || n.Binding == nil && n.Has(model.InType))
			if isTwin {
				return No(n, "another type declares %s too", name)
			}
		}
	}
	return answer.And(complete)
}

// suitsFunctionTypes asks passedAs about each declared type under which a function is stored or passed, since that type may have to change too.
func (p *Program) suitsFunctionTypes(function *model.Scope, passedAs func(Annotation) Answer) Answer {
	if passedAs == nil {
		passedAs = func(a Annotation) Answer {
			return Unknown(a.Node, "the function is passed as a callback that has a declared type")
		}
	}
	answer := Yes
	t := p.newUseSearch(nearby, Visitor{Annotation: func(a Annotation) { answer = answer.And(passedAs(a)) }})
	t.forward(function.Node, nil, nil)
	return answer
}
