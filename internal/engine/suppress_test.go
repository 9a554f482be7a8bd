package engine

import (
	"fmt"
	"strings"
	"testing"
)

func FuzzParseSuppression(f *testing.F) {
	for comment, want := range map[string]string{
		"# pulumi-migrate: ignore[a, b] why":  "[a b] false true",
		"/* pulumi-migrate:ignore-file[a] */": "[a] true true",
		"// pulumi-migrate: ignore":           "[] false true",
		"# pulumi-migrate: ignore[]":          "[[]] false true",
		"# pulumi-migrate: ignored by us":     "[] false false",
		"# use `pulumi-migrate: ignore`":      "[] false false",
		"# ignore[a]":                         "[] false false",
	} {
		f.Add(comment)
		got := fmt.Sprint(parseSuppression(comment))
		if got != want {
			f.Errorf("%s: got %s, want %s", comment, got, want)
		}
	}
	f.Fuzz(func(t *testing.T, comment string) {
		rules, _, ok := parseSuppression(comment)
		if ok && (len(rules) == 0 || !strings.Contains(comment, SuppressionMark)) {
			t.Errorf("%q gives %q", comment, rules)
		}
	})
}
