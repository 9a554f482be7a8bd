package flow

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/library"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// This file reads the conditions under which a value was chosen.

// maxConditionDepth bounds how far a condition is followed through operators and variables.
const maxConditionDepth = 8

// passed is the Context key for the definition, return value or branch that a search chose among several.
type passed struct{}

// selected is the Context key for the table row that a search chose for a key expression.
type selected struct{ key *model.Node }

// passing records that a search went through n, if n was one of several choices.
func (c Context) passing(n *model.Node, choices int) Context {
	if choices < 2 {
		return c
	}
	return c.with(passed{}, n)
}

// guardsOnTheWay returns the conditions, with their outcomes, under which a source's value is chosen.
func (p *Program) guardsOnTheWay(s Source) (guards []model.Guard) {
	for decision := range s.picks.all {
		_, isPassed := decision.of.(passed)
		if isPassed {
			guards = append(guards, p.guardsAround(decision.is.(*model.Node))...)
		}
	}
	return guards
}

// guardsAround is Node.Guards, computed once.
func (p *Program) guardsAround(n *model.Node) []model.Guard {
	guards, _ := ask(p, n, askGuards, n.Guards)
	return guards
}

// Accompanies answers whether two inputs can have the values `value` and `other` at the same time. The answer is no if the two are chosen
// in different branches, and unknown if the choice of `value` depends on `other` in a way that cannot be evaluated.
func (p *Program) Accompanies(value, other Arrival) Answer {
	answer := Yes
	var theirs []model.Guard
	ours := append(p.guardsOnTheWay(value.Source), p.guardsAround(value.Node)...)
	if ours != nil {
		theirs = p.guardsOnTheWay(other.Source)
	}
	for _, guard := range ours {
		isOpposite := func(g model.Guard) bool { return g.Condition == guard.Condition && g.Holds != guard.Holds }
		result := p.evaluate(guard.Condition, Supposition{func(n *model.Node) bool { return p.mayBe(n, other) }, other.Text}, 0)
		switch {
		case slices.ContainsFunc(theirs, isOpposite), result == truthOf(!guard.Holds):
			return No(guard.Condition, "the two values are chosen in different branches")
		case result == unknown && p.dependsOn(guard.Condition, other, 0):
			answer = Unknown(guard.Condition, "a condition on one value chooses the other")
		}
	}
	for pick := range value.picks.all {
		row, isRow := pick.of.(selected)
		if isRow && p.mayBe(row.key, other) && pick.is != other.Text {
			return No(row.key, "one value is the key of another entry in the table")
		}
	}
	return answer
}

func truthOf(isTrue bool) truth {
	if isTrue {
		return yes
	}
	return no
}

type arrivalsKey struct{ *model.Node }

// mayBe reports whether a value can reach an expression. The trace is cached, since one condition is checked against many values.
func (p *Program) mayBe(n *model.Node, value Arrival) bool {
	arrivals := Noted(p, n.File, arrivalsKey{n}, func() map[*model.Node]bool {
		return lists.Set(lists.Map(p.GivenBy(n, nil, Context{}), func(a Arrival) *model.Node { return a.Node }))
	})
	return value.Text != "" && arrivals[value.Node]
}

// dependsOn reports whether a value can reach any part of a condition, or of the variables in it.
func (p *Program) dependsOn(condition *model.Node, value Arrival, depth int) (depends bool) {
	condition.Walk(func(part *model.Node) {
		if depends || !part.Is(model.Name, model.Member, model.Index, model.Call) {
			return
		}
		definition := onlyValue(part)
		depends = p.mayBe(part, value) || definition != nil && depth < maxConditionDepth && p.dependsOn(definition, value, depth+1)
	})
	return depends
}

// onlyValue returns what a variable with one definition is set to, or nil.
func onlyValue(n *model.Node) *model.Node {
	if n.Kind != model.Name || n.Binding == nil || len(n.Binding.Defs) != 1 {
		return nil
	}
	return n.Binding.FirstValue()
}

// Supposition assumes that every expression which IsSubject accepts has the value Text.
type Supposition struct {
	IsSubject func(*model.Node) bool
	Text      string
}

// Decide evaluates a condition under a supposition. isKnown is false if the supposition does not determine the result.
func (p *Program) Decide(condition *model.Node, given Supposition) (result, isKnown bool) {
	value := p.evaluate(condition, given, 0)
	return value == yes, value != unknown
}

// RulesOut reports whether the code that contains n cannot run under a supposition.
func (p *Program) RulesOut(n *model.Node, given Supposition) bool {
	return slices.ContainsFunc(n.Guards(), func(guard model.Guard) bool { return p.evaluate(guard.Condition, given, 0) == truthOf(!guard.Holds) })
}

func (t truth) negated() truth { return map[truth]truth{yes: no, no: yes}[t] }

// either is the result of an `or`.
func either(a, b truth) truth {
	if a == yes || b == no {
		return a
	}
	if b == yes || a == no {
		return b
	}
	return unknown
}

// conjuncts returns the two sides of an `and`, or nil.
func conjuncts(n *model.Node) []*model.Node {
	isAnd := n.Kind == model.Choice && len(n.Items) == 2 && n.Items[1].Kind == model.Bool && n.Items[1].Has(model.Implicit)
	if !isAnd {
		return nil
	}
	return []*model.Node{n.Condition().Items[0], n.Items[0]}
}

func (p *Program) evaluate(condition *model.Node, given Supposition, depth int) truth {
	part := func(n *model.Node) truth { return p.evaluate(n, given, depth+1) }
	items := condition.Items
	switch {
	case depth > maxConditionDepth || given.Text == "":
	case onlyValue(condition) != nil:
		return part(onlyValue(condition))
	case condition.Kind == model.Test && condition.Text == model.Negation:
		return part(items[0]).negated()
	case condition.Has(model.Fallback):
		return either(part(items[0]), part(items[1]))
	case conjuncts(condition) != nil:
		both := conjuncts(condition)
		return either(part(both[0]).negated(), part(both[1]).negated()).negated()
	case condition.Kind == model.Call && len(items) == 1 && condition.Receiver() != nil:
		return p.evaluateMethod(condition.Callee(), items[0].Value(), given)
	case condition.Kind == model.Compare && len(items) == 2:
		return p.evaluateComparison(condition.Text, items[0], items[1], given)
	}
	return unknown
}

func (p *Program) evaluateComparison(operator string, left, right *model.Node, given Supposition) truth {
	isSame := func(a, b string) bool { return a == b }
	switch operator {
	case "==", "===":
		return cmp.Or(p.test(left, right, nil, given, isSame), p.test(right, left, nil, given, isSame))
	case "!=", "!==":
		return p.evaluateComparison("==", left, right, given).negated()
	case "in":
		if len(p.Sources(right)) == 1 && p.Sources(right)[0].IsA(model.Compare) { // the model wraps a set's list in a Compare node
			right = p.Sources(right)[0].Items[0]
		}
		return cmp.Or(p.test(left, right, Each(nil), given, isSame), p.test(right, left, nil, given, strings.Contains))
	}
	return unknown
}

func (p *Program) evaluateMethod(method, argument *model.Node, given Supposition) truth {
	switch {
	case hasRole(method, library.PrefixTest):
		return p.test(method.Base(), argument, nil, given, strings.HasPrefix)
	case hasRole(method, library.SuffixTest):
		return p.test(method.Base(), argument, nil, given, strings.HasSuffix)
	case hasRole(method, library.PartTest):
		return p.evaluateComparison("in", argument, method.Base(), given)
	}
	return unknown
}

// test decides whether relates is true of the subject's supposed text and any text at a path within other, which must have a single source.
func (p *Program) test(subject, other *model.Node, within *Path, given Supposition, relates func(subject, other string) bool) truth {
	if !given.IsSubject(subject) || len(p.Sources(other)) != 1 {
		return unknown
	}
	result := no
	for _, value := range p.GivenBy(other, within, Context{}) {
		if value.Text == "" || strings.Contains(value.Text, Hole) {
			return unknown
		}
		result = either(result, truthOf(relates(given.Text, value.Text)))
	}
	return result
}

// isTestedForNull reports whether n is in code that runs only after a test has found n not to be null.
func (p *Program) isTestedForNull(n *model.Node) bool {
	return slices.ContainsFunc(n.Guards(), func(guard model.Guard) bool {
		isOfN := func(tested *model.Node) bool { return isUnchanged(tested, n, guard) }
		return slices.ContainsFunc(foundSet(guard.Condition, guard.Holds), isOfN) && !p.mayBeSetByCall(n, guard)
	})
}

// mayBeSetByCall reports whether a call between a guard's test and a read of a field runs code from a file that assigns to a field of that name.
func (p *Program) mayBeSetByCall(field *model.Node, guard model.Guard) bool {
	if field.Kind != model.Member {
		return false
	}
	setsIt := func(other *model.Node) bool {
		return other.Has(model.Target) && !other.Scope.Function().IsConstructor()
	}
	maySetIt := func(function *model.Scope) bool {
		return slices.ContainsFunc(function.Node.File.Named(field.Text), setsIt)
	}
	for call := range field.File.All(model.Call) {
		isBetween := guard.Contains(call.Span) && call.End <= field.Start
		if isBetween && slices.ContainsFunc(p.calleeAt(nearby, call).functions, maySetIt) {
			return true
		}
	}
	return false
}

// foundSet returns the expressions that cannot be null when a condition evaluates to holds.
func foundSet(condition *model.Node, holds bool) []*model.Node {
	items := condition.Items
	switch {
	case condition.Kind == model.Test && condition.Text == model.Negation:
		return foundSet(items[0], !holds)
	case condition.Kind == model.Presence:
		// A strict test for null lets undefined through, and the reverse.
		saysSet := holds && condition.Text == "!=" || !holds && condition.Text == "=="
		if saysSet && items[1].Kind == model.Null {
			return items[:1]
		}
	case condition.Kind == model.Choice && condition.Has(model.Fallback) && !holds: // neither side of an `or`
		return append(foundSet(items[0], false), foundSet(items[1], false)...)
	case conjuncts(condition) != nil && holds:
		return append(foundSet(conjuncts(condition)[0], true), foundSet(items[0], true)...)
	case holds:
		return []*model.Node{condition}
	}
	return nil
}

// isUnchanged reports whether n names the same variable or field as what a guard tested, with no assignment in between.
func isUnchanged(tested, n *model.Node, guard model.Guard) bool {
	switch {
	case tested.Kind != n.Kind || tested.Text != n.Text:
		return false
	case n.Kind == model.Member:
		isSet := func(other *model.Node) bool {
			return other.Has(model.Target) && other.Text == n.Text && guard.Contains(other.Span)
		}
		return !slices.ContainsFunc(slices.Collect(n.File.All(model.Member)), isSet) && isUnchanged(tested.Base(), n.Base(), guard)
	case n.Kind == model.Self:
		return tested.Scope == n.Scope
	case n.Kind != model.Name || n.Binding == nil || n.Binding != tested.Binding:
		return false
	}
	// A nested function may run later, after any assignment.
	runsLater := n.Scope.Function() != tested.Scope.Function()
	mayComeBetween := func(def *model.Node) bool {
		return def.Start > tested.Start && (runsLater || def.Start <= guard.End) || def.Scope.Function() != n.Binding.Scope.Function()
	}
	return !slices.ContainsFunc(n.Binding.Defs, mayComeBetween)
}
