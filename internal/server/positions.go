package server

import (
	"slices"
	"strings"
	"unicode/utf16"

	"go.lsp.dev/protocol"

	"github.com/pulumi-migrate/pulumi-migrate/internal/engine"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// lines converts between a text's byte offsets and the protocol's positions, which count UTF-16
// units, on lines that end in LF, CRLF or a lone CR.
type lines struct {
	text   string
	starts []int
	// markUnits stand before the text on its first line.
	markUnits uint32
}

func newLines(mark, text string) *lines {
	l := &lines{text: text, starts: []int{0}, markUnits: units(mark)}
	for i := range len(text) {
		isLoneReturn := text[i] == '\r' && !strings.HasPrefix(text[i:], "\r\n")
		if text[i] == '\n' || isLoneReturn {
			l.starts = append(l.starts, i+1)
		}
	}
	return l
}

func units(text string) (count uint32) {
	for _, character := range text {
		count += uint32(utf16.RuneLen(character))
	}
	return count
}

// line returns one without its line end.
func (l *lines) line(index int) string {
	rest := l.text[l.starts[index]:]
	end := strings.IndexAny(rest, "\r\n")
	if end >= 0 {
		return rest[:end]
	}
	return rest
}

func (l *lines) position(offset int) protocol.Position {
	after, _ := slices.BinarySearch(l.starts, offset+1)
	index := after - 1
	line := l.line(index)
	column := units(line[:min(offset-l.starts[index], len(line))])
	if index == 0 {
		column += l.markUnits
	}
	return protocol.Position{Line: uint32(index), Character: column}
}

// offset takes a position past the end of a line or of the text to mean that end, as the protocol says.
func (l *lines) offset(p protocol.Position) int {
	if p.Line >= uint32(len(l.starts)) {
		return len(l.text)
	}
	var column uint32
	if p.Line == 0 {
		column = l.markUnits
	}
	line := l.line(int(p.Line))
	for at, character := range line {
		if column >= p.Character {
			return l.starts[p.Line] + at
		}
		column += uint32(utf16.RuneLen(character))
	}
	return l.starts[p.Line] + len(line)
}

func (l *lines) rangeOf(span source.Span) protocol.Range {
	return protocol.Range{Start: l.position(span.Start), End: l.position(span.End)}
}

func (l *lines) spanOf(r protocol.Range) source.Span {
	start := l.offset(r.Start)
	return source.Span{Start: start, End: max(start, l.offset(r.End))}
}

// locator words places for one message, and indexes each text once.
type locator struct {
	*server
	indexed map[*source.File]*lines
}

func (s *server) newLocator() locator { return locator{s, map[*source.File]*lines{}} }

func (l locator) linesOf(file *source.File) *lines {
	if l.indexed[file] == nil {
		mark := ""
		d := l.documents[file.Path]
		if d != nil {
			mark = d.mark
		}
		l.indexed[file] = newLines(mark, file.Text)
	}
	return l.indexed[file]
}

func (l locator) rangeOf(place engine.Place) protocol.Range {
	return l.linesOf(place.File).rangeOf(place.Span)
}
