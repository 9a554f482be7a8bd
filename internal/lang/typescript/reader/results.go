package reader

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/syntax"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// result reads a return statement. One with no value gives undefined.
func (r *reader) result(n syntax.Node) {
	if n.Child(0).Exists() {
		r.Return(r.expression(n.Child(0)))
	} else {
		r.ReturnNull(n.Span())
	}
}

// endOfBody records the undefined that a function returns if it runs past its last statement.
func (r *reader) endOfBody(body syntax.Node) {
	// With a declared type, the compiler knows better whether a switch has a case for every value.
	isDeclared := r.Current.ResultType != nil && !r.Current.ResultType.Is(model.Choice)
	if len(r.Current.Returns) > 0 && !isDeclared && !alwaysLeaves(body) {
		r.ReturnNull(body.Child(-1).Span())
	}
}

// alwaysLeaves reports whether a statement surely returns or throws.
func alwaysLeaves(n syntax.Node) bool {
	switch n.Type() {
	case "return_statement", "throw_statement":
		return true
	case "statement_block": // functions may be declared after the last statement that runs
		return slices.ContainsFunc(n.Children(), alwaysLeaves)
	case "else_clause", "catch_clause", "switch_case", "switch_default":
		return alwaysLeaves(n.Child(-1))
	case "if_statement":
		return alwaysLeaves(n.Field("consequence")) && alwaysLeaves(n.Field("alternative"))
	case "try_statement":
		return alwaysLeaves(n.Field("body")) && (!n.Field("handler").Exists() || alwaysLeaves(n.Field("handler")))
	case "switch_statement":
		cases := n.Field("body")
		staysIn := func(each syntax.Node) bool { return each.Field("body").Exists() && !alwaysLeaves(each) } // an empty case runs the next one
		return cases.Find("switch_default").Exists() && !slices.ContainsFunc(cases.Children(), staysIn)
	}
	return false
}
