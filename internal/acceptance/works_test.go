//go:build acceptance

package acceptance

import (
	"maps"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/acceptance/sdk"
	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

// TestWorks judges the `works` lines of testdata/cases. A case that the fix leaves alone is run
// all the same, so that one which could never show a fault is noticed.
func TestWorks(t *testing.T) {
	var cases []fixture.MustCase
	var rewrites []sdk.Rewrite
	for _, c := range fixture.MustCases(t, "*.txtar") {
		if !c.Demands("works") {
			continue
		}
		t.Run(c.Name, func(t *testing.T) {
			outcome := c.Run(t)
			cases = append(cases, c)
			rewrites = append(rewrites, sdk.Rewrite{Before: outcome.Before, After: outcome.After})
		})
	}

	changed := 0
	for i, verdict := range sdk.Judge(t, rewrites) {
		c, rewrite := cases[i], rewrites[i]
		if !maps.Equal(rewrite.Before, rewrite.After) {
			changed++
		}
		if verdict.Unfit != "" {
			t.Errorf("%s is no valid program: %s", c.Name, verdict.Unfit)
		}
		for _, fault := range verdict.Faults {
			t.Errorf("%s: %s", c.Name, fault)
		}
		if len(verdict.Faults) > 0 {
			t.Logf("%s\n%s", c.Why, fixture.Diff(rewrite.Before, rewrite.After))
		}
	}
	t.Logf("%d programs, %d of them changed", len(rewrites), changed)
}
