package unknownproperty_test

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/analyzers/unknownproperty"
	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

func TestCases(t *testing.T) { fixture.Test(t, unknownproperty.Rule.Name) }
