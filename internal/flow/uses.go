package flow

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
)

// UseKind says what finally happens to a value.
type UseKind int

// The kinds of Use. The zero kind is the one that proves nothing.
const (
	Escaped   UseKind = iota // to code that is not followed
	Hidden                   // to readers that may exist, but could not be found
	Sent                     // as an input of Site
	Naming                   // as the name of a resource
	Recorded                 // as an input of a component, which only keeps it
	Inspected                // a part of it is read or written
	Tested                   // for truth
	Compared                 // or hashed
	Keyed                    // as a key of a table
	Formatted                // into another string
	Shown                    // in a log
	Exported                 // as an output of the stack or of a component
	Changed                  // overwritten in its container, by the assignment Node
	Removed                  // from its container
	Called                   // by the call Node
	Extended                 // by the class Node
)

const goesUnfollowed = "the value is passed to code that was not analysed"

var useTexts = map[UseKind]string{
	Sent:      "the value is also used for another input",
	Naming:    "the value also names a resource, and a new name replaces that resource",
	Recorded:  "the value is also an input of a component",
	Inspected: "a part of the value is also read or written",
	Tested:    "the value is also used as a condition",
	Compared:  "the value is also used in a comparison",
	Keyed:     "the value is also used as a key of a map",
	Formatted: "the value is also part of another string, which may name a resource",
	Shown:     "the value is also printed",
	Exported:  "the value is also exported",
	Changed:   "the value may be overwritten",
	Removed:   "the value may be removed",
	Called:    "the value is also called",
	Extended:  "the value is also used as a base class",
}

// Use is where a search forwards ended.
type Use struct {
	Kind UseKind
	// Node is what consumes the value.
	Node *model.Node
	// Path leads from what is consumed to the value.
	Path *Path
	Site *Site
	// Context holds the stack and the calls that the value came through.
	Context Context

	reason    string
	isOutside bool
}

// IsLost reports whether the search could not follow the value beyond this use.
func (u Use) IsLost() bool { return u.Kind == Escaped || u.Kind == Hidden }

// Gap returns the answer that explains why a use blocks a proof.
func (u Use) Gap() Answer {
	if u.isOutside {
		return Outside(u.Node, u.reason)
	}
	if u.IsLost() {
		return Answer{unknown, u.reason, u.Node}
	}
	return Answer{no, useTexts[u.Kind], u.Node}
}

type useSearch struct {
	*Program
	Visitor
	depth     depth
	stepsLeft int
	// deepSteps counts the steps with the value nested deeply.
	deepSteps int
	uses      []Use
	// hasLostValue says that the value has gone to code in the repository that the search cannot follow.
	hasLostValue bool
	// possibleCalls are calls that have the followed method's name, on receivers that are not known.
	possibleCalls []*model.Node

	// context records the stack whose value is followed, and home is that stack's project.
	context Context
	home    *project.Project
	// isEnumMember says that the followed value is an enum member, so reading .value yields the followed value again.
	isEnumMember bool
	// isDefinition says that the value is a function or a class, and isResource that it is a resource.
	isDefinition, isResource bool
	// staysInside ends the search where the value is taken out of its containers.
	staysInside bool
	// addressed are the places where such a search took the value out as a pointer to it.
	addressed []*model.Node
	// pools is nil unless the search finds leads.
	pools *pools
	// passingOn is the summary that this search is computing, if any. hasPassedOn marks the variables whose summaries are already in uses.
	passingOn     *passedOn
	hasPassedOn   map[*model.Binding]bool
	passedOnKinds []passedOnKind

	// firstAssigned holds the assignment by which the value came into each variable.
	firstAssigned map[*model.Binding]*model.Node

	seen        map[useSearchKey]bool
	classVisits map[classVisit]bool
	pathTable
	frames map[frame]*frame
}

type useSearchKey struct {
	node  *model.Node
	path  *Path
	stack *frame
}

// frame is a call that the value was passed into. The function's result returns to that call only.
type frame struct {
	function *model.Scope
	call     *model.Node
	outer    *frame
}

func (p *Program) newUseSearch(d depth, visitor Visitor) *useSearch {
	return &useSearch{
		Program: p, Visitor: visitor, depth: d, stepsLeft: maxForwardSteps, isDefinition: d == nearby,
		seen: map[useSearchKey]bool{}, classVisits: map[classVisit]bool{}, pathTable: newPathTable(),
		firstAssigned: map[*model.Binding]*model.Node{}, frames: map[frame]*frame{}, hasPassedOn: map[*model.Binding]bool{},
	}
}

// newSearchInside starts a search that follows the containers of a value, and ends where the value is taken out of them.
func (p *Program) newSearchInside() *useSearch {
	t := p.newUseSearch(whole, Visitor{})
	t.staysInside = true
	return t
}

// BindingUses is Uses for whatever a variable, a parameter or a field is given.
func (p *Program) BindingUses(b *model.Binding, path *Path, visitor Visitor) ([]Use, Answer) {
	t := p.newUseSearch(whole, visitor)
	for _, def := range b.Defs {
		t.assigned(def, t.interned(path), nil)
	}
	if len(b.Defs) == 0 {
		t.lose(Hidden, Unknown(nil, "the code that sets and reads %s could not all be found", b.Name), path)
	}
	return t.uses, t.complete()
}

func (t *useSearch) complete() Answer {
	answer := Yes
	for _, use := range t.uses {
		isWorst := !answer.IsYes() && !answer.IsOutside()
		if use.IsLost() && !isWorst {
			answer = answer.And(use.Gap())
		}
	}
	return answer
}

func (t *useSearch) use(kind UseKind, n *model.Node, path *Path) {
	t.uses = append(t.uses, Use{Kind: kind, Node: n, Path: path, reason: goesUnfollowed})
}

// lose records that the search could not follow the value, for the reason in gap. It does nothing if gap is yes.
func (t *useSearch) lose(kind UseKind, gap Answer, path *Path) {
	if !gap.IsYes() {
		t.uses = append(t.uses, Use{Kind: kind, Node: gap.At, Path: path, reason: gap.Reason, isOutside: gap.IsOutside()})
		t.hasLostValue = t.hasLostValue || !gap.IsOutside() && !t.findsLeads()
	}
}

func (t *useSearch) forward(n *model.Node, path *Path, stack *frame) {
	isTakenOut := path == nil && t.staysInside && n.Kind != model.Param
	if isTakenOut && n.IsAddressed() {
		t.addressed = append(t.addressed, n)
	}
	if isTakenOut || readsOtherField(n, path) || t.isOfAnotherProject(n) {
		return
	}
	if t.findsLeads() {
		path = t.pooled(t.interned(path))
	} else {
		path = t.interned(path.withoutLoop())
	}
	key := useSearchKey{n, path, stack}
	if t.seen[key] {
		return
	}
	t.seen[key] = true
	t.stepsLeft--
	if isDeep(path) {
		t.deepSteps++
	}
	if t.stepsLeft < 0 || path.Len() > maxPathDepth || t.isGivenUp(path) {
		t.lose(Escaped, Answer{Reason: tooTangled, At: n}, path)
		return
	}
	if path != nil && path.pool != nil {
		t.takeFrom(path.pool, n)
		return
	}
	if path != nil && path.isUnfollowed {
		t.lose(Escaped, Unknown(n, "the value is nested too deeply to analyse, or in an object that may contain itself"), path)
		return
	}
	t.visitNode(n, path)
	if n.Parent == nil {
		t.leftAlone(n, path, stack)
	} else {
		t.intoParent(n, path, stack)
	}
}

func isDeep(path *Path) bool {
	return path.instances() >= deepInstances || path.Len() >= deepContainers
}

// isGivenUp reports whether a path is no longer followed. A long search that has lost the value somewhere can prove
// nothing, so it goes on only where uses are cheap to find: within one instance.
func (t *useSearch) isGivenUp(path *Path) bool {
	isLong := maxForwardSteps-t.stepsLeft > maxDeepSteps
	return isDeep(path) && t.deepSteps > maxDeepSteps || t.hasLostValue && isLong && path.instances() > 1
}

// isOfAnotherProject reports whether n cannot run with the stack whose value is followed.
func (t *useSearch) isOfAnotherProject(n *model.Node) bool {
	if t.home == nil || t.home.Holds(n.File.Path) {
		return false
	}
	_, isRun := slices.BinarySearch(t.CodeOf(t.home), n.File.Path)
	return !isRun
}

// leftAlone follows a value whose node has no parent expression.
func (t *useSearch) leftAlone(n *model.Node, path *Path, stack *frame) {
	switch {
	case n == n.File.Data:
		t.outOfDocument(n, path)
	case n.Has(model.Super):
		// What a resource's constructor makes is the instance that the subclass's methods see.
		if t.depth == whole && t.Site(n) != nil {
			for _, self := range lists.FlatMap(t.family(n.Scope.Class()), t.selves) {
				t.forward(self, path, nil)
			}
		}
		t.intoInstances(n.Scope.Class(), path, stack)
	case n.Kind == model.Import && path != nil: // a wildcard of a class's members
		for _, name := range n.File.Named(path.Key) {
			if name.Kind == model.Name {
				t.forward(name, path.Rest, nil)
			}
		}
	}
}

func (t *useSearch) intoParent(n *model.Node, path *Path, stack *frame) {
	parent := n.Parent
	switch parent.Kind {
	case model.Assign:
		if parent.Value() == n {
			t.assigned(parent, path, stack)
		} else {
			t.written(parent, path)
		}
	case model.Member, model.Index:
		t.selected(n, parent, path, stack)
	case model.Entry, model.Spread:
		t.contained(n, parent, path, stack)
	case model.List:
		i := slices.Index(parent.Items[:min(len(parent.Items), maxPosition)], n)
		if parent.WrittenType() != n {
			t.forward(parent, position(parent, i, path), stack)
		}
	case model.Choice:
		if n.IsPreferred() && path == nil {
			t.use(Tested, parent, nil)
		}
		t.forward(parent, path, stack)
	case model.Param:
		t.forward(parent, path, nil)
	case model.String: // the string contains the value as JSON
		t.forward(parent, path, stack)
	case model.Compare:
		t.consumed(n, parent, path)
		if parent.Text == model.Set {
			t.forward(parent, path, stack)
		}
	case model.Return:
		t.returned(parent, path, stack)
	case model.Call:
		t.called(parent, path, stack)
	case model.Class:
		if path == nil {
			t.use(Extended, parent, nil)
		} else { // a value in a field of the class goes on into the subclass
			t.forward(parent, path, nil)
		}
	default:
		t.consumed(n, parent, path)
	}
}

func (t *useSearch) called(call *model.Node, path *Path, stack *frame) {
	target := t.calleeAt(t.depth, call)
	switch {
	case target.isAccessor:
		t.forward(call, path, stack)
	case path == nil:
		t.use(Called, call, nil)
	case target.class != nil && t.isEnum(target.class): // a member is looked up by its value
		t.use(Compared, call, path)
	case target.class == nil:
		t.use(Escaped, call, path)
	}
}

func (t *useSearch) consumed(n, parent *model.Node, path *Path) {
	// An annotation may hold a call, as Annotated[str, Field(default=size)] does.
	isValueInCall := parent.Kind == model.Other && path == nil && !t.isDefinition
	isTypeOnly := n.Has(model.InType) && parent.Text != "typeof" && !isValueInCall
	switch {
	case isTypeOnly, parent.Is(model.Presence, model.Generic, model.Object):
	case parent.Kind == model.Test:
		if path == nil {
			t.use(Tested, parent, nil)
		}
	case parent.Kind == model.Compare:
		if !isMembershipTest(parent, n, path) {
			t.use(Compared, parent, path)
		}
	case parent.Kind == model.Template:
		t.use(Formatted, parent, path)
	default:
		t.use(Escaped, parent, path)
	}
}

// isMembershipTest reports whether a comparison is `key in table`, which does not look at the table's values.
func isMembershipTest(comparison, table *model.Node, path *Path) bool {
	if comparison.Text != "in" || path == nil || comparison.Items[len(comparison.Items)-1] != table {
		return false
	}
	return path.Holder.Is(model.Object, model.Call) && !path.isKey
}

func (t *useSearch) assigned(assign *model.Node, path *Path, stack *frame) {
	b := assign.Binding
	switch {
	case b == nil:
		t.use(Escaped, assign.Target(), path)
		return
	case assign.Has(model.Partial) && path == nil: // text += value
		t.use(Formatted, assign.Target(), nil)
		return
	}
	t.visitBinding(b, path)
	t.firstAssigned[b] = cmp.Or(t.firstAssigned[b], assign)
	inScope := stack
	if b.IsField() || b.IsGlobal() {
		inScope = nil
	}
	for _, ref := range t.refsGetting(assign, path) {
		t.forward(ref, path, inScope)
	}
	if b.File.UnreadMentions(b.Name) {
		t.lose(Hidden, unreadable(b.File.Path, assign.Value()), path)
	}
	if strings.HasPrefix(b.Name, model.Export) && b.File.Scope.ReadsLooseSelf {
		t.lose(Hidden, Unknown(assign.Value(), "a function of the module may read the value through `this`"), path)
	}
	by := b.Scope.ReachedBy
	if by != nil {
		t.lose(Hidden, Unknown(by, "the variable can be read dynamically, without its name"), path)
	}
	if assign.Has(model.Partial) {
		t.aliases(assign, path)
	}
	isMethodValue := path == nil && assign.Value().Kind == model.Func && (b.IsField() || methodName(b) != b.Name)
	switch {
	case isMethodValue:
		t.intoMethodCalls(assign.Value(), b)
	case b.IsField():
		t.intoField(assign, path, stack)
	case b.IsGlobal() && !b.Private && !b.File.Traits.IsData:
		t.readElsewhere(assign, path)
	}
}

// written follows a value whose variable or part is the target of an assignment.
func (t *useSearch) written(assign *model.Node, path *Path) {
	isGrown := assign.Has(model.Partial) && assign.Container() == assign.Target()
	switch {
	case !isGrown:
	case path == nil && assign.Text == "":
		t.use(Formatted, assign.Target(), nil)
	case path == nil:
		t.use(Inspected, assign.Target(), nil)
	default:
		t.use(Changed, assign, path)
		if assign.Inserts() {
			t.mayMove(assign, path)
		}
	}
}
