// Package source holds a file's text, positions in it and edits to it.
package source

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
	"unsafe"

	"golang.org/x/text/encoding/unicode"
)

// Span is a half-open range of bytes in a File's text.
type Span struct{ Start, End int }

// Contains reports whether inner lies within s.
func (s Span) Contains(inner Span) bool { return s.Start <= inner.Start && inner.End <= s.End }

// Len is the number of bytes in s.
func (s Span) Len() int { return s.End - s.Start }

// Position counts lines and characters from 1.
type Position struct{ Line, Column int }

// File is a file's text without its byte order mark. Bytes that are not UTF-8 stay as they are.
type File struct {
	Path string
	Text string
	mark string

	indexLines sync.Once
	lineStarts []int
}

// ErrCarriageReturns refuses a file whose lines would be read as one.
var ErrCarriageReturns = errors.New("the file's lines end in CR alone; save it with LF or CRLF")

const utf8Mark = "\xef\xbb\xbf"

var utf16Marks = map[string]unicode.Endianness{"\xff\xfe": unicode.LittleEndian, "\xfe\xff": unicode.BigEndian}

// Decode makes a File of the bytes on disk. It takes them over: the caller must not change them.
func Decode(path string, raw []byte) (*File, error) {
	mark := string(raw[:min(2, len(raw))])
	order, ok := utf16Marks[mark]
	if ok {
		text, err := unicode.UTF16(order, unicode.ExpectBOM).NewDecoder().Bytes(raw)
		file := &File{Path: path, Text: string(text), mark: mark}
		// The decoder replaces what is invalid, which writing the file back would make permanent.
		if err != nil || !bytes.Equal(file.Encode(), raw) {
			return nil, errors.New("not valid UTF-16")
		}
		return file, nil
	}
	text, isMarked := bytes.CutPrefix(raw, []byte(utf8Mark))
	if isMarked {
		return &File{Path: path, Text: string(text), mark: utf8Mark}, nil
	}
	// Most files come this way, and are not copied.
	return &File{Path: path, Text: Text(raw)}, nil
}

// Text returns bytes as a text, without a copy. The caller must not change them afterwards.
func Text(raw []byte) string { return unsafe.String(unsafe.SliceData(raw), len(raw)) }

// Bytes returns a text as bytes, without the copy that a lock file of megabytes would take. The caller must not change them.
func Bytes(text string) []byte { return unsafe.Slice(unsafe.StringData(text), len(text)) }

// Encode returns the bytes to store, in the form that the file was read in.
func (f *File) Encode() []byte {
	order, ok := utf16Marks[f.mark]
	if ok {
		raw, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().Bytes([]byte(f.Text)) // replaces, never fails
		return raw
	}
	return []byte(f.mark + f.Text)
}

// WithText returns the same file with other text.
func (f *File) WithText(text string) *File { return &File{Path: f.Path, Text: text, mark: f.mark} }

// Slice returns the text of a span.
func (f *File) Slice(s Span) string { return f.Text[s.Start:s.End] }

// Line returns the number of the line that holds offset.
func (f *File) Line(offset int) int {
	// That is how many lines start at or before it.
	line, _ := slices.BinarySearch(f.lines(), offset+1)
	return line
}

// Position converts a byte offset.
func (f *File) Position(offset int) Position {
	line := f.Line(offset)
	return Position{line, utf8.RuneCountInString(f.Text[f.lines()[line-1]:offset]) + 1}
}

// Offset is the inverse of Position, clamped to the line.
func (f *File) Offset(p Position) int {
	line := f.LineSpan(p.Line)
	offset := line.Start
	for column := 1; column < p.Column && offset < line.End; column++ {
		_, size := utf8.DecodeRuneInString(f.Text[offset:])
		offset += size
	}
	return offset
}

// LineSpan returns a line without its line end.
func (f *File) LineSpan(line int) Span {
	starts := f.lines()
	start := starts[min(max(line, 1), len(starts))-1]
	return Span{start, f.LineEnd(start)}
}

// LineStart returns where the line that holds offset begins.
func (f *File) LineStart(offset int) int { return strings.LastIndexByte(f.Text[:offset], '\n') + 1 }

// LineEnd returns where the line end after offset begins.
func (f *File) LineEnd(offset int) int {
	rest, _, _ := strings.Cut(f.Text[offset:], "\n")
	return offset + len(strings.TrimSuffix(rest, "\r"))
}

// NextLine returns where the line after offset begins, or the end of the text.
func (f *File) NextLine(offset int) int {
	_, rest, _ := strings.Cut(f.Text[offset:], "\n")
	return len(f.Text) - len(rest)
}

// Indent returns the leading blanks of the line that holds offset.
func (f *File) Indent(offset int) string {
	line := f.Text[f.LineStart(offset):]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// StartsLine reports whether only blanks precede offset on its line.
func (f *File) StartsLine(offset int) bool {
	return strings.Trim(f.Text[f.LineStart(offset):offset], " \t") == ""
}

// EndsLine reports whether only blanks follow offset on its line.
func (f *File) EndsLine(offset int) bool {
	return strings.Trim(f.Text[offset:f.LineEnd(offset)], " \t") == ""
}

// Newline returns the line end in use at offset.
func (f *File) Newline(offset int) string {
	end := f.NextLine(offset)
	if !strings.HasSuffix(f.Text[:end], "\n") {
		end = f.LineStart(offset) // the last line has none, so ask the one before it
	}
	if strings.HasSuffix(f.Text[:end], "\r\n") {
		return "\r\n"
	}
	return "\n"
}

func (f *File) lines() []int {
	f.indexLines.Do(func() {
		f.lineStarts = make([]int, 0, strings.Count(f.Text, "\n")+1)
		offset := 0
		for line := range strings.SplitSeq(f.Text, "\n") {
			f.lineStarts = append(f.lineStarts, offset)
			offset += len(line) + 1
		}
	})
	return f.lineStarts
}
