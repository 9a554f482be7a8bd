package rule

import (
	"maps"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// Vocabulary is a prefilter that is derived from rows of facts, so that a new row needs no other change.
type Vocabulary struct {
	// byStem holds the words by what precedes their first digit. A text is searched once for each stem.
	byStem map[string][]string
	// stems are its keys, as a list is quicker to go through for each short string of a program.
	stems []string
}

// NewVocabulary gathers the words that a rule is about.
func NewVocabulary(words []string) *Vocabulary {
	byStem := lists.GroupBy(words, stemOf)
	return &Vocabulary{byStem: byStem, stems: slices.Collect(maps.Keys(byStem))}
}

// IsIn reports whether a text holds any of the words.
func (v *Vocabulary) IsIn(text string) bool {
	for _, stem := range v.stems {
		for at := range source.Occurrences(text, stem) {
			if slices.ContainsFunc(v.byStem[stem], func(word string) bool { return strings.HasPrefix(text[at:], word) }) {
				return true
			}
		}
	}
	return false
}

func stemOf(word string) string {
	digit := strings.IndexAny(word, "0123456789")
	if digit > 0 {
		return word[:digit]
	}
	return word
}
