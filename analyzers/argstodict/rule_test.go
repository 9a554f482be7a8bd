package argstodict_test

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/analyzers/argstodict"
	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

func TestCases(t *testing.T) { fixture.Test(t, argstodict.Rule.Name) }
