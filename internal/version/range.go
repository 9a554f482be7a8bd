package version

import "strings"

// Range is the versions that a project may be using, both ends included.
type Range struct{ Low, High Version }

// Unpinned is the range of a project that names no version: it gets the newest.
var Unpinned = Range{Newest, Newest}

// Exactly is the range of one version.
func Exactly(v Version) Range { return Range{v, v} }

// Exact reports whether the range is one known version.
func (r Range) Exact() bool { return r.Low == r.High && r != Unpinned }

// Has reports whether every version in the range has what came with since.
func (r Range) Has(since Version) bool { return !r.Low.Before(since) }

// ParseRange reads a constraint of pip, Poetry, npm, Maven, Gradle or NuGet.
// One with no version in it, such as "latest" or a URL, is Unpinned.
func ParseRange(text string) Range {
	whole := Unpinned
	for alternative := range strings.SplitSeq(text, "||") {
		r := parseAlternative(strings.TrimSpace(alternative))
		switch {
		case r == Unpinned:
		case whole == Unpinned:
			whole = r
		default:
			whole = Range{earlier(whole.Low, r.Low), later(whole.High, r.High)}
		}
	}
	return whole
}

func parseAlternative(text string) Range {
	r, operator, bounded := Range{High: Newest}, "", false
	for _, clause := range strings.FieldsFunc(asComparisons(text), func(c rune) bool { return c == ',' || c == ' ' }) {
		number := strings.TrimLeft(clause, "<>=!~^")
		operator += clause[:len(clause)-len(number)]
		if number == "" {
			continue
		}
		if v, parts := Parse(number); parts > 0 && operator != "!=" {
			bound := clauseRange(operator, v, parts)
			r, bounded = Range{later(r.Low, bound.Low), earlier(r.High, bound.High)}, true
		}
		operator = ""
	}
	switch {
	case !bounded:
		return Unpinned
	case r.Low == Version{}:
		r.Low = r.High // only a cap: an installer takes the newest below it
	}
	return Range{r.Low, later(r.Low, r.High)}
}

func clauseRange(operator string, v Version, parts int) Range {
	switch operator {
	case ">=", ">":
		return Range{v, Newest}
	case "<":
		return Range{High: v.previous()}
	case "<=":
		return Range{High: v.lastOf(parts)}
	case "^":
		if v[0] == 0 {
			return Range{v, v.lastOf(min(parts, 2))}
		}
		return Range{v, v.lastOf(1)}
	case "~":
		return Range{v, v.lastOf(min(parts, 2))}
	case "~=":
		return Range{v, v.lastOf(max(parts-1, 1))}
	}
	return Range{v, v.lastOf(parts)}
}

// asComparisons respells "[1,2)" and "1 - 2" with operators.
func asComparisons(text string) string {
	if low, high, ok := strings.Cut(text, " - "); ok {
		return ">=" + low + " <=" + high
	}
	if len(text) < 2 || !strings.Contains("[(", text[:1]) {
		return text
	}
	low, high, ok := strings.Cut(text[1:len(text)-1], ",")
	if !ok || strings.ContainsAny(low, "<>=") {
		return text[1 : len(text)-1]
	}
	below := " <="
	if strings.HasSuffix(text, ")") {
		below = " <"
	}
	if strings.TrimSpace(low) == "" {
		return below + high
	}
	return ">=" + low + below + high
}

func earlier(a, b Version) Version {
	if a.Before(b) {
		return a
	}
	return b
}

func later(a, b Version) Version {
	if a.Before(b) {
		return b
	}
	return a
}
