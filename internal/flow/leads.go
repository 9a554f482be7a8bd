package flow

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// Lead is a site that a value may reach, with the call through which it gets there.
type Lead struct {
	*Site
	Context Context
}

// Leads returns the known sites of other files that a file's literals may reach.
func (p *Program) Leads(file *model.File) []Lead {
	t := p.newLeadSearch()
	for n := range file.All(model.Object, model.Entry) {
		t.stepsLeft = maxForwardSteps
		switch {
		case n.Kind == model.Object && p.mayLead(n):
			t.forward(n, nil, nil)
		case n.IsKeyed() && n.Parent.Is(model.Call) && p.gathersKeywords(n.Parent):
			t.passed(n.Parent, n, nil, nil)
		}
	}
	return lists.Filter(t.leadsOutOf(file), func(lead Lead) bool { return lead.Type != nil })
}

// LeadsOf returns the sites of other files that some values of one file may reach.
func (p *Program) LeadsOf(file *model.File, values []*model.Node) []Lead {
	t := p.newLeadSearch()
	for _, n := range values {
		t.stepsLeft = maxForwardSteps
		t.forward(n, nil, nil)
	}
	return t.leadsOutOf(file)
}

// newLeadSearch starts a search that may find too many sites, and so proves nothing.
func (p *Program) newLeadSearch() *useSearch {
	t := p.newUseSearch(whole, Visitor{})
	t.pools = &pools{byStep: map[Path]*pool{}, standIns: map[*Path]*Path{}}
	return t
}

// findsLeads reports whether the search only asks which sites a value may reach.
func (t *useSearch) findsLeads() bool { return t.pools != nil }

// leadsOutOf returns a lead for each site outside a file that was reached. A site that several calls lead to is taken with all its callers.
func (t *useSearch) leadsOutOf(file *model.File) (leads []Lead) {
	sent := lists.Filter(t.uses, func(use Use) bool { return use.Kind == Sent && use.Site.Node.File != file })
	for _, uses := range lists.Partition(sent, func(use Use) *Site { return use.Site }) {
		lead := Lead{uses[0].Site, uses[0].Context}
		if slices.ContainsFunc(uses, func(use Use) bool { return !use.Context.picks.equals(lead.Context.picks) }) {
			lead.Context = Context{}
		}
		leads = append(leads, lead)
	}
	return leads
}

// mayLead reports whether a literal may reach a site in another file: it is not empty, and not written directly in a site's inputs.
func (p *Program) mayLead(literal *model.Node) bool {
	if len(literal.Items) == 0 {
		return false
	}
	n := literal.Parent
	for n.Is(model.Entry, model.Object, model.List) {
		n = n.Parent
	}
	site := p.Site(n)
	return site == nil || site.Loose
}

// gathersKeywords reports whether a call makes a record, or runs a function that takes any keyword.
func (p *Program) gathersKeywords(call *model.Node) bool {
	target := p.calleeAt(nearby, call)
	takesAnyKeyword := func(function *model.Scope) bool {
		return len(function.Params) > 0 && function.Params[len(function.Params)-1].Has(model.Keywords)
	}
	return slices.ContainsFunc(target.functions, takesAnyKeyword) || target.isRecord && target.symbol == nil
}
