package deprecatedproperty

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// swap moves an input to its successor. Inputs that share a value move together.
type swap struct {
	pass     *rule.Pass
	fix      *rule.Fix
	obstacle string
	seen     map[*model.Node]bool
}

func replace(pass *rule.Pass, finding *rule.Finding, in *flow.Input, row *facts.Successor) {
	title := "Use " + spelling.Key(in.Site.Language, successor(in, row))
	fix := finding.Succeed(title, in.Site.SDK, row)
	if fix == nil {
		return
	}
	s := rule.Remembered(pass, in.Entry, func() *swap {
		s := &swap{pass: pass, fix: fix, seen: map[*model.Node]bool{}}
		s.input(in, row)
		return s
	})
	if finding.Fix = s.fix; s.obstacle != "" {
		finding.Fix, finding.Help = nil, strings.TrimSpace(title+" by hand: "+s.obstacle+". "+finding.Help)
	}
}

func successor(in *flow.Input, row *facts.Successor) *catalog.Property {
	return cmp.Or(in.Type.Input(row.Use), &catalog.Property{Name: row.Use, Python: catalog.Snake(row.Use)})
}

func (s *swap) block(reason string) { s.obstacle = cmp.Or(s.obstacle, reason) }

func (s *swap) input(in *flow.Input, row *facts.Successor) {
	own := new(rule.Finding).Succeed("", in.Site.SDK, row)
	if own == nil {
		s.block("a resource that shares its value cannot be changed")
		return
	}
	if s.fix.Safety = max(s.fix.Safety, own.Safety); own.Safety == rule.Unsafe {
		s.fix.Distrust("%s", own.Doubt)
	}
	if s.seen[in.Entry] {
		return
	}
	s.seen[in.Entry], s.pass.Memo[in.Entry] = true, s
	if s.pass.OptionsMention(in.Site, "ignoreChanges", in.Property.Name) {
		s.fix.Distrust("its ignoreChanges names the old property")
	}
	s.holder(in)
	if other := in.Find(row.Use); other != nil {
		s.remove(in, other, row)
		return
	}
	if in.Open {
		s.fix.Distrust("%s may be set somewhere else too", row.Use)
	}
	key := spelling.Key(in.Site.Language, successor(in, row))
	if in.Site.Language == model.Python && in.Key != in.Property.Python {
		key = row.Use
	}
	if s.fix.RenameKey(in.Entry, key); row.Values != nil {
		s.values(in, row)
	}
}

// holder checks that an object which is not written in the call itself goes only to such calls.
func (s *swap) holder(in *flow.Input) {
	holder := in.Entry.Parent
	if holder == in.Site.Node || s.pass.Site(holder) != nil {
		return
	}
	if holder.X != nil && holder.Kind == model.Object && holder.X.Kind != model.Generic || holder.Kind == model.Call && s.pass.CalleeName(holder) != "dict" {
		s.block("it is a field or an argument of the program's own")
	}
	visitor := flow.Visitor{Binding: func(b *model.Binding, _ *flow.Path) {
		if slices.ContainsFunc(b.Types, func(t *model.Node) bool { return s.pass.Symbol(t) == nil && t.Kind != model.Generic }) {
			s.block("the type of " + b.Name + " declares it")
		}
	}}
	for _, use := range s.pass.Uses(holder, nil, visitor) {
		if use.Kind == flow.Inspected && use.Node.Kind == model.Member && use.Node.Text != in.Key && !use.Node.Parent.Is(model.Call) || use.Kind == flow.Tested {
			continue
		}
		if use.Kind != flow.Sent || use.Site.Type != in.Site.Type {
			s.block("its object is also used elsewhere")
		}
	}
}

func (s *swap) remove(in, other *flow.Input, row *facts.Successor) {
	old, known := s.pass.Constant(in.Entry.X)
	converted, ok := row.Converted(old)
	if now, _ := s.pass.Constant(other.Entry.X); !known || row.Values != nil && (!ok || converted != now) || row.Values == nil && old != now {
		s.block(row.Use + " is set too, and may differ")
	}
	if in.Site.Language == model.Go && slices.ContainsFunc(namesIn(in.Entry.X), func(b *model.Binding) bool { return !b.IsGlobal() && len(b.Refs) == 1 }) {
		s.block("its variable would be left unused")
	}
	s.fix.Title = "Remove it: " + row.Use + " says the same"
	s.fix.RemoveEntry(in.Entry)
}

func namesIn(n *model.Node) (bindings []*model.Binding) {
	n.Walk(func(part *model.Node) {
		if part.Kind == model.Name && part.Binding != nil {
			bindings = append(bindings, part.Binding)
		}
	})
	return bindings
}

// values converts each literal that an input may be, and moves the other inputs that get the same one.
func (s *swap) values(in *flow.Input, row *facts.Successor) {
	for _, source := range s.pass.Sources(in.Entry.X) {
		converted, ok := row.Converted(source.Text)
		switch {
		case source.Absent && source.Is(model.Null, model.Call, model.Config) || s.seen[source.Node]:
			continue
		case !ok || !source.IsA(model.String, model.Bool):
			s.block("not all of its values are known")
			continue
		case source.Kind == model.String:
			s.fix.SetString(source.Node, converted)
		case source.Node == in.Entry.X:
			s.fix.ToString(source.Node, converted)
		default:
			s.block("its value changes type")
		}
		s.seen[source.Node] = true
		for _, use := range s.pass.Uses(source.Node, nil, flow.Visitor{}) {
			s.use(use, row)
		}
	}
}

func (s *swap) use(use flow.Use, like *facts.Successor) {
	if use.Kind == flow.Tested {
		return
	}
	if use.Kind == flow.Sent && use.Site.Type != nil {
		if slot, row := s.pass.Slot(use), facts.Successors().Find(use.Site.Type, like.Input, ""); row != nil && slot.Property != nil && slot.Property.Name == like.Input {
			for _, in := range s.pass.Inputs(use.Site) {
				if in.Path() == row.Input {
					s.input(in, row)
				}
			}
			return
		}
	}
	s.block("its value is also used elsewhere")
}
