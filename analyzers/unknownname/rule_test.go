package unknownname_test

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/analyzers/unknownname"
	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

func TestCases(t *testing.T) { fixture.Test(t, unknownname.Rule.Name) }

func TestMust(t *testing.T) { fixture.TestMust(t, "unknown-name.txtar") }
