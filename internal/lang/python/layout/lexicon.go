package layout

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/pretty"
)

var lexicon = pretty.Lexicon{
	Comment: func(text string) int {
		if text[0] != '#' {
			return 0
		}
		return pretty.LineLength(text)
	},
	Token:  token,
	Closer: func(t *pretty.Token, _ pretty.Run, _ string) string { return closers[t.Text] },
}

var (
	closers       = map[string]string{"(": ")", "[": "]", "{": "}"}
	longOperators = strings.Fields("**= //= >>= <<= ... ** // >> << <= >= == != -> := += -= *= /= %= &= |= ^= @=")
	keywords      = strings.Fields(`and as assert async await class def del elif else except for from if import in is
		lambda not or raise return while with yield`)
)

func token(text string, _ pretty.Run) (pretty.Kind, int) {
	word := pretty.WordLength(text, "")
	isPrefix := word <= 2 && strings.Trim(strings.ToLower(text[:word]), "rbuft") == ""
	isQuoted := word < len(text) && (text[word] == '"' || text[word] == '\'')
	switch {
	case isPrefix && isQuoted:
		return pretty.String, stringLength(text, word)
	case word > 0:
		return pretty.Word, word
	}
	return pretty.Operator, pretty.OperatorLength(text, longOperators)
}

// stringLength returns the length of the literal whose quote is at text[prefix], or 0 if it does not end.
func stringLength(text string, prefix int) int {
	quote := text[prefix : prefix+1]
	triple := strings.Repeat(quote, 3)
	if strings.HasPrefix(text[prefix:], triple) {
		quote = triple
	}
	hasFields := strings.ContainsAny(text[:prefix], "fFtT")
	depth := 0 // of the braces of replacement fields, in which strings may nest
	for i := prefix + len(quote); i < len(text); i++ {
		rest := text[i:]
		switch {
		case depth == 0 && strings.HasPrefix(rest, quote):
			return i + len(quote)
		case strings.HasPrefix(rest, `\{`): // the brace is not escaped
		case rest[0] == '\\', depth == 0 && strings.HasPrefix(rest, "{{"):
			i++
		case hasFields && rest[0] == '{':
			depth++
		case depth > 0 && rest[0] == '}':
			depth--
		case depth > 0 && (rest[0] == '"' || rest[0] == '\''):
			inner := stringLength(rest, 0)
			if inner == 0 {
				return 0
			}
			i += inner - 1
		}
	}
	return 0
}

// endsOperand reports whether a bracket after t calls or indexes it, and an operator after it is binary.
func endsOperand(t *pretty.Token) bool {
	return t != nil && !t.Is(keywords...) && (t.Kind != pretty.Operator || t.Is("..."))
}

// items splits the inside of brackets at its commas. Those of a lambda's parameters and a loop's targets do not count.
func items(run pretty.Run) []pretty.Item {
	var commas []int
	awaited := ""
	for i, t := range run {
		switch {
		case t.Is("lambda"):
			awaited = ":"
		case t.Is("for"):
			awaited = "in"
		case t.Is(awaited):
			awaited = ""
		case t.Is(",") && awaited == "":
			commas = append(commas, i)
		}
	}
	return run.Items(commas)
}

// isTupleOfOne reports whether brackets hold one element, which a comma after it makes a tuple.
func isTupleOfOne(bracket, previous *pretty.Token) bool {
	isGrouping := bracket.Is("(") && !endsOperand(previous) && !previous.Is("import")
	isSubscript := bracket.Is("[") && endsOperand(previous)
	return (isGrouping || isSubscript) && len(items(bracket.Inside)) == 1
}
