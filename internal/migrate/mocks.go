package migrate

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/state"
)

// checkMocks warns where a unit test's mock may read an input that is gone. A mock knows a resource only by its type token.
func (c *checker) checkMocks() {
	c.sdk = c.fileSDK()
	if !c.Concerns(c.sdk) || !strings.Contains(c.File.Text, "Mock") {
		return
	}
	for token := range c.File.All(model.String) {
		if !strings.HasPrefix(token.Text, c.from.Name+":") {
			continue
		}
		from := c.from.Find(catalog.Resource, state.QualifiedType(token.Text))
		if from == nil || from.Token != token.Text || c.successor(from).Type == nil {
			continue
		}
		for read := range c.File.All(model.Member, model.Index, model.Call) {
			old := from.Input(inputReadByMock(read))
			if old != nil && !keeps(from, old, c.successor(from).Type, inputs) && mayBeAbout(read, token) {
				why := flow.Unknown(nil, "a mock's inputs have no type")
				c.mayBreak(read, why, "this mock may read %s of %s, which is gone or has changed", old.Name, from)
			}
		}
	}
}

// inputReadByMock returns the key that an expression reads from a mock's inputs, as in args.inputs["name"], or "".
func inputReadByMock(read *model.Node) string {
	holder, key := read.Base(), read.Key()
	switch {
	case read.Is(model.Call):
		holder, key = read.Receiver(), read.Argument(0, "")
	case read.Is(model.Member):
		key = read
	}
	if !holder.Is(model.Member) || catalog.Fold(holder.Text) != "inputs" || !key.Is(model.String, model.Member) {
		return ""
	}
	return key.Text
}

// mayBeAbout reports whether a node may run for a type token: it is in the token's function, and under no test for other tokens alone.
func mayBeAbout(n, token *model.Node) bool {
	for _, guard := range n.Guards() {
		testsOtherToken := strings.Count(guard.Condition.Source(), ":") >= 2 && !guard.Condition.Contains(token.Span)
		if guard.Holds && testsOtherToken {
			return false
		}
	}
	return n.Scope.Function() == token.Scope.Function()
}
