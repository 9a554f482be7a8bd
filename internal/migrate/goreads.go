package migrate

import (
	"cmp"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/fixers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/change"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/golang/gotypes"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/splice"
)

// This file judges the read of an output that has another Go type now. What takes it may stop compiling, and a
// callback of ApplyT panics. The fix converts it back where it is read, so that all which follows stays as it is.

// goTypesOfRead returns the type of what is read, before and after. after is zero for another provider's.
func (c *checker) goTypesOfRead(read flow.OutputRead) (before, after gotypes.Type) {
	form := gotypes.Plain
	switch {
	case read.IsOfInputs() && !isPlainStruct(read.Site):
		form = gotypes.Input
	case read.Node.IsCalled(), read.Owner.Kind == catalog.Resource && !read.IsOfInputs():
		form = gotypes.Output
	}
	before = gotypes.Of(read.Property, form)
	before.IsPointer = before.IsPointer || read.Node.IsCalled() && mayBeUnset(read.Holders())
	if !c.Concerns(read.Site.SDK) {
		return before, gotypes.Type{}
	}
	owner, holders := c.ownerInTarget(read)
	if owner == nil {
		return before, gotypes.Type{}
	}
	other := c.counterpartOf(read.Property, read.Owner, owner, partsOf(read.IsOfInputs())).Property
	if other != nil {
		after = gotypes.Of(other, form)
		after.IsPointer = after.IsPointer || read.Node.IsCalled() && mayBeUnset(holders)
	}
	return before, after
}

// mayBeUnset reports whether the Output that some properties lead to holds a pointer. Each method of such a one gives another.
func mayBeUnset(holders []*catalog.Property) bool {
	for _, holder := range slices.Backward(holders) {
		if holder.Shape != holder.Shape.Innermost() {
			return false
		}
		if !holder.Required {
			return true
		}
	}
	return false
}

func (c *checker) checkGoRead(read flow.OutputRead, what string) {
	before, after := c.goTypesOfRead(read)
	if !before.IsKnown() || !after.IsKnown() || before == after || before.Form == gotypes.Input {
		return
	}
	value := read.Node
	if value.IsCalled() {
		value = value.Parent
	}
	next := ""
	if value.Parent.Is(model.Member) {
		next = value.Parent.Text
	}
	// A field or a method of an object is there with a pointer and without.
	isTakenApart := after.Scalar == gotypes.Object && next != "" && next != "Elem" && next != "ApplyT"
	isConverted := next == "To"+after.Scalar+"PtrOutput" || next == "Elem" && after.IsPointer || after.IsPointer && isDereferenced(value)
	if isTakenApart || isConverted && before.Scalar == after.Scalar || c.takesEither(value, before, after) {
		return
	}
	fix := rule.NewFix("Convert it to the type that it had", change.Respelling(value))
	isSure := false
	switch {
	case next == "Elem" && before.Scalar == after.Scalar:
		fix = rule.NewFix("Remove Elem()", change.Respelling(value.Parent.Parent))
		fix.DropCall(value.Parent.Parent)
		isSure = true
	case isDereferenced(value) && before.Scalar == after.Scalar:
		fix.Title = "Remove the *"
		fix.DropOperator(value)
		isSure = true
	case !convertBack(fix, value, before, after):
		fix = nil
	}
	b := c.brokenIfOld(rule.At(value), fix, helpUnless(fix, "Change what takes it."), "%s is a %s, not a %s,", what, after, before)
	b.IsSure = isSure
}

func isDereferenced(value *model.Node) bool {
	return !value.Parent.Is(model.Member) && splice.IsAt(value.File, value.Start-1, "*")
}

// takesEither reports whether what is written around an Output is the same with both its types.
func (c *checker) takesEither(value *model.Node, before, after gotypes.Type) bool {
	argument := value.Parent
	if after.Form != gotypes.Output || argument.Is(model.Member) {
		return false
	}
	uses, _ := c.Uses(value, nil, flow.Visitor{})
	isInMapOfAnything := argument.Is(model.Entry) && argument.Parent.Is(model.Object) && argument.Parent.WrittenType() != nil && argument.Parent.WrittenType().Text == "Map"
	isExported := argument.Is(model.Entry) && argument.Parent.Is(model.Call) && argument.Parent.Callee().Text == "Export"
	if isExported || isInMapOfAnything && lists.All(uses, func(use flow.Use) bool { return use.Kind == flow.Exported || use.Kind == flow.Sent }) {
		return true
	}
	if before.Scalar != after.Scalar {
		return argument.Is(model.Entry) && c.Site(argument.Parent) != nil && c.slotTypeOf(uses).Scalar == after.Scalar
	}
	isRightInInput := argument.Is(model.Entry, model.List) && c.slotTypeOf(uses).IsKnown()
	return isRightInInput && (!after.IsPointer || c.slotTypeOf(uses).IsPointer)
}

// slotTypeOf returns the type that the one input which gets a value takes in the target, if there is just one.
func (c *checker) slotTypeOf(uses []flow.Use) gotypes.Type {
	if len(uses) != 1 || c.Slot(uses[0]).Property == nil {
		return gotypes.Type{}
	}
	slot := c.Slot(uses[0])
	property := slot.Property
	if c.Concerns(uses[0].Site.SDK) {
		owner := cmp.Or(c.pairsOf(uses[0].Site.Type, c.successor(uses[0].Site.Type).Type)[slot.Owner], slot.Owner)
		property = cmp.Or(c.counterpartOf(property, slot.Owner, owner, inputs).Property, property)
	}
	if slot.Shape != slot.Property.Shape { // an element
		return gotypes.Type{Scalar: gotypes.ScalarOf(property), Form: gotypes.Input}
	}
	return gotypes.Of(property, gotypes.Input)
}

// convertBack edits a value of the new type to be one of the old, and reports whether it could.
func convertBack(fix *rule.Fix, value *model.Node, before, after gotypes.Type) bool {
	core := fixers.CorePackage(value.File)
	isAlike := before.Scalar == after.Scalar
	switch {
	case isAlike && after.Form == gotypes.Output && after.IsPointer:
		fix.Append(value, ".Elem()") // the old type had the zero value for one that is not set, too
	case after.Scalar == gotypes.Object, core == "", value.Parent.Is(model.Compare) && before.IsPointer:
		return false
	case isAlike && after.Form == gotypes.Output:
		fix.Append(value, ".To"+after.Scalar+"PtrOutput()")
	case isAlike && before.IsPointer:
		fix.Surround(value, core+"."+after.Scalar+"Ref(", ")")
	case isAlike:
		fix.Prepend(value, "*")
		fix.Distrust("it panics where the output is not set")
	case !before.IsNumber() || !after.IsNumber() || before.IsPointer || after.IsPointer:
		return false
	case after.Form == gotypes.Output:
		fix.Append(value, gotypes.ToOtherNumber(after, before, core))
	default:
		fix.Surround(value, before.PlainName()+"(", ")")
	}
	return true
}
