package pretty

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// Kind tells tokens apart.
type Kind uint8

// The kinds of Token.
const (
	Word Kind = iota
	String
	Operator
	Bracket
)

// Token is a word, a string, an operator, or a pair of brackets with all that is between them.
type Token struct {
	source.Span
	Kind Kind
	// Text of a Bracket is the opening one.
	Text string
	// Spaced says that blanks or line ends precede the token, and Breaks counts the line ends since the last comment.
	Spaced bool
	Breaks int
	// Above are the comments on lines of their own before the token. Beside is the one that follows it on its line.
	Above  []Comment
	Beside string

	Inside Run
	Close  *Token
	// Opening is the comment that follows an opening bracket on its line.
	Opening string
}

// Comment is a comment on a line of its own, and the number of line ends before it.
type Comment struct {
	Text   string
	Breaks int
}

// Is reports whether t exists and is written as one of the texts.
func (t *Token) Is(texts ...string) bool { return t != nil && slices.Contains(texts, t.Text) }

// IsA reports whether t exists and is of a kind.
func (t *Token) IsA(kind Kind) bool { return t != nil && t.Kind == kind }

// StartsLine reports whether t is the first token on its line.
func (t *Token) StartsLine() bool { return t.Breaks > 0 }

// FollowsBlankLine reports whether an empty line stands before t and its comments.
func (t *Token) FollowsBlankLine() bool {
	if len(t.Above) > 0 {
		return t.Above[0].Breaks > 1
	}
	return t.Breaks > 1
}

// Run is tokens that follow each other within the same brackets.
type Run []*Token

// At returns the i-th token, or nil.
func (r Run) At(i int) *Token {
	if i < 0 || i >= len(r) {
		return nil
	}
	return r[i]
}

// Last returns the last token, or nil.
func (r Run) Last() *Token { return r.At(len(r) - 1) }

// Index returns the place of the first token that is one of the texts, or -1.
func (r Run) Index(texts ...string) int {
	return slices.IndexFunc(r, func(t *Token) bool { return t.Is(texts...) })
}

// Span returns where r, which is not empty, is written.
func (r Run) Span() source.Span { return source.Span{Start: r[0].Start, End: r.Last().End} }

// Cut splits r before each of the places, which are in order.
func (r Run) Cut(places []int) []Run {
	var parts []Run
	start := 0
	for _, place := range places {
		parts = append(parts, r[start:place])
		start = place
	}
	return append(parts, r[start:])
}

// All returns each token, those within brackets and the closing brackets included.
func (r Run) All() Run { return r.appendAllTo(nil) }

func (r Run) appendAllTo(tokens Run) Run {
	for _, t := range r {
		tokens = append(tokens, t)
		if t.Kind == Bracket {
			tokens = append(t.Inside.appendAllTo(tokens), t.Close)
		}
	}
	return tokens
}

// Item is an element of a list, and the separator after it if there is one.
type Item struct {
	Run
	Separator *Token
}

// Items splits r at the separators in the places.
func (r Run) Items(places []int) []Item {
	var items []Item
	start := 0
	for _, place := range places {
		items = append(items, Item{r[start:place], r[place]})
		start = place + 1
	}
	if start < len(r) {
		items = append(items, Item{Run: r[start:]})
	}
	return items
}

// Requoted returns a string literal in other quotes, if that takes no escapes.
func Requoted(literal, quote string) string {
	isPlain := len(literal) >= 2 && strings.ContainsAny(literal[:1], `"'`) && !strings.ContainsAny(literal[1:len(literal)-1], `"'\`)
	if quote == "" || !isPlain {
		return literal
	}
	return quote + literal[1:len(literal)-1] + quote
}

// QuoteKept returns quote if the plain strings of r are all written in it, and "" otherwise.
func (r Run) QuoteKept(quote string) string {
	if slices.ContainsFunc(r.All(), func(t *Token) bool { return t.Kind == String && Requoted(t.Text, quote) != t.Text }) {
		return ""
	}
	return quote
}
