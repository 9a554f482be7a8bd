package flow

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// This file crosses the library calls that idioms.go describes, backwards and forwards.

// operands returns the expressions of a call that fill a role.
func operands(call *model.Node, role operand) (nodes []*model.Node) {
	if role == receiver {
		return []*model.Node{call.Receiver()}
	}
	for i, item := range call.Items {
		if item.IsKeyed() && item.Text != "default" {
			continue
		}
		isAtPosition := role <= third && i == int(role-first)
		isInRange := role == everyArgument || role == afterFirst && i > 0
		if isAtPosition || isInRange {
			nodes = append(nodes, item.Value())
		}
	}
	return nodes
}

func isPosition(step rune) bool { return '0' <= step && step <= '9' }

// within returns the path that leads through steps to rest.
func within(steps string, call *model.Node, rest *Path) *Path {
	for _, step := range slices.Backward([]rune(steps)) {
		rest = &Path{Key: string(step), Any: !isPosition(step), isKey: step == 'K', Rest: rest, by: call}
	}
	return rest
}

// beyond returns what is left of a path after steps, if it leads through them.
func beyond(steps string, path *Path) (*Path, bool) {
	for _, step := range steps {
		if path == nil || path.isKey != (step == 'K') {
			return nil, false
		}
		if isPosition(step) && !path.matches(string(step)) {
			return nil, false
		}
		path = path.Rest
	}
	return path, true
}

func (s *search) idiomResult(call *model.Node, idiom *idiom, path *Path, c Context) (sources []Source) {
	if idiom.decodes {
		return s.decoded(call, path, c)
	}
	if idiom.isOpen {
		sources = lost(call, c, "it comes from the environment")
	}
	isCrossed, addsElements := false, false
	for _, e := range idiom.edges {
		rest, ok := beyond(e.give, path)
		if e.to == result && ok {
			sources = s.crossEdge(call, e, sources, rest, c)
			isCrossed = true
		}
		addsElements = addsElements || e.to == result && e.give != "" && path == nil
	}
	if !isCrossed {
		return found(call, path, c)
	}
	if addsElements { // append(list, x) is more than the list
		sources = append(sources, found(call, nil, c)...)
	}
	if idiom.isOptional && operands(call, second) == nil {
		sources = append(sources, absent(call, c)...)
	}
	return sources
}

// crossEdge adds to sources what an edge brings to a call's result.
func (s *search) crossEdge(call *model.Node, e edge, sources []Source, path *Path, c Context) []Source {
	values := operands(call, e.from)
	isDefault := e.from == second && (len(sources) > 0 || call.Receiver() != nil) && e.take == "" && e.give == ""
	switch {
	case e.from == callbackResult:
		return append(sources, s.callbackResults(call, path, c)...)
	case e.take == "k" && call.Argument(0, "") != nil:
		return append(sources, s.lookUp(call.Receiver(), call.Argument(0, ""), path, c)...)
	case isDefault && values != nil && len(sources) > 0:
		return s.orElse(sources, isMissing, values[0], path, c)
	}
	for _, value := range values {
		inside := within(e.take, call, path)
		switch {
		case value.Parent.Is(model.Spread):
			inside = Each(inside)
		case e.take == "*" && e.from != receiver && call.File.Traits.TakesKeywords:
			inside.iterated = true // Python goes through a dict by its keys
		}
		sources = append(sources, s.back(value, inside, c)...)
	}
	return sources
}

// callback returns the argument of a call that may be a function, or nil.
func callback(call *model.Node) *model.Node { return call.Argument(0, "default_factory") }

// callbacks returns the functions that a call is handed, and whether it is known what they all are.
func (p *Program) callbacks(d depth, call *model.Node) (functions []*model.Scope, areKnown bool) {
	if callback(call) == nil {
		return nil, false
	}
	areKnown = true
	for _, source := range p.sourcesAt(d, callback(call)) {
		if source.IsA(model.Func) {
			functions = append(functions, source.Scope)
		} else {
			areKnown = false
		}
	}
	return functions, areKnown
}

func (s *search) callbackResults(call *model.Node, path *Path, c Context) (sources []Source) {
	factory := call.Argument(-1, "default_factory")
	if s.calleeAt(s.depth, call).idiom == fieldDefault {
		if factory == nil || factory.Text == "list" || factory.Text == "dict" {
			return nil
		}
	}
	functions, areKnown := s.callbacks(nearby, call)
	for _, function := range functions {
		sources = append(sources, s.results(call, function, path, c)...)
	}
	if !areKnown {
		sources = append(sources, lost(call, c, notFollowed)...)
	}
	return sources
}

func (s *search) idiomParam(call *model.Node, idiom *idiom, param *model.Node, path *Path, c Context) []Source {
	for _, e := range idiom.edges {
		if e.to == callbackParam && param == param.Scope.Params[0] {
			return s.back(call.Receiver(), within(e.take, call, path), c)
		}
	}
	return lost(param, c, notFollowed)
}

func (i *idiom) takesCallback() bool {
	return slices.ContainsFunc(i.edges, func(e edge) bool { return e.to == callbackParam || e.from == callbackResult })
}

func (t *pursuit) intoIdiom(call *model.Node, target *callee, value *model.Node, path *Path, stack *frame) {
	idiom := target.idiom
	isArgument := value != call.Receiver()
	needsKnownReceiver := idiom.ends != Exported && idiom.ends != Formatted
	if isArgument && target.isUnsure && needsKnownReceiver {
		t.lose(Escaped, Unknown(call, "it is passed to a method of a value that is not known"), path)
	}
	if idiom.takesCallback() && value == callback(call) && t.isDefinition {
		t.use(Called, call, nil)
		return
	}
	isCarried := false
	for _, e := range idiom.edges {
		if e.from < callbackParam && slices.Contains(operands(call, e.from), value) {
			isCarried = true
			t.along(e, call, value, path, stack)
		}
	}
	switch {
	case idiom == sorting && path != nil:
		// Tuples are ordered by what they hold; the values of a dict are not looked at.
		if path.isKey || !path.Holder.Is(model.Object) && t.mayOrder(path.Rest) {
			t.use(Compared, call, path)
		}
	case isCarried, idiom.isBlind && (path != nil || t.isResource):
	default:
		t.use(idiom.ends, call, path)
	}
}

// mayOrder reports whether the value can decide the order of two elements that it is, or is in.
// The second of a pair does not where the first is a key, which no two share.
func (t *pursuit) mayOrder(inElement *Path) bool {
	isValueOfItem := isField(inElement) && inElement.Holder == nil && inElement.Key == "1"
	return !isValueOfItem
}

func (t *pursuit) along(e edge, call, value *model.Node, path *Path, stack *frame) {
	if value.Parent.Is(model.Spread) && path != nil {
		path = path.Rest
	}
	take := e.take
	iteratesMap := take == "*" && e.from != receiver && call.File.Traits.TakesKeywords && path != nil && path.Holder.Is(model.Object)
	if iteratesMap {
		take = "K"
	}
	rest, ok := beyond(take, path)
	key, isKnown := t.constantAt(t.depth, keyArgument(call, take))
	switch {
	case !ok && path == nil:
		t.use(Inspected, call, nil)
	case !ok, isKnown && !path.matches(key):
	case take != "" && path.Holder.Is(model.Class) && !t.isEnumMember:
		t.use(Escaped, call, path)
	case e.to == result:
		if t.calleeAt(t.depth, call).idiom.removes {
			t.use(Removed, call, path)
		}
		t.forward(call, within(e.give, call, rest), stack)
	default:
		t.intoCallbacks(call, rest, stack)
	}
}

func keyArgument(call *model.Node, take string) *model.Node {
	if take != "k" {
		return nil
	}
	return call.Argument(0, "")
}

func (t *pursuit) intoCallbacks(call *model.Node, path *Path, stack *frame) {
	functions, areKnown := t.callbacks(t.depth, call)
	for _, function := range functions {
		if len(function.Params) > 0 {
			t.enter(function.Params[0], call, path, stack)
		}
		// The second parameter of a map's forEach, or the third of a list's, is more than a position.
		isGivenMore := len(function.Params) > 2 || len(function.Params) == 2 && call.File.Traits.IsCompiled
		areKnown = areKnown && !isGivenMore
	}
	if !areKnown {
		t.use(Escaped, call, path)
	}
}
