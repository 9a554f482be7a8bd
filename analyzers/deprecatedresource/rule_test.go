package deprecatedresource_test

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/analyzers/deprecatedresource"
	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

func TestCases(t *testing.T) { fixture.Test(t, deprecatedresource.Rule.Name) }
