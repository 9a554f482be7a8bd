package server

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pulumi-migrate/pulumi-migrate/internal/engine"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

func TestEditsSurviveTheWayThroughPositions(t *testing.T) {
	// Some of these share their first or last bytes.
	pieces := rapid.SampledFrom([]string{"a", "é", "è", "ĩ", "😀", "😁", "\n", "\r\n", "\r"})
	texts := rapid.Map(rapid.SliceOfN(pieces, 0, 12), func(parts []string) string { return strings.Join(parts, "") })
	for seed := range 2000 {
		before := &source.File{Text: texts.Example(2 * seed)}
		after := before.WithText(texts.Example(2*seed + 1))
		l := (&server{}).newLocator()
		told, _ := l.textEdits(engine.Rewrite{Before: before, After: after})
		var edits []source.Edit
		for _, edit := range told {
			edits = append(edits, source.Replace(l.linesOf(before).spanOf(edit.Range), wellFormed(edit.NewText)))
		}
		got := source.Apply(before.Text, edits)
		if got != after.Text {
			t.Fatalf("%q to %q gave %q", before.Text, after.Text, got)
		}
	}
}
