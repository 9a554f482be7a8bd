package retiredimage_test

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/analyzers/retiredimage"
	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

func TestCases(t *testing.T) { fixture.Test(t, retiredimage.Rule.Name) }
