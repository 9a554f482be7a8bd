package fixers

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// Child is a new resource that is created right after its parent, and has the same name.
type Child struct {
	// Marks has the text for <type>, <args> and each <core.NAME> of a splice.Creation.
	Marks func(mark string) Piece
	// Name is the parent's argument that has its name.
	Name *model.Node
	// Links read the parent's outputs, and Moved take the values of the parent's entries.
	Links []Link
	Moved []Moved
	// Variable keeps the child, unless it is "". ParentVariable is declared if nothing keeps the parent yet.
	Variable, ParentVariable string
}

// Link gives the input Key the parent's Output.
type Link struct{ Key, Output string }

// Moved gives the input Key the value of an Entry.
type Moved struct {
	Key   string
	Entry *model.Node
}

// TargetOf returns the variable or the field that the statement which consists of a call assigns to, as it is written, or "".
func TargetOf(call *model.Node) string {
	statement, _ := writerOf(call.File).Creation(call)
	return statement.Target
}

// AddChild creates a child after the statement that consists of a call, and moves entries to it. It reports whether it could.
func (c *Change) AddChild(call *model.Node, child Child) bool {
	file := call.File
	statement, ok := writerOf(file).Creation(call)
	if !ok {
		return false
	}
	parent := cmp.Or(statement.Target, child.ParentVariable)
	if statement.Target == "" {
		c.replace(file, statement.Lead, fmt.Sprintf(statement.Declares, parent))
	}
	lead := statement.Discards
	if child.Variable != "" {
		lead = fmt.Sprintf(statement.Declares, child.Variable)
	}
	// The values are put in last, so that nothing in them is taken for a mark or an indentation.
	values := map[string]string{"name": writtenValue(child.Name), "parent": parent}
	lines := []string{"", lead + statement.Opening}
	for _, link := range child.Links {
		lines = append(lines, "\t"+fmt.Sprintf(statement.Entry, link.Key, "<parent>."+link.Output))
	}
	for _, moved := range child.Moved {
		values["."+moved.Key] = writtenValue(moved.Entry)
		lines = append(lines, "\t"+fmt.Sprintf(statement.Entry, moved.Key, "<."+moved.Key+">"))
		c.RemoveEntry(moved.Entry)
	}
	indent := file.Indent(call.Start)
	layout := strings.NewReplacer("\n", file.Newline(call.Start)+indent, "\t", indentStep(call))
	template := file.Newline(call.Start) + layout.Replace(strings.Join(append(lines, statement.Closing), "\n"))
	c.insert(file, statement.End, Expand(template, func(mark string) Piece {
		value, isValue := values[mark]
		if isValue {
			return Piece{Text: value}
		}
		return child.Marks(mark)
	})...)
	return true
}

// Expand splits a template into its text, and what each <mark> in it stands for.
func Expand(template string, meaning func(mark string) Piece) (all []Piece) {
	for {
		before, rest, _ := strings.Cut(template, "<")
		mark, after, isClosed := strings.Cut(rest, ">")
		if !isClosed {
			return append(all, Piece{Text: template})
		}
		all = append(all, Piece{Text: before}, meaning(mark))
		template = after
	}
}

// writtenValue returns the value of an entry or an argument, with any brackets around it.
func writtenValue(entry *model.Node) string {
	if !entry.IsKeyed() {
		return entry.Source()
	}
	return entry.File.Slice(source.Span{Start: valueStart(entry), End: valueEnd(entry)})
}

// indentStep returns one level of indentation, as the code in or after a call has it.
func indentStep(call *model.Node) string {
	file := call.File
	outer := file.Indent(call.Start)
	lines := strings.Split(file.Text[call.Start:], "\n")[1:]
	deeper := slices.IndexFunc(lines, func(line string) bool {
		rest, isInside := strings.CutPrefix(line, outer)
		return isInside && strings.TrimSpace(rest) != "" && strings.TrimLeft(rest, " \t") != rest
	})
	if deeper < 0 {
		return "    "
	}
	rest := lines[deeper][len(outer):]
	return rest[:len(rest)-len(strings.TrimLeft(rest, " \t"))]
}
