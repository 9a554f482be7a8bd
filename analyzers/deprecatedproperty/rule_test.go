package deprecatedproperty_test

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/analyzers/deprecatedproperty"
	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

func TestCases(t *testing.T) { fixture.Test(t, deprecatedproperty.Rule.Name) }
