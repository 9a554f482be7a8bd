package flow

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// UseKind says what finally happens to a value.
type UseKind int

// The kinds of Use.
const (
	Sent      UseKind = iota // as an input of Site
	Naming                   // as the name of the resource Site
	Inspected                // a part of it is read or written
	Tested                   // for truth
	Compared                 // or hashed
	Keyed                    // as a key of a table
	Formatted                // into another string
	Shown                    // counted, logged or exported
	Called                   // by the call Node
	Escaped                  // to code that is not followed
)

// Use is where a search forwards ended.
type Use struct {
	Kind UseKind
	// Node is what consumes the value.
	Node *model.Node
	// Path leads from what is consumed to the value.
	Path *Path
	Site *Site
}

type pursuit struct {
	*Program
	Visitor
	uses      []Use
	stepsLeft int
	// fromEnum says that the value is an enum's member, and so is its own .value.
	fromEnum bool
	seen     map[pursuitKey]bool
}

type pursuitKey struct {
	node  *model.Node
	path  *Path
	stack *frame
}

// frame is a call that the value went into, and so the one that its result comes out of.
type frame struct {
	function *model.Scope
	call     *model.Node
	outer    *frame
}

// Uses returns what finally happens to the value at a path within n.
func (p *Program) Uses(n *model.Node, path *Path, visitor Visitor) []Use {
	t := &pursuit{Program: p, Visitor: visitor, stepsLeft: p.stepLimit, seen: map[pursuitKey]bool{}}
	limit := t.stepsLeft
	t.forward(n, path, nil)
	p.spent(limit - t.stepsLeft)
	return t.uses
}

func (t *pursuit) use(kind UseKind, n *model.Node, path *Path) {
	t.uses = append(t.uses, Use{Kind: kind, Node: n, Path: path})
}

func (t *pursuit) forward(n *model.Node, path *Path, stack *frame) {
	key := pursuitKey{n, path, stack}
	if t.seen[key] {
		return
	}
	t.seen[key] = true
	if t.stepsLeft--; t.stepsLeft < 0 || path.Len() > maxPathDepth {
		t.use(Escaped, n, path)
		return
	}
	if t.Node != nil {
		t.Node(n, path)
	}
	parent := n.Parent
	if parent == nil {
		t.settingUses(n, path)
		return
	}
	switch parent.Kind {
	case model.Assign:
		if parent.X == n {
			t.assigned(parent, path, stack)
		}
	case model.Member, model.Index:
		t.selected(n, parent, path, stack)
	case model.Entry, model.Spread:
		t.contained(n, parent, path, stack)
	case model.List:
		t.forward(parent, position(parent, slices.Index(parent.Items[:min(len(parent.Items), maxPosition)], n), path), stack)
	case model.Choice:
		if parent.Has(model.Fallback) && parent.Items[0] == n && path == nil {
			t.use(Tested, parent, nil)
		}
		t.forward(parent, path, stack)
	case model.Param:
		t.forward(parent, path, nil)
	case model.Return:
		t.returned(parent, path, stack)
	case model.Call:
		t.called(parent, path)
	case model.Class:
		if own := parent.Scope.Constructor; own == nil || own.Node.Has(model.Implicit) {
			t.forward(parent, path, nil) // a subclass that inherits the constructor
		}
	default:
		t.consumed(n, parent, path)
	}
}

func (t *pursuit) consumed(n, parent *model.Node, path *Path) {
	switch {
	case parent.Is(model.Presence, model.Generic, model.Object), n.Has(model.InType):
	case parent.Kind == model.Test:
		if path == nil {
			t.use(Tested, parent, nil)
		}
	case parent.Kind == model.Compare:
		// `key in table` does not look at the table's values.
		if parent.Text != "in" || path == nil || n != parent.Items[1] || path.Rest == nil && path.Holder.Is(model.List) {
			t.use(Compared, parent, path)
		}
	case parent.Kind == model.Template:
		t.use(Formatted, parent, path)
	default:
		t.use(Escaped, parent, path)
	}
}

func (t *pursuit) assigned(assign *model.Node, path *Path, stack *frame) {
	b := assign.Binding
	if b == nil {
		t.use(Escaped, assign.Y, path)
		return
	}
	if t.Binding != nil {
		t.Binding(b, path)
	}
	if b.IsField() || b.IsGlobal() {
		t.fromEnum = t.fromEnum || b.IsField() && t.isEnum(b.Scope)
		stack = nil
	}
	for _, ref := range b.Refs {
		if !ref.Has(model.Target) && (len(b.Defs) == 1 || slices.Contains(Reaching(ref), assign)) {
			t.forward(ref, path, stack)
		}
	}
	if b.File.UnreadMentions(b.Name) {
		t.use(Escaped, assign, path)
	}
	if assign.Has(model.Partial) {
		t.aliases(assign, path)
	}
	if b.IsField() || b.IsGlobal() && !b.Private && b.File.Language != model.YAML {
		t.readElsewhere(assign, path)
	}
}

// aliases follows a change to a container to wherever else that container is known.
func (t *pursuit) aliases(change *model.Node, path *Path) {
	for _, origin := range t.Sources(change.Container()) {
		switch {
		case origin.Absent, origin.Has(model.Partial):
		case origin.IsA(model.Object, model.List), origin.IsA(model.Call) && (t.callee(origin.Node).record || t.callee(origin.Node).class != nil):
			if !origin.Parent.Is(model.Assign) || origin.Parent.Binding != change.Binding {
				t.forward(origin.Node, path, nil)
			}
		case origin.Parent != change && change.X.Kind != model.Choice:
			t.use(Escaped, change.Y, path)
		}
	}
}

func (t *pursuit) selected(n, parent *model.Node, path *Path, stack *frame) {
	if parent.Y == n {
		t.use(Keyed, parent, path)
		return
	}
	key, known := parent.Text, parent.Kind == model.Member
	if !known {
		key, known = t.Constant(parent.Y)
		known = known && !strings.HasPrefix(key, "-")
	}
	call := parent.Parent
	if parent.Kind == model.Member && call.Is(model.Call) && call.X == parent && (path == nil || path.Any || path.Key != key) {
		t.receiver(call, path, stack)
		return
	}
	switch {
	case key == "__dict__" && path != nil, key == "value" && path == nil && t.fromEnum:
		t.forward(parent, path, stack)
	case path == nil:
		t.use(Inspected, parent, nil)
	case parent.Has(model.Target), parent.Has(model.Iterated) && path.Holder.Is(model.Object), key == "length" && path.Holder.Is(model.List):
	case !known || path.matches(key) || path.Holder != nil && sameSetting(path.Holder, path.Key, key):
		t.forward(parent, path.Rest, stack)
	}
}

// contained follows a value into the literal or the call that it is an entry of.
func (t *pursuit) contained(n, item *model.Node, path *Path, stack *frame) {
	holder := item.Parent
	switch {
	case item.Y == n:
		t.use(Keyed, item, path)
	case holder == nil:
	case holder.Kind == model.Call:
		t.passed(holder, item, path, stack)
	case !holder.Is(model.Object, model.List):
		t.use(Escaped, holder, path)
	case item.Kind == model.Entry:
		if t.Node != nil {
			t.Node(item, path)
		}
		t.visitField(t.Visitor, item, path)
		t.forward(holder, t.step(item, path), stack)
	case path == nil && holder.Text == "+":
		t.use(Formatted, holder, nil)
	case path == nil:
		t.use(Inspected, item, nil)
	case holder.Kind == model.List:
		t.forward(holder, &Path{Any: true, Holder: holder, Rest: path.Rest}, stack)
	case !overridden(item, path):
		t.forward(holder, path, stack)
	}
}

func (t *pursuit) step(entry *model.Node, rest *Path) *Path {
	key, known := entry.Text, !entry.Has(model.Computed) && entry.Y != nil
	if !known {
		key, known = t.Constant(entry.Y)
	}
	return &Path{Key: key, Any: !known, Holder: entry.Parent, Rest: rest}
}

// overridden reports whether an entry after a spread sets the key that a path starts with.
func overridden(spread *model.Node, path *Path) bool {
	later := spread.Parent.Items[slices.Index(spread.Parent.Items, spread)+1:]
	return !path.Any && slices.ContainsFunc(later, func(n *model.Node) bool { return n.Kind == model.Entry && n.Text == path.Key })
}
