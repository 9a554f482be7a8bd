package layout

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/pretty"
)

// parts are a logical line, cut around the value that the formatter may put in parentheses.
type parts struct {
	head, value, tail pretty.Run
	// parentheses are those around the value, if they mean nothing.
	parentheses *pretty.Token
}

var assignments = strings.Fields("= += -= *= /= //= %= **= >>= <<= &= |= ^= @=")

func split(line pretty.Run) parts {
	start, end := valueBounds(line)
	p := parts{head: line[:start], value: line[start:end], tail: line[end:]}
	if start == 0 || len(p.value) != 1 || !p.value[0].Is("(") {
		return p
	}
	inside := p.value[0].Inside
	isOneValue := len(items(inside)) == 1 && !inside.Last().Is(",") && inside.Index("for", "yield", ":=") < 0
	if isOneValue || line[0].Is("from") {
		p.parentheses = p.value[0]
		p.value = inside
	}
	return p
}

// valueBounds returns where the value of a statement starts and ends. It starts at 0 if there is none.
func valueBounds(line pretty.Run) (start, end int) {
	end = len(line)
	if line.Last().Is(":") {
		end--
	}
	switch {
	case line[0].Is("return", "if", "elif", "while"):
		start = 1
	case line[0].Is("from"):
		start = line.Index("import") + 1
	case line[0].Is("for"):
		start = line.Index("in") + 1
	case line.Index("def") >= 0:
		start = line.Index("->") + 1
	default:
		for i := 0; i < end && !line[i].Is("lambda"); i++ {
			if line[i].Is(assignments...) {
				start = i + 1
			}
		}
	}
	if start == 0 || start >= end {
		return 0, len(line)
	}
	return start, end
}

// statement returns the text of the logical line.
func (b *builder) statement() string {
	p := split(b.Run)
	switch {
	case b.Index("def") >= 0:
		return b.print(b.signature(p))
	case len(p.head) == 0:
		return b.print(b.sequence(b.Run))
	case b.Run[0].Is("from"):
		return b.print(b.sequence(p.head), pretty.Text(" "), b.importedNames(p))
	case hasComments(p):
		return b.print(b.sequence(b.Run))
	}
	return b.withValue(p)
}

// print lays out the parts of the statement, with room for the comment after it.
func (b *builder) print(parts ...*pretty.Doc) string {
	comment := b.Beside(b.Last())
	text := b.Print(pretty.Concat(pretty.Concat(parts...), comment), b.Indent())
	return strings.TrimSuffix(text, b.Print(comment, ""))
}

// hasComments reports whether the optional parentheses are held open by a comment directly within them.
func hasComments(p parts) bool {
	if p.parentheses == nil {
		return false
	}
	hasAbove := len(p.value[0].Above) > 0 || len(p.parentheses.Close.Above) > 0
	return hasAbove || p.parentheses.Opening != "" || p.value.Last().Beside != ""
}

func parenthesized(value *pretty.Doc) *pretty.Doc {
	return pretty.Group(pretty.IfBroken("("), pretty.Indent(pretty.SoftLine, value), pretty.SoftLine, pretty.IfBroken(")"))
}

func (b *builder) importedNames(p parts) *pretty.Doc {
	if p.value.At(0).Is("*") {
		return b.sequence(p.value)
	}
	bracket := p.parentheses
	if bracket == nil {
		// The comment after the last name is the statement's.
		last := *p.value.Last()
		last.Beside = ""
		names := append(append(pretty.Run{}, p.value[:len(p.value)-1]...), &last)
		bracket = &pretty.Token{Text: "(", Inside: names, Close: &pretty.Token{Text: ")"}}
	}
	names := b.list(bracket, p.head.Last())
	if bracket.Opening != "" {
		return pretty.Group(b.enclose(bracket, names))
	}
	return parenthesized(names)
}

// signature lays out a def. Its parameters are broken before its return type is.
func (b *builder) signature(p parts) *pretty.Doc {
	line := b.Run
	at := line.Index("(")
	if at < 1 || at+1 == len(line) {
		return b.sequence(line)
	}
	parameters := line[at]
	rest := pretty.Concat(b.gap(line, at+1), b.sequence(line[at+1:]))
	if len(p.head) > at && !hasComments(p) {
		result := b.sequence(p.value)
		operators, _ := loosest(p.value)
		if operators != atom || len(parameters.Inside) == 0 && !p.value.Last().IsA(pretty.Bracket) {
			result = parenthesized(b.expression(p.value))
		}
		rest = pretty.Concat(pretty.Text(" -> "), result, b.sequence(p.tail))
	}
	list := b.list(parameters, line[at-1])
	last := parameters.Inside.Last()
	isLone := len(items(parameters.Inside)) == 1 && last.Beside == "" && !last.Is(",")
	if isLone {
		// A lone parameter has no line to share, and gets a comma when it has one of its own.
		list = pretty.Concat(list, pretty.IfBroken(","))
	} else {
		list = pretty.Group(list)
	}
	return pretty.Concat(b.sequence(line[:at]), pretty.Group(b.enclose(parameters, list), rest))
}

// withValue lays out a statement whose value may be broken within its own brackets, or put in parentheses.
func (b *builder) withValue(p parts) string {
	head := pretty.Concat(b.sequence(p.head), pretty.Text(" "))
	tail := b.sequence(p.tail)
	bare := b.print(head, b.sequence(p.value), tail)
	isCollection := len(p.value) == 1 && p.value[0].Kind == pretty.Bracket
	if isCollection || len(items(p.value)) > 1 {
		return bare
	}
	wrap := func() string { return b.print(head, parenthesized(b.expression(p.value)), tail) }
	operators, places := loosest(p.value)
	switch {
	case operators == atom:
		return b.bestFit(p, bare, wrap)
	case len(places) == 1 && operators != adjacentStrings && b.opensAtAnEnd(p, bare):
		return bare
	}
	return wrap()
}

// bestFit picks the layout of a call, a name or a literal: parentheses are added only where they help.
func (b *builder) bestFit(p parts, bare string, wrap func() string) string {
	splitsTarget := !strings.HasPrefix(bare, b.Print(b.sequence(p.head), b.Indent()))
	bareLines := b.lines(bare)
	if !splitsTarget && b.fit(bareLines[:1]) {
		return bare
	}
	wrapped := wrap()
	wrappedLines := b.lines(wrapped)
	// black asks only that the value can be broken further.
	suitsBlack := b.isBlack && len(wrappedLines) > 3
	savesTarget := splitsTarget && b.fit(wrappedLines[:1])
	if b.fit(wrappedLines) || suitsBlack || savesTarget {
		return wrapped
	}
	return bare
}

// opensAtAnEnd reports whether an operation can do without parentheses, as its first or last operand has brackets to break.
func (b *builder) opensAtAnEnd(p parts, bare string) bool {
	last := p.value.Last()
	isSubscript := last.Is("[") && endsOperand(p.value.At(len(p.value)-2))
	endsInBrackets := len(last.Inside) > 0 && !isSubscript
	return (endsInBrackets || len(p.value[0].Inside) > 0) && b.fit(b.lines(bare)[:1])
}

// lines returns the whole lines on which a layout of the statement would stand.
func (b *builder) lines(text string) []string {
	return strings.Split(b.Indent()+text, b.Newline)
}

func (b *builder) fit(lines []string) bool {
	return lists.All(lines, func(line string) bool { return b.Columns(line) <= b.Width })
}
