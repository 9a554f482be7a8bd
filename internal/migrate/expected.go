package migrate

import (
	"maps"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// Tracing every member access back to its source is most of the cost of a comparison. This file uses the types that a repository names to
// find the few member names that are worth tracing.

// Expect records that the programs use an old type, and returns the type's successor, or nil. isDeclared says that an annotation names the
// type. Call it for every type before checking any file.
func (d *Diff) Expect(old *catalog.Type, isDeclared bool) *catalog.Type {
	to := d.successor(old).Type
	for _, row := range lists.Filter(d.rowsAbout(old), Row.isAboutReads) {
		d.changedReads[catalog.Fold(row.Name)] = true
	}
	d.noteChangedReads(old, to, false, map[*catalog.Type]bool{})
	if isDeclared {
		d.noteChangedReads(old, to, true, map[*catalog.Type]bool{})
	}
	return to
}

// UnseenIn returns the changes to an old type that cannot be detected in source code.
func (d *Diff) UnseenIn(old *catalog.Type, languages []model.Language) []string {
	unseen := lists.FlatMap(d.Guides(d.from), func(guide Guide) []Unseen { return guide.Unseen })
	applies := func(u Unseen) bool { return u.IsAbout(old) && (u.Only == "" || slices.Contains(languages, u.Only)) }
	return lists.Map(lists.Filter(unseen, applies), func(u Unseen) string { return u.Change })
}

// MayBreakRead reports whether a member with a name may read something that changes.
func (d *Diff) MayBreakRead(name string) bool { return d.changedReads[catalog.Fold(name)] }

func (d *Diff) noteChangedReads(from, to *catalog.Type, isOfInputs bool, seen map[*catalog.Type]bool) {
	if from == nil || to == nil || seen[from] {
		return
	}
	seen[from] = true
	for _, old := range from.Parts(isOfInputs) {
		other := d.counterpartOf(old, from, to, partsOf(isOfInputs)).Property
		mayNowBeUnset := isOfInputs && !old.Required && d.outputsMayBeUnset()
		if other == nil || mayNowBeUnset || !isReadAlike(from, old, to, other) || d.rowOf(from, old.Name).Read != nil {
			for _, key := range spelling.KeysIn(from, old) {
				d.changedReads[catalog.Fold(key)] = true
			}
		}
		// In Go, every field of an optional Output is optional too, so the fields' types change along with their parent's.
		within := partIn(from, old, isOfInputs)
		if other != nil && within != nil && old.Required != other.Required {
			maps.Copy(d.changedReads, lists.Set(lists.Map(namesOf(within.Parts(isOfInputs)), catalog.Fold)))
		}
		d.noteChangedReads(within, partIn(to, other, isOfInputs), isOfInputs, seen)
	}
}

func isReadAlike(from *catalog.Type, old *catalog.Property, to *catalog.Type, other *catalog.Property) bool {
	hasSameType := Outline(from, old) == Outline(to, other) && old.Numbers == other.Numbers && old.Required == other.Required
	return hasSameType && old.Name == other.Name
}
