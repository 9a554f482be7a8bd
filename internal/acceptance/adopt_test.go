//go:build acceptance

package acceptance

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

// pasted returns the snippet that init printed under the heading that names a file.
func pasted(t *testing.T, printed, file string) string {
	match := regexp.MustCompile(regexp.QuoteMeta(file) + `.*:\n\n((?:    .*\n)+)`).FindStringSubmatch(printed)
	if match == nil {
		t.Fatalf("no snippet for %s:\n%s", file, printed)
	}
	return regexp.MustCompile(`(?m)^    `).ReplaceAllString(match[1], "")
}

func TestWhatInitPrintsWorksAsPasted(t *testing.T) {
	bin := t.TempDir()
	run(t, fixture.Path(), "go", "build", "-o", bin, "./cmd/pulumi-migrate")
	t.Setenv("PATH", bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	t.Setenv("PRE_COMMIT_HOME", t.TempDir())
	const retired = "import pulumi_hcloud as h\nh.Server('web', server_type='cx11')\n"

	adopt := func(t *testing.T, marks fixture.Files) (dir, printed string) {
		dir = fixture.Files{"infra/main.py": retired, "other/main.py": retired}.Write(t)
		marks.WriteTo(t, dir)
		commitAll(t, dir)
		return dir, run(t, dir, "pulumi-migrate", "init", "infra")
	}
	stopsOnlyWhatIsNew := func(t *testing.T, dir string) {
		run(t, dir, "git", "add", "--all")
		run(t, dir, "git", "commit", "--message", "adopt")
		fixture.Files{"infra/new.py": retired}.WriteTo(t, dir)
		run(t, dir, "git", "add", "--all")
		out, err := attempt(dir, "git", "commit", "--message", "new")
		if err == nil || !strings.Contains(out, "infra/new.py:2") || strings.Contains(out, "main.py:2") {
			t.Errorf("%v:\n%s", err, out)
		}
	}

	t.Run("git", func(t *testing.T) {
		dir, printed := adopt(t, nil)
		const hook = ".git/hooks/pre-commit"
		fixture.Must(t, os.WriteFile(filepath.Join(dir, hook), []byte(pasted(t, printed, hook)), 0o777))
		stopsOnlyWhatIsNew(t, dir)
	})
	t.Run("pre-commit", func(t *testing.T) {
		const file = ".pre-commit-config.yaml"
		dir, printed := adopt(t, fixture.Files{file: "repos: []\n"})
		fixture.Files{file: "repos:\n" + pasted(t, printed, file)}.WriteTo(t, dir)
		run(t, dir, filepath.Join(python(t), "pre-commit"), "install")
		stopsOnlyWhatIsNew(t, dir)
	})
	t.Run("GitLab", func(t *testing.T) {
		const file = ".gitlab-ci.yml"
		dir, printed := adopt(t, fixture.Files{file: ""})
		var jobs map[string]struct{ Script []string }
		fixture.Must(t, yaml.Unmarshal([]byte(pasted(t, printed, file)), &jobs))
		run(t, dir, "sh", "-c", jobs["pulumi-migrate"].Script[1])
		got := fixture.Read(t, dir)["code-quality.json"]
		if got != "[]\n" {
			t.Errorf("the report is %q", got)
		}
	})
	t.Run("GitHub", func(t *testing.T) {
		need(t, "actionlint")
		const file = ".github/workflows/pulumi-migrate.yml"
		dir, printed := adopt(t, fixture.Files{".github/CODEOWNERS": ""})
		fixture.Files{file: pasted(t, printed, file)}.WriteTo(t, dir)
		run(t, dir, "actionlint", file)
	})
}
