package argstodict_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

// The acceptance tests run the same programs in CPython.
func TestGeneratedTreesKeepTheirCommentsAndConverge(t *testing.T) {
	comments := func(text string) []string { return regexp.MustCompile(`# note.*`).FindAllString(text, -1) }
	for seed := range 150 {
		before := fixture.ArgsProgram.Example(seed)
		dir := fixture.Files{"__main__.py": before}.Write(t)
		left := fixture.Run(t, dir, "fix", "--safe")
		after := fixture.Read(t, dir)
		text := after["__main__.py"]
		if len(left) > 0 || strings.Contains(text, "Args(") || !slices.Equal(comments(before), comments(text)) {
			t.Fatalf("seed %d left %v:\n%s\nbecame\n%s", seed, left, before, text)
		}
		fixture.Run(t, dir, "fix", "--safe")
		fixture.Compare(t, after, fixture.Read(t, dir))
	}
}
