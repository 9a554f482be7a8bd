package unusedsuppression_test

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/analyzers/unusedsuppression"
	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

func TestCases(t *testing.T) { fixture.Test(t, unusedsuppression.Rule.Name) }
