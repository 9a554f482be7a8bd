package flow

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// fromCallers follows a parameter to the arguments of its function's calls, and to its default.
func (s *search) fromCallers(n *model.Node, path *Path, c Context) {
	function := n.Scope
	all := s.callersFor(function, c)
	isDefaulted := false
	isEntered := s.decided(c, function) != nil
	calls := all.calls
	if s.routes != nil && len(calls) > maxRoutes && n.Default().Is(model.Null, model.Bool, model.Number, model.String) {
		// All the calls that leave the argument out give the same value, so they are one route.
		calls = lists.Filter(calls, func(call *model.Node) bool { return s.mayPass(call, n) })
		isDefaulted = len(calls) < len(all.calls)
	}
	if isDefaulted {
		s.back(n.Default(), path, c)
	}
	for _, call := range calls {
		c := c.with(function, call)
		if !call.Has(model.Super) {
			c = c.inInstance(nil)
			c.isInAnyInstance = c.isInAnyInstance || !isEntered && s.takesArguments(function) && function.IsConstructor()
		}
		idiom := s.calleeAt(s.depth, call).idiom
		if idiom != nil {
			s.idiomParam(call, idiom, n, path, c)
			continue
		}
		isPassed := s.argument(call, n, path, c)
		switch {
		case isPassed || n.Has(model.Variadic|model.Keywords):
		case n.Default() != nil:
			s.back(n.Default(), path, c)
			isDefaulted = true
		default:
			s.addAbsent(n, c)
		}
	}
	// A field's default stands for every instance that nothing else sets.
	isFieldDefault := n.Default() != nil && function.Node.Has(model.Implicit)
	complete := all.complete
	if len(all.calls) == 0 && !isFieldDefault {
		complete = complete.And(Outside(n, "no caller was found in this repository"))
	}
	// An unknown caller may rely on the default, and combine it with other arguments than the known callers pass.
	if n.Default() != nil && (!isDefaulted || !complete.IsYes()) {
		isOverridden := complete.IsYes() && len(all.calls) > 0
		s.back(n.Default(), path, c.dormant(isOverridden))
	}
	if !complete.IsYes() {
		s.fieldByAnnotation(n, path, c)
		s.add(Source{Node: n, Rest: path, Context: c, Lost: complete.String(), isOutside: complete.IsOutside()})
	}
}

// mayPass reports whether a call may give an argument for a parameter.
func (s *search) mayPass(call, param *model.Node) bool {
	mayBeItsArgument := func(item *model.Node) bool {
		return item.Kind == model.Spread || parameterFor(param.Scope, call, item) == param
	}
	target := s.calleeAt(s.depth, call)
	isPlainCall := target.idiom == nil && !s.hasUnclearPositions(s.depth, call)
	return !isPlainCall || slices.ContainsFunc(call.Items, mayBeItsArgument)
}

var notAsked = callers{complete: Unknown(nil, "the function's callers were not analysed")}

// callersFor returns the calls of a function that a search goes on to.
func (s *search) callersFor(function *model.Scope, c Context) callers {
	if !s.takesArguments(function) {
		return callers{complete: Yes}
	}
	call := c.call(function)
	if call != nil {
		return callers{calls: []*model.Node{call}, complete: DecoratorsAreKnown(function)}
	}
	if s.depth == nearby {
		return notAsked
	}
	return s.onlyMaking(c.instance(), function, s.callersAt(s.depth, function))
}

// onlyMaking filters the callers of a base class's constructor, dropping the super calls of subclasses that are unrelated to class.
func (s *search) onlyMaking(class, function *model.Scope, all callers) callers {
	isBaseConstructor := class != nil && function.IsConstructor() && slices.Contains(s.lineage(class)[1:], function.Parent)
	if !isBaseConstructor {
		return all
	}
	family := s.family(class)
	all.calls = slices.DeleteFunc(slices.Clone(all.calls), func(call *model.Node) bool {
		return call.Has(model.Super) && !slices.Contains(family, call.Scope.Class())
	})
	return all
}

// fieldByAnnotation reads a field of a parameter whose callers are not all known, from the class that annotates it.
func (s *search) fieldByAnnotation(param *model.Node, path *Path, c Context) {
	b := bindingOf(param)
	if path == nil || b == nil {
		return
	}
	for _, annotation := range b.Types {
		for _, declared := range s.TypesAt(annotation, nil) {
			method := s.detachedMethod(declared.Node, path)
			if method != nil {
				s.binding(method, method.Defs, path.Rest, c)
			}
			class := s.ClassOf(declared.Node)
			if class != nil && !param.File.Traits.HasDetachedMethods && s.fields(class, path.Key) != nil {
				s.member(param, class, path, c)
			}
		}
	}
}

// argument adds the values that a call passes for a parameter, and reports whether the call surely passes an argument for it.
func (s *search) argument(call, param *model.Node, path *Path, c Context) (isPassed bool) {
	switch {
	case param == param.Scope.Receiver && call.Receiver() != nil:
		s.back(call.Receiver(), path, c)
	case param.Has(model.Keywords) && path == nil:
		s.add(Source{Node: call, Context: c, gatheredBy: param.Scope})
	case param.Has(model.Keywords):
		s.entries(call, path, c)
	case param.Has(model.Variadic) && path == nil:
		s.addLost(param, c, "the value is collected from a variable number of arguments")
	default:
		return s.amongArguments(call, param, path, c)
	}
	return true
}

func (s *search) amongArguments(call, param *model.Node, path *Path, c Context) (isPassed bool) {
	start := s.mark()
	for _, item := range call.Items {
		switch {
		case item.Has(model.Keywords):
			own := s.mark()
			s.back(item.Value(), Field(param.Text, path), c)
			s.dropMissing(own)
		case item.Kind == model.Spread && param.Has(model.Variadic):
			s.back(item.Value(), path, c)
		case item.Kind == model.Spread, item.IsPositional() && s.hasUnclearPositions(s.depth, call):
			s.addLost(item, c, "the position of an argument is not known")
		case parameterFor(param.Scope, call, item) != param:
		case param.Has(model.Variadic):
			s.through(item, path.Rest, c)
		default:
			s.keep(start, nil) // no spread can give the same argument again
			s.through(item, path, c)
			return true
		}
	}
	return false
}

// hasUnclearPositions reports whether a call makes an instance whose fields come from several classes.
func (p *Program) hasUnclearPositions(d depth, call *model.Node) bool {
	target := p.calleeAt(d, call)
	isGenerated := func(constructor *model.Scope) bool { return constructor.Node.Has(model.Implicit) }
	return target.class != nil && len(target.functions) > 1 && slices.ContainsFunc(target.functions, isGenerated)
}

// parameterFor returns the parameter that receives an argument, or nil.
func parameterFor(function *model.Scope, call, argument *model.Node) *model.Node {
	if argument.IsKeyed() {
		return parameterNamed(function, argument.Text)
	}
	position := slices.Index(call.Items, argument)
	followsSpread := slices.ContainsFunc(call.Items[:position], func(n *model.Node) bool { return n.Kind == model.Spread })
	if followsSpread {
		return nil
	}
	for i, param := range function.Params {
		if !param.Has(model.Keywords) && (i == position || param.Has(model.Variadic)) {
			return param
		}
	}
	return nil
}

// parameterNamed returns the parameter that receives a keyword, or nil.
func parameterNamed(function *model.Scope, keyword string) *model.Node {
	return lists.Find(function.Params, func(param *model.Node) bool {
		return param.Text == keyword && !param.Has(model.Variadic) || param.Has(model.Keywords)
	})
}
