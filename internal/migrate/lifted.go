package migrate

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/change"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
)

// A strictChecker forbids reading a member through an Output that may be undefined. This file finds such reads, where a plain property became
// an optional Output in the target.

// lifted is a member read through an Output that may be undefined. shortcut is an output that gives the same value, or "".
type lifted struct {
	member   *model.Node
	shortcut string
	// argument is set instead of member where the Output is passed to a parameter that takes none.
	argument *model.Node
}

// liftedFrom returns the lifted reads below an output that a row has shortcuts for. prefix is the path to value, and ends in a dot.
func (c *checker) liftedFrom(value *model.Node, prefix string, row Row) (all []lifted) {
	// The other languages' SDKs always had Outputs there.
	if c.strict == nil {
		return nil
	}
	var isOnTheWay, isOptional bool
	for path := range row.Read {
		rest, hasPrefix := strings.CutPrefix(path, prefix)
		isOnTheWay = isOnTheWay || hasPrefix
		isOptional = isOptional || hasPrefix && !strings.Contains(rest, ".")
	}
	if isOnTheWay {
		all = lists.Map(c.plainArgumentsOf(value), func(argument *model.Node) lifted { return lifted{argument: argument} })
	}
	for _, member := range c.membersOf(value) {
		switch {
		case isOptional:
			all = append(all, lifted{member: member, shortcut: row.Read[prefix+member.Text]})
		case isOnTheWay:
			all = append(all, c.liftedFrom(member, prefix+member.Text+".", row)...)
		}
	}
	return all
}

func (c *checker) reportLifted(found []lifted, read flow.OutputRead) {
	for _, l := range found {
		if l.argument != nil {
			const help = "Let the parameter take an Input that may be undefined, or make the call inside apply."
			c.brokenIfOld(rule.At(l.argument), nil, help, "this comes from %s of %s, which is an Output", c.spelled(read.Property), read.Owner)
			continue
		}
		member := l.member
		fix := rule.NewFix("", change.Rereading(read, member).Forced(true))
		isOneChain := member.Contains(read.Node.Span)
		if l.shortcut != "" && isOneChain {
			fix.Title = "Read " + l.shortcut
			fix.SetWords(read.Node, member, l.shortcut)
			fix.Require(c.isNeverTestedForUnset(member))
		} else {
			fix.Title = "Read the field inside apply"
			fix.SetWord(member, c.strict.ReadInApply(member))
		}
		if member.IsCalled() {
			fix = nil
		}
		c.broken(rule.AtName(member), fix, "", "%s cannot be read through %s of %s without apply", member.Text, c.spelled(read.Property), read.Owner)
	}
}

// isNeverTestedForUnset is no for a read with ?. whose result is tested. A shortcut is an empty string where such a read was undefined.
func (c *checker) isNeverTestedForUnset(member *model.Node) flow.Answer {
	if !strings.Contains(member.Source(), "?.") {
		return flow.Yes
	}
	isTested := false
	c.Uses(member, nil, flow.Visitor{Node: func(n *model.Node, _ *flow.Path) {
		isTested = isTested || n.Parent.Is(model.Presence) || n.Parent.Has(model.Fallback) && n.IsPreferred()
	}})
	return flow.No(member, "the program tests whether the value is undefined, and the new output is then an empty string").Unless(!isTested)
}

// membersOf returns the members that are read from a value, or from a variable that is only that value.
func (c *checker) membersOf(value *model.Node) (members []*model.Node) {
	for _, place := range placesOf(value) {
		member := place.Parent
		if member.Is(model.Member) && isDotted(member) && c.strict.ReadInApply(member) != "" {
			members = append(members, member)
		}
	}
	return members
}

// plainArgumentsOf returns the places where a value is passed to one of the program's parameters whose type takes no Output.
func (c *checker) plainArgumentsOf(value *model.Node) []*model.Node {
	takesOutput := func(d flow.Declared) bool { return d.IsLoose() || d.IsWrappedIn("Input", "Output") }
	isPlain := func(param *model.Node) bool {
		annotations := param.Parent.Binding.Annotations()
		return len(annotations) > 0 && !slices.ContainsFunc(c.TypesAt(annotations[0], nil), takesOutput)
	}
	return lists.Filter(placesOf(value), func(place *model.Node) bool {
		argument := place.Parent
		return argument.Is(model.Entry) && argument.Parent.Is(model.Call) && slices.ContainsFunc(c.ParametersFor(argument.Parent, argument), isPlain)
	})
}

// placesOf returns a value, or the references to a variable that is only that value.
func placesOf(value *model.Node) []*model.Node {
	if value.Parent.Is(model.Assign) && isAlias(value.Parent.Binding) {
		return value.Parent.Binding.Refs
	}
	return []*model.Node{value}
}

// isAlias reports whether a variable is assigned exactly once and has no type annotation.
func isAlias(b *model.Binding) bool { return b != nil && len(b.Defs) == 1 && len(b.Types) == 0 }
