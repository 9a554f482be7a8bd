// Package lists holds the operations on slices that package slices lacks.
// None changes its argument, and each gives nil in the place of an empty slice.
package lists

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Map returns what convert makes of each element.
func Map[E, R any](list []E, convert func(E) R) []R {
	results := slices.Grow([]R(nil), len(list))
	for _, element := range list {
		results = append(results, convert(element))
	}
	return results
}

// FlatMap joins the slices that expand makes of each element.
func FlatMap[E, R any](list []E, expand func(E) []R) (results []R) {
	for _, element := range list {
		results = append(results, expand(element)...)
	}
	return results
}

// MapNonZero is Map without the results that are nil, "" or another zero value.
func MapNonZero[E any, R comparable](list []E, convert func(E) R) (results []R) {
	var zero R
	for _, element := range list {
		result := convert(element)
		if result != zero {
			results = append(results, result)
		}
	}
	return results
}

// FirstNonZero returns the first result that MapNonZero would, or the zero value. It converts no later element.
func FirstNonZero[E any, R comparable](list []E, convert func(E) R) (zero R) {
	for _, element := range list {
		result := convert(element)
		if result != zero {
			return result
		}
	}
	return zero
}

// Filter returns the elements that are wanted.
func Filter[E any](list []E, isWanted func(E) bool) (kept []E) {
	for _, element := range list {
		if isWanted(element) {
			kept = append(kept, element)
		}
	}
	return kept
}

// Prefer returns the elements that are preferred, or the list itself if none is.
func Prefer[E any](list []E, isPreferred func(E) bool) []E {
	if slices.ContainsFunc(list, isPreferred) {
		return Filter(list, isPreferred)
	}
	return list
}

// Find returns the first element that is wanted, or the zero value.
func Find[E any](list []E, isWanted func(E) bool) (zero E) {
	for _, element := range list {
		if isWanted(element) {
			return element
		}
	}
	return zero
}

// All reports whether a test holds for every element.
func All[E any](list []E, holds func(E) bool) bool {
	return !slices.ContainsFunc(list, func(element E) bool { return !holds(element) })
}

// Distinct keeps the first of the elements that are equal.
func Distinct[E comparable](list []E) []E {
	seen := map[E]bool{}
	return Filter(list, func(element E) bool {
		isFirst := !seen[element]
		seen[element] = true
		return isFirst
	})
}

// SortedDistinct returns each element once, in ascending order.
func SortedDistinct[E cmp.Ordered](list []E) []E {
	return slices.Compact(slices.Sorted(slices.Values(list)))
}

// GroupBy returns the elements that have each key, in their order.
func GroupBy[E any, K comparable](list []E, keyOf func(E) K) map[K][]E {
	groups := map[K][]E{}
	for _, element := range list {
		key := keyOf(element)
		groups[key] = append(groups[key], element)
	}
	return groups
}

// Partition returns the groups of GroupBy, in the order of their first elements.
func Partition[E any, K comparable](list []E, keyOf func(E) K) [][]E {
	groups := GroupBy(list, keyOf)
	return Map(Distinct(Map(list, keyOf)), func(key K) []E { return groups[key] })
}

// Set returns a map that is true for each element.
func Set[E comparable](list []E) map[E]bool {
	set := make(map[E]bool, len(list))
	for _, element := range list {
		set[element] = true
	}
	return set
}

// Closure returns some elements and all that next leads to from them, each once and the nearest first.
func Closure[E comparable](start []E, next func(E) []E) (reached []E) {
	seen := map[E]bool{}
	add := func(elements []E) {
		for _, element := range elements {
			if !seen[element] {
				seen[element] = true
				reached = append(reached, element)
			}
		}
	}
	add(start)
	for i := 0; i < len(reached); i++ {
		add(next(reached[i]))
	}
	return reached
}

// SomeOf lists the first few of some names.
func SomeOf(names []string) string {
	const few = 3
	if len(names) <= few {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:few], ", "), len(names)-few)
}
