package cli_test

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"github.com/pulumi-migrate/pulumi-migrate/internal/cli"
	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

func TestTheAgeOfTheFactsIsTold(t *testing.T) {
	refreshed, err := time.Parse(time.DateOnly, facts.Refreshed().String())
	fixture.Must(t, err)
	var stdout bytes.Buffer
	cli.Run("", []string{"version"}, nil, &stdout, &stdout)
	if !strings.Contains(stdout.String(), "facts of "+refreshed.Format(time.DateOnly)) {
		t.Errorf("version prints %q", &stdout)
	}

	dir := fixture.Files{"__main__.py": "import pulumi\n"}.Write(t)
	for age, isOld := range map[int]bool{-400: false, 120: false, 121: true} {
		var stderr bytes.Buffer
		day := refreshed.AddDate(0, 0, age).Format(time.DateOnly)
		exit := cli.Run("", []string{"check", "--as-of", day, dir}, nil, &stdout, &stderr)
		if exit != 0 || strings.Contains(stderr.String(), "over 120 days old") != isOld {
			t.Errorf("after %d days: exit %d, %q", age, exit, &stderr)
		}
	}
}
