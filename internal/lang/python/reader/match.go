package reader

import (
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/syntax"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
)

// match reads a match statement. What its patterns capture is not followed, so the subject then counts as passed to unknown code.
func (r *reader) match(n syntax.Node) {
	subjects := lists.Map(lists.Filter(n.Children(), func(child syntax.Node) bool { return child.Role() == "subject" }), r.expression)
	subject := r.OneOrOpaque(n.Span(), subjects)
	patterns := lists.FlatMap(n.Field("body").Children(), func(clause syntax.Node) []syntax.Node { return clause.FindAll("case_pattern") })
	names := lists.FlatMap(patterns, captures)
	if names != nil {
		again := r.Temporary(subject)
		r.Opaque(subject.Span, again(subject.Span))
		subject = again(subject.Span)
	}
	for _, name := range names {
		r.MayAssign(name.Span(), r.target(name), r.Opaque(name.Span()))
	}
	r.Switch(n.Span(), subject)
	r.statement(n.Field("body"))
}

// captures returns the names of the variables that a pattern sets.
func captures(pattern syntax.Node) []syntax.Node {
	holder := pattern.Parent()
	isBareName := holder.Type() == "dotted_name" && holder.Text() == pattern.Text() && holder.Parent().Type() != "class_pattern"
	isCapture := isBareName || holder.Type() == "splat_pattern" || holder.Type() == "as_pattern"
	if pattern.Type() == "identifier" && isCapture {
		return []syntax.Node{pattern}
	}
	return lists.FlatMap(pattern.Children(), captures)
}
