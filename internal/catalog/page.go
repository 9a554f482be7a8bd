package catalog

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
)

// pageSize is about how much of a stored module is inflated to find one type.
const pageSize = 12 << 10

// page is a run of a module's lines, in the order of their folded keys.
type page struct {
	// first is the folded key of its first line, or "" for a module's first page.
	first string
	lines func() []line
}

// line is the stored form of a type.
type line struct {
	typeName
	fields string
}

func newPage(first string, read func() string) page {
	return page{first, sync.OnceValue(func() []line { return linesOf(read()) })}
}

func linesOf(text string) []line {
	lines := make([]line, 0, strings.Count(text, "\n"))
	for each := range strings.SplitSeq(text, "\n") {
		key, fields, ok := strings.Cut(each, "\t")
		if ok && len(key) > 1 {
			kind, name := splitTypeKey(key)
			lines = append(lines, line{typeName{kind, name}, fields})
		}
	}
	slices.SortStableFunc(lines, func(a, b line) int { return a.compare(b.kind, b.name) })
	return lines
}

// compare orders two types by their folded keys.
func (t typeName) compare(kind Kind, name string) int {
	if t.kind != kind {
		return cmp.Compare(t.kind, kind)
	}
	return compareFolded(t.name, name)
}

// linesLike returns the lines of the types whose names fold as a given name does.
func linesLike(pages []page, kind Kind, name string) []line {
	lines := pageOf(pages, foldedKey(kind, name)).lines()
	start, _ := slices.BinarySearchFunc(lines, name, func(l line, name string) int { return l.compare(kind, name) })
	end := start
	for end < len(lines) && lines[end].compare(kind, name) == 0 {
		end++
	}
	return lines[start:end]
}

// linesOfKind returns the lines of one kind, and inflates only the pages that may hold them.
func linesOfKind(pages []page, kind Kind) (lines []line) {
	for i, p := range pages {
		startsLater := p.first != "" && Kind(p.first[0]) > kind
		endsEarlier := i+1 < len(pages) && Kind(pages[i+1].first[0]) < kind
		if !startsLater && !endsEarlier {
			lines = append(lines, lists.Filter(p.lines(), func(l line) bool { return l.kind == kind })...)
		}
	}
	return lines
}

// foldedKey is the same for all the spellings of a type.
func foldedKey(kind Kind, name string) string { return typeKey(kind, Fold(name)) }

// pageOf returns the only page that can hold a folded key.
func pageOf(pages []page, key string) page {
	i, startsPage := slices.BinarySearchFunc(pages, key, func(p page, key string) int { return strings.Compare(p.first, key) })
	if startsPage || i == 0 {
		return pages[i]
	}
	return pages[i-1]
}

// pagesOf returns the members that hold a module's lines. There is at least one, and names that fold alike share a page.
func pagesOf(path string, lines []string) []member {
	byKey := lists.GroupBy(slices.Sorted(slices.Values(lines)), func(line string) string {
		key, _, _ := strings.Cut(line, "\t")
		return foldedKey(splitTypeKey(key))
	})
	pages := []member{{name: path + moduleSuffix}}
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		text := strings.Join(byKey[key], "")
		size := len(pages[len(pages)-1].text)
		if size > 0 && size+len(text) > pageSize {
			pages = append(pages, member{name: path + moduleSuffix + key})
		}
		pages[len(pages)-1].text += text
	}
	return pages
}
