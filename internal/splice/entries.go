package splice

import (
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// AppendItem adds text after the last item of holder, on a line of its own if that item has one.
// separator ends the line of an item, and joint stands between two items on one line.
func AppendItem(holder *model.Node, text, separator, joint string) []source.Edit {
	file := holder.File
	last := holder.Items[len(holder.Items)-1]
	end := LastItemEnd(holder)
	if !file.StartsLine(last.Start) {
		return []source.Edit{source.Insert(end, joint+text)}
	}
	line := file.Newline(end) + file.Indent(last.Start) + text
	comma := CommaAfter(file, end)
	closesOnSameLine := NextToken(file, comma) < file.LineEnd(comma)
	switch {
	case closesOnSameLine:
		return []source.Edit{source.Insert(end, separator+line)}
	case comma == end:
		// The list had no trailing comma, and gets none.
		return []source.Edit{source.Insert(end, separator), source.Insert(file.LineEnd(end), line)}
	}
	return []source.Edit{source.Insert(file.LineEnd(comma), line+separator)}
}

// LastItemEnd returns where the last item of holder ends, with the parentheses that the model leaves out of a value.
func LastItemEnd(holder *model.Node) int {
	file := holder.File
	last := holder.Items[len(holder.Items)-1]
	end := last.End
	for last.Key() == nil && Precedes(file, end, ")") && NextToken(file, end) < holder.End-1 {
		end = NextToken(file, end) + 1
	}
	return end
}
