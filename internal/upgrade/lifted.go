package upgrade

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
)

// TypeScript reads no member through an Output that may hold nothing. This file finds such reads, where a plain property became one.

// outputMembers are an Output's own.
var outputMembers = []string{"apply", "get"}

// isLifted reports whether members are read through an output that a row has shortcuts for.
func isLifted(output *model.Node, row facts.PropertyChange) bool {
	holder, _ := optionalHolder(output, row)
	// The other languages' SDKs always had Outputs there.
	return isTypeScriptChecked(output.File) && membersOf(holder) != nil
}

// checkLifted reports each of them.
func (c *checker) checkLifted(read flow.OutputRead, all []flow.OutputRead, row facts.PropertyChange) {
	holder, steps := optionalHolder(read.Node, row)
	for _, member := range membersOf(holder) {
		fix := &rule.Fix{}
		shortcut := row.Shortcuts[steps+member.Text]
		if shortcut != "" && member.Base() == holder {
			fix.Title = "Read " + shortcut
			fix.SetWords(read.Node, member, shortcut)
		} else {
			fix.Title = "Read it in an apply"
			fix.SetWord(member, "apply((it) => it"+accessOf(member)+member.Text+")")
		}
		fix.Prove(c.isReadOfOneType(read, all))
		if member.IsCalled() {
			fix = nil
		}
		c.broken(rule.AtName(member), fix, "", "%s cannot be read through %s of %s without apply", member.Text, read.Property.Name, read.Owner)
	}
}

// optionalHolder follows the members after an output to one that a row's paths read from, or nil. It gives the steps there, each with a dot.
func optionalHolder(output *model.Node, row facts.PropertyChange) (holder *model.Node, steps string) {
	for holder = output; holder.Is(model.Member) && isDotted(holder); holder = holder.Parent {
		if holder != output {
			steps += holder.Text + "."
		}
		for dotted := range row.Shortcuts {
			rest, isOnPath := strings.CutPrefix(dotted, steps)
			if isOnPath && !strings.Contains(rest, ".") {
				return holder, steps
			}
		}
	}
	return nil, ""
}

// membersOf returns the members that are read from a value, or from a variable that is only that value.
func membersOf(value *model.Node) (members []*model.Node) {
	if value == nil {
		return nil
	}
	places := []*model.Node{value}
	if value.Parent.Is(model.Assign) && isAlias(value.Parent.Binding) {
		places = value.Parent.Binding.Refs
	}
	for _, place := range places {
		member := place.Parent
		if member.Is(model.Member) && isDotted(member) && !slices.Contains(outputMembers, member.Text) {
			members = append(members, member)
		}
	}
	return members
}

// isAlias reports whether a variable has the one value and the type of what it is declared as.
func isAlias(b *model.Binding) bool { return b != nil && len(b.Defs) == 1 && len(b.Types) == 0 }

// accessOf returns how to reach a member of what may be unset: as leniently as it was reached before.
func accessOf(member *model.Node) string {
	if strings.HasSuffix(member.File.Text[:member.NameSpan().Start], "?.") {
		return "?."
	}
	return "!."
}
