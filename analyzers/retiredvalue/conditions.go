package retiredvalue

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// This file evaluates conditions: the other inputs, in the same stack, call and list element, that decide what a value means.

func holds(pass *rule.Pass, u use, condition facts.Condition) bool {
	site := deciderOf(pass, u, condition)
	switch condition.Path {
	case facts.SDK:
		return version.ParseRange(condition.Patterns[0]).Meets(version.Exactly(u.site.SDK.Expected.High))
	case facts.Without:
		return site != nil && lists.All(condition.Patterns, func(companion string) bool { return isWithout(pass, site, companion) })
	}
	texts := []string{facts.NotInSight}
	if site != nil {
		texts = textsAt(pass, site, condition.Path, u.Arrival)
	}
	fits := func(text string) bool { return text != facts.NotInSight && facts.MatchesAny(condition.Patterns, text) }
	if lists.All(texts, fits) {
		return true
	}
	// An input that may be several things is as good as unknown, unless they are the elements of a list.
	if strings.HasSuffix(condition.Path, "[]") {
		return slices.ContainsFunc(texts, fits)
	}
	isUnknown := len(texts) > 1 || texts[0] == facts.NotInSight
	return isUnknown && slices.Contains(condition.Patterns, facts.NotInSight) && !allFitOneSlot(u.slot, condition, texts)
}

// allFitOneSlot reports whether some slot at the same path has a condition that all of an input's possible texts satisfy.
func allFitOneSlot(slot facts.Slot, condition facts.Condition, texts []string) bool {
	if slices.Contains(texts, facts.NotInSight) {
		return false
	}
	takesAll := func(rival facts.Condition) bool {
		return rival.Path == condition.Path && lists.All(texts, func(text string) bool { return facts.MatchesAny(rival.Patterns, text) })
	}
	return slices.ContainsFunc(facts.SlotsOf(slot.Type), func(other facts.Slot) bool {
		return other.Path == slot.Path && slices.ContainsFunc(other.Conditions, takesAll)
	})
}

// deciderOf returns the site whose input a condition tests, or nil if that site cannot be determined.
func deciderOf(pass *rule.Pass, u use, condition facts.Condition) (site *flow.Site) {
	if condition.Via == "" {
		return u.site
	}
	// A field may be declared as None until the constructor sets it.
	for _, value := range lists.Filter(pass.GivenAt(u.site, condition.Via, u.Context), func(value flow.Arrival) bool { return !value.Absent }) {
		owner := onlyOwner(pass, value)
		if owner == nil || site != nil && owner != site {
			return nil
		}
		site = owner
	}
	return createdWith(pass, site, condition.Path)
}

// onlyOwner returns the single site that a value is an output of, or nil. A getter may be called on several resources, which gives nil.
func onlyOwner(pass *rule.Pass, value flow.Arrival) *flow.Site {
	isMethod := value.IsA(model.Call) && pass.Site(value.Node) == nil && value.Receiver() != nil
	if isMethod && len(pass.Trace(value.Receiver(), nil, value.Context, flow.Visitor{})) > 1 {
		return nil
	}
	return pass.Owner(value.Source)
}

// createdWith returns a site if it creates a resource whose own slots have a condition on a path, and else nil.
func createdWith(pass *rule.Pass, site *flow.Site, path string) *flow.Site {
	if site == nil {
		return nil
	}
	hasInput := func(id string) bool {
		return slices.ContainsFunc(facts.SlotsOf(id), func(slot facts.Slot) bool {
			return slices.ContainsFunc(slot.Conditions, func(c facts.Condition) bool { return c.Via == "" && c.Path == path })
		})
	}
	site, _ = pass.SiteAmong(site.Node, hasInput)
	return site
}

// textsAt returns the distinct texts that an input may have together with a given value of another input. The result is never empty.
func textsAt(pass *rule.Pass, site *flow.Site, path string, beside flow.Arrival) (texts []string) {
	c := beside.Context
	c.Dormant = false
	type candidate struct {
		flow.Arrival
		accompanies flow.Answer
	}
	values := lists.Map(pass.GivenAt(site, path, c), func(g flow.Arrival) candidate { return candidate{g, pass.Accompanies(beside, g)} })
	values = slices.DeleteFunc(values, func(g candidate) bool { return g.accompanies.IsNo() })
	// A default that every caller overrides decides nothing.
	values = lists.Prefer(values, func(g candidate) bool { return !g.Dormant })
	// If some values are known, ignore the callers and stacks that could not be analysed: they do not make the known values less true.
	if slices.ContainsFunc(values, func(g candidate) bool { return g.Text != "" }) {
		values = slices.DeleteFunc(values, func(g candidate) bool { return g.Lost != "" })
	}
	for _, value := range values {
		switch {
		case value.Absent:
			texts = append(texts, facts.Unset)
		case value.Text == "" || strings.Contains(value.Text, flow.Hole) || !value.accompanies.IsYes():
			texts = append(texts, facts.NotInSight)
		default:
			texts = append(texts, value.Text)
		}
	}
	if texts == nil {
		return []string{facts.NotInSight}
	}
	return lists.SortedDistinct(texts)
}

// keyOf returns the key to look up in the table. If part of the key is not known, no row matches it.
func keyOf(pass *rule.Pass, u use) string {
	if u.slot.Key == "{}" {
		return u.Text
	}
	replacements := []string{"{}", u.Text}
	for _, path := range u.slot.KeyPaths() {
		texts := textsAt(pass, u.site, path, u.Arrival)
		if len(texts) > 1 {
			return facts.NotInSight
		}
		replacements = append(replacements, "{"+path+"}", texts[0])
	}
	return strings.NewReplacer(replacements...).Replace(u.slot.Key)
}
