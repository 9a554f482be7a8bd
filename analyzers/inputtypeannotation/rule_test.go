package inputtypeannotation_test

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/analyzers/inputtypeannotation"
	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

func TestCases(t *testing.T) { fixture.Test(t, inputtypeannotation.Rule.Name) }
