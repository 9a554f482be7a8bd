package upgrade

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/fixers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
)

// constants judges the names that only the TypeScript SDK had, which no catalog lists.
func (c *checker) constants() {
	for n := range c.File.All(model.Member) {
		symbol := c.Symbol(n)
		if symbol == nil || symbol.Type != nil || !c.concerns(symbol.SDK) || symbol.SDK.Catalog == nil || len(symbol.Tail) > 1 || symbol.Indirect {
			continue
		}
		for _, guide := range c.guides(symbol.SDK.Catalog) {
			for pattern, enum := range guide.Constants {
				c.constant(n, symbol, pattern, enum)
			}
		}
	}
}

func (c *checker) constant(n *model.Node, symbol *flow.Symbol, pattern, enum string) {
	written := strings.Join(append([]string{symbol.Written}, symbol.Tail...), ".")
	if written == pattern && symbol.Module() == "" {
		c.broken(rule.At(n), nil, "Use "+enum+".", "%s is gone", written)
	}
	prefix, suffix, isPattern := strings.Cut(pattern, "*")
	rest, hasPrefix := strings.CutPrefix(strings.TrimPrefix(symbol.Module()+"/"+written, "/"), prefix)
	member, hasSuffix := strings.CutSuffix(rest, suffix)
	if !isPattern || !hasPrefix || !hasSuffix || member == "" || member != catalog.Title(member) || strings.ContainsAny(member, "./") {
		return
	}
	name := n
	if len(symbol.Tail) == 1 {
		name = n.X
	}
	var fix *rule.Fix
	if enumMember(c.to.Module(symbol.Module()).Find(catalog.Enum, enum), member) != nil {
		fix = &rule.Fix{Title: "Use " + enum + "." + member}
		fix.Prove(byCatalogs)
		fix.Set(name, fixers.Sibling(name, symbol.Name, enum))
		if name == n {
			fix.Append(n, "."+member)
		} else {
			fix.SetWord(n, member)
		}
	} else if name == n {
		return // some other name with that ending
	}
	if n.Root().Kind == model.Import {
		fix = nil // the names that it imports are used all over the file
	}
	c.broken(rule.At(n), fix, "", "%s is gone", written)
}
