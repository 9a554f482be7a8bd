package edit

import (
	"regexp"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/splice"
)

var (
	assignment = regexp.MustCompile(`^(\w+), err :?= $`)
	// errorCheck matches the statement that gives up on an error, from the end of the line before it.
	errorCheck = regexp.MustCompile(`^\s*(if err != nil \{)\s*(return [^\r\n]*\S)\s*\}(\r?\n)`)
)

// Creation knows a call whose error is returned right after it.
func (Writer) Creation(call *model.Node) (splice.Creation, bool) {
	statement, groups := splice.StatementOf(call, assignment)
	check := errorCheck.FindStringSubmatch(call.File.Text[statement.End:])
	if groups == nil || check == nil || !call.Argument(0, "").Is(model.Name) {
		return statement, false
	}
	statement.End += len(check[0]) - len(check[3])
	statement.Declares, statement.Discards = "%s, err := ", "_, err = "
	statement.Opening = "<type>(" + call.Argument(0, "").Text + ", <name>, &<args>{"
	statement.Entry = "%s: %s,"
	statement.Closing = "}, <core.Parent>(<parent>))\n" + check[1] + "\n\t" + check[2] + "\n}"
	if statement.Target != "_" {
		return statement, true
	}
	statement.Target = ""
	// Declaring a variable would hide an err of an outer block, which might then be unused.
	return statement, strings.Contains(groups[0], ":=") || call.Scope.Bindings["err"] != nil
}
