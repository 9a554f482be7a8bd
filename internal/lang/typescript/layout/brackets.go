package layout

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/pretty"
)

// brackets lays out the i-th token of run, which is a bracket.
func (b *builder) brackets(run pretty.Run, i int) *pretty.Doc {
	bracket, previous := run[i], run.At(i-1)
	elements := items(bracket.Inside)
	hasHole := slices.ContainsFunc(elements, func(item pretty.Item) bool { return len(item.Run) == 0 })
	switch {
	case isBlock(run, i):
		return b.block(bracket)
	case len(elements) == 0 && len(bracket.Close.Above) == 0, hasHole, previous.Is("for"):
		return tight(bracket, b.sequence(bracket.Inside))
	case bracket.Is("{"):
		return b.object(run, i)
	case bracket.Is("<"):
		return b.typeArguments(bracket)
	case bracket.Is("[") && endsOperand(previous) && !previous.Is("of"):
		return tight(bracket, b.sequence(bracket.Inside))
	case bracket.Is("["):
		return b.array(bracket)
	case previous.Is("if", "while", "switch") && len(elements) == 1:
		return pretty.Group(tight(bracket, pretty.Indent(pretty.SoftLine, b.operation(bracket.Inside)), pretty.SoftLine))
	case isParameters(run, i):
		return b.parameters(bracket)
	case endsOperand(previous) || previous.Is("?."):
		return b.arguments(bracket)
	}
	return tight(bracket, b.expression(bracket.Inside))
}

func tight(bracket *pretty.Token, contents ...*pretty.Doc) *pretty.Doc {
	return pretty.Concat(pretty.Text(bracket.Text), pretty.Concat(contents...), pretty.Text(bracket.Close.Text))
}

// list lays out the items between brackets, all on one line or each on its own. edge stands inside each bracket.
func (b *builder) list(bracket *pretty.Token, edge, trailing *pretty.Doc, element func(pretty.Run) *pretty.Doc) *pretty.Doc {
	var parts []*pretty.Doc
	elements := items(bracket.Inside)
	for i, item := range elements {
		separator := trailing
		if i+1 < len(elements) {
			separator = pretty.Text(item.Separator.Text)
		}
		parts = append(parts,
			pretty.When(i > 0, pretty.Line), pretty.When(i > 0 && item.Run[0].FollowsBlankLine(), pretty.SoftLine),
			b.Above(item.Run[0]), b.Trusted(item, element(item.Run)), separator, b.Beside(item.Last(), item.Separator),
		)
	}
	return tight(bracket, pretty.Indent(edge, pretty.Concat(parts...), b.Below(bracket)), edge)
}

// comma is the trailing comma of a list, if prettier is set to one of the styles.
func (b *builder) comma(styles ...string) *pretty.Doc {
	return pretty.When(slices.Contains(styles, b.trailingComma), pretty.IfBroken(","))
}

func (b *builder) object(run pretty.Run, i int) *pretty.Doc {
	object := run[i]
	edge := pretty.SoftLine
	if b.bracketSpacing {
		edge = pretty.Line
	}
	isImport := run[0].Is("import") || run[0].Is("export") && i <= 2 && !run[1].Is("default")
	if isImport && len(object.Inside) == 1 && run.Index(",") < 0 {
		padding := pretty.When(b.bracketSpacing, space)
		return tight(object, padding, b.sequence(object.Inside), padding)
	}
	trailing := b.comma("all", "es5")
	isIndexSignature := object.Inside.At(0).Is("[") && object.Inside[0].Inside.At(1).Is(":")
	if isIndexSignature || object.Inside.Index(";") >= 0 {
		trailing = pretty.IfBroken(";")
	}
	// An object stays broken if its first key is on a line of its own. Imports and patterns do not.
	isPattern := run.At(i-1).Is("const", "let", "var")
	staysBroken := object.Inside.At(0) != nil && object.Inside[0].StartsLine() && !isImport && !isPattern && !b.collapses
	return pretty.Group(b.list(object, edge, trailing, b.element), pretty.When(staysBroken, pretty.BreakParent))
}

func (b *builder) array(array *pretty.Token) *pretty.Doc {
	elements := items(array.Inside)
	if isNumbers(array) {
		// Numbers fill their lines.
		var parts []*pretty.Doc
		for i, item := range elements {
			comma := pretty.When(i+1 < len(elements), pretty.Text(","))
			parts = append(parts, pretty.Group(pretty.When(i > 0, pretty.Line), b.sequence(item.Run), comma))
		}
		numbers := pretty.Indent(pretty.SoftLine, pretty.Concat(parts...), b.comma("all", "es5"))
		return pretty.Group(tight(array, numbers, pretty.SoftLine))
	}
	isTable := len(elements) > 1 && !slices.ContainsFunc(elements, func(item pretty.Item) bool {
		row := item.Run[0]
		isLikeFirst := len(item.Run) == 1 && row.Is("{", "[") && row.Text == array.Inside[0].Text
		return !isLikeFirst || len(items(row.Inside)) < 2
	})
	return pretty.Group(b.list(array, pretty.SoftLine, b.comma("all", "es5"), b.expression), pretty.When(isTable, pretty.BreakParent))
}

func isNumbers(array *pretty.Token) bool {
	isOther := func(t *pretty.Token) bool { return !t.IsNumber() && !t.Is(",", "-") }
	return array.Is("[") && len(items(array.Inside)) > 1 && !slices.ContainsFunc(array.Inside, isOther)
}

func (b *builder) typeArguments(bracket *pretty.Token) *pretty.Doc {
	isSimple := len(items(bracket.Inside)) == 1 && bracket.Inside.Index("<", "[", "|") < 0
	if isSimple {
		return tight(bracket, b.sequence(bracket.Inside))
	}
	return pretty.Group(b.list(bracket, pretty.SoftLine, nil, b.sequence))
}

// isParameters reports whether the i-th token of run, which is in parentheses, declares a function's parameters.
func isParameters(run pretty.Run, i int) bool {
	next := run.At(i + 1)
	hasResultType := next.Is(":") && !next.Spaced
	return next.Is("=>", "{") || hasResultType
}

func (b *builder) parameters(bracket *pretty.Token) *pretty.Doc {
	if len(items(bracket.Inside)) == 1 && bracket.Inside[0].Is("{") {
		return tight(bracket, b.sequence(bracket.Inside))
	}
	return pretty.Group(b.list(bracket, pretty.SoftLine, b.comma("all"), b.sequence))
}
