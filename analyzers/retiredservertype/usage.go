package retiredservertype

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
)

const unknown = ""

// typeInputs names the input that takes a server type.
var typeInputs = map[string]string{"hcloud:Server": "serverType", "hcloud:getServerType": "name"}

// usage is what a program does with a literal. It has no regions if the literal is no server type.
type usage struct {
	pass    *rule.Pass
	literal *model.Node
	servers []rule.Place
	// dormant regions are those of uses that no present caller or stack makes.
	regions, dormant []string
	// doubt says what else depends on it.
	doubt string
	// likely says that it could not be traced to a server.
	likely bool
}

var otherUses = map[flow.UseKind]string{
	flow.Naming: "names a resource, and a new name replaces it", flow.Formatted: "is part of another string, which may name a resource",
	flow.Compared: "is compared", flow.Keyed: "is a key of a table", flow.Inspected: "is taken apart",
	flow.Sent: "is another input", flow.Escaped: "goes to code that is not followed",
}

func findUsage(pass *rule.Pass, literal *model.Node) *usage {
	u := &usage{pass: pass, literal: literal}
	var arguments, holders []*model.Node
	uses := pass.Uses(literal, nil, flow.Visitor{
		Node: func(n *model.Node, path *flow.Path) {
			if entry := n.Parent; path == nil && entry.Is(model.Entry) && entry.X == n && entry.Parent != nil {
				if holders = append(holders, entry.Parent); isTypeArgument(pass, entry) {
					arguments = append(arguments, entry)
				}
			}
		},
		Binding: u.literalTypes,
	})
	var others []flow.Use
	for _, use := range uses {
		if use.Kind == flow.Sent && isTypeInput(pass, use) {
			u.addServer(use.Site, use.Path.Holder)
		} else if otherUses[use.Kind] != "" {
			others = append(others, use)
		}
	}
	traced := len(u.servers) > 0
	for _, entry := range arguments {
		if site := pass.Site(entry.Parent); !traced && site != nil && site.Type != nil {
			u.addServer(site, entry.Parent)
		} else if !traced {
			u.servers, u.regions = append(u.servers, rule.At(entry.X)), append(u.regions, u.regionsBeside(entry.Parent, u.contexts(entry.X))...)
		}
	}
	if param := literal.Parent; u.servers == nil && param.Is(model.Param) && catalog.Fold(param.Text) == "servertype" && rule.ImportsPulumi(param.File) {
		u.servers, u.regions = []rule.Place{rule.At(literal)}, []string{unknown}
	}
	if u.regions == nil {
		u.regions = u.dormant
	}
	if len(u.servers) == 0 && isLikely(pass, literal, others, len(uses)) {
		u.guess(holders)
	}
	for _, use := range others {
		if isOpaque(pass, use) && (!traced || use.Path != nil) {
			continue // as a server type, or along with all that holds it
		}
		u.doubt = cmp.Or(u.doubt, fmt.Sprintf("it also %s (%s:%d)", otherUses[use.Kind], filepath.Base(use.Node.File.Path), use.Node.File.Line(use.Node.Start)))
	}
	return u
}

func isTypeInput(pass *rule.Pass, use flow.Use) bool {
	if use.Site.Type == nil || use.Path.Len() != 1 || typeInputs[use.Site.Type.ID()] == "" {
		return false
	}
	slot := pass.Slot(use)
	return slot.Property != nil && slot.Property.Name == typeInputs[use.Site.Type.ID()]
}

// isTypeArgument reports whether an entry is a ServerArgs' type, or any argument called server_type in Pulumi code.
func isTypeArgument(pass *rule.Pass, entry *model.Node) bool {
	holder := entry.Parent
	if site := pass.Site(holder); site != nil && site.Type != nil {
		return catalog.Fold(typeInputs[site.Type.ID()]) == catalog.Fold(entry.Text) && entry.Text != ""
	}
	if catalog.Fold(entry.Text) != "servertype" || !rule.ImportsPulumi(entry.File) {
		return false
	}
	if holder.Kind == model.Call || holder.X != nil && holder.X.Kind != model.Generic {
		return true
	}
	// Languages without keywords pass an object.
	if !holder.Parent.Is(model.Entry) || !holder.Parent.Parent.Is(model.Call) || entry.File.Language == model.Python {
		return false
	}
	site := pass.Site(holder.Parent.Parent)
	return site == nil || site.Type == nil
}

func (u *usage) addServer(site *flow.Site, holder *model.Node) {
	place := rule.At(site.Node.X)
	for _, in := range u.pass.Inputs(site) {
		if in.Parent == nil && in.Property != nil && in.Property.Name == typeInputs[site.Type.ID()] && in.Entry.Parent == holder && in.Entry.File == site.Node.File {
			place = rule.At(in.Entry.X)
		}
	}
	u.servers = append(u.servers, place)
	reached := false
	for _, source := range u.pass.Values(site, typeInputs[site.Type.ID()], flow.Context{}) {
		if source.Node != u.literal {
			continue
		}
		reached = true
		regions := regionsOf(u.pass.Values(site, "location", source.Context), u.pass.Values(site, "datacenter", source.Context))
		if source.Dormant {
			u.dormant = append(u.dormant, regions...)
		} else {
			u.regions = append(u.regions, regions...)
		}
	}
	if !reached {
		u.dormant = append(u.dormant, unknown)
	}
}

func (u *usage) contexts(value *model.Node) (contexts []flow.Context) {
	for _, source := range u.pass.Sources(value) {
		if source.Node == u.literal {
			contexts = append(contexts, source.Context)
		}
	}
	return contexts
}

// regionsBeside returns where a location or a datacenter in the same literal or call puts a server.
func (u *usage) regionsBeside(holder *model.Node, contexts []flow.Context) (regions []string) {
	if contexts == nil {
		contexts = []flow.Context{{}}
	}
	for _, c := range contexts {
		var places []flow.Source
		for _, item := range holder.Items {
			if key := catalog.Fold(lastWord(item.Text)); key == "location" || key == "datacenter" {
				places = append(places, u.pass.Trace(item.X, nil, c, flow.Visitor{})...)
			}
		}
		regions = append(regions, regionsOf(places)...)
	}
	return regions
}

// regionsOf leaves out values that nothing reaches today, such as an overridden default, if there are others.
func regionsOf(values ...[]flow.Source) (regions []string) {
	places := slices.DeleteFunc(slices.Concat(values...), func(s flow.Source) bool { return s.Absent })
	if slices.ContainsFunc(places, func(s flow.Source) bool { return !s.Dormant }) {
		places = slices.DeleteFunc(places, func(s flow.Source) bool { return s.Dormant })
	}
	for _, place := range places {
		if regions = append(regions, unknown); place.IsA(model.String) {
			regions[len(regions)-1] = facts.Hetzner().Region(place.Text)
		}
	}
	if regions == nil {
		return []string{unknown}
	}
	return regions
}

// literalTypes doubts a value that an annotation lists: its successor would not pass the type checker.
func (u *usage) literalTypes(b *model.Binding, path *flow.Path) {
	for _, annotation := range b.Types {
		for _, declared := range u.pass.TypesAt(annotation, path) {
			declared.Walk(func(n *model.Node) {
				if n.Kind == model.String && n.Text == u.literal.Text {
					u.doubt = cmp.Or(u.doubt, fmt.Sprintf("the type of %s lists it", b.Name))
				}
			})
		}
	}
}
