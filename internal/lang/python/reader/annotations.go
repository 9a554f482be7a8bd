package reader

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/syntax"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// typeReader reads an annotation from its text, because the grammar does not look inside quoted ones.
type typeReader struct {
	*reader
	at, end int // the text that is left
	depth   int
	flags   model.Flags // of each node that is made
}

func (r *reader) annotation(n syntax.Node) *model.Node {
	t := &typeReader{reader: r, at: n.Span().Start, end: n.Span().End, flags: model.InType}
	annotation := t.union()
	t.skipBlanks()
	if t.at == t.end {
		return annotation
	}
	// Not a plain type. Its names still count as used.
	unknown := t.node(model.Other, n.Span().Start, "", annotation)
	for ; t.at < t.end; t.at++ {
		unknown.Items = append(unknown.Items, t.union())
	}
	return unknown
}

func (t *typeReader) node(kind model.Kind, start int, text string, items ...*model.Node) *model.Node {
	return t.New(kind, source.Span{Start: start, End: t.at}, text, items...).With(t.flags)
}

func (t *typeReader) skipBlanks() {
	for t.at < t.end && strings.ContainsRune(" \t\r\n\\#", rune(t.Text[t.at])) {
		if t.Text[t.at] == '#' {
			t.at = min(t.LineEnd(t.at), t.end)
		} else {
			t.at++
		}
	}
}

// take moves past a token if it comes next, and reports whether it did.
func (t *typeReader) take(token string) bool {
	before := t.at
	t.skipBlanks()
	if strings.HasPrefix(t.Text[t.at:t.end], token) {
		t.at += len(token)
		return true
	}
	t.at = before
	return false
}

func (t *typeReader) union() *model.Node {
	t.depth++
	defer func() { t.depth-- }()
	if t.depth > model.MaxDepth {
		t.at = t.end // gives up on the rest, which the parser's own limit has not seen if it is quoted
	}
	members := []*model.Node{t.primary()}
	for t.take("|") {
		members = append(members, t.primary())
	}
	if len(members) == 1 {
		return members[0]
	}
	return t.node(model.Choice, members[0].Start, "", members...)
}

func (t *typeReader) primary() *model.Node {
	t.skipBlanks()
	start := t.at
	switch {
	case t.take(`"`), t.take("'"):
		return t.quoted(t.Text[start:t.at])
	case t.take("["):
		return t.node(model.Other, start, "", t.arguments("]", t.union)...)
	case t.take("("):
		return t.node(model.Choice, start, "", t.arguments(")", t.union)...)
	case t.take("..."):
		return t.node(model.Other, start, "...")
	}
	return t.named(start)
}

// named reads a.b.C, and the arguments in brackets after it.
func (t *typeReader) named(start int) *model.Node {
	word := t.word()
	switch word {
	case "":
		return t.node(model.Other, start, "")
	case "None":
		return t.node(model.Null, start, "")
	}
	n := t.node(model.Name, start, word)
	for t.take(".") {
		word = t.word()
		member := t.node(model.Member, start, word)
		member.X = n
		n = member
	}
	if !t.take("[") {
		return n
	}
	readArgument := t.union
	if word == "Literal" {
		readArgument = t.literal
	}
	arguments := t.arguments("]", readArgument)
	generic := t.node(model.Generic, start, "", arguments...)
	generic.X = n
	return generic
}

func (t *typeReader) word() string {
	start := t.at
	for t.at < t.end && source.IsWordByte(t.Text[t.at]) {
		t.at++
	}
	return t.Text[start:t.at]
}

// quoted reads a forward reference, whose opening quote has been taken.
func (t *typeReader) quoted(quote string) *model.Node {
	outer := t.flags
	t.flags |= model.Quoted
	inner := t.union()
	t.flags = outer
	t.take(quote)
	return inner
}

// literal reads a member of Literal[...], where quotes make a string and not a forward reference.
func (t *typeReader) literal() *model.Node {
	t.skipBlanks()
	start := t.at
	if !t.take(`"`) && !t.take("'") {
		return t.union()
	}
	quote := t.Text[start:t.at]
	text, _, _ := strings.Cut(t.Text[t.at:t.end], quote)
	t.at = min(t.at+len(text)+1, t.end)
	return t.node(model.String, start, text)
}

func (t *typeReader) arguments(closing string, read func() *model.Node) []*model.Node {
	var arguments []*model.Node
	for !t.take(closing) {
		arguments = append(arguments, read())
		if !t.take(",") {
			t.take(closing)
			break
		}
	}
	return arguments
}
