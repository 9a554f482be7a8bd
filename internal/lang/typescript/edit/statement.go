package edit

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/splice"
)

var assignment = regexp.MustCompile(`^(?:(?:(?:export +)?(?:const|let|var) +)?((?:this\.)?\w+)(?: *: *[\w.]+)? *= *)?$`)

// Creation knows a call that stands alone, or is assigned to one variable or field.
func (Writer) Creation(call *model.Node) (splice.Creation, bool) {
	statement, groups := splice.StatementOf(call, assignment)
	if groups == nil || call.Scope.Node.Is(model.Class) {
		return statement, false
	}
	statement.Declares = "const %s = "
	statement.Opening = "new <type>(<name>, {"
	statement.Entry = "%s: %s,"
	statement.Closing = "}, { parent: <parent> })"
	if splice.Precedes(call.File, call.End, ";") {
		statement.Closing += ";"
	}
	// Any other statement may be the whole body of an if or a loop, with no braces around it.
	isDeclaration := !strings.HasPrefix(groups[0], statement.Target) && statement.Target != ""
	follows := func(mark string) bool { return splice.Follows(call.File, statement.Lead.Start, mark) }
	return statement, isDeclaration || slices.ContainsFunc([]string{";", "{", "}"}, follows)
}
