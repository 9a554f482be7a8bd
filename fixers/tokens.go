package fixers

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

const blanks = " \t"

// nextToken returns where the first byte at or after offset stands that is neither space nor comment.
func nextToken(file *model.File, offset int) int {
	for offset < len(file.Text) {
		if comments := commentsIn(file, source.Span{Start: offset, End: offset + 1}); len(comments) > 0 {
			offset = comments[0].End
		} else if strings.IndexByte(" \t\r\n\\", file.Text[offset]) >= 0 {
			offset++
		} else {
			break
		}
	}
	return offset
}

// previousToken returns where the last token before offset ends.
func previousToken(file *model.File, offset int) int {
	for offset > 0 {
		if comments := commentsIn(file, source.Span{Start: offset - 1, End: offset}); len(comments) > 0 {
			offset = comments[0].Start
		} else if strings.IndexByte(" \t\r\n\\", file.Text[offset-1]) >= 0 {
			offset--
		} else {
			break
		}
	}
	return offset
}

func isAt(file *model.File, offset int, token string) bool {
	return offset >= 0 && strings.HasPrefix(file.Text[offset:], token)
}

func afterBlanks(file *model.File, offset int) int {
	return len(file.Text) - len(strings.TrimLeft(file.Text[offset:], blanks))
}

func beforeBlanks(file *model.File, offset int) int {
	return len(strings.TrimRight(file.Text[:offset], blanks))
}

// commaAfter returns where the comma that follows offset ends, or offset if none does.
func commaAfter(file *model.File, offset int) int {
	if next := nextToken(file, offset); isAt(file, next, ",") {
		return next + 1
	}
	return offset
}

// erase deletes a span with the space that it leaves behind: its line, if nothing else is on it.
func erase(file *model.File, span source.Span) source.Edit {
	switch starts, ends := file.StartsLine(span.Start), file.EndsLine(span.End); {
	case starts && ends && file.NextLine(span.End) == file.LineEnd(span.End): // the last line, with no line end
		return source.Delete(len(strings.TrimRight(file.Text[:span.Start], " \t\r\n")), len(file.Text))
	case starts && ends:
		return source.Delete(file.LineStart(span.Start), file.NextLine(span.End))
	case ends:
		return source.Delete(beforeBlanks(file, span.Start), span.End)
	}
	return source.Delete(span.Start, afterBlanks(file, span.End))
}

// removeItems deletes some items of a comma-separated list. Their comments stay.
func removeItems(file *model.File, all, removed []source.Span) []source.Edit {
	var edits []source.Edit
	keptFollows := false
	for _, item := range slices.Backward(all) {
		comma := previousToken(file, item.Start) - 1
		switch {
		case !slices.Contains(removed, item):
			keptFollows = true
		case !keptFollows && isAt(file, comma, ",") && !file.StartsLine(item.Start) && len(removed) < len(all):
			edits = append(edits, source.Delete(comma, item.End))
		default:
			edits = append(edits, erase(file, source.Span{Start: item.Start, End: commaAfter(file, item.End)}))
		}
	}
	return edits
}

// dedent takes a prefix off the lines that start within a span, except inside string literals.
func dedent(file *model.File, span source.Span, outer, inner string) []source.Edit {
	if !strings.HasPrefix(inner, outer) {
		return nil
	}
	var texts []source.Span
	for n := range file.All(model.String, model.Template, model.Other) {
		if span.Contains(n.Span) && strings.ContainsAny(n.Source()[:min(3, n.Len())], "\"'`") {
			texts = append(texts, n.Span)
		}
	}
	var edits []source.Edit
	for line := file.NextLine(span.Start); line < span.End; line = file.NextLine(line) {
		if isAt(file, line, inner) && !slices.ContainsFunc(texts, func(text source.Span) bool { return text.Start < line && line < text.End }) {
			edits = append(edits, source.Delete(line+len(outer), line+len(inner)))
		}
	}
	return edits
}

// unnest deletes the brackets around the contents of a list or a call, and the level of indentation they gave.
func unnest(file *model.File, opener, closer source.Span) []source.Edit {
	edits := []source.Edit{erase(file, opener), {Span: closer}}
	if file.StartsLine(closer.Start) {
		edits[1] = erase(file, closer)
	}
	if first := nextToken(file, opener.End); file.StartsLine(opener.Start) && file.StartsLine(first) {
		inside := source.Span{Start: opener.End, End: previousToken(file, closer.Start)}
		if file.StartsLine(closer.Start) {
			inside.End = file.LineStart(closer.Start)
		}
		edits = append(edits, dedent(file, inside, file.Indent(opener.Start), file.Indent(first))...)
	}
	return edits
}

func spans(nodes []*model.Node) []source.Span {
	var list []source.Span
	for _, n := range nodes {
		list = append(list, n.Span)
	}
	return list
}
