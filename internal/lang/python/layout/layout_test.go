package layout

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pulumi-migrate/pulumi-migrate/internal/pretty/prettytest"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

const archive = "../../../../testdata/layout/python.txtar"

func TestKeep(t *testing.T) { prettytest.Test(t, archive, Keep) }

func TestMeaningIgnoresOnlyLayout(t *testing.T) {
	f := &formatter{}
	for _, test := range []struct {
		a, b string
		same bool
	}{
		{"x = f(a, b)", "x = (\n    f(\n        a,\n        b,\n    )\n)", true},
		{"from a import b", "from a import (\n    b,\n)", true},
		{"x = 'a'", `x = "a"`, true},
		{"f(k=a if b else c)", "f(k=(a if b else c))", true},
		{"f(a if b else c + d)", "f((a if b else c) + d)", false},
		{"x = (a,)", "x = (a)", false},
		{"x = a[b,]", "x = a[b]", false},
		{"x = (a, b)", "x = a", false},
		{"x = (a for a in b)", "x = a for a in b", false},
		{"x = a + b", "x = a\n+ b", false},
		{"f(a,  # note\nb)", "f(a, b)", false},
	} {
		if slices.Equal(f.Meaning(test.a), f.Meaning(test.b)) != test.same {
			t.Errorf("%q and %q: want the same meaning to be %v", test.a, test.b, test.same)
		}
	}
}

// Whatever text an edit leaves, the layout neither panics nor changes more than blanks, commas and parentheses.
func TestKeepSurvivesAnyEdit(t *testing.T) {
	cases := prettytest.Cases(t, archive)
	path := t.TempDir() + "/a.py"
	pieces := strings.Fields("( ) [ ] {} () [] <> , ; : = => ? . ... * ** - ! for in if else def lambda import from return x 1 \"\"")
	layout := strings.NewReplacer(" ", "", "\t", "", "\n", "", ",", "", ";", "", "(", "", ")", "", "'", "\"")
	edits := rapid.Custom(func(t *rapid.T) [2]string {
		before, _, _ := rapid.SampledFrom(cases).Draw(t, "case").Texts()
		at := rapid.IntRange(0, len(before)-1).Draw(t, "at")
		end := min(at+rapid.IntRange(0, 12).Draw(t, "length"), len(before))
		inserted := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 3).Draw(t, "pieces"), " ")
		return [2]string{before, before[:at] + inserted + before[end:]}
	})
	for seed := range 1000 {
		texts := edits.Example(seed)
		file := &source.File{Path: path, Text: texts[0]}
		got, err := Keep(file, file.WithText(texts[1]))
		if err != nil || layout.Replace(got) != layout.Replace(texts[1]) {
			t.Fatalf("%v\n%s\nbecame\n%s", err, texts[1], got)
		}
	}
}
