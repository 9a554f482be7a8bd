// Package layout is a model of how ruff format and black lay out one logical line of Python.
package layout

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/pretty"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// Keep returns the text of after, in which each changed statement is laid out as the
// project's formatter would, if it was so in before. It fails if the formatter's settings cannot be read.
func Keep(before, after *source.File) (string, error) {
	candidates, err := formattersFor(before.Path)
	if err != nil {
		return after.Text, err
	}
	oldTokens, _ := lexicon.Scan(before.Text) // what cannot be scanned has no statements
	newTokens, _ := lexicon.Scan(after.Text)
	old := statements(before, oldTokens)
	for _, f := range candidates {
		f.style.Newline = before.Newline(0)
		f.quote = oldTokens.QuoteKept(f.quote)
	}
	now := statements(after, newTokens)
	texts := map[*formatter]string{}
	for _, f := range candidates {
		texts[f] = source.Apply(after.Text, pretty.Keep(f, old, now))
	}
	best := candidates[0]
	// Many projects have settings for both tools, and format with one. Where it matters, the rest of the file says which.
	if slices.ContainsFunc(candidates, func(f *formatter) bool { return texts[f] != texts[best] }) {
		best = slices.MaxFunc(candidates, func(a, b *formatter) int { return pretty.Reproduced(a, old) - pretty.Reproduced(b, old) })
	}
	return texts[best], nil
}

// formatter is ruff or black, with its settings.
type formatter struct {
	style   pretty.Style
	isBlack bool
	// quote is "" where quotes stay as they are.
	quote string
	// skipsMagicComma says that a trailing comma does not keep a list on several lines.
	skipsMagicComma bool
}

// statements returns the logical lines that the formatter is not told to leave alone.
func statements(file *source.File, tokens pretty.Run) []pretty.Statement {
	if len(tokens) == 0 {
		return nil
	}
	var list []pretty.Statement
	isOff := false
	for _, line := range logicalLines(tokens) {
		for _, comment := range line[0].Above {
			isOff = says(comment.Text, "fmt:off") || isOff && !says(comment.Text, "fmt:on")
		}
		if !isOff && !says(line.Last().Beside, "fmt:skip") {
			list = append(list, pretty.Statement{File: file, Run: line})
		}
	}
	return list
}

func says(comment, directive string) bool {
	return strings.Contains(strings.ReplaceAll(comment, " ", ""), directive)
}

func logicalLines(tokens pretty.Run) []pretty.Run {
	code := tokens[:len(tokens)-1]
	if len(code) == 0 {
		return nil
	}
	var starts []int
	for i := 1; i < len(code); i++ {
		if code[i].StartsLine() && !code[i-1].Is(`\`) {
			starts = append(starts, i)
		}
	}
	return code.Cut(starts)
}

func (f *formatter) Format(s pretty.Statement, exceptions *pretty.Exceptions) string {
	b := &builder{formatter: f, Builder: pretty.Builder{Style: f.style, Statement: s, Exceptions: exceptions, Aside: f.aside}}
	return b.statement()
}

func (*formatter) Nested(pretty.Statement) []pretty.Statement { return nil }

func (*formatter) Meaning(text string) []string {
	tokens, ok := lexicon.Scan(text)
	if !ok || len(logicalLines(tokens)) != 1 {
		return nil
	}
	line := logicalLines(tokens)[0]
	optional := split(line).parentheses
	isPlain := map[*pretty.Token]bool{}
	markPlain(line, isPlain)
	if optional != nil && line[0].Is("from") && optional.Inside.Last().Is(",") {
		isPlain[optional.Inside.Last()] = true
	}
	return tokens.Spell(func(t, _ *pretty.Token) bool { return t == optional || isPlain[t] })
}

// markPlain finds the trailing commas that make no tuple, and the parentheses around a conditional that is a whole value.
func markPlain(run pretty.Run, isPlain map[*pretty.Token]bool) {
	for i, bracket := range run {
		if bracket.Inside.Last().Is(",") && !isTupleOfOne(bracket, run.At(i-1)) {
			isPlain[bracket.Inside.Last()] = true
		}
		for _, item := range items(bracket.Inside) {
			value := item.Run[labelLength(item.Run):]
			if len(value) == 1 && value[0].Is("(") && isConditional(value[0].Inside) {
				isPlain[value[0]] = true
			}
		}
		markPlain(bracket.Inside, isPlain)
	}
}

// pragmas start the comments that ruff does not count towards the length of a line.
var pragmas = []string{"noqa", "type:", "pyright:", "pylint:", "flake8:", "ruff:", "isort:", "nosec", "ty:", "pyrefly:"}

func (f *formatter) aside(comment string) *pretty.Doc {
	words := strings.ToLower(strings.TrimLeft(comment, "# "))
	isPragma := slices.ContainsFunc(pragmas, func(pragma string) bool { return strings.HasPrefix(words, pragma) })
	if f.isBlack {
		isPragma = strings.HasPrefix(words, "type: ignore")
	}
	if isPragma {
		return pretty.Unmeasured("  " + comment)
	}
	return pretty.Text("  " + comment)
}
