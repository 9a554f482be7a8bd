package manifest

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// propertyReaders take the name of a property, and conversions leave a value as it is.
var (
	propertyReaders = []string{"property", "findProperty", "gradleProperty", "get", "properties", "extra", "ext"}
	conversions     = []string{"get", "toString"}
)

// evaluate returns the string that an expression stands for, or nil if that is not plain to see.
func (b gradleBuild) evaluate(expression tokens, depth int) *value {
	expression = withoutConversions(expression)
	first, second := expression.at(0), expression.at(1)
	switch {
	case depth > maxExpansions:
		return nil
	case len(expression) == 1 && first.is(stringToken):
		return b.interpolate(first, depth)
	case len(expression) == 1 && first.is(wordToken):
		return b.variable(first.text, depth)
	case len(expression) == 1 && first.is("("):
		return b.evaluate(first.items, depth+1)
	case len(expression) == 2 && slices.Contains(propertyReaders, lastName(first.text)) && len(second.items) == 1:
		return b.variable(second.items[0].text, depth)
	}
	return nil
}

// withoutConversions drops `as String`, `.get()` and `.toString()` from the end of an expression.
func withoutConversions(expression tokens) tokens {
	for {
		last := len(expression) - 1
		isEmptyCall := expression.at(last).is("(") && len(expression[last].items) == 0
		switch {
		case expression.at(last-1).is(wordToken, "as"):
			expression = expression[:last-1]
		case isEmptyCall && expression.at(last-2).is(markToken, ".") && expression[last-1].is(wordToken, conversions...):
			expression = expression[:last-2]
		case isEmptyCall && last == 1 && slices.Contains(conversions, lastName(expression[0].text)):
			receiver := strings.TrimSuffix(expression[0].text, "."+lastName(expression[0].text))
			expression = tokens{expression[0].withText(receiver)}
		default:
			return expression
		}
	}
}

// variable returns the value of a name that is set once, or nil.
func (b gradleBuild) variable(name string, depth int) *value {
	catalog, alias, ok := strings.Cut(name, ".versions.")
	if ok && b.catalogs[catalog] != nil {
		return richVersion(aliased(b.catalogs[catalog].get("versions"), alias))
	}
	assigned := b.variables[name]
	if assigned == nil {
		assigned = b.variables[lastName(name)] // rootProject.ext.name
	}
	if len(assigned) != 1 {
		return nil
	}
	return b.evaluate(assigned[0], depth+1)
}

// interpolate fills in $name and ${expression}. It returns nil if one cannot be worked out.
func (b gradleBuild) interpolate(text *value, depth int) *value {
	return text.withText(braced(text.text)).expand("${", "}", func(code string) *value {
		expression, _ := gradleSyntax.parse(&source.File{Text: code})
		return b.evaluate(expression.list(), depth+1)
	})
}

// braced respells $name and $map.key as ${name} and ${map.key}.
func braced(text string) string {
	parts := strings.Split(text, "$")
	for i := 1; i < len(parts); i++ {
		part := parts[i]
		end := 0
		for end < len(part) && (source.IsWordByte(part[end]) || part[end] == '.' && startsName(part[end+1:])) {
			end++
		}
		if end > 0 {
			parts[i] = "{" + part[:end] + "}" + part[end:]
		}
	}
	return strings.Join(parts, "$")
}

func startsName(text string) bool { return text != "" && text[0] > '9' && source.IsWordByte(text[0]) }
