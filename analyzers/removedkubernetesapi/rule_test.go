package removedkubernetesapi_test

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/analyzers/removedkubernetesapi"
	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

func TestCases(t *testing.T) { fixture.Test(t, removedkubernetesapi.Rule.Name) }

func TestRepositories(t *testing.T) { fixture.TestMust(t, "kubernetes.txtar") }
