package migrate

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/pulumi-migrate/pulumi-migrate/fixers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/change"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// This file moves inputs to a resource of their own, as a Deployment's stageName to a Stage.

// Split describes the resource that takes over some properties of another. The rows of those properties share it.
type Split struct {
	// To is the new resource's type, in the same module.
	To string
	// Links maps its inputs to the old resource's outputs. An optional input is linked only if the old resource sets one of that name.
	Links map[string]string
	// Renames maps the properties that get another name to that name.
	Renames map[string]string
	// Doubt says why the fix is unsafe, and Effect what the next deployment does.
	Doubt, Effect string
}

func (s *Split) nameOf(property string) string { return cmp.Or(s.Renames[property], property) }

// splitOff returns the fix that moves an input, and the others that belong with it, to a new resource. It is nil if there is none.
func (c *checker) splitOff(in *flow.Input, split *Split) *rule.Fix {
	if split == nil {
		return nil
	}
	group := lists.Filter(in.Inputs, func(sibling *flow.Input) bool {
		return sibling.Property != nil && c.rowOf(in.Type, sibling.Property.Name).Split != nil
	})
	fix, isKnown := c.groupFixes[group[0]]
	if !isKnown {
		fix = c.splitTogether(group, split)
		c.groupFixes[group[0]] = fix
	}
	return fix
}

func (c *checker) splitTogether(group []*flow.Input, split *Split) *rule.Fix {
	record, site := group[0].Record, group[0].Site
	to := c.to.Find(catalog.Resource, split.To)
	name := site.ResourceName()
	isWrittenInCall := record.Node == site.Node || record.Node == site.Args
	if !isWrittenInCall || record.Open || site.Role != spelling.Create || !c.canBeRepeated(name) {
		return nil
	}
	// After ecs = ecs.Cluster(...), the call's own words mean something else.
	hidesOwnWord := namesResult(site.Node, site.Node)
	isDeclaredAlready := func(other *flow.Site) bool {
		return other.Type != nil && other.Type.ID() == to.ID() && namesResult(other.Node, site.Node)
	}
	if hidesOwnWord || slices.ContainsFunc(c.Sites(c.File), isDeclaredAlready) {
		return nil
	}
	fix := rule.NewFix("Declare a separate " + to.String())
	fix.Effect = split.Effect
	child := fixers.Child{Name: name.Parent, ParentVariable: c.freeName(site.Type.Name), Marks: func(mark string) fixers.Piece {
		return childMark(mark, site, to)
	}}
	given := map[string]bool{}
	for _, input := range slices.Sorted(maps.Keys(split.Links)) {
		if to.Input(input).Required || record.Find(input) != nil {
			given[input] = true
			child.Links = append(child.Links, fixers.Link{Key: spelling.KeyIn(site.Language, to, to.Input(input)), Output: outputKey(site, split.Links[input])})
		}
	}
	for _, in := range group {
		other := to.Input(split.nameOf(in.Property.Name))
		if !c.canMoveTo(in, other) {
			return nil
		}
		given[other.Name] = true
		child.Moved = append(child.Moved, fixers.Moved{Key: spelling.KeyIn(site.Language, to, other), Entry: in.Entry})
		fix.State(change.OfInput(change.Split, in, "", change.Evidence{Doubt: split.Doubt}).Forced(true))
	}
	reads := c.readsThatMove(site, to, split)
	if len(reads) > 0 {
		child.Variable = c.freeName(to.Name)
	}
	lacksInput := slices.ContainsFunc(to.Inputs, func(input *catalog.Property) bool { return input.Required && !given[input.Name] })
	if lacksInput || !fix.AddChild(site.Node, child) {
		return nil
	}
	for read, output := range reads {
		fix.Set(read.Base(), fixers.Piece{Text: child.Variable})
		fix.SetWord(read, outputKey(site, output.Name))
		c.splitReads[read] = fix
	}
	return fix
}

// canBeRepeated reports whether an expression is sure to give the same value a second time: it calls nothing but the core SDK. It may be nil.
func (c *checker) canBeRepeated(n *model.Node) bool {
	isPure := n != nil
	n.Walk(func(part *model.Node) {
		isAction := part.Is(model.Other, model.Assign) || part.Is(model.Call) && !c.IsCore(part.Callee())
		isPure = isPure && !isAction
	})
	return isPure
}

// namesResult reports whether some code names the variable or the field that a call's result is assigned to.
func namesResult(code, call *model.Node) (names bool) {
	target := fixers.TargetOf(call)
	code.Walk(func(n *model.Node) {
		names = names || target != "" && n.Is(model.Name, model.Member) && n.Source() == target
	})
	return names
}

// childMark returns the name that a mark of a splice.Creation stands for.
func childMark(mark string, site *flow.Site, to *catalog.Type) fixers.Piece {
	callee := site.Node.Callee()
	switch mark {
	case "type":
		return fixers.TypeLike(callee, site.Name, to)
	case "args":
		return fixers.Sibling(callee, site.Name, site.WithSuffix(to, "Args"))
	}
	return nameOfMark(mark, callee, site)
}

// canMoveTo reports whether an input's value, as it is written, fits an input of the new resource.
func (c *checker) canMoveTo(in *flow.Input, other *catalog.Property) bool {
	value := in.Entry.Value()
	namesOldType := false
	value.Walk(func(n *model.Node) { namesOldType = namesOldType || c.isTypedLiteral(n) })
	constant, isConstant := c.Constant(value)
	// With no value, the old resource made nothing in the place of the new one.
	isUnset := isConstant && constant == "" || !c.NeverNull(value).IsYes()
	isWrittenOnce := in.Entry.Parent == in.Node && in.Entry.IsKeyed() && in.Find(in.Property.Name) == in
	return isWrittenOnce && !namesOldType && !isUnset && c.keepsGoType(in, other)
}

// readsThatMove maps each read of an output that the new resource takes over to that resource's output.
func (c *checker) readsThatMove(site *flow.Site, to *catalog.Type, split *Split) map[*model.Node]*catalog.Property {
	reads := map[*model.Node]*catalog.Property{}
	target, assignment := fixers.TargetOf(site.Node), site.Node.Parent
	if !assignment.Is(model.Assign) {
		return nil
	}
	isOfSite := func(read flow.OutputRead) bool { return read.Site.Node == site.Node }
	for read := range c.File.All(model.Member) {
		// The span of an assignment is the rest of its block, which is where a variable that is declared next to it is surely set.
		isInReach := assignment.Contains(read.Span) && isDotted(read) && read.Base().Source() == target
		if !isInReach || len(c.Sources(read.Base())) != 1 || !slices.ContainsFunc(c.PropertyReads(read), isOfSite) {
			continue
		}
		old := spelling.Property(site.Language, site.Type.Outputs, read.Text)
		if old == nil || c.rowOf(site.Type, old.Name).Split == nil {
			continue
		}
		output := to.Output(split.nameOf(old.Name))
		// An output that stops being a pointer has other methods.
		losesMethods := read.File.Traits.HasPointers && old.Required != output.Required && read.Parent.Is(model.Member)
		if !losesMethods {
			reads[read] = output
		}
	}
	return reads
}

// freeName returns a name for a variable that holds a resource of some type. The file does not have that word yet, and no other fix takes it.
func (c *checker) freeName(typeName string) string {
	stem := catalog.LowerFirst(typeName)
	if c.File.Traits.TakesKeywords() {
		stem = catalog.Snake(stem)
	}
	name := stem
	for n := 2; c.newNames[name] || c.mentions(name); n++ {
		name = stem + strconv.Itoa(n)
	}
	c.newNames[name] = true
	return name
}

// mentions reports whether the file's code declares or reads a name.
func (c *checker) mentions(name string) bool {
	return slices.ContainsFunc(c.File.Nodes, func(n *model.Node) bool {
		return n.Is(model.Name, model.Param) && n.Text == name || n.Binding != nil && n.Binding.Name == name
	}) || c.File.UnreadMentions(name)
}
