package flow

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// callee is what a call calls. All fields are empty if that is not known.
type callee struct {
	functions []*model.Scope
	class     *model.Scope
	symbol    *Symbol
	name      string // of a library's function: "os.getenv"
	idiom     *idiom
	config    *configRead
	record    bool // its keywords are its result's fields
}

func (p *Program) callee(call *model.Node) *callee {
	if known := p.callees[call]; known != nil {
		return known
	}
	p.callees[call] = &callee{} // a call that depends on itself is unknown
	c := &callee{symbol: p.Symbol(call.X)}
	if c.symbol == nil {
		for _, source := range p.Sources(call.X) {
			switch {
			case source.IsA(model.Func):
				c.functions = append(c.functions, source.Scope)
			case source.IsA(model.Class):
				c.class, c.functions = source.Scope, append(c.functions, p.constructors(source.Scope)...)
			case source.Is(model.Import, model.Name):
				c.name = strings.Join(qualified(source), ".")
			}
		}
	}
	switch {
	case c.symbol != nil:
		c.record = c.symbol.IsRecord()
	case c.class != nil:
		c.record = slices.ContainsFunc(c.class.Node.Items, func(base *model.Node) bool { return base.Text == "TypedDict" })
	case c.functions == nil:
		c.record = c.name == "dict" || c.name == "types.SimpleNamespace"
		if c.config = p.configRead(call, c.name); c.config == nil {
			c.idiom = findIdiom(call, c.name)
		}
	}
	p.callees[call] = c
	return c
}

// CalleeName returns the dotted name of the library function that a call calls, or "".
func (p *Program) CalleeName(call *model.Node) string { return p.callee(call).name }

func (s *search) call(n *model.Node, path *Path, c Context) []Source {
	target := s.callee(n)
	switch {
	case target.config != nil:
		return s.setting(n, *target.config, path, c)
	case target.record && (path == nil || n.Argument(0, "") == nil):
		if path == nil {
			return append(found(n, nil, c), s.idiomResult(n, target.idiom, nil, c)...)
		}
		return s.entries(n, path, c)
	case target.record:
		return append(slices.DeleteFunc(s.entries(n, path, c), isMissing), s.back(n.Argument(0, ""), path, c)...)
	case target.idiom != nil:
		return s.idiomResult(n, target.idiom, path, c)
	case target.class != nil && path != nil:
		for _, constructor := range target.functions {
			c = c.with(constructor, n)
		}
		return s.member(n, target.class, path, c)
	case target.class == nil && target.functions != nil:
		var sources []Source
		for _, function := range target.functions {
			sources = append(sources, s.results(n, function, path, c)...)
		}
		return sources
	}
	return found(n, path, c)
}

func (s *search) results(call *model.Node, function *model.Scope, path *Path, c Context) []Source {
	if len(function.Returns) == 0 {
		return unknown(call, c)
	}
	return s.enter(activeKey{node: call, path: path, caller: function}, c, func() (sources []Source) {
		for _, result := range function.Returns {
			sources = append(sources, s.through(result, path, c.with(function, call))...)
		}
		return sources
	})
}

// callers are the calls that may run a function.
type callers struct {
	calls []*model.Node
	// open says that it is also handed to code that we cannot see.
	open bool
}

func (p *Program) callersOf(function *model.Scope) *callers {
	if known := p.callers[function]; known != nil {
		return known
	}
	p.callers[function] = &callers{open: true}
	value := function.Node
	if class := function.Parent; class.Constructor == function || class.Node.Is(model.Class) && value.Parent == nil {
		value = class.Node
	}
	result := &callers{}
	for _, use := range p.Uses(value, nil, Visitor{}) {
		if use.Kind == Called && !slices.Contains(result.calls, use.Node) {
			result.calls = append(result.calls, use.Node)
		}
		result.open = result.open || use.Kind == Escaped && value.Kind == model.Func
	}
	p.callers[function] = result
	return result
}

func (s *search) param(n *model.Node, path *Path, c Context) []Source {
	function, all := n.Scope, callers{}
	if call, ok := c.picked(function); ok {
		all.calls = []*model.Node{call.(*model.Node)}
	} else {
		all = *s.callersOf(function)
	}
	var sources []Source
	defaulted := false
	for _, call := range all.calls {
		c := c.with(function, call)
		if idiom := s.callee(call).idiom; idiom != nil {
			sources = append(sources, s.idiomParam(call, idiom, n, path, c)...)
			continue
		}
		values, passed := s.argument(call, n, path, c)
		switch sources = append(sources, values...); {
		case passed:
		case n.X != nil:
			sources, defaulted = append(sources, s.back(n.X, path, c)...), true
		case !n.Has(model.Variadic | model.Keywords):
			sources = append(sources, absent(n, c)...)
		}
	}
	unseen := all.open || len(all.calls) == 0
	if n.X != nil && !defaulted {
		sources = append(sources, s.back(n.X, path, c.dormant(!unseen))...)
	}
	if unseen && (n.X == nil || !function.Node.Has(model.Implicit)) {
		sources = append(append(sources, s.annotated(n, path, c)...), Source{Node: n, Rest: path, Context: c})
	}
	return sources
}

// annotated reads a field of a parameter that no known caller passes, from the class that annotates it.
func (s *search) annotated(param *model.Node, path *Path, c Context) []Source {
	if path == nil || !param.Parent.Is(model.Assign) || param.File.Language == model.Go {
		return nil
	}
	var sources []Source
	for _, annotation := range param.Parent.Binding.Types {
		for _, declared := range s.TypesAt(annotation, nil) {
			if class := s.classOf(declared); class != nil && s.fields(class, path.Key) != nil {
				sources = append(sources, s.member(param, class, path, c)...)
			}
		}
	}
	return sources
}

// argument returns what a call gives a parameter, and whether it surely gives something.
func (s *search) argument(call, param *model.Node, path *Path, c Context) (sources []Source, passed bool) {
	function := param.Scope
	switch {
	case param == function.Receiver && call.X.Kind == model.Member:
		return s.back(call.X.X, path, c), true
	case param.Has(model.Keywords) && path == nil:
		return []Source{{Node: call, Context: c, gatheredBy: function}}, true
	case param.Has(model.Keywords):
		return s.entries(call, path, c), true
	case param.Has(model.Variadic) && path == nil:
		return unknown(param, c), true
	}
	for _, item := range call.Items {
		switch {
		case item.Has(model.Keywords):
			sources = append(sources, slices.DeleteFunc(s.back(item.X, Field(param.Text, path), c), isMissing)...)
		case item.Kind == model.Spread && param.Has(model.Variadic):
			sources = append(sources, s.back(item.X, path, c)...)
		case item.Kind == model.Spread:
			sources = append(sources, unknown(item, c)...)
		case parameterFor(function, call, item) != param:
		case param.Has(model.Variadic):
			sources = append(sources, s.through(item, path.Rest, c)...)
		default:
			return s.through(item, path, c), true
		}
	}
	return sources, false
}

// parameterFor returns the parameter that receives an argument, or nil.
func parameterFor(function *model.Scope, call, argument *model.Node) *model.Node {
	position := slices.Index(call.Items, argument)
	if argument.Y == nil && slices.ContainsFunc(call.Items[:position], func(n *model.Node) bool { return n.Kind == model.Spread }) {
		return nil
	}
	for i, param := range function.Params {
		if argument.Y != nil && (param.Text == argument.Text || param.Has(model.Keywords)) ||
			argument.Y == nil && !param.Has(model.Keywords) && (i == position || param.Has(model.Variadic)) {
			return param
		}
	}
	return nil
}
