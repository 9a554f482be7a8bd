package edit

import (
	"regexp"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/splice"
)

var assignment = regexp.MustCompile(`^(?:((?:self\.)?\w+)(?: *: *[\w.]+)? *= *)?$`)

// Creation knows a call that stands alone, or is assigned to one variable or field.
func (Writer) Creation(call *model.Node) (splice.Creation, bool) {
	statement, groups := splice.StatementOf(call, assignment)
	statement.Declares = "%s = "
	statement.Opening = "<type>(\n\t<name>,"
	statement.Entry = "%s=%s,"
	statement.Closing = "\topts=<core.ResourceOptions>(parent=<parent>),\n)"
	// A variable in the body of a class would be a new field.
	return statement, groups != nil && !call.Scope.Node.Is(model.Class)
}
