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

// This file checks reads of outputs whose Go type changes. Code that uses such an output may stop compiling, and an ApplyT callback panics.
// The fix converts the value back to its old type at the read, so that the code after it can stay as it is.

// goTypesOfRead returns the Go type of a read in the old version and in the target. after is zero for another provider's output.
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

// mayBeUnset reports whether the Output reached through a chain of properties contains a pointer. Every method of a pointer Output returns a
// pointer Output too.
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
	isRetyped := before.IsKnown() && after.IsKnown() && before != after
	if !isRetyped || before.Form == gotypes.Input {
		return
	}
	value := valueOfRead(read.Node)
	next := ""
	if value.Parent.Is(model.Member) {
		next = value.Parent.Text
	}
	// An object's fields and methods are accessed the same way with or without a pointer.
	isTakenApart := after.Scalar == gotypes.Object && !slices.Contains([]string{"", "Elem", "ApplyT"}, next)
	isAlike := before.Scalar == after.Scalar
	isDereferenced := pointerOperator(value) == "*"
	followsPointer := after.IsPointer && (next == "Elem" || isDereferenced)
	isConverted := isAlike && (followsPointer || next == "To"+after.Scalar+"PtrOutput")
	if isTakenApart || isConverted || isConvertedBack(value, before, after) || c.takesEither(value, before, after) {
		return
	}
	fix := rule.NewFix("Convert the output to its old type", change.Respelling(value))
	isSure := false
	switch {
	case isAlike && next == "Elem":
		fix = rule.NewFix("Remove Elem()", change.Respelling(value.Parent.Parent))
		fix.DropCall(value.Parent.Parent)
		isSure = true
	case isAlike && isDereferenced:
		fix.Title = "Remove the *"
		fix.DropOperator(value)
		isSure = true
	case !convertBack(fix, value, before, after):
		fix = nil
	}
	b := c.brokenIfOld(rule.At(value), fix, helpUnless(fix, "Change the code that uses this value to take the new type."), "%s is a %s, not a %s,", what, after, before)
	b.IsSure = isSure
}

// isConvertedBack reports whether a value already stands in a call that convertBack would write.
func isConvertedBack(value *model.Node, before, after gotypes.Type) bool {
	if after.Form == gotypes.Output {
		return splice.IsAt(value.File, value.End, gotypes.ToOtherNumber(after, before, fixers.CorePackage(value.File)))
	}
	isArgument := value.Parent.Is(model.Entry) && value.Parent.Parent.Is(model.Call)
	if !isArgument || pointerOperator(value) != "" {
		return false
	}
	conversion := gotypes.Named(value.Parent.Parent.Callee().Text)
	takesAddress := before.IsPointer && before.Scalar == after.Scalar
	return conversion == before && (takesAddress || areBareNumbers(before, after))
}

func areBareNumbers(a, b gotypes.Type) bool {
	return a.IsNumber() && b.IsNumber() && !a.IsPointer && !b.IsPointer
}

// takesEither reports whether the code around an Output works unchanged with both its old and its new type.
func (c *checker) takesEither(value *model.Node, before, after gotypes.Type) bool {
	argument := value.Parent
	if after.Form != gotypes.Output || argument.Is(model.Member) {
		return false
	}
	uses, _ := c.Uses(value, nil, flow.Visitor{})
	isExported := argument.Is(model.Entry) && argument.Parent.Is(model.Call) && argument.Parent.Callee().Text == "Export"
	if isExported || isInMapOfAnything(argument) && lists.All(uses, isSent) && c.isOnlySent(argument.Parent) {
		return true
	}
	if before.Scalar != after.Scalar {
		isInput := argument.Is(model.Entry) && c.Site(argument.Parent) != nil
		return isInput && c.slotTypeOf(uses).Scalar == after.Scalar
	}
	isRightInInput := argument.Is(model.Entry, model.List) && c.slotTypeOf(uses).IsKnown()
	return isRightInInput && (!after.IsPointer || c.slotTypeOf(uses).IsPointer)
}

// isOnlySent reports whether the program passes a value to Pulumi without looking into it.
func (c *checker) isOnlySent(value *model.Node) bool {
	uses, _ := c.Uses(value, nil, flow.Visitor{})
	return lists.All(uses, isSent)
}

func isSent(use flow.Use) bool { return use.Kind == flow.Exported || use.Kind == flow.Sent }

// isInMapOfAnything reports whether a node is an entry of a pulumi.Map.
func isInMapOfAnything(entry *model.Node) bool {
	if !entry.Is(model.Entry) || !entry.Parent.Is(model.Object) {
		return false
	}
	written := entry.Parent.WrittenType()
	return written != nil && written.Text == "Map"
}

// slotTypeOf returns the target's Go type for the input that receives a value, or zero unless that input is the value's only use.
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
	if slot.Shape != slot.Property.Shape { // the value is an element of the input
		return gotypes.Type{Scalar: gotypes.ScalarOf(property), Form: gotypes.Input}
	}
	return gotypes.Of(property, gotypes.Input)
}

// convertBack edits a value of the new type to be one of the old, and reports whether it could.
func convertBack(fix *rule.Fix, value *model.Node, before, after gotypes.Type) bool {
	core := fixers.CorePackage(value.File)
	isAlike := before.Scalar == after.Scalar
	// A converted value is never nil, so a nil check would always give the same result.
	isTestedForNil := before.IsPointer && value.Parent.Is(model.Compare, model.Presence)
	switch {
	case pointerOperator(value) == "&": // the result of a conversion is not addressable
		return false
	case isAlike && after.Form == gotypes.Output && after.IsPointer:
		fix.Append(value, ".Elem()") // the old type also gave the zero value for an unset output
	case after.Scalar == gotypes.Object, core == "", isTestedForNil:
		return false
	case isAlike && after.Form == gotypes.Output:
		fix.Append(value, ".To"+after.Scalar+"PtrOutput()")
	case isAlike && before.IsPointer:
		fix.Surround(value, core+"."+after.Scalar+"Ref(", ")")
	case isAlike:
		fix.Prepend(value, "*")
		fix.Distrust("the new code panics if the output is not set")
	case !areBareNumbers(before, after):
		return false
	case after.Form == gotypes.Output:
		fix.Append(value, gotypes.ToOtherNumber(after, before, core))
	default:
		fix.Surround(value, before.PlainName()+"(", ")")
	}
	return true
}
