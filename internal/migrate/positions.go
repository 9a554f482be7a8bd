package migrate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/fixers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/change"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// This file judges arguments that are passed by position, which a new input may shift.

func (c *checker) checkPositions(site *flow.Site, to *catalog.Type) {
	switch {
	case site.Node.File.Traits.TakesKeywords():
		c.nameShiftedArguments(site, to)
	case site.Type.Kind == catalog.Function && !site.Node.File.Traits.IsData:
		c.checkFirstArgument(site, to)
	}
}

// parameters lists what a call takes by position, in a language with keywords. A parameter that is no input is nil.
func parameters(site *flow.Site, t *catalog.Type) []*catalog.Property {
	byName := func(a, b *catalog.Property) int { return cmp.Compare(a.Name, b.Name) }
	switch {
	case t.Kind == catalog.Function:
		options := site.Node.File.Traits.Keywords.Options
		return append(slices.Clone(t.Inputs), &catalog.Property{Name: options, Python: options})
	case site.Role == spelling.Get: // the name, the ID, the options, and then the state
		return append(make([]*catalog.Property, 3), slices.SortedFunc(slices.Values(t.Outputs), byName)...)
	}
	// The name, the options, and then the inputs.
	return append(make([]*catalog.Property, 2), slices.SortedFunc(slices.Values(t.Inputs), byName)...)
}

// nameShiftedArguments gives a keyword to the first argument whose position now means another parameter, and to all after it.
func (c *checker) nameShiftedArguments(site *flow.Site, to *catalog.Type) {
	before := parameters(site, site.Type)
	after := parameters(site, to)
	first := 0
	for first < min(len(before), len(after)) && (before[first] == nil || c.spelled(before[first]) == after[first].Name) {
		first++
	}
	if site.Args != nil || first == len(before) {
		return
	}
	var shifted []*model.Node
	for i, argument := range site.Node.Items {
		switch {
		case argument.Kind == model.Spread && !argument.Has(model.Keywords):
			why := flow.Unknown(nil, "the arguments are spread from a list")
			c.mayBreak(argument, why, "%s takes %s in another position", site.Type, c.spelled(before[first]))
			return
		case argument.IsPositional() && i >= len(before): // the call is wrong already, and a keyword before this argument would not parse
			return
		case argument.IsPositional() && first <= i:
			shifted = append(shifted, argument)
		}
	}
	if len(shifted) > 0 {
		fix := c.keywordsFor(shifted, before[first:], after)
		c.brokenIfOld(rule.At(shifted[0].Value()), fix, "", "%s of %s is no longer in this position", c.spelled(before[first]), site.Type)
	}
}

// keywordsFor returns the fix that names some arguments after their old parameters, or nil if one of those is gone.
func (c *checker) keywordsFor(arguments []*model.Node, before, after []*catalog.Property) *rule.Fix {
	fix := rule.NewFix("Pass the argument by keyword")
	for i, argument := range arguments {
		if !slices.ContainsFunc(after, func(p *catalog.Property) bool { return p != nil && p.Name == before[i].Name }) {
			return nil
		}
		fix.Prepend(argument, before[i].Python+"=")
		fix.State(change.Respelling(argument))
		fix.Require(isPlainArgument(argument))
	}
	return fix
}

// isPlainArgument answers whether a keyword can stand before an argument as it is written.
func isPlainArgument(argument *model.Node) flow.Answer {
	if argument.Value().Has(model.Implicit) || strings.Contains(argument.Source(), ":=") {
		return flow.Unknown(argument, "the argument may need parentheses")
	}
	return flow.Yes
}

// checkFirstArgument judges the call of a function that gains its first input or loses its last. Its options move.
func (c *checker) checkFirstArgument(site *flow.Site, to *catalog.Type) {
	position := site.Node.File.Traits.NamePosition
	tookInputs := len(site.Type.Inputs) > 0
	takesInputs := len(to.Inputs) > 0
	if len(site.Node.Items) < position || tookInputs == takesInputs {
		return
	}
	arguments := site.Node.Items[position:]
	switch {
	case tookInputs && len(arguments) > 0:
		c.brokenIfOld(rule.At(arguments[0]), nil, "Remove the inputs from this call.", "%s takes no inputs", site.Type)
	case tookInputs:
	case position > 0: // in Go, the inputs argument cannot be left out
		c.addInputsArgument(site, to, site.Node.Items[position-1])
	case len(arguments) > 0:
		c.moveOptions(site, to, arguments[0])
	}
}

// addInputsArgument reports a call that lacks its inputs argument, which belongs after the argument `before`.
func (c *checker) addInputsArgument(site *flow.Site, to *catalog.Type, before *model.Node) {
	next := site.Args
	if next != nil && (next.Is(model.Null) || c.Site(next) != nil) {
		return
	}
	fix := rule.NewFix("Pass empty inputs before the options", change.Respelling(before))
	empty := []fixers.Piece{{Text: ", nil"}}
	if site.GivesOutputs() {
		empty = []fixers.Piece{{Text: ", "}, fixers.Sibling(site.Node.Callee(), site.Name, site.Written+"Args"), {Text: "{}"}}
	}
	fix.Follow(before, empty...)
	fix.Require(requiresNothing(to))
	c.brokenIfOld(rule.At(before), fix, "", "%s takes inputs before its options", site.Type).IsSure = len(site.Node.Items) == 1
}

func (c *checker) moveOptions(site *flow.Site, to *catalog.Type, first *model.Node) {
	var fix *rule.Fix
	empty := spelling.NoInputs(site.Language)
	if empty != "" && first.IsPositional() {
		fix = rule.NewFix("Pass "+empty+" before the options", change.Respelling(first))
		fix.Prepend(first, empty+", ")
		fix.Require(requiresNothing(to))
	}
	c.brokenIfOld(rule.At(first), fix, helpUnless(fix, "Pass the inputs before the options."), "%s takes inputs before its options", site.Type)
}

func requiresNothing(function *catalog.Type) flow.Answer {
	for _, input := range function.Inputs {
		if input.Required {
			return flow.No(nil, "the new version requires %s", input.Name)
		}
	}
	return flow.Yes
}
