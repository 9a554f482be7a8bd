package flow

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/library"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// This file follows values backwards and forwards through library calls that have an idiom: a model of the call's data flow.

// operands returns the expressions of a call that fill a role.
func operands(call *model.Node, role library.Operand) (nodes []*model.Node) {
	if role == library.Receiver {
		return []*model.Node{call.Receiver()}
	}
	for i, item := range call.Items {
		if item.IsKeyed() && item.Text != "default" {
			continue
		}
		isAtPosition := role <= library.Third && i == int(role-library.First)
		isInRange := role == library.EveryArgument || role == library.AfterFirst && i > 0
		if isAtPosition || isInRange {
			nodes = append(nodes, item.Value())
		}
	}
	return nodes
}

func isPosition(step rune) bool { return '0' <= step && step <= '9' }

// within returns a path made of an idiom's steps, one per character, followed by rest.
func within(steps string, call *model.Node, rest *Path) *Path {
	for _, step := range slices.Backward([]rune(steps)) {
		rest = &Path{Key: string(step), Any: !isPosition(step), isKey: step == 'K', Rest: rest, by: call}
	}
	return rest
}

// beyond strips an idiom's steps from the start of a path. It returns false if the path does not start with those steps.
func beyond(steps string, path *Path) (*Path, bool) {
	for _, step := range steps {
		if path == nil || path.isKey != (step == 'K') || isPosition(step) && !path.matches(string(step)) {
			return nil, false
		}
		path = path.Rest
	}
	return path, true
}

func (s *search) idiomResult(call *model.Node, idiom *library.Idiom, path *Path, c Context) {
	switch {
	case idiom == library.Decoding:
		s.decoded(call, path, c)
	case idiom == library.Stringifying && s.readsText && path == nil:
		s.stringified(call, c)
	default:
		s.crossEdges(call, idiom, path, c)
	}
}

func (s *search) crossEdges(call *model.Node, idiom *library.Idiom, path *Path, c Context) {
	start := s.mark()
	switch {
	case idiom.DoesMore && path != nil:
		s.addLost(call, c, notFollowed)
	case idiom == library.Getenv:
		s.addLost(call, c, "the value comes from an environment variable")
	}
	isCrossed, addsElements := false, false
	for _, e := range idiom.Edges {
		rest, ok := beyond(e.Give, path)
		if e.To == library.Result && ok {
			s.crossEdge(start, call, e, shifted(e, rest), c)
			isCrossed = true
		}
		addsElements = addsElements || e.To == library.Result && e.Give != "" && path == nil
	}
	if !isCrossed {
		s.keep(start, nil)
		s.addValue(call, path, c)
		return
	}
	if addsElements { // the result of append(list, x) is not just the original list
		s.addValue(call, nil, c)
	}
	if idiom.IsOptional && operands(call, library.Second) == nil {
		s.addAbsent(call, c)
	}
}

// stringOperand returns the operand that a call converts to a string, or nil if the call has no single such operand.
func stringOperand(call *model.Node) *model.Node {
	switch len(call.Items) {
	case 0:
		return call.Receiver()
	case 1:
		if !hasRole(call.Callee(), library.MemberMethod) { // such a method's argument is a radix or an encoding
			return call.Argument(0, "")
		}
	}
	return nil
}

// stringified adds the strings and numbers that a call converts to text. For any other value, the call itself is the source.
func (s *search) stringified(call *model.Node, c Context) {
	if stringOperand(call) == nil {
		s.addValue(call, nil, c)
		return
	}
	for _, value := range s.trace(stringOperand(call), nil, c) {
		if value.IsA(model.String, model.Number) {
			s.add(value)
		} else {
			s.addValue(call, nil, value.Context)
		}
	}
}

// crossEdge adds the values that one data-flow edge of an idiom carries to a call's result. Those of the earlier edges are after start.
func (s *search) crossEdge(start mark, call *model.Node, e library.Edge, path *Path, c Context) {
	values := operands(call, e.From)
	isDefault := e.From == library.Second && s.mark() > start && e.Take == "" && e.Give == ""
	switch {
	case e.From == library.CallbackResult:
		s.callbackResults(call, path, c)
	case e.Take == "k" && call.Argument(0, "") != nil:
		s.lookUp(call.Receiver(), call.Argument(0, ""), path, c)
	case isDefault && values != nil:
		s.orElse(start, isMissing, values[0], path, c)
	default:
		for _, value := range values {
			s.back(value, takenFrom(value, call, e, path), c)
		}
	}
}

// takenFrom returns the path within an operand of the value that an edge carries.
func takenFrom(operand, call *model.Node, e library.Edge, path *Path) *Path {
	inside := within(e.Take, call, path)
	switch {
	case operand.Parent.Is(model.Spread):
		return Each(inside)
	case e.Iterates:
		inside.iterated = true
	}
	return inside
}

// shifted returns a path that starts with any position instead of a certain one, if an edge may move the elements of a list.
func shifted(e library.Edge, path *Path) *Path {
	if !e.Shifts || !path.isPosition() {
		return path
	}
	return &Path{Any: true, Holder: path.Holder, Rest: path.Rest}
}

// callback returns the argument of a call that may be a function, or nil.
func callback(call *model.Node) *model.Node { return call.Argument(0, "default_factory") }

// callbacks returns the functions that may be passed as a call's callback, and whether the list is complete.
func (p *Program) callbacks(d depth, call *model.Node) (functions []*model.Scope, areKnown bool) {
	if callback(call) == nil {
		return nil, false
	}
	sources := p.sourcesAt(d, callback(call))
	known := lists.Filter(sources, func(source Source) bool { return source.IsA(model.Func) })
	return lists.Map(known, func(source Source) *model.Scope { return source.Scope }), len(known) == len(sources)
}

func (s *search) callbackResults(call *model.Node, path *Path, c Context) {
	factory := call.Argument(-1, "default_factory")
	makesNothing := factory == nil || hasRole(factory, library.EmptyMaker)
	if s.calleeAt(s.depth, call).idiom == library.FieldDefault && makesNothing {
		return
	}
	functions, areKnown := s.callbacks(nearby, call)
	for _, function := range functions {
		s.results(call, function, path, c)
	}
	if !areKnown {
		s.addLost(call, c, notFollowed)
	}
}

func (s *search) idiomParam(call *model.Node, idiom *library.Idiom, param *model.Node, path *Path, c Context) {
	for _, e := range idiom.Edges {
		if e.To == library.CallbackParam && param == param.Scope.Params[0] {
			s.back(call.Receiver(), within(e.Take, call, path), c)
			return
		}
	}
	s.addLost(param, c, notFollowed)
}

func (t *useSearch) intoIdiom(call *model.Node, target *callee, value *model.Node, path *Path, stack *frame) {
	idiom := target.idiom
	isArgument := value != call.Receiver()
	needsKnownReceiver := idiom != library.Exporting && ends[idiom] != Formatted
	if isArgument && target.isUnsure && needsKnownReceiver {
		t.lose(Escaped, Unknown(call, "the value is passed to a method of an object whose type is not known"), path)
	}
	isOfCallback := func(e library.Edge) bool { return e.To == library.CallbackParam || e.From == library.CallbackResult }
	if slices.ContainsFunc(idiom.Edges, isOfCallback) && value == callback(call) && t.isDefinition {
		t.use(Called, call, nil)
		return
	}
	isCarried := false
	for _, e := range idiom.Edges {
		if e.From < library.CallbackParam && slices.Contains(operands(call, e.From), value) {
			isCarried = true
			t.along(e, call, value, path, stack)
		}
	}
	// Findings need the uses of the call's result. The use that is recorded below stops a fix from relying on those uses.
	isText := idiom == library.Stringifying && path == nil && value == stringOperand(call)
	if isText || idiom == library.Decoding && path != nil && path.Holder != nil && path.Holder.IsEmbedded() {
		t.forward(call, path, stack)
	}
	switch {
	case idiom.DoesMore:
		t.use(Escaped, call, path)
	case idiom == library.Sorting && path != nil:
		// Sorting compares the elements of tuples, but not the values of a dict. Nor does it compare the second element
		// of a (key, value) pair, since no two pairs share a key.
		isValueOfItem := isField(path.Rest) && path.Rest.Holder == nil && path.Rest.Key == "1"
		if path.isKey || !path.Holder.Is(model.Object) && !isValueOfItem {
			t.use(Compared, call, path)
		}
	case isCarried, (idiom == library.Blind || idiom == library.TypeTest) && (path != nil || t.isResource):
	default:
		t.use(ends[idiom], call, path)
	}
}

func (t *useSearch) along(e library.Edge, call, value *model.Node, path *Path, stack *frame) {
	if value.Parent.Is(model.Spread) && path != nil {
		path = path.Rest
	}
	take := e.Take
	if e.Iterates && path != nil && path.Holder.Is(model.Object) {
		take = "K"
	}
	rest, ok := beyond(take, shifted(e, path))
	var key string
	isKnown := false
	if take == "k" {
		key, isKnown = t.constantAt(t.depth, call.Argument(0, ""))
	}
	isPopping := t.calleeAt(t.depth, call).idiom == library.Popping
	if isPopping && call.Argument(0, "") != nil {
		t.mayMove(call, path)
	}
	switch {
	case !ok && path == nil:
		t.use(Inspected, call, nil)
	case !ok, isKnown && !path.matches(key):
	case take != "" && path.Holder.Is(model.Class) && !t.isEnumMember:
		t.use(Escaped, call, path)
	case e.To == library.Result:
		if isPopping {
			t.use(Removed, call, path)
		}
		t.forward(call, within(e.Give, call, rest), stack)
	default:
		t.intoCallbacks(call, rest, stack)
	}
}

func (t *useSearch) intoCallbacks(call *model.Node, path *Path, stack *frame) {
	functions, areKnown := t.callbacks(t.depth, call)
	for _, function := range functions {
		if len(function.Params) > 0 {
			t.enter(function.Params[0], call, path, stack)
		}
		// A map's forEach passes a second argument, and a list's a third, that is more than an index and is not followed.
		isGivenMore := len(function.Params) > 2 || len(function.Params) == 2 && call.File.Traits.IsCompiled
		areKnown = areKnown && !isGivenMore
	}
	if !areKnown {
		t.use(Escaped, call, path)
	}
}
