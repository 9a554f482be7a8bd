package retiredservertype_test

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/analyzers/retiredservertype"
	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

func TestCases(t *testing.T) { fixture.Test(t, retiredservertype.Rule.Name) }
