package splice

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// AppendItems adds texts after the last item of holder, each on a line of its own if that item has one.
// separator ends the line of an item, and joint stands between two items on one line.
func AppendItems(holder *model.Node, texts []string, separator, joint string) []source.Edit {
	file := holder.File
	last := holder.Items[len(holder.Items)-1]
	end := LastItemEnd(holder)
	if !file.StartsLine(last.Start) {
		return []source.Edit{source.Insert(end, joint+strings.Join(texts, joint))}
	}
	lineBreak := file.Newline(end) + file.Indent(last.Start)
	lines := lineBreak + strings.Join(texts, separator+lineBreak)
	comma := CommaAfter(file, end)
	closesOnSameLine := NextToken(file, comma) < file.LineEnd(comma)
	switch {
	case closesOnSameLine:
		return []source.Edit{source.Insert(end, separator+lines)}
	case comma == end:
		// The list had no trailing comma, and gets none.
		return []source.Edit{source.Insert(end, separator), source.Insert(file.LineEnd(end), lines)}
	}
	return []source.Edit{source.Insert(file.LineEnd(comma), lines+separator)}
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
