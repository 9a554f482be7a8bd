package cli

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestVetsCacheKeyCoversWhatFindingsDependOn(t *testing.T) {
	top, today := t.TempDir(), time.Now()
	write := func(path, text string) {
		path = filepath.Join(top, path)
		err := os.MkdirAll(filepath.Dir(path), 0o777)
		if err != nil {
			t.Fatal(err)
		}
		err = os.WriteFile(path, []byte(text), 0o666)
		if err != nil {
			t.Fatal(err)
		}
	}
	identity := func(day time.Time) string {
		id, err := toolIdentity(filepath.Join(top, "repo", "infra"), day)
		if err != nil {
			t.Fatal(err)
		}
		return id
	}
	write("repo/.git/HEAD", "")
	for path, matters := range map[string]bool{
		"repo/infra/go.mod": true, "repo/infra/Pulumi.yaml": true, "repo/stacks/Pulumi.dev.yaml": true, "pulumi-migrate.toml": true,
		"repo/.pulumi-migrate/catalogs/acme@1.0.0.zip": true,
		"repo/infra/main.go":                           false, "repo/node_modules/a/Pulumi.yaml": false,
	} {
		write(path, "one")
		before := identity(today)
		write(path, "two")
		changed := identity(today) != before
		if changed != matters {
			t.Errorf("a change to %s changes the key: %v", path, changed)
		}
	}
	if identity(today) == identity(today.AddDate(0, 0, 1)) {
		t.Error("a retirement that comes tomorrow would be hidden")
	}
}
