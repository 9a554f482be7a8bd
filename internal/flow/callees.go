package flow

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/library"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// callee is what a call calls. All fields are empty if that is not known.
type callee struct {
	functions []*model.Scope
	class     *model.Scope
	symbol    *Symbol
	name      string // of a library's function: "os.getenv"
	idiom     *library.Idiom
	config    *configRead
	// isRecord says that the call's keyword arguments become the fields of its result.
	isRecord bool
	// isAccessor says that the call reads the field that it names.
	isAccessor bool
	// isUnsure says that the callee, or the receiver of a method call, may also be a value that is not known.
	isUnsure bool
	// needsMore says that a wider search may tell more.
	needsMore bool
}

var unknownCallee = &callee{isUnsure: true}

// calleeAt resolves what a call calls, searching no further than depth d.
func (p *Program) calleeAt(d depth, call *model.Node) *callee {
	target, ok := ask(p, call, askNearbyCallee, func() *callee { return p.resolveCallee(nearby, call) })
	if ok && d == whole && target.needsMore {
		target, ok = ask(p, call, askCallee, func() *callee { return p.resolveCallee(wide, call) })
	}
	if !ok {
		return unknownCallee
	}
	return target
}

// CalleeName returns the dotted name of the library function that a call calls, or "".
func (p *Program) CalleeName(call *model.Node) string { return p.calleeAt(nearby, call).name }

// Callees returns the program's own functions that a call runs, and whether it runs nothing else.
func (p *Program) Callees(call *model.Node) ([]*model.Scope, Answer) {
	target := p.calleeAt(whole, call)
	if target.isUnsure || target.functions == nil {
		return target.functions, Unknown(call, goesUnfollowed)
	}
	return target.functions, Yes
}

// IsCallback reports whether a function is written inline as an argument of a modelled library call, such as apply, and returns that call.
func (p *Program) IsCallback(function *model.Scope) (call *model.Node, ok bool) {
	argument := function.Node.Parent
	if !argument.Is(model.Entry) || !argument.Parent.Is(model.Call) {
		return nil, false
	}
	return argument.Parent, p.calleeAt(whole, argument.Parent).idiom != nil
}

// ParametersFor returns the parameters of the program's own functions that receive an argument.
func (p *Program) ParametersFor(call, argument *model.Node) []*model.Node {
	return lists.MapNonZero(p.calleeAt(whole, call).functions, func(function *model.Scope) *model.Node { return parameterFor(function, call, argument) })
}

// MakesRecord reports whether a call's keywords are the fields of its result.
func (p *Program) MakesRecord(call *model.Node) bool { return p.calleeAt(whole, call).isRecord }

// ClassMadeBy returns the class that a call instantiates, or nil unless the program defines that class.
func (p *Program) ClassMadeBy(call *model.Node) *model.Scope { return p.calleeAt(whole, call).class }

// ReadsSetting reports whether a call reads a stack setting.
func (p *Program) ReadsSetting(call *model.Node) bool { return p.calleeAt(whole, call).config != nil }

// HasIdiom reports whether a call is to a library function whose data flow is modelled, such as sorted.
func (p *Program) HasIdiom(call *model.Node) bool { return p.calleeAt(whole, call).idiom != nil }

// PassesOn reports whether a call is to a library function that returns its argument, as Output.secret does.
func (p *Program) PassesOn(call *model.Node) bool {
	return p.calleeAt(whole, call).idiom == library.Same
}

func (p *Program) resolveCallee(d depth, call *model.Node) *callee {
	c := &callee{symbol: p.symbolAt(d, call.Callee())}
	if c.symbol != nil {
		c.isRecord = c.symbol.IsRecord()
		return c
	}
	if p.readsComponent(d, call) {
		return &callee{isAccessor: true}
	}
	sources := p.sourcesAt(d, call.Callee())
	for _, source := range sources {
		p.addCallee(c, d, source)
	}
	c.functions = overloadsFor(call, p.ofTestedClass(c.functions, call))
	switch {
	case c.class != nil:
		c.isRecord = extends(c.class, library.DictBase)
	case c.functions == nil:
		c.isRecord = namesOf(library.RecordMaker, call)[c.name]
		c.config = p.configRead(call, c.name, sources)
		if c.config == nil {
			c.idiom = findIdiom(call, c.name)
		}
	case c.name != "":
		c.isUnsure = true
	}
	// A subclass may override the method when the receiver is self or a parameter, whose exact class is not known.
	isOpen := func(s Source) bool { return s.Is(model.Self, model.Param) }
	hasInstance := slices.ContainsFunc(c.functions, isMethod) && call.Receiver() != nil
	c.needsMore = c.needsMore || hasInstance && slices.ContainsFunc(p.sourcesAt(nearby, call.Receiver()), isOpen)
	return c
}

// overloadsFor drops the functions that take another number of arguments than a call has, where a compiler would have chosen among them.
func overloadsFor(call *model.Node, functions []*model.Scope) []*model.Scope {
	if len(functions) < 2 || !call.File.Traits.IsCompiled {
		return functions
	}
	return lists.Prefer(functions, func(function *model.Scope) bool {
		isVariadic := func(param *model.Node) bool { return param.Has(model.Variadic) }
		required := lists.Filter(function.Params, func(param *model.Node) bool { return param.Default() == nil && !isVariadic(param) })
		return len(required) <= len(call.Items) && (len(call.Items) <= len(function.Params) || slices.ContainsFunc(function.Params, isVariadic))
	})
}

// ofTestedClass drops the methods that a call cannot run, since it stands under a test that its receiver is of an unrelated class.
func (p *Program) ofTestedClass(functions []*model.Scope, call *model.Node) []*model.Scope {
	if len(functions) < 2 || call.Receiver() == nil {
		return functions
	}
	for _, guard := range call.Guards() {
		test := guard.Condition
		isTypeTest := guard.Holds && test.Is(model.Call) && len(test.Items) == 2 && p.calleeAt(nearby, test).idiom == library.TypeTest
		if !isTypeTest || !isUnchanged(test.Items[0].Value(), call.Receiver(), guard) {
			continue
		}
		class := p.ClassOf(test.Items[1].Value())
		if class == nil || isInterface(class) || p.fields(class, call.Callee().Text) == nil {
			continue
		}
		functions = lists.Prefer(functions, func(function *model.Scope) bool {
			return !isMethod(function) || slices.Contains(p.lineage(class), function.Parent) || slices.Contains(p.lineage(function.Parent), class)
		})
	}
	return functions
}

// readsComponent reports whether a call is to the accessor that a record has for one of its components.
func (p *Program) readsComponent(d depth, call *model.Node) (reads bool) {
	if !call.File.Traits.HasAccessors || len(call.Items) > 0 || call.Receiver() == nil {
		return false
	}
	p.newSearch(call.File, d, Visitor{Binding: func(b *model.Binding, path *Path) {
		generated := b.Scope.GeneratedConstructor()
		isComponent := len(b.Defs) == 1 && generated != nil && generated.Bindings[b.Name] != nil
		reads = reads || path == nil && isComponent && b.Name == call.Callee().Text
	}}).trace(call.Callee(), nil, Context{})
	return reads
}

func (p *Program) addCallee(c *callee, d depth, source Source) {
	switch {
	case source.Absent:
	case source.Lost != "" && source.Kind != model.Param:
		c.isUnsure = true
	case source.IsA(model.Func):
		if !slices.Contains(c.functions, source.Scope) {
			c.functions = append(c.functions, source.Scope)
		}
	case source.IsA(model.Class, model.Self):
		c.class = source.Scope
		c.functions = append(c.functions, p.constructors(source.Scope)...)
		// cls(...) and new this(...) make whichever subclass the method was called on.
		mayBeSubclass := source.Is(model.Self) && !source.File.Traits.IsCompiled
		c.needsMore = c.needsMore || mayBeSubclass
		if mayBeSubclass && d != nearby {
			c.functions = lists.Distinct(append(c.functions, lists.FlatMap(p.withDescendants(source.Scope), p.constructors)...))
		}
	case source.Is(model.Import, model.Name):
		name := strings.Join(qualified(source), ".")
		c.isUnsure = c.isUnsure || c.name != "" && c.name != name
		c.name = name
	case p.isMystery(source):
		c.isUnsure = true
		c.needsMore = c.needsMore || d == nearby && source.Kind == model.Param
	}
}

// isMystery reports whether nothing tells what kind of thing a source is.
func (p *Program) isMystery(source Source) bool {
	switch source.Kind {
	case model.Param:
		return !p.isDeclared(source)
	case model.Call:
		target := p.calleeAt(nearby, source.Node)
		return source.Lost != "" || target.isUnsure || target.class != nil
	}
	return source.Lost != "" || source.Is(model.Self, model.Class, model.Other)
}

// isDeclared reports whether a parameter's annotation tells what its callers give.
func (p *Program) isDeclared(param Source) bool {
	b := bindingOf(param.Node)
	if b == nil || len(b.Types) == 0 || param.Rest == nil {
		return false
	}
	// The path's last step is the member being looked up, so drop that step to get the type of the member's owner.
	return !slices.ContainsFunc(p.TypesAt(b.Types[0], param.Rest.WithoutLast()), func(declared Declared) bool {
		class := p.ClassOf(declared.Node)
		admitsOtherClasses := class != nil && (isInterface(class) || class.Node.File.Traits.HasDetachedMethods)
		isInterfaceLiteral := declared.Kind == model.Other // Go's interface{...}, which the model does not look into
		return declared.IsLoose() || admitsOtherClasses || isInterfaceLiteral
	})
}

// bindingOf returns the variable that a parameter declares, or nil.
func bindingOf(param *model.Node) *model.Binding {
	if !param.Parent.Is(model.Assign) {
		return nil
	}
	return param.Parent.Binding
}

func isMethod(function *model.Scope) bool { return function.Parent.Node.Is(model.Class) }

func (s *search) call(n *model.Node, path *Path, c Context) {
	target := s.calleeAt(s.depth, n)
	switch {
	case target.config != nil:
		s.configValue(n, target.config, path, c)
	case target.isAccessor:
		s.back(n.Callee(), path, c)
	case target.isRecord:
		s.record(n, target, path, c)
	case target.idiom != nil:
		s.idiomResult(n, target.idiom, path, c)
	case target.class != nil && s.isEnum(target.class):
		s.member(target.class.Node, target.class, Each(path), c)
	case target.class != nil && path != nil:
		for _, constructor := range target.functions {
			c = c.with(constructor, n)
		}
		c.isInAnyInstance = false
		s.member(n, target.class, path, c)
	case target.class != nil || target.functions == nil:
		s.addValue(n, path, c)
	default:
		s.visitFunctionTypes(n, Field(ResultKey, path))
		for _, function := range target.functions {
			s.results(n, function, path, c)
		}
		if target.isUnsure {
			s.addLost(n, c, notFollowed)
		}
	}
}

// record traces a call whose keyword arguments become its result's fields. dict(other, k=v) starts from a copy of other.
func (s *search) record(n *model.Node, target *callee, path *Path, c Context) {
	copied := n.Argument(0, "")
	switch {
	case path == nil && copied != nil && target.idiom != nil:
		s.addValue(n, nil, c)
		s.back(copied, nil, c)
	case path == nil:
		s.addValue(n, nil, c)
	case copied == nil:
		s.entries(n, path, c)
	default:
		start := s.mark()
		s.entries(n, path, c)
		s.dropMissing(start)
		s.back(copied, path, c)
	}
}

func (s *search) results(call *model.Node, function *model.Scope, path *Path, c Context) {
	// The declared type is that of the function itself, and a decorator may return something else.
	decorator := wrapperOf(function)
	if s.visitAnnotation(Annotation{Node: function.ResultType, Path: path, Function: function}) && decorator == nil {
		s.addSettled(function.ResultType, c)
		return
	}
	if len(function.Returns) == 0 {
		s.addLost(call, c, "no return value of the function was found")
		return
	}
	s.enter(activeKey{node: call, path: path, caller: function}, c, func() {
		inside := c.with(function, call).with(entered{function}, call).inInstance(s.receiverClass(call, c))
		for _, result := range function.Returns {
			s.through(result, path, inside.passing(result, len(function.Returns)))
		}
		if decorator != nil {
			s.addLost(decorator, c, passesDecorator)
		}
	})
}
