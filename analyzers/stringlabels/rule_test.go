package stringlabels_test

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/analyzers/stringlabels"
	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

func TestCases(t *testing.T) { fixture.Test(t, stringlabels.Rule.Name) }
