package argstobuilder_test

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/analyzers/argstobuilder"
	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

func TestCases(t *testing.T) { fixture.Test(t, argstobuilder.Rule.Name) }
