package migrate

import (
	"cmp"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/change"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/golang/gotypes"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/naming"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// This file rewrites the read of an output that has moved into an object, or out of a list.

// deeperRead returns the fix that reads zone.account.id for zone.accountId, or nil.
func (c *checker) deeperRead(read flow.OutputRead, to *catalog.Type, row Row) *rule.Fix {
	n, traits := read.Node, read.Node.File.Traits
	path := cmp.Or(row.Read[row.Name], row.Move)
	outerName, innerName, isDeeper := strings.Cut(path, ".")
	outer := naming.ByWireName(to.Outputs, outerName)
	holder := partIn(to, outer, false)
	// The outer object must be required: otherwise the new read could fail where the old read gave an unset value.
	if !isDeeper || holder == nil || !outer.Required || outer.Shape.IsList() || read.IsOfInputs() || !isDotted(n) {
		return nil
	}
	inner := naming.ByWireName(holder.Parts(false), innerName)
	if inner == nil || Outline(holder, inner) != Outline(read.Owner, read.Property) || traits.IsCompiled && !traits.HasPointers {
		return nil
	}
	words := spelling.Key(read.Site.Language, outer) + "." + spelling.Key(read.Site.Language, inner)
	fix := rule.NewFix("Read "+words, change.Rereading(read, n).Forced(true))
	mayNowBeUnset := read.Property.Required && !inner.Required
	switch {
	case traits.HasPointers:
		return c.deeperGoRead(read, words, inner, fix)
	case mayNowBeUnset && c.strict != nil && !c.takesUnset(n):
		read.Owner = holder
		words += c.strict.AssertionOf(read)
	}
	fix.SetWord(n, words)
	return fix
}

// deeperGoRead completes deeperRead's fix for Go, or returns nil. In Go, a field of an Output is read by calling a method.
func (c *checker) deeperGoRead(read flow.OutputRead, words string, inner *catalog.Property, fix *rule.Fix) *rule.Fix {
	before, _ := c.goTypesOfRead(read)
	after := gotypes.Of(inner, before.Form)
	isOutput := before.Form == gotypes.Output
	switch {
	case read.Node.IsCalled() || !before.IsKnown() || before.Scalar != after.Scalar:
		return nil
	case isOutput && before.IsPointer == after.IsPointer:
		words += "()"
	case isOutput && after.IsPointer:
		words += "().Elem()"
	case isOutput:
		words += "().To" + after.Scalar + "PtrOutput()"
	case before.IsPointer != after.IsPointer:
		return nil
	}
	fix.SetWord(read.Node, words)
	return fix
}

// firstElementOf returns the [0] or Index(pulumi.Int(0)) expression that is applied to the read of a list, or nil.
func (c *checker) firstElementOf(read flow.OutputRead) *model.Node {
	list := valueOfRead(read.Node)
	taker, position := list.Parent, (*model.Node)(nil)
	switch {
	case taker.Is(model.Index) && taker.Base() == list:
		position = taker.Key()
	case taker.Is(model.Member) && taker.Text == "Index" && taker.IsCalled() && len(taker.Parent.Items) == 1:
		taker = taker.Parent
		position = c.withoutWrapper(taker.Items[0].Value())
	}
	if !position.Is(model.Number) || position.Text != "0" || !isDotted(read.Node) {
		return nil
	}
	return taker
}

// readWithoutIndex returns the fix that drops [0] from the read of a list that is a single value in the target, or nil.
func (c *checker) readWithoutIndex(read flow.OutputRead, to *catalog.Type, other counterpart) *rule.Fix {
	index := c.firstElementOf(read)
	if index == nil || Outline(read.Owner, read.Property) != listOf+Outline(to, other.Property) {
		return nil
	}
	key := spelling.KeyIn(read.Site.Language, to, other.Property)
	fix := rule.NewFix("Read "+key+" with no index", change.Rereading(read, index).Forced(true))
	fix.SetWord(read.Node, key)
	fix.Require(other.isCertain())
	if index.Is(model.Call) {
		fix.DropCall(index)
	} else {
		fix.DropIndex(index)
	}
	// An optional output has a different type than the list's element had, which matters to a type checker.
	isTypeChecked := lang.IsTypeChecked(index.File.Path)
	switch {
	case other.Required || !isTypeChecked:
	case c.strict != nil && c.strict.AssertionOf(read) != "":
		fix.Append(index, c.strict.AssertionOf(read))
	case index.Is(model.Call):
		fix.Append(index, ".Elem()")
	case !index.Parent.Is(model.Member):
		return nil
	}
	return fix
}
