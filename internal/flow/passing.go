package flow

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// passed follows an argument into what it is passed to.
func (t *pursuit) passed(call, item *model.Node, path *Path, stack *frame) {
	target := t.callee(call)
	inside := path // as a part of the call's keywords
	if item.Y != nil {
		inside = t.step(item, path)
	}
	keyword := item.Y != nil || item.Has(model.Keywords) && path != nil
	switch site := t.Site(call); {
	case target.record && keyword:
		t.forward(call, inside, stack)
	case site != nil && !site.Loose:
		t.uses = append(t.uses, site.use(item, path, inside))
	case target.idiom != nil:
		t.intoIdiom(call, target.idiom, item.X, path, stack)
	case target.config != nil && item.X == target.config.fallback:
		t.forward(call, path, stack)
	case target.config != nil:
		t.use(Keyed, call, path)
	default:
		received := false
		for _, function := range target.functions {
			received = t.intoFunction(function, call, item, path, stack) || received
		}
		if !received {
			t.use(Escaped, call, inside)
		}
	}
}

func (t *pursuit) intoFunction(function *model.Scope, call, item *model.Node, path *Path, stack *frame) bool {
	param := parameterFor(function, call, item)
	switch {
	case item.Has(model.Keywords) && path != nil && !path.Any:
		i := slices.IndexFunc(function.Params, func(p *model.Node) bool { return p.Text == path.Key || p.Has(model.Keywords) })
		if i < 0 {
			return false
		}
		if param = function.Params[i]; !param.Has(model.Keywords) {
			path = path.Rest
		}
	case param == nil, item.Kind == model.Spread && !param.Has(model.Variadic):
		return false
	case param.Has(model.Keywords):
		path = t.step(item, path)
	case param.Has(model.Variadic) && item.Kind != model.Spread:
		path = Each(path)
	}
	t.enter(param, call, path, stack)
	return true
}

func (t *pursuit) enter(param, call *model.Node, path *Path, stack *frame) {
	for f := stack; f != nil; f = f.outer {
		if f.call == call { // recursion: its result may come out of any caller
			t.forward(param, path, nil)
			return
		}
	}
	t.forward(param, path, &frame{param.Scope, call, stack})
}

// receiver follows a value whose method is called.
func (t *pursuit) receiver(call *model.Node, path *Path, stack *frame) {
	target := t.callee(call)
	switch {
	case target.idiom != nil:
		t.intoIdiom(call, target.idiom, call.X.X, path, stack)
	case target.functions != nil:
		for _, function := range target.functions {
			if function.Receiver != nil {
				t.enter(function.Receiver, call, path, stack)
			}
		}
	case path == nil:
		t.use(Inspected, call.X, nil)
	default:
		t.use(Escaped, call, path)
	}
}

func (t *pursuit) intoIdiom(call *model.Node, idiom *idiom, value *model.Node, path *Path, stack *frame) {
	if idiom.harmless {
		t.use(Shown, call, path)
		return
	}
	kind := Escaped
	if value.Parent.Is(model.Entry) && value == call.Argument(0, "default_factory") || value == call.Argument(-1, "default_factory") {
		kind = Keyed
	}
	for _, e := range idiom.edges {
		if (e.to == callbackParam || e.from == callbackResult) && kind == Keyed {
			kind = Called
		}
	}
	followed := false
	for _, e := range idiom.edges {
		if e.from < callbackParam && slices.Contains(operands(call, e.from), value) {
			followed = true
			t.along(e, call, value, path, stack)
		}
	}
	if !followed {
		t.use(kind, call, path)
	}
}

func (t *pursuit) along(e edge, call, value *model.Node, path *Path, stack *frame) {
	rest, ok := beyond(e.take, path)
	if key, known := t.Constant(call.Argument(0, "")); ok && e.take == "k" && known && !path.matches(key) {
		return
	}
	switch {
	case !ok:
		t.use(Inspected, call, nil)
	case value.Parent.Is(model.Spread):
		t.forward(call, path, stack)
	case e.to == result:
		t.forward(call, within(e.give, call, rest), stack)
	default:
		functions, known := t.callbacks(call)
		for _, function := range functions {
			if len(function.Params) > 0 {
				t.enter(function.Params[0], call, rest, stack)
			}
		}
		if !known {
			t.use(Escaped, call, path)
		}
	}
}

func (t *pursuit) called(call *model.Node, path *Path) {
	if path == nil {
		t.use(Called, call, nil)
	}
}

func (t *pursuit) returned(result *model.Node, path *Path, stack *frame) {
	if t.Node != nil {
		t.Node(result, path)
	}
	var all callers
	if stack != nil && stack.function == result.Scope {
		all.calls, stack = []*model.Node{stack.call}, stack.outer
	} else {
		all, stack = *t.callersOf(result.Scope), nil
	}
	for _, call := range all.calls {
		idiom := t.callee(call).idiom
		if idiom == nil {
			t.forward(call, path, stack)
			continue
		}
		for _, e := range idiom.edges {
			if e.from == callbackResult {
				t.forward(call, within(e.give, call, path), stack)
			}
		}
	}
	if all.open {
		t.use(Escaped, result, path)
	}
}
