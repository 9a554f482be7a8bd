package migrate

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

func find(provider *catalog.Provider, name string) *catalog.Type {
	for _, kind := range []catalog.Kind{catalog.Resource, catalog.Function, catalog.Nested} {
		t := provider.Find(kind, name)
		if t != nil {
			return t
		}
	}
	return nil
}

func has(t *catalog.Type, name string) bool {
	return t != nil && (t.Input(name) != nil || t.Output(name) != nil)
}

// hasPath follows a dotted name through the nested types of a type.
func hasPath(t *catalog.Type, path string) bool {
	name, rest, isDotted := strings.Cut(path, ".")
	if !isDotted || !has(t, name) {
		return has(t, name)
	}
	_, nested, _ := cmp.Or(t.Input(name), t.Output(name)).Shape.Innermost().Reference(t.Module)
	return hasPath(t.Module.Provider.Find(catalog.Nested, nested), rest)
}

func TestSuccessorRowsMatchTheCatalog(t *testing.T) {
	for _, guide := range Successors() {
		newest := catalog.Embedded(guide.Provider, version.Unpinned)
		for _, row := range guide.Rows {
			for _, name := range row.Of {
				old, successor := find(newest, name), row.Successor()
				isType := row.Name == "" || strings.Contains(successor, "/")
				hasSuccessor := successor == "" || isType && find(newest, successor) != nil || has(old, successor)
				if guide.Source == "" || old == nil || row.Name != "" && !has(old, row.Name) || !hasSuccessor {
					t.Errorf("%s %s: the catalog lacks a name of %+v", guide.Provider, name, row)
				}
			}
		}
	}
}

// fitsTypes reports whether a row is about a change between two types, and names only what they have.
func fitsTypes(row Row, from, to *catalog.Type) bool {
	switch {
	case row.isBehavioural():
		return fitsBehaviour(row, from, to)
	case row.Name == "" && row.Move == "":
		return from != nil && to == nil
	case from == nil || to == nil:
		return false
	case row.Name == "":
		return to.Kind == catalog.Function || slices.Contains(to.Aliases, from.Token) || row.Note != ""
	case row.Default != "":
		return has(to, row.Name)
	case !has(from, row.Name) && row.was() == "": // only a hand-written SDK took it
		return from.Module.Provider.Name == "eks" && row.Drop != nil && !has(to, row.Name)
	}
	if row.Split != nil && !fitsSplit(row, from, to) {
		return false
	}
	before, after := from.Input(row.Name), to.Input(row.Name)
	isLost := before != nil && after == nil || from.Output(row.Name) != nil && to.Output(row.Name) == nil
	isKept := before != nil && after != nil
	isNowRequired := after != nil && after.Required && (before == nil || !before.Required)
	isRetyped := isKept && after.Shape != before.Shape
	paths := slices.Concat([]string{row.Move}, slices.Collect(maps.Keys(row.Add)), slices.Collect(maps.Keys(row.IfSet)))
	if row.Reshape != "" {
		paths = append(paths, cmp.Or(row.Move, row.Name)+"."+row.Reshape)
	}
	isShortcut := false
	for path, output := range row.Read {
		if strings.HasPrefix(path, row.Name+".") {
			isShortcut = true
			paths = append(paths, output)
		}
	}
	lacksPath := slices.ContainsFunc(paths, func(path string) bool { return path != "" && path != anyValue && !hasPath(to, path) })
	return (isLost || isNowRequired || isRetyped || isShortcut) && (row.was() == "" || isNowRequired) && (row.Drop == nil || isLost) && !lacksPath
}

// fitsSplit reports whether the new resource has the row's property, in the same shape, and the inputs that are linked.
func fitsSplit(row Row, from, to *catalog.Type) bool {
	child := to.Module.Provider.Find(catalog.Resource, row.Split.To)
	if child == nil || child.Module != to.Module || row.Split.Doubt == "" {
		return false
	}
	for input, output := range row.Split.Links {
		if child.Input(input) == nil || output != "id" && to.Output(output) == nil {
			return false
		}
	}
	name, old := row.Split.nameOf(row.Name), from.Input(row.Name)
	keepsShape := old == nil || child.Input(name) != nil && Outline(from, old) == Outline(child, child.Input(name))
	return keepsShape && child.Output(name) != nil
}

func TestUpgradeRowsMatchBothCatalogs(t *testing.T) {
	for _, guide := range Upgrades() {
		d := diffOf(guide)
		before, after := d.from, d.to
		check := func(ok bool, row any) {
			if !ok || guide.Source == "" {
				t.Errorf("%s %d: %+v", guide.Provider, guide.Major, row)
			}
		}
		for _, row := range guide.Rows {
			for _, name := range row.Of {
				// A nested type is named after its property, so a renamed list of ingress rules renames it.
				newName := strings.Replace(name, "IngressRule", "Ingress", 1)
				newName = cmp.Or(findRowNamed([]Guide{guide}, guide.Provider, name, "").Move, newName)
				isDatedModule := guide.DatedModulesAreGone && strings.Contains(name, "/v20")
				from, to := find(before, name), find(after, newName)
				if from != nil && (row.isBehavioural() || row.Default != "") {
					to = d.successor(from).Type
				}
				// An input may have become required within the old major version.
				first := find(before.At(before.ReleasesRead()[0]), name)
				fits := fitsTypes(row, from, to) || row.was() != "" && fitsTypes(row, first, to)
				check(isDatedModule || fits && (fitsConditions(row, from) || fitsConditions(row, to)), row)
			}
		}
		for old, modules := range guide.Modules {
			check(before.HasModule(old) && !slices.ContainsFunc(modules, func(path string) bool { return !after.HasModule(path) }), old)
		}
		for _, row := range guide.Constants {
			module := row.Name[:max(strings.IndexByte(row.Name, '/'), 0)]
			check(row.Enum == "" || after.Module(module).Find(catalog.Enum, row.Enum) != nil, row)
		}
	}
}

func TestABadRowIsRefusedByName(t *testing.T) {
	for row, want := range map[string]string{
		`{name: a, move: b}`:                                              "names no type",
		`{of: [T], name: a}`:                                              "T a: it has no operation",
		`{of: [T], drop: ["*"]}`:                                          "only be moved",
		`{of: [T], name: a, move: b, use: c}`:                             "both use and move",
		`{of: [T], name: a, move: b, preview: safe, source: s}`:           "neither same nor update",
		`{of: [T], name: a, move: b, preview: update}`:                    "go together",
		`{of: [T], name: a, move: b, preview: same, source: s, doubt: d}`: "and a doubt",
		`{of: [T], name: a, default: x, note: n}`:                         "old default",
		`{of: [T], name: a, add: {b: x, c: y}}`:                           "more than one",
		`{of: [T], name: a, set: {"(": x}}`:                               "regular expression",
		`{of: [T], refused: x, changes: y, note: n}`:                      "both refused and changes",
		`{of: [T], refused: x}`:                                           "need a note",
		`{of: [T], name: a, note: n, if: {a: set}}`:                       "need refused or changes",
		`{of: [T], refused: x, note: n, if: {a: maybe}}`:                  "the condition on a",
		`{of: [T], changes: x, note: n, into: [b]}`:                       "name of an output",
		`{of: [T], name: a, changes: x, note: n, into: ["("]}`:            "entry of into",
		`{of: [T], name: a, add: {a: "x\n"}}`:                             "need escapes",
		`{of: [T], name: a, rename: b}`:                                   "field rename not found",
	} {
		_, err := Load([]byte("- {provider: p, rows: [" + row + "]}"))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", row, err, want)
		}
	}
}
