package upgrade_test

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
	"github.com/pulumi-migrate/pulumi-migrate/internal/upgrade"
)

func TestCases(t *testing.T) { fixture.Test(t, upgrade.Name) }

func TestMust(t *testing.T) { fixture.TestMust(t, "upgrade*.txtar") }
