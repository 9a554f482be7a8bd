package catalog

import "testing"

func TestAnInputThatAlsoTakesItsOutputClassHasOneShape(t *testing.T) {
	for annotation, want := range map[string]Shape{
		"Optional[Union['FilterArgs', 'FilterArgsDict', 'outputs.FilterResult']]": ":Filter",
		"Sequence[Union['RuleArgs', 'RuleArgsDict', 'outputs.Rule']]":             "[]:Rule",
		"Union['outputs.Disk', 'outputs.Share']":                                  "(:Disk|:Share)",
	} {
		got, _ := shapeReader{}.read(annotation)
		if got != want {
			t.Errorf("%s: got %s, want %s", annotation, got, want)
		}
	}
}
