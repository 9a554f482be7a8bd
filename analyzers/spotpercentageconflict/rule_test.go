package spotpercentageconflict_test

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/analyzers/spotpercentageconflict"
	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

func TestCases(t *testing.T) { fixture.Test(t, spotpercentageconflict.Rule.Name) }
