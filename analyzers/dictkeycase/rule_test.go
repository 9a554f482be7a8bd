package dictkeycase_test

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/analyzers/dictkeycase"
	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

func TestCases(t *testing.T) { fixture.Test(t, dictkeycase.Rule.Name) }
