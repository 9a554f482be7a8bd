package pretty

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"sync"
)

// Style is the shape of a formatter's lines.
type Style struct {
	Width       int
	IndentWidth int
	Tabs        bool
	Newline     string
}

// Columns returns how wide a line is.
func (s Style) Columns(line string) int {
	return widthOf(line) + strings.Count(line, "\t")*s.IndentWidth
}

// Level returns the text of one level of indentation.
func (s Style) Level() string {
	if s.Tabs {
		return "\t"
	}
	return strings.Repeat(" ", s.IndentWidth)
}

// task is a Doc that is still to be printed.
type task struct {
	doc    *Doc
	indent string
	flat   bool
}

func (t task) with(doc *Doc) task { return task{doc, t.indent, t.flat} }

// pushParts adds the parts of t to a stack, so that the first is on top.
func (t task) pushParts(stack []task) []task {
	for _, part := range slices.Backward(t.doc.parts) {
		if part != nil {
			stack = append(stack, t.with(part))
		}
	}
	return stack
}

type printer struct {
	Style
	out    []byte
	column int
	stack  []task
	// ahead is the stack of fits, which is kept since it is asked about every group.
	ahead []task
}

// idlePrinters keep their buffers, since a file takes thousands of small prints.
var idlePrinters = sync.Pool{New: func() any { return new(printer) }}

// Print lays out doc, which starts after indent. The result does not hold that first indent.
func (s Style) Print(doc *Doc, indent string) string {
	p := idlePrinters.Get().(*printer)
	defer idlePrinters.Put(p)
	p.Style, p.column, p.out = s, s.Columns(indent), p.out[:0]
	p.stack = append(p.stack[:0], task{doc: Concat(doc), indent: indent})
	for len(p.stack) > 0 {
		next := p.stack[len(p.stack)-1]
		p.stack = p.stack[:len(p.stack)-1]
		p.print(next)
	}
	return string(p.out)
}

// OnOneLine returns doc without the places at which it may be broken, unless it must be.
func (s Style) OnOneLine(doc *Doc) *Doc {
	if doc.Breaks() {
		return doc
	}
	s.Width = math.MaxInt
	return Text(s.Print(Group(doc), ""))
}

func (p *printer) print(t task) {
	switch t.doc.kind {
	case textDoc:
		p.write(t.doc)
	case ifBrokenDoc:
		if !t.flat {
			p.write(t.doc)
		}
	case lineDoc:
		if t.flat {
			p.write(t.doc)
		} else {
			p.endLine(t.indent)
		}
	case hardLineDoc:
		p.endLine(t.indent)
	case groupDoc:
		t.flat = !t.doc.breaks && p.fits(task{t.doc, t.indent, true})
	case indentDoc:
		t.indent += p.Level()
	case alignDoc:
		t.indent += Style{IndentWidth: len("? "), Tabs: p.Tabs}.Level()
	case choiceDoc:
		p.stack = append(p.stack, p.choose(t))
		return
	case hangDoc:
		if t.flat || p.fits(t.with(Concat(Text(" "), t.doc.parts[0]))) {
			p.write(Line)
		} else {
			t.indent += p.Level()
			p.endLine(t.indent)
		}
	}
	p.stack = t.pushParts(p.stack)
}

func (p *printer) choose(t task) task {
	options := t.doc.parts
	for _, option := range options[:len(options)-1] {
		candidate := (task{option, t.indent, true})
		if p.fits(candidate) {
			return candidate
		}
	}
	return task{options[len(options)-1], t.indent, false}
}

func (p *printer) write(doc *Doc) {
	p.out = append(p.out, doc.text...)
	p.column += doc.width
	end := strings.LastIndexByte(doc.text, '\n')
	if end >= 0 {
		p.column = p.Columns(doc.text[end+1:])
	}
}

func (p *printer) endLine(indent string) {
	p.out = append(bytes.TrimRight(p.out, " \t"), p.Newline+indent...)
	p.column = p.Columns(indent)
}

// fits reports whether next, and what follows it up to the first place that may end the line, fits on this line.
func (p *printer) fits(next task) bool {
	room := p.Width - p.column
	stack := append(p.ahead[:0], next)
	defer func() { p.ahead = stack }()
	rest := p.stack
	for room >= 0 {
		if len(stack) == 0 && len(rest) == 0 {
			return true
		}
		if len(stack) == 0 {
			stack = append(stack, rest[len(rest)-1])
			rest = rest[:len(rest)-1]
		}
		t := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		switch t.doc.kind {
		case textDoc:
			room -= t.doc.width
			if t.doc.breaks {
				return room >= 0
			}
		case ifBrokenDoc:
			if !t.flat {
				room -= t.doc.width
			}
		case lineDoc:
			if !t.flat {
				return true
			}
			room -= t.doc.width
		case hangDoc:
			if !t.flat {
				return true
			}
			room--
		case hardLineDoc:
			return true
		case groupDoc:
			t.flat = t.flat && !t.doc.breaks
		case choiceDoc:
			option := t.doc.parts[0]
			if !t.flat {
				option = t.doc.parts[len(t.doc.parts)-1]
			}
			stack = append(stack, t.with(option))
			continue
		}
		stack = t.pushParts(stack)
	}
	return false
}
