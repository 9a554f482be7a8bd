package splice

import (
	"regexp"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// Creation is a statement that does nothing but create one resource, and perhaps keep it in a variable or a field.
type Creation struct {
	// Lead is the text before the call. Target is the variable or the field that it names, or "".
	Lead   source.Span
	Target string
	// End is the end of the line after which another statement may be put.
	End int

	// The rest says how to write a statement like it. Declares is a Lead for the new variable %s, and Discards one for no variable.
	Declares, Discards string
	// Opening follows the Lead. It holds <type>, <name>, and perhaps <args>, the type of the inputs.
	Opening string
	// Entry is the line that gives the input %s the value %s.
	Entry string
	// Closing follows the last entry. It holds <parent>, and <core.NAME> for a name in the core SDK.
	Closing string
}

// Creation knows no statement.
func (Common) Creation(*model.Node) (Creation, bool) { return Creation{}, false }

// StatementOf returns the statement that consists of a call. The text before the call on its line must match lead, whose first
// group is the target, and only a semicolon or a comment may follow the call. The result has the other groups of lead too.
func StatementOf(call *model.Node, lead *regexp.Regexp) (statement Creation, groups []string) {
	file := call.File
	start := file.LineStart(call.Start) + len(file.Indent(call.Start))
	statement = Creation{Lead: source.Span{Start: start, End: call.Start}, End: file.LineEnd(call.End)}
	groups = lead.FindStringSubmatch(file.Slice(statement.Lead))
	rest := strings.TrimLeft(file.Text[call.End:statement.End], blanks+";")
	endsLine := rest == "" || strings.HasPrefix(rest, file.Traits.CommentMark)
	isAssigned := statement.Lead.Len() > 0 && (call.Parent.Is(model.Assign) || call.Parent.Has(model.Partial))
	if groups == nil || !endsLine || call.Parent != nil && !isAssigned {
		return Creation{}, nil
	}
	statement.Target = groups[1]
	return statement, groups
}
