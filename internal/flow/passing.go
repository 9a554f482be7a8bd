package flow

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/library"
	"github.com/pulumi-migrate/pulumi-migrate/internal/memo"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// This file follows a value forwards into calls, and out of them.

// passed follows an argument into the function, record or site that receives it.
func (t *useSearch) passed(call, item *model.Node, path *Path, stack *frame) {
	target := t.calleeAt(t.depth, call)
	amongKeywords := path
	if item.IsKeyed() {
		amongKeywords = t.step(item, path)
	}
	isKeyword := item.IsKeyed() || item.Has(model.Keywords) && path != nil
	switch {
	case target.isRecord && isKeyword && !call.Has(model.Super):
		t.forward(call, amongKeywords, stack)
	case target.symbol != nil:
		t.sent(call, item, path, stack)
	case target.idiom != nil:
		t.intoIdiom(call, target, item.Value(), path, stack)
	case target.config != nil && item.Value() == target.config.fallback:
		t.forward(call, path, stack)
	case target.config != nil && path != nil: // Go fills in the struct that it is given
		t.use(Escaped, call, path)
	case target.config != nil:
		t.use(Keyed, call, path)
	case call.Has(model.Super) && strings.HasSuffix(target.name, "ComponentResource"):
		t.use(componentUse(call, item), call, path)
	default:
		t.intoFunctions(call, target, item, path, stack)
	}
}

func (t *useSearch) sent(call, item *model.Node, path *Path, stack *frame) {
	var site *Site
	if t.depth == whole {
		site = t.Site(call)
	}
	if site == nil || site.Loose {
		t.use(Escaped, call, path)
		return
	}
	use := site.use(item, path)
	use.Context = t.context
	for f := stack; f != nil; f = f.outer {
		use.Context = use.Context.with(f.function, f.call)
	}
	t.uses = append(t.uses, use)
}

// componentUse tells what ComponentResource(type, name, inputs, options) does with an argument.
func componentUse(call, item *model.Node) UseKind {
	switch item.Value() {
	case call.Argument(1, "name"):
		return Naming
	case call.Argument(2, "props"):
		return Recorded
	}
	return Escaped
}

func (t *useSearch) intoFunctions(call *model.Node, target *callee, item *model.Node, path *Path, stack *frame) {
	t.passesFunctionTypes(call, Field(argumentKey, path))
	isReceived := false
	isPlaced := !item.IsPositional() || !t.hasUnclearPositions(t.depth, call)
	for _, function := range target.functions {
		if isPlaced && t.intoFunction(function, call, item, path, stack) {
			isReceived = true
		}
		decorator := wrapperOf(function)
		if decorator != nil {
			t.lose(Escaped, Unknown(decorator, passesDecorator), path)
		}
	}
	if isReceived && !target.isUnsure {
		return
	}
	if item.IsKeyed() {
		path = t.step(item, path)
	}
	t.use(Escaped, call, path)
}

func (t *useSearch) intoFunction(function *model.Scope, call, item *model.Node, path *Path, stack *frame) (isReceived bool) {
	param := parameterFor(function, call, item)
	switch {
	case item.Has(model.Keywords):
		if !isField(path) {
			return false
		}
		param = parameterNamed(function, path.Key)
		if !param.Has(model.Keywords) {
			path = path.Rest
		}
	case item.Kind == model.Spread && !param.Has(model.Variadic):
		return false
	case param.Has(model.Keywords):
		path = t.step(item, path)
	case param.Has(model.Variadic) && item.Kind != model.Spread:
		path = Each(path)
	}
	if param == nil {
		return false
	}
	t.enter(param, call, path, stack)
	return true
}

func (t *useSearch) enter(param, call *model.Node, path *Path, stack *frame) {
	for f := stack; f != nil; f = f.outer {
		if f.call == call { // recursion: the result may return to any caller
			t.forward(param, path, nil)
			return
		}
	}
	t.forward(param, path, t.push(param.Scope, call, stack))
}

// push adds a call to a stack. Equal stacks share one pointer, so they can be compared.
func (t *useSearch) push(function *model.Scope, call *model.Node, outer *frame) *frame {
	top := frame{function, call, outer}
	if t.findsLeads() && outer != nil { // with only two calls kept, the stacks cannot multiply
		top.outer = t.push(outer.function, outer.call, nil)
	}
	return memo.In(t.frames, top, func() *frame { return new(top) })
}

// receiver follows a value whose method is called.
func (t *useSearch) receiver(call *model.Node, path *Path, stack *frame) {
	target := t.calleeAt(t.depth, call)
	isOwnCode := target.functions != nil || target.class != nil
	isUnknownMethod := !isOwnCode && target.idiom == nil
	switch {
	case path != nil && slices.ContainsFunc(target.functions, func(function *model.Scope) bool { return function.ReadsLooseSelf }):
		t.use(Escaped, call, path)
	case path == nil && (t.isDefinition || isUnknownMethod):
		t.use(Inspected, call.Callee(), nil)
	case path != nil && path.Holder.Is(model.Import) && call.Callee().Text != "then": // calls another function of the module
	case path != nil && t.isInstance(path.Holder) && !isOwnCode:
		t.inheritedMethod(call, path)
	case target.idiom != nil:
		t.intoIdiom(call, target, call.Receiver(), path, stack)
	case !isOwnCode:
		t.use(Escaped, call, path)
	default:
		// A class's methods were already searched when the value was stored in the field. A Go method takes its receiver as a parameter.
		for _, function := range target.functions {
			if function.Receiver != nil {
				t.enter(function.Receiver, call, path, stack)
			}
		}
	}
}

// inheritedMethod follows an instance into a method inherited from a library class. A resource's inherited methods read none of its fields.
func (t *useSearch) inheritedMethod(call *model.Node, path *Path) {
	class := path.Holder.Scope
	if path.Holder.Kind == model.Class && !t.Inherits(class, library.ComponentBase) && t.fields(class, call.Callee().Text) == nil {
		t.use(Escaped, call, path)
	}
}

func (t *useSearch) returned(result *model.Node, path *Path, stack *frame) {
	function := result.Scope
	t.visitNode(result, path)
	t.visitAnnotation(Annotation{Node: function.ResultType, Path: path, Function: function})
	if function.Node == nil {
		t.use(Escaped, result, path)
		return
	}
	if t.isProgramBody(function) {
		return
	}
	var all callers
	if stack != nil && stack.function == function {
		all = callers{calls: []*model.Node{stack.call}, complete: DecoratorsAreKnown(function)}
		stack = stack.outer
	} else {
		all = t.callersAt(t.depth, function)
		stack = nil
	}
	for _, call := range all.calls {
		target := t.calleeAt(t.depth, call)
		// A method's callers include those of every other override. Leads needs only the calls that a search backwards would follow to here.
		isOfAnotherOverride := t.findsLeads() && !slices.Contains(target.functions, function)
		switch {
		case target.idiom != nil:
			t.outOfCallback(call, target.idiom, path, stack)
		case !isOfAnotherOverride:
			t.passesFunctionTypes(call, Field(ResultKey, path))
			t.forward(call, path, stack)
		}
	}
	t.lose(Hidden, all.complete, path)
}

// isProgramBody reports whether a lambda is the argument of Pulumi.run, which discards the lambda's result.
func (p *Program) isProgramBody(function *model.Scope) bool {
	argument := function.Node.Parent
	return argument.Is(model.Entry) && argument.Parent.Is(model.Call) && strings.HasSuffix(p.CalleeName(argument.Parent), "Pulumi.run")
}

func (t *useSearch) passesFunctionTypes(call *model.Node, path *Path) {
	if t.Annotation != nil && t.calleeAt(whole, call).class == nil {
		t.newSearch(call.File, whole, t.Visitor).visitFunctionTypes(call, path)
	}
}

// The steps of a path that lead from a function to its result, and to one of its arguments.
const (
	ResultKey   = "()"
	argumentKey = "(argument)"
)

// visitFunctionTypes shows the visitor the types under which a called function was passed, such as Callable[[],
// X]. Such a type declares the function's arguments and result a second time.
func (s *search) visitFunctionTypes(call *model.Node, path *Path) {
	target := s.calleeAt(s.depth, call)
	isFunction := target.functions != nil && target.class == nil
	if s.Annotation == nil || !isFunction || slices.ContainsFunc(target.functions, isCalledOnInstance) {
		return
	}
	ofCallee := *s
	ofCallee.routes, ofCallee.trail = nil, &trail{} // its visitor has not seen what the other routes went through
	ofCallee.Visitor = Visitor{Annotation: func(a Annotation) {
		s.Annotation(Annotation{Node: a.Node, Path: a.Path.Then(path)})
	}}
	callee := call.Callee()
	ofCallee.enter(activeKey{node: callee}, Context{}, func() { ofCallee.trace(callee, nil, Context{}) })
	s.stepsLeft = ofCallee.stepsLeft
}

func isCalledOnInstance(function *model.Scope) bool {
	return isMethod(function) || function.Receiver != nil
}

func (t *useSearch) outOfCallback(call *model.Node, idiom *library.Idiom, path *Path, stack *frame) {
	i := slices.IndexFunc(idiom.Edges, func(e library.Edge) bool { return e.From == library.CallbackResult })
	if i < 0 {
		t.use(Tested, call, path) // the callback's result is only tested, as in filter
		return
	}
	t.forward(call, within(idiom.Edges[i].Give, call, shifted(idiom.Edges[i], path)), stack)
}
