package upgrade

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/succession"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// checker finds the breaks in one file.
type checker struct {
	*Upgrade
	*rule.Pass
	// scopes holds, for each node within a site, how that site's types carry over.
	scopes map[*model.Node]*scope
	// unwrapped holds the lists that a fix takes away, with their types' names.
	unwrapped map[*model.Node]bool
}

type scope struct {
	site  *flow.Site
	pairs succession.Pairs
	// fix is that of the site's own type, which its nested types' names share.
	fix *rule.Fix
}

// byCatalogs is the evidence of a fix that changes only a name, which both catalogs show to mean one thing.
var byCatalogs = flow.Yes

func (u *Upgrade) check(pass *rule.Pass) {
	c := &checker{u, pass, map[*model.Node]*scope{}, map[*model.Node]bool{}}
	for _, site := range pass.Sites(pass.File) {
		if u.concerns(site.SDK) {
			c.site(site)
		}
	}
	for _, reference := range pass.References(pass.File) {
		if u.concerns(reference.SDK) && reference.SDK.Catalog != nil {
			c.reference(reference)
		}
	}
	for _, read := range pass.OutputReads(pass.File) {
		if u.concerns(read.Site.SDK) && read.Owner == read.Site.Type && pass.Once(read.Node) {
			c.output(read)
		}
	}
	if pass.File.Language == model.TypeScript {
		c.constants()
	}
	c.settings()
}

func (u *Upgrade) target() string {
	return u.to.Name + " " + strings.TrimSuffix(u.floor.String(), ".0.0")
}

func (c *checker) broken(place rule.Place, fix *rule.Fix, help, format string, arguments ...any) {
	c.Report(rule.Finding{Place: place, Severity: rule.Error, Message: fmt.Sprintf(format, arguments...) + " in " + c.target(), Help: help, Fix: fix})
}

func (c *checker) site(site *flow.Site) {
	to, guided := c.successor(site.Type)
	s := &scope{site: site, pairs: succession.Pairs{}}
	s.pairs.Add(site.Type, to, c.inputOf)
	if to != nil && to.ID() != site.Type.ID() {
		s.fix = c.renaming(site.Type, to, guided, site.Loose)
	}
	site.Node.Walk(func(n *model.Node) { c.scopes[n] = s })
	if to != nil {
		c.inputs(site, to)
	}
	if site.IsResource() && !c.hasArrived(site.SDK) {
		c.superseded(site)
	}
}

func (c *checker) renaming(from, to *catalog.Type, guided, isValue bool) *rule.Fix {
	fix := &rule.Fix{Title: "Use " + to.String()}
	fix.Prove(byCatalogs)
	switch {
	case from.Kind != catalog.Resource || isValue:
		if !guided && from.Kind == catalog.Function {
			fix.Distrust("no guide says that it does the same")
		}
	case guided:
		fix.Safety, fix.Effect = rule.Update, "The resource's recorded type changes; the provider's guide says that this replaces nothing."
	default:
		fix.Distrust("the new type aliases the old one, but no guide says that the resource is not replaced")
	}
	return fix
}

// superseded moves a resource off a name that still works in the target and is deprecated there.
func (c *checker) superseded(site *flow.Site) {
	row := facts.Successors().Find(site.Type, "", "")
	if row == nil || row.Safety == "" || c.floor.Before(version.Of(row.SDK)) {
		return
	}
	if to := c.to.Find(catalog.Resource, row.Renamed(site.Type)); to != nil {
		like := rule.Fix{Title: "Use " + to.String(), Safety: rule.Update, Effect: row.Effect, Next: row.Next}
		if fix := succession.Move(c.Pass, site, to, like).Fix; fix != nil && fix.Safety == rule.Update {
			c.Report(rule.Finding{Place: rule.At(site.Node.X), Severity: rule.Warning, Message: fmt.Sprintf("%s is called %s in %s", site.Type, to, c.target()), Fix: fix})
		}
	}
}

func (c *checker) reference(r flow.Reference) {
	if r.Type == nil {
		c.unlisted(r)
		return
	}
	s := c.scopes[r.Node]
	to, guided := c.successor(r.Type)
	isPaired := s != nil && s.pairs[r.Type.ID()] != nil
	if isPaired {
		to = s.pairs[r.Type.ID()]
	}
	isInner := s != nil && r.Node != s.site.Node.X && (r.Type.Kind == catalog.Nested || r.Type == s.site.Type)
	switch {
	case c.unwrapped[r.Node.Parent]:
		return
	case to == nil && isInner:
		return // what it is the value of is gone, and is reported
	case to == nil:
		c.broken(rule.At(r.Node), nil, "", "%s is gone", r.Type)
		return
	case to.ID() == r.Type.ID() && (r.Language == model.YAML || r.Stays(to) || c.hasArrived(r.SDK)):
	case to.ID() == r.Type.ID():
		fix := &rule.Fix{Title: "Use " + r.Renamed(to)[len(r.Renamed(to))-1]}
		fix.Prove(byCatalogs)
		fix.Rename(r.Node, r.Name, to)
		c.broken(rule.At(r.Node), fix, "", "%s is spelled differently", r.Written)
	case isPaired && isInner && s.fix != nil:
		s.fix.Rename(r.Node, r.Name, to)
	default:
		fix := c.renaming(r.Type, to, guided, false)
		if isPaired && s.fix != nil {
			fix = s.fix
		}
		fix.Rename(r.Node, r.Name, to)
		c.broken(rule.At(r.Node), fix, "", "%s is %s", r.Type, to)
	}
	if member := r.Node.Parent; to.Kind == catalog.Enum && member.Is(model.Member) && enumMember(r.Type, member.Text) != nil && enumMember(to, member.Text) == nil {
		c.broken(rule.AtName(member), nil, fmt.Sprintf("Its value was %q.", enumMember(r.Type, member.Text).Constant), "%s.%s is gone", r.Type, member.Text)
	}
}

func enumMember(enum *catalog.Type, name string) *catalog.Property {
	if enum == nil {
		return nil
	}
	if i := slices.IndexFunc(enum.Inputs, func(p *catalog.Property) bool { return catalog.Fold(p.Name) == catalog.Fold(name) }); i >= 0 {
		return enum.Inputs[i]
	}
	return nil
}

// unlisted judges a name in a dated module, which catalogs leave out.
func (c *checker) unlisted(r flow.Reference) {
	for _, guide := range c.guides(r.SDK.Catalog) {
		if guide.DatedModulesAreGone && strings.Contains(catalog.Fold(r.Module()), "/v20") && !strings.HasSuffix(r.Written, "Args") {
			c.broken(rule.At(r.Node), nil, "Use the module without its date, or generate a local SDK for that API version.", "the module %s is gone", r.Module())
		}
	}
}
