package spelling

import (
	"slices"

	"github.com/agext/levenshtein"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
)

// Distance counts the edits between two names, whatever their case and separators.
func Distance(a, b string) int { return levenshtein.Distance(catalog.Fold(a), catalog.Fold(b), nil) }

// Nearest returns the candidate that is most like word, or "" if there are none.
func Nearest(word string, candidates []string) string {
	if len(candidates) == 0 {
		return ""
	}
	return slices.MinFunc(candidates, func(a, b string) int { return Distance(word, a) - Distance(word, b) })
}

// Misspelt returns the property that an unknown key is a slip of the pen for, or nil.
func Misspelt(key string, properties []*catalog.Property) *catalog.Property {
	var best *catalog.Property
	limit := min(len(key)/4, 2)
	for _, p := range properties {
		distance := Distance(key, p.Name)
		if distance <= limit {
			best = p
			limit = distance - 1 // only a nearer one takes its place
		}
	}
	return best
}
