package flow

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// This file follows a value backwards out of the lists, maps and tables that hold it.

func (s *search) index(n *model.Node, path *Path, c Context) {
	if n.Key() != nil {
		s.lookUp(n.Base(), n.Key(), path, c)
		return
	}
	s.back(n.Base(), &Path{Any: true, Rest: path, by: n, iterated: n.Has(model.Iterated), isKey: n.Has(model.Keys)}, c)
}

// lookUp follows table[key]. Rows that no current value of the key selects are marked dormant.
func (s *search) lookUp(table, key *model.Node, path *Path, c Context) {
	keys := s.merged(s.aside(key, c), c)
	isKnown := func(k Source) bool { return k.IsA(model.String, model.Number) && !countsFromEnd(k.Text) }
	allKnown := len(keys) > 0 && lists.All(keys, isKnown)
	for i, k := range keys {
		// Where any row may be selected by any route, a second route to one key adds nothing.
		isRepeat := !allKnown && slices.ContainsFunc(keys[:i], func(earlier Source) bool { return isKnown(earlier) && earlier.Text == k.Text })
		if isKnown(k) && !isRepeat {
			s.back(table, Field(k.Text, path), k.with(selected{key}, k.Text))
		}
	}
	if allKnown && key.Is(model.String, model.Number) {
		return
	}
	anyRow := Each(path)
	// A search that merges routes need not tell dormant rows apart, and can then share their summaries with other look-ups.
	if !allKnown || s.routes == nil {
		anyRow.by, anyRow.key = s.identityOf(key, c), key
	}
	s.back(table, anyRow, c.dormant(allKnown))
}

func (s *search) object(n *model.Node, path *Path, c Context) {
	method := s.detachedMethod(n.WrittenType(), path)
	if method != nil {
		s.binding(method, method.Defs, path.Rest, c)
		return
	}
	start := s.mark()
	s.entries(n, path, c)
	isLeftOut := len(s.since(start)) == 1 && s.since(start)[0].Absent
	if !isLeftOut {
		return
	}
	class := s.ClassOf(n.WrittenType())
	switch {
	case class == nil:
	case !n.File.Traits.HasDetachedMethods: // the field has its class's default
		s.keep(start, nil)
		s.member(n, class, path, c)
	case class.Bindings[path.Key] == nil:
		s.promoted(start, n, class, path, c)
	}
}

// promoted looks a field up in the structs that a Go struct embeds. One that declares the field replaces all that was found after a mark.
func (s *search) promoted(start mark, n *model.Node, class *model.Scope, path *Path, c Context) {
	for _, embedded := range class.Node.Bases() {
		if embedded.Text == path.Key {
			continue
		}
		base := s.ClassOf(embedded)
		declaresIt := base != nil && s.fields(base, path.Key) != nil
		if declaresIt {
			s.keep(start, nil)
		}
		s.entries(n, Field(embedded.Text, path), c)
		if declaresIt {
			return
		}
	}
}

// entries looks a key up in a literal, or among a call's keywords. Later entries override earlier ones.
func (s *search) entries(n *model.Node, path *Path, c Context) {
	for _, item := range slices.Backward(n.Items) {
		isSure := false
		switch {
		case item.Kind == model.Spread && n.Kind == model.Call && !item.Has(model.Keywords):
		case item.Kind == model.Spread:
			start := s.mark()
			s.back(item.Value(), path, c)
			isSure = !path.Any && s.mark() > start && !slices.ContainsFunc(s.since(start), mayBeMissing)
			s.dropMissing(start)
		case item.IsPositional() && !item.Has(model.Partial):
		case path.Any:
			s.row(item, path, c)
		default:
			isSure = s.entry(item, path, c)
		}
		if isSure {
			return
		}
	}
	if !path.Any {
		s.addAbsent(n, c)
	}
}

func mayBeMissing(s Source) bool { return s.Absent || s.Rest != nil || s.Settled }

// row follows one entry of a map that is iterated over, or indexed by an unknown key.
func (s *search) row(entry *model.Node, path *Path, c Context) {
	c, isChosen := s.choose(c, path.by, rowOf(path, entry, entry.Text))
	if path.key != nil {
		c = c.with(selected{path.key}, entry.Text)
	}
	switch {
	case !isChosen:
	case !path.iterated && !path.isKey:
		s.through(entry, path.Rest, c)
	case entry.Key() == nil:
		s.addLost(entry, c, "the key is computed")
	default:
		s.back(entry.Key(), path.Rest, c)
	}
}

// entry follows an entry that may have the path's first key. isSure says that the entry certainly has that key.
func (s *search) entry(entry *model.Node, path *Path, c Context) (isSure bool) {
	key, isKnown := entry.Text, !entry.Has(model.Computed) && entry.Key() != nil
	if !isKnown && entry.Key() != nil {
		key, isKnown = onlyText(s.aside(entry.Key(), Context{}))
	}
	if path.isPosition() && countsFromEnd(key) {
		isKnown = false
	}
	if isKnown && key != path.Key && !isSameSetting(entry, key, path.Key, path.tag) {
		return false
	}
	s.through(entry, path.Rest, c)
	return isKnown
}

// rowOf identifies a table's row. A row that an expression selects is identified by its key, so that tables
// indexed by the same expression agree. A row that a loop selects is identified by its node.
func rowOf(path *Path, item *model.Node, key string) any {
	_, byExpression := path.by.(identity)
	if byExpression {
		return key
	}
	return item
}

func (s *search) elements(n *model.Node, path *Path, c Context) {
	field := s.fieldByPosition(n, path)
	if field != nil {
		s.back(field, path.Rest, c)
		return
	}
	if path.isKey || !path.Any && !path.isPosition() {
		s.addValue(n, path, c)
		return
	}
	for i, item := range n.Items {
		if item.Kind == model.Spread {
			each := &Path{Any: true, Rest: path.Rest, by: path.by, iterated: path.iterated}
			s.back(item.Value(), each, c)
			continue
		}
		step := position(n, i, nil)
		if !step.Any && !path.matches(step.Key) {
			continue
		}
		chosen, ok := s.choose(c, path.by, rowOf(path, item, step.Key))
		if ok {
			s.back(item, path.Rest, chosen)
		}
	}
}

// fieldByPosition returns the value that a Go struct literal with no keys gives to the field which a path starts with, or nil.
func (p *Program) fieldByPosition(literal *model.Node, path *Path) *model.Node {
	if !literal.File.Traits.HasDetachedMethods || path.Any {
		return nil
	}
	class := p.ClassOf(literal.WrittenType())
	if class == nil || class.Bindings[path.Key] == nil || len(class.Bindings) != len(literal.Items) {
		return nil
	}
	position := 0
	for _, field := range class.Bindings {
		if field.At.Start < class.Bindings[path.Key].At.Start {
			position++
		}
	}
	return literal.Items[position]
}

// member traces a field of n, which is a class or an instance of that class.
func (s *search) member(n *model.Node, class *model.Scope, path *Path, c Context) {
	isEnum := s.isEnum(class)
	rest := path.Rest
	if isEnum && isField(rest) && rest.Key == "value" {
		rest = rest.Rest
	}
	fields := s.fields(class, path.Key)
	switch {
	case isEnum && path.Any: // the enum is looped over, or subscripted
		fields = enumMembers(class)
	case isEnum && n.Kind != model.Class && path.Key == "value":
		fields = enumMembers(class)
		rest = path.Rest
	case n.Is(model.Self, model.Param) && s.depth != nearby: // the instance may be of a subclass
		fields = append(fields, s.overrides(class, path.Key)...)
	}
	start := s.mark()
	for _, field := range fields {
		var instance *model.Scope
		if n.Is(model.Self) && !slices.ContainsFunc(field.Defs, isChange) {
			instance = s.narrowed(class, c)
		}
		s.field(field, rest, instance, c.dormant(s.isOverridden(field, n, class)))
	}
	if s.mark() == start {
		s.addValue(n, path, c)
		return
	}
	first, doubt := s.since(start)[0], s.fieldsAreAsGiven(class)
	if !doubt.IsYes() && !first.Settled && !first.Is(model.Func) {
		s.addLost(doubt.At, c, doubt.Reason)
	}
}

// narrowed returns the subclass of a class that a context knows the instance to be of, or else the class.
func (s *search) narrowed(class *model.Scope, c Context) *model.Scope {
	if c.instance() != nil && slices.Contains(s.lineage(c.instance()), class) {
		return c.instance()
	}
	return class
}

// receiverClass returns the class of the instance whose own method a call runs, or nil if the call is on another object.
func (s *search) receiverClass(call *model.Node, c Context) *model.Scope {
	receiver := call.Receiver()
	if receiver.Is(model.Name) {
		receiver = onlyValue(receiver)
	}
	if !receiver.Is(model.Self) {
		return nil
	}
	return s.narrowed(receiver.Scope, c)
}
