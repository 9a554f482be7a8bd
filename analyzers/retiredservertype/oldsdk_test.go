package retiredservertype_test

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

func TestRepositories(t *testing.T) { fixture.TestMust(t, "hetzner.txtar") }
