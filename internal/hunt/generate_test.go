package hunt

import (
	"maps"
	"slices"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

func TestEveryRowIsUsedAndFilledIn(t *testing.T) {
	languages, err := readLanguages()
	fixture.Must(t, err)
	isUsed := map[string]bool{}
	for seed := range 3000 {
		p := generate(languages, seed)
		for _, name := range p.recipe {
			isUsed[p.language+": "+name] = true
		}
		for path, text := range p.files {
			if word.MatchString(text) {
				t.Fatalf("seed %d %q: %s has a word with no meaning:\n%s", seed, p.recipe, path, text)
			}
		}
	}
	for _, l := range languages {
		for _, r := range slices.Concat(l.Subjects, l.Carriers, l.Uses, l.Options) {
			name := l.Name + ": " + r.Name
			if !isUsed[name] {
				t.Errorf("%s is never picked", name)
			}
		}
	}
}

func TestASeedGivesOneProgram(t *testing.T) {
	languages, err := readLanguages()
	fixture.Must(t, err)
	for seed := range 100 {
		first := generate(languages, seed)
		again := generate(languages, seed)
		if !maps.Equal(first.files, again.files) {
			t.Errorf("seed %d:\n%s", seed, fixture.Diff(first.files, again.files))
		}
	}
}
