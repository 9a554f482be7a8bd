package flow

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/library"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// This file follows a value forwards into the containers that hold it, and out of them.

// selected follows a value whose part is read or written.
func (t *useSearch) selected(n, selection *model.Node, path *Path, stack *frame) {
	if selection.Key() == n {
		t.use(Keyed, selection, path)
		return
	}
	if selection.Kind == model.Member && selection.IsCalled() && !t.isCallOfValue(selection, path) {
		t.receiver(selection.Parent, path, stack)
		return
	}
	if path == nil {
		t.inspected(selection, stack)
		return
	}
	key, isKnown := t.keyOf(selection)
	isMatch := !isKnown || path.matches(key) || isSameSetting(path.Holder, path.Key, key, t.tagOf(selection))
	switch {
	case selection.Has(model.Target) && selection.Parent.Is(model.Assign):
		t.overwritten(selection.Parent, isMatch, path)
	case selection.Parent.Is(model.Other) && selection.Parent.Text == model.Deletion && path.Rest == nil:
		if isMatch {
			t.use(Removed, selection, path)
		}
		t.mayMove(selection, path)
	case selection.Kind == model.Index && selection.Key() == nil:
		t.iterated(selection, path, stack)
	case namesOf(library.FieldsMember, selection)[key]:
		t.forward(selection, path, stack)
	case path.isKey, selection.Kind == model.Member && path.Holder.Is(model.List) && namesOf(library.ElementCount, selection)[key]:
	case !isModelled(selection, path.Holder, isMatch && isKnown) && !t.isEnumMember, t.takesMethod(selection, path.Holder):
		t.use(Escaped, selection, path)
	case isMatch:
		t.forward(selection, path.Rest, stack)
	case t.isEmbedded(path):
		t.selected(n, selection, path.Rest, stack)
	}
}

// mayMove gives a value up where a change to its list may give it another position, at which its readers would be missed.
func (t *useSearch) mayMove(change *model.Node, path *Path) {
	if path.isPosition() && path.Holder.Is(model.List) {
		t.lose(Escaped, Unknown(change, "the value may move to another position in its list"), path)
	}
}

// readsOtherField reports whether n is an instance or a module that is named only to get at another part than the one which a path leads into.
// That is so for most of their mentions, and the value goes no further there.
func readsOtherField(n *model.Node, path *Path) bool {
	if !n.Is(model.Self, model.Name) {
		return false
	}
	for isField(path) && path.Holder.Is(model.Import) && memberTaken(n) == path.Key { // on the way through a.b.c
		n, path = n.Parent, path.Rest
	}
	if !isField(path) || !path.Holder.Is(model.Class, model.Import) {
		return false
	}
	field := memberTaken(n)
	return field != "" && field != path.Key && !n.Parent.IsCalled()
}

// isCallOfValue reports whether `table.run()` calls the followed value, which is stored in the table, rather than a method of the table.
func (t *useSearch) isCallOfValue(member *model.Node, path *Path) bool {
	if !isField(path) || path.Key != member.Text {
		return false
	}
	return t.isDefinition || path.Holder.Is(model.Import) || member.File.Traits.HasBareFields
}

// isModelled is false where a list is read by name, or an instance by position. The search cannot match names to
// positions, as a named tuple or a struct literal without keys would need.
func isModelled(selection, holder *model.Node, isItsKey bool) bool {
	if selection.Kind == model.Member {
		return !holder.Is(model.List)
	}
	return isItsKey || !holder.Is(model.Class)
}

// takesMethod reports whether a member takes a method of a map or a struct as a value, as `key=sizes.get`, `sizes::get` and `Run(app.deploy)` do.
func (p *Program) takesMethod(selection, holder *model.Node) bool {
	if selection.Kind != model.Member || !holder.Is(model.Object) || holder.Has(model.Partial) || holder.File.Traits.IsData {
		return false
	}
	hasOnlyMethods := holder.File.Traits.RaisesOnMissingKey // the members of a Python dict are not its keys
	isReference := strings.HasSuffix(selection.Source(), "::"+selection.Text)
	return hasOnlyMethods || isReference || p.detachedMethod(holder.WrittenType(), Field(selection.Text, nil)) != nil
}

func (t *useSearch) keyOf(selection *model.Node) (key string, isKnown bool) {
	if selection.Kind == model.Member {
		return selection.Text, true
	}
	key, isKnown = t.constantAt(t.depth, selection.Key())
	return key, isKnown && !countsFromEnd(key)
}

func (t *useSearch) inspected(selection *model.Node, stack *frame) {
	switch {
	case t.isEnumMember && selection.Text == "value":
		t.forward(selection, nil, stack)
	case t.isEnumMember && selection.Text == "name":
	default:
		t.use(Inspected, selection, nil)
	}
}

// overwritten follows a container whose part is the target of an assignment.
func (t *useSearch) overwritten(assign *model.Node, isMatch bool, path *Path) {
	target := assign.Target()
	if target.Kind == model.Index && assign.Has(model.Partial) && assign.Text == "" {
		// The language reader models x[k] = v as assigning {k: v}, so the key is inside the assigned value.
		key, isKnown := t.constantAt(t.depth, innermostChange(assign.Value()).Key())
		isMatch = !isKnown || path.matches(key)
		isSurelyReplaced := isKnown && path.Key == key && path.Rest == nil && assign.Binding != nil
		if isSurelyReplaced && !isConditionalChange(assign) && t.precedes(assign) {
			t.use(Removed, assign, path)
		}
	}
	isGrown := assign.Has(model.Partial) && assign.Container() == target
	if !isMatch {
		return
	}
	if isGrown || assign.Text != "" {
		t.written(assign, path.Rest)
	}
	t.use(Changed, assign, path)
}

// precedes reports whether the followed value was put into a variable before change assigns to a part of that variable.
func (t *useSearch) precedes(change *model.Node) bool {
	first := t.firstAssigned[change.Binding]
	return first != nil && first.Start < change.Start && first.Scope.Function() == change.Scope.Function()
}

// innermostChange returns the entry for the last key of x[a][b] = v.
func innermostChange(change *model.Node) (entry *model.Node) {
	for change.Is(model.Object) && change.Has(model.Partial) && len(change.Items) == 1 {
		entry = change.Items[0]
		change = entry.Value()
	}
	return entry
}

// iterated follows a container that a loop or a pattern goes through.
func (t *useSearch) iterated(each *model.Node, path *Path, stack *frame) {
	isMap := path.Holder.Is(model.Object, model.Call)
	yieldsKeys := each.Has(model.Keys) || each.Has(model.Iterated) && isMap
	switch {
	case path.Holder.Is(model.Class, model.Import) && !t.isEnumMember:
		t.use(Escaped, each, path)
	case yieldsKeys == path.isKey:
		t.forward(each, path.Rest, stack)
	}
}

// isEmbedded reports whether a step leads into an embedded struct, whose fields are promoted to the outer struct.
func (t *useSearch) isEmbedded(step *Path) bool {
	if step.Rest == nil || !step.Holder.Is(model.Object) || !step.Holder.File.Traits.HasDetachedMethods {
		return false
	}
	class := t.ClassOf(step.Holder.WrittenType())
	return class != nil && slices.ContainsFunc(class.Node.Bases(), func(base *model.Node) bool { return baseName(base) == step.Key })
}

// isSameSetting reports whether a data file's key matches a program's field, which may differ in case or give the key in a struct tag.
func isSameSetting(holder *model.Node, key, field, tag string) bool {
	if holder == nil || !holder.File.Traits.IsData {
		return false
	}
	return key == tag && tag != "" || catalog.FoldsAlike(key, field)
}

// contained follows a value into the literal or the call that it is an entry of.
func (t *useSearch) contained(n, item *model.Node, path *Path, stack *frame) {
	holder := item.Parent
	switch {
	case item.Key() == n:
		t.use(Keyed, item, path)
		if holder.Is(model.Object) && path == nil {
			t.forward(holder, &Path{Any: true, isKey: true, Holder: holder}, stack)
		}
	case holder == nil, t.onlyRelates(item, path):
	case holder.Kind == model.Call:
		t.passed(holder, item, path, stack)
	case !holder.Is(model.Object, model.List):
		t.use(Escaped, holder, path)
	case item.Kind == model.Entry:
		t.entered(item, path, stack)
	case path == nil && holder.Text == "+":
		t.use(Formatted, holder, nil)
	case path == nil:
		t.use(Inspected, item, nil)
	case holder.Kind == model.List:
		t.forward(holder, &Path{Any: true, Holder: holder, Rest: path.Rest}, stack)
	case !isOverridden(item, path):
		t.forward(holder, path, stack)
	}
}

func (t *useSearch) entered(entry *model.Node, path *Path, stack *frame) {
	t.visitNode(entry, path)
	field := t.fieldOf(entry)
	if field != nil {
		t.visitBinding(field, path)
		if entry.File.Traits.HasBareFields {
			t.intoMethods(field.Scope, field.Name, path)
		}
	}
	t.forward(entry.Parent, t.step(entry, path), stack)
}

// relations are the options that only tie one resource to another.
var relations = []string{"parent", "dependson", "deletedwith"}

// onlyRelates reports whether an entry only uses the resource that is, or contains, the followed value as another resource's parent or dependency.
func (t *useSearch) onlyRelates(entry *model.Node, path *Path) bool {
	if entry.Kind != model.Entry || !slices.Contains(relations, catalog.Fold(entry.Text)) {
		return false
	}
	holder := entry.Parent
	if holder.Kind == model.Call && t.calleeAt(nearby, holder).functions != nil {
		return false
	}
	for step := path; step != nil; step = step.Rest {
		if t.isInstance(step.Holder) {
			return true
		}
	}
	return t.isResource
}

// isInstance reports whether the holder of a step is an instance of a class, or a resource.
func (t *useSearch) isInstance(holder *model.Node) bool {
	if !holder.Is(model.Call) {
		return holder.Is(model.Class)
	}
	target := t.calleeAt(nearby, holder)
	return target.symbol != nil && !target.isRecord
}

func (t *useSearch) step(entry *model.Node, rest *Path) *Path {
	key, isKnown := entry.Text, !entry.Has(model.Computed) && entry.IsKeyed()
	if !isKnown {
		key, isKnown = t.constantAt(t.depth, entry.Key())
	}
	return &Path{Key: key, Any: !isKnown, Holder: entry.Parent, Rest: rest}
}

// isOverridden reports whether an entry after a spread sets the key that a path starts with.
func isOverridden(spread *model.Node, path *Path) bool {
	later := spread.Parent.Items[slices.Index(spread.Parent.Items, spread)+1:]
	return !path.Any && slices.ContainsFunc(later, func(n *model.Node) bool { return n.Kind == model.Entry && n.Text == path.Key })
}

// aliases follows a value that is stored into a container to the other references to that container, or to the containers around it.
func (t *useSearch) aliases(change *model.Node, path *Path) {
	container := change.Changed()
	chain := []*model.Node{container}
	for container != change.Container() {
		container = container.Base()
		chain = append(chain, container)
	}
	for _, container := range slices.Backward(chain) {
		if path == nil {
			return
		}
		isReceiver := change.Text != "" && container == change.Target()
		for _, origin := range t.sourcesAt(t.depth, container) {
			t.alias(change, origin, isReceiver, path)
		}
		if t.pointsToZeroValue(container) {
			t.lose(Escaped, Unknown(change.Target(), "the value is stored through a pointer that was not analysed"), path)
		}
		path = path.Rest
	}
}

// pointsToZeroValue reports whether an expression may point to a struct that no literal made, so that the struct's other names cannot be found.
func (t *useSearch) pointsToZeroValue(n *model.Node) (points bool) {
	if !n.File.Traits.HasPointers {
		return false
	}
	isMade := func(origin Source) bool { return !origin.Absent && !origin.Has(model.Partial) }
	t.newSearch(n.File, t.depth, Visitor{Node: func(step *model.Node, path *Path) {
		points = points || path == nil && step.IsAddressed() && !slices.ContainsFunc(t.sourcesAt(t.depth, step), isMade)
	}}).mergingRoutes(Context{}).trace(n, nil, Context{})
	return points
}

func (t *useSearch) alias(change *model.Node, origin Source, isReceiver bool, path *Path) {
	var class *model.Scope
	isLiteral := origin.IsA(model.Object, model.List)
	if origin.IsA(model.Call) {
		target := t.calleeAt(t.depth, origin.Node)
		class = target.class
		isEmptyList := target.name == "list" && len(origin.Items) == 0
		isLiteral = target.isRecord || origin.gatheredBy != nil || isEmptyList
	}
	switch {
	case origin.Absent, origin.Has(model.Partial), origin.gatheredBy != nil:
	case isLiteral:
		t.forward(origin.Node, path, nil)
	case class != nil && !isReceiver && t.runsCodeOnStore(class, path.Key):
		t.lose(Escaped, Unknown(change.Target(), passesSetter), path)
	case class != nil && !isReceiver:
		t.intoMethods(class, path.Key, path.Rest)
		t.forward(origin.Node, &Path{Key: path.Key, Any: path.Any, Holder: class.Node, Rest: path.Rest}, nil)
	case origin.Parent != change && origin.Parent != change.Value():
		// The method has the name of a container method, but its receiver is not known, so neither is its effect.
		t.lose(Escaped, Unknown(change.Target(), "the value is stored in an object that was not analysed"), path)
	}
}
