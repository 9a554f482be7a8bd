package deprecatedproperty

import (
	"cmp"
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
	pass *rule.Pass
	fix  *rule.Fix
	// obstacle is why the result would be wrong, and not merely unproven.
	obstacle string
	seen     map[*model.Node]bool
}

func replace(pass *rule.Pass, finding *rule.Finding, in *flow.Input, row *facts.Successor) {
	title := "Use " + successorKey(in, row)
	fix := finding.Succeed(title, in.Site.SDK, row)
	if fix == nil {
		return
	}
	s := rule.Remembered(pass, in.Entry, func() *swap {
		s := &swap{pass: pass, fix: fix, seen: map[*model.Node]bool{}}
		s.input(in, row)
		return s
	})
	if s.obstacle == "" {
		finding.Fix = s.fix
	} else {
		finding.Help = strings.TrimSpace(title + " by hand: " + s.obstacle + ". " + finding.Help)
	}
}

// successorKey spells a row's successor, which an older catalog may lack, as the site's language does.
func successorKey(in *flow.Input, row *facts.Successor) string {
	successor := cmp.Or(in.Type.Input(row.Use), &catalog.Property{Name: row.Use, Python: catalog.Snake(row.Use)})
	return spelling.Key(in.Site.Language, successor)
}

func (s *swap) block(reason string) { s.obstacle = cmp.Or(s.obstacle, reason) }

// blockIfNo makes an obstacle of what is seen to be wrong, and a doubt of what is not known.
func (s *swap) blockIfNo(answer flow.Answer, what string) {
	if answer.IsNo() {
		s.block(what)
	}
	s.fix.Require(answer)
}

func (s *swap) input(in *flow.Input, row *facts.Successor) {
	own := new(rule.Finding).Succeed("", in.Site.SDK, row)
	if own == nil {
		s.block("a resource that shares its value cannot be changed")
		return
	}
	s.fix.Safety = max(s.fix.Safety, own.Safety)
	if own.Safety == rule.Unsafe {
		s.fix.Distrust("%s", own.Doubt)
	}
	old := in.Property.Name
	s.fix.Prove(
		s.pass.OptionSpares(in.Site, "ignoreChanges", old, row.Use),
		s.pass.OptionSpares(in.Site, "replaceOnChanges", old, row.Use),
		s.pass.TransformsSpare(in.Site, old, row.Use, "replaceOnChanges"),
	)
	other := in.Find(row.Use)
	if in.Open && other == nil {
		s.fix.Distrust("%s may be set somewhere else too", successorKey(in, row))
	}
	if s.seen[in.Entry] {
		if other != nil && other.Entry.Parent != in.Entry.Parent {
			s.block(successorKey(in, row) + " is set too, where its object is used")
		}
		return
	}
	s.seen[in.Entry] = true
	s.pass.Memo[in.Entry] = s
	if other != nil {
		s.remove(in, other, row)
	} else {
		s.rename(in, row)
	}
	s.holder(in, row)
}

func (s *swap) rename(in *flow.Input, row *facts.Successor) {
	key := successorKey(in, row)
	isWireName := in.Entry.File.Traits.IsData || in.Key != spelling.Key(in.Site.Language, in.Property) && !in.Entry.File.Traits.IsCompiled
	if isWireName {
		key = row.Use
	}
	s.fix.RenameKey(in.Entry, key)
	if row.Values != nil {
		s.values(in, row)
	}
}

// holder checks that an object which is not written in the call itself goes only to such calls, and moves those too.
func (s *swap) holder(in *flow.Input, row *facts.Successor) {
	holder := in.Entry.Parent
	if holder == in.Site.Node || holder == in.Site.Args && !in.Site.Loose {
		return
	}
	isOfOwnType := holder.Kind == model.Object && holder.WrittenType() != nil && holder.WrittenType().Kind != model.Generic
	isOwnArgument := holder.Kind == model.Call && s.pass.CalleeName(holder) != "dict"
	if s.pass.Site(holder) == nil && (isOfOwnType || isOwnArgument) {
		s.block("it is a field or an argument of the program's own")
	}
	uses, complete := s.pass.Uses(holder, nil, flow.Visitor{Annotation: func(a flow.Annotation) {
		s.blockIfNo(s.pass.TakesAnyKeys(a), "a type of the program's own declares it")
	}})
	s.fix.Require(complete)
	for _, use := range uses {
		switch {
		case use.IsLost(), use.Kind == flow.Tested, use.Kind == flow.Changed, isOtherMember(use, in.Key, row.Use):
		case use.Kind == flow.Sent && use.Site.Type == in.Site.Type:
			s.inputsOf(use.Site, row)
		default:
			s.block("its object is also used elsewhere")
		}
	}
}

// isOtherMember reports whether a use reads or sets a part of an object that is neither the old key nor the new.
func isOtherMember(use flow.Use, old, successor string) bool {
	if use.Kind != flow.Inspected || use.Node.Kind != model.Member || use.Node.IsCalled() {
		return false
	}
	return use.Node.Text != old && catalog.Fold(use.Node.Text) != catalog.Fold(successor)
}

func (s *swap) inputsOf(site *flow.Site, row *facts.Successor) {
	if s.seen[site.Node] {
		return
	}
	s.seen[site.Node] = true
	for _, in := range s.pass.Inputs(site) {
		if in.Path() == row.Input {
			s.input(in, row)
		}
	}
}

func (s *swap) remove(in, other *flow.Input, row *facts.Successor) {
	old, isKnown := s.pass.Constant(in.Entry.Value())
	if row.Values != nil && isKnown {
		old, isKnown = row.Converted(old)
	}
	now, _ := s.pass.Constant(other.Entry.Value())
	if !isKnown || old != now {
		s.block(successorKey(in, row) + " is set too, and may differ")
	}
	if in.Entry.File.Traits.RefusesUnusedVariables && isOnlyUseOfVariable(in.Entry.Value()) {
		s.block("its variable would be left unused")
	}
	s.fix.Title = "Remove it: " + successorKey(in, row) + " says the same"
	s.fix.RemoveEntry(in.Entry)
}

func isOnlyUseOfVariable(value *model.Node) (isOnly bool) {
	value.Walk(func(part *model.Node) {
		b := part.Binding
		if part.Kind == model.Name && b != nil {
			isOnly = isOnly || !b.IsGlobal() && len(b.Refs) == 1
		}
	})
	return isOnly
}

// values converts each literal that an input may be, and moves the other inputs that get the same one.
func (s *swap) values(in *flow.Input, row *facts.Successor) {
	sources, complete := s.pass.AllSources(in.Entry.Value(), nil, flow.Visitor{})
	s.fix.Require(complete)
	for _, source := range sources {
		converted, isKnown := row.Converted(source.Text)
		switch {
		case source.Absent || s.seen[source.Node]:
			continue
		case source.Lost != "":
			s.block("not all of its values are known: " + source.Gap().String())
			continue
		case !isKnown || !source.IsA(model.String, model.Bool):
			s.block("not all of its values are known")
			continue
		case source.Kind == model.String:
			s.fix.SetString(source.Node, converted)
		case source.Node == in.Entry.Value():
			s.fix.ToString(source.Node, converted)
		default:
			s.block("its value changes type")
		}
		s.seen[source.Node] = true
		s.literal(source.Node, converted, row)
	}
}

// literal follows a value that is converted to all else that gets it.
func (s *swap) literal(literal *model.Node, converted string, like *facts.Successor) {
	uses, complete, isAdmitted := s.pass.UsesOfText(literal, converted, flow.Visitor{})
	s.fix.Require(complete)
	s.blockIfNo(isAdmitted, "a declared type lists its value")
	for _, use := range uses {
		if use.IsLost() || use.Kind == flow.Tested || use.Kind == flow.Changed {
			continue
		}
		var row *facts.Successor
		if s.pass.IsInput(use, like.Input) {
			row = facts.Successors().Find(use.Site.Type, like.Input, "")
		}
		if row == nil {
			s.block("its value is also used elsewhere")
		} else {
			s.inputsOf(use.Site, row)
		}
	}
}
