package fixers

import (
	"slices"
	"strings"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// Each holder has the keys a, bb and ccc.
var holderLayouts = map[string]string{
	"line.py":      "f(a=1, bb=2, ccc=3)\n",
	"lines.py":     "f(\n    a=1,\n    bb=2,\n    ccc=3,\n)\n",
	"hanging.py":   "f(a=1,\n  bb=2,\n  ccc=3)\n",
	"line.ts":      "f({ a: 1, bb: 2, ccc: 3 });\n",
	"comma.ts":     "f({ a: 1, bb: 2, ccc: 3, });\n",
	"lines.ts":     "f({\n  a: 1,\n  bb: 2,\n  ccc: 3\n});\n",
	"mixed.ts":     "f({\n  a: 1, bb: 2,\n  ccc: 3,\n});\n",
	"comments.ts":  "f({\n  a: 1, // x\n  bb: 2, // y\n  ccc: 3 // z\n});\n",
	"lines.go":     "package p\n\nvar x = T{\n\tA:   1,\n\tBb:  2,\n\tCcc: 3,\n}\n",
	"line.go":      "package p\n\nvar x = T{A: 1, Bb: 2, Ccc: 3}\n",
	"line.cs":      "var x = new T { A = 1, Bb = 2, Ccc = 3 };\n",
	"lines.java":   "class A { Object x = T.builder()\n  .a(1)\n  .bb(2)\n  .ccc(3)\n  .build(); }\n",
	"line.kt":      "val x = T(a = 1, bb = 2, ccc = 3)\n",
	"block.yaml":   "r:\n  a: 1\n  bb: 2\n  ccc: 3\n",
	"dash.yaml":    "r:\n  - a: 1\n    bb: 2\n    ccc: 3\n",
	"unended.yaml": "r:\n  a: 1\n  bb: 2\n  ccc: 3",
}

func entriesOf(file *model.File) (entries []*model.Node, keys []string) {
	for entry := range file.All(model.Entry) {
		if entry.IsKeyed() && entry.Value().Is(model.Number, model.Bool, model.Call) {
			entries = append(entries, entry)
			keys = append(keys, strings.ToLower(entry.Text))
		}
	}
	return entries, keys
}

func TestEntriesAreRemovedAndAddedTogether(t *testing.T) {
	const allRemoved = 0b111
	for path, text := range holderLayouts {
		for removals := range allRemoved {
			for _, additions := range [][]string{nil, {"x"}, {"x", "y"}} {
				file := read(t, path, text)
				entries, keys := entriesOf(file)
				var change Change
				var want []string
				for i, entry := range entries {
					if removals&(1<<i) != 0 {
						change.RemoveEntry(entry)
					} else {
						want = append(want, keys[i])
					}
				}
				for _, key := range additions {
					change.AddEntry(entries[0].Parent, &catalog.Property{Name: key, Python: key, Shape: catalog.Bool}, "true")
				}
				want = append(want, additions...)

				edits, err := Resolve(&change)
				if err != nil {
					t.Errorf("%s, to leave %v: %v", path, want, err)
					continue
				}
				after := source.Apply(text, edits[file])
				_, got := entriesOf(read(t, path, after))
				if !slices.Equal(got, want) {
					t.Errorf("%s: got %v, want %v:\n%s", path, got, want, after)
				}
			}
		}
	}
}
