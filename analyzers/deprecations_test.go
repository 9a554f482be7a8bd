package analyzers_test

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

func TestDeprecations(t *testing.T) { fixture.TestMust(t, "deprecations.txtar") }
