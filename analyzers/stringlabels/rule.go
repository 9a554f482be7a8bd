// Package stringlabels finds loose types and non-string values in maps that must hold strings.
package stringlabels

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
)

//go:embed page.md
var page string

// Rule is string-labels.
var Rule = &rule.Rule{Name: "string-labels", Page: page, Wants: rule.Programs, Check: check}

func check(pass *rule.Pass) {
	for _, site := range pass.Sites(pass.File) {
		for _, in := range pass.Inputs(site) {
			if in.Property != nil && !in.InUnion && takesStrings(in.Type, in.Property) && pass.Once(in.Entry) {
				judge(pass, func(g *group) { g.trace(in.Entry.X, g.each) })
			}
		}
	}
	if !strings.Contains(pass.File.Text, "abels") || !rule.ImportsPulumi(pass.File) || pass.File.Language == model.YAML {
		return
	}
	for _, n := range pass.File.Nodes {
		if n.Kind == model.Entry && isLabels(n.Text) && n.Y.Has(model.Verbatim) && n.X != nil && pass.Once(n) {
			judge(pass, func(g *group) { g.trace(n.X, g.each) })
		}
		if n.Scope == nil || !pass.Once(n.Scope) {
			continue
		}
		for _, name := range []string{"labels", "Labels"} {
			if b := n.Scope.Bindings[name]; b != nil {
				judge(pass, func(g *group) { g.traceBinding(b, g.each) })
			}
		}
	}
}

// Tighten reports what must change in a map whose slot is about to take only strings.
func Tighten(pass *rule.Pass, value *model.Node) {
	judge(pass, func(g *group) {
		g.upgrading = true
		g.trace(value, g.each)
	})
}

func isLabels(name string) bool { return name == "labels" || name == "Labels" }

// takesStrings is true of hcloud's labels in any version: the provider never took anything else.
func takesStrings(owner *catalog.Type, p *catalog.Property) bool {
	return p.Shape == catalog.StringMap || isHcloudLabels(owner, p)
}

func isHcloudLabels(owner *catalog.Type, p *catalog.Property) bool {
	return owner.Module.Provider.Name == "hcloud" && p.Name == "labels" && p.Shape.IsMap()
}

func judge(pass *rule.Pass, seed func(*group)) {
	g := &group{pass: pass, each: flow.Each(nil), seen: map[any]bool{}}
	seed(g)
	isNew := func(n *model.Node) bool {
		_, judged := pass.Memo[rule.At(n)]
		return !judged
	}
	isNewNonString := func(n *model.Node) bool {
		return rule.Remembered(pass, [2]any{n, "kind"}, func() kind { return g.kindOf(n) }) == notText && isNew(n)
	}
	if slices.ContainsFunc(g.looseTypes, isNew) || slices.ContainsFunc(g.values(), isNewNonString) {
		g.close()
		g.report()
	}
}
