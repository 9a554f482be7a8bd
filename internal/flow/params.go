package flow

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

func (s *search) param(n *model.Node, path *Path, c Context) (sources []Source) {
	function := n.Scope
	all := s.callersFor(function, c)
	isDefaulted := false
	isEntered := c.call(function) != nil
	for _, call := range all.calls {
		c := c.with(function, call)
		if !call.Has(model.Super) {
			c = c.inInstance(nil)
			c.isInAnyInstance = c.isInAnyInstance || !isEntered && s.takesArguments(function) && function.Parent.Constructor == function
		}
		idiom := s.calleeAt(s.depth, call).idiom
		if idiom != nil {
			sources = append(sources, s.idiomParam(call, idiom, n, path, c)...)
			continue
		}
		values, isPassed := s.argument(call, n, path, c)
		sources = joined(sources, values)
		switch {
		case isPassed || n.Has(model.Variadic|model.Keywords):
		case n.Default() != nil:
			sources = append(sources, s.back(n.Default(), path, c)...)
			isDefaulted = true
		default:
			sources = append(sources, absent(n, c)...)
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
		sources = append(sources, s.back(n.Default(), path, c.dormant(isOverridden))...)
	}
	if !complete.IsYes() {
		sources = append(sources, s.fieldByAnnotation(n, path, c)...)
		sources = append(sources, Source{Node: n, Rest: path, Context: c, Lost: complete.String(), isOutside: complete.IsOutside()})
	}
	return sources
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
	isBaseConstructor := class != nil && function.Parent.Constructor == function && slices.Contains(s.lineage(class)[1:], function.Parent)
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
func (s *search) fieldByAnnotation(param *model.Node, path *Path, c Context) (sources []Source) {
	b := bindingOf(param)
	if path == nil || b == nil {
		return nil
	}
	for _, annotation := range b.Types {
		for _, declared := range s.TypesAt(annotation, nil) {
			method := s.detachedMethod(declared.Node, path)
			if method != nil {
				sources = append(sources, s.binding(method, method.Defs, path.Rest, c)...)
			}
			class := s.ClassOf(declared.Node)
			if class != nil && !param.File.Traits.HasDetachedMethods && s.fields(class, path.Key) != nil {
				sources = append(sources, s.member(param, class, path, c)...)
			}
		}
	}
	return sources
}

// argument returns the values that a call passes for a parameter, and whether the call surely passes an argument for it.
func (s *search) argument(call, param *model.Node, path *Path, c Context) (sources []Source, isPassed bool) {
	function := param.Scope
	switch {
	case param == function.Receiver && call.Receiver() != nil:
		return s.back(call.Receiver(), path, c), true
	case param.Has(model.Keywords) && path == nil:
		return []Source{{Node: call, Context: c, gatheredBy: function}}, true
	case param.Has(model.Keywords):
		return s.entries(call, path, c), true
	case param.Has(model.Variadic) && path == nil:
		return lost(param, c, "the value is collected from a variable number of arguments"), true
	}
	for _, item := range call.Items {
		switch {
		case item.Has(model.Keywords):
			values := s.back(item.Value(), Field(param.Text, path), c)
			sources = append(sources, slices.DeleteFunc(values, isMissing)...)
		case item.Kind == model.Spread && param.Has(model.Variadic):
			sources = append(sources, s.back(item.Value(), path, c)...)
		case item.Kind == model.Spread, item.IsPositional() && s.hasUnclearPositions(s.depth, call):
			sources = append(sources, lost(item, c, "the position of an argument is not known")...)
		case parameterFor(function, call, item) != param:
		case param.Has(model.Variadic):
			sources = append(sources, s.through(item, path.Rest, c)...)
		default:
			return s.through(item, path, c), true
		}
	}
	return sources, false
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
