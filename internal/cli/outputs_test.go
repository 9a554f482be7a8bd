//go:build unix

package cli_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/cli"
	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
	"github.com/pulumi-migrate/pulumi-migrate/internal/report"
)

func runHere(args ...string) (printed string, exit int) {
	var out bytes.Buffer
	exit = cli.Run("", args, nil, &out, &out)
	return out.String(), exit
}

// writingCommands each take the path to write as their next argument.
var writingCommands = []string{"check --output", "check --write-baseline", "fix --output", "upgrade aws@7 --output"}

func TestNoReportIsWrittenOverAnInput(t *testing.T) {
	inputs := fixture.Files{
		"a.py": retired, "lib/__init__.py": "", "lib/deep/index.ts": "export {};\n", "Pulumi.yaml": "name: p\n", "Pulumi.dev.json": "{}",
		"requirements.txt": "", "pins/base.txt": "# ours\npulumi-hcloud==1.20.0\n", "package.json": "{}", "go.mod": "module m\n",
		"uv.lock": "", "package-lock.json": "{}", "p.csproj": "", "pulumi-migrate.toml": "", "sizes.json": `{"web": "cx11"}`,
		"deployment.yaml": "kind: Deployment\n", "stored/stack": "config: {}\n",
	}
	dir := inputs.Write(t)
	t.Chdir(dir)
	fixture.Must(t, errors.Join(
		os.Symlink("a.py", "soft.json"), os.Link("lib/deep/index.ts", "hard.sarif"),
		os.Symlink("stored/stack", "Pulumi.prod.yaml"), os.Symlink("lib/deep", "shortcut"),
	))
	targets := []string{"./lib/../a.py", filepath.Join(dir, "a.py"), "soft.json", "hard.sarif", "shortcut/index.ts", "shortcut/../__init__.py"}
	for path := range inputs {
		targets = append(targets, path)
	}
	for _, command := range writingCommands {
		for _, target := range targets {
			printed, exit := runHere(append(strings.Fields(command), target)...)
			if exit != 2 || !strings.Contains(printed, target+": refusing to write over") {
				t.Errorf("%s %s: exit %d\n%s", command, target, exit, printed)
			}
		}
	}
	for path, want := range inputs {
		got, err := os.ReadFile(path)
		if err != nil || string(got) != want {
			t.Errorf("%s holds %q: %v", path, got, err)
		}
	}
}

func TestAnEarlierReportIsOverwritten(t *testing.T) {
	t.Chdir(fixture.Files{"pulumi_app.py": retired, "out.json": "{}\n", "out.yaml": "", "out.txt": "stale\n"}.Write(t))
	for _, target := range []string{"out.json", "out.yaml", "out.txt", "out.xml", "out.sarif"} {
		for format := range report.Formats {
			// Each writes over what the other left.
			printed, exit := runHere("check", "--format", format, "--output", target)
			if exit != 1 {
				t.Errorf("%s over a baseline in %s: exit %d\n%s", format, target, exit, printed)
			}
			printed, exit = runHere("check", "--write-baseline", target)
			if exit != 0 {
				t.Errorf("a baseline over %s in %s: exit %d\n%s", format, target, exit, printed)
			}
		}
	}
}

func TestAReportIsNotWrittenOverTheRunsBaseline(t *testing.T) {
	t.Chdir(fixture.Files{"a.py": retired}.Write(t))
	runHere("check", "--write-baseline", "known.json")
	for _, flag := range []string{"--baseline", "--write-baseline"} {
		printed, exit := runHere("check", flag, "known.json", "--output", "./known.json")
		if exit != 2 {
			t.Errorf("%s: exit %d\n%s", flag, exit, printed)
		}
	}
}

func TestReportsGetTheUsualMode(t *testing.T) {
	t.Chdir(fixture.Files{"a.py": retired, "kept.json": ""}.Write(t))
	fixture.Must(t, os.Chmod("kept.json", 0o604))
	defer syscall.Umask(syscall.Umask(0o027))
	for _, flag := range []string{"--output", "--write-baseline"} {
		for target, want := range map[string]os.FileMode{"new" + flag: 0o640, "kept.json": 0o604} {
			runHere("check", flag, target)
			info, err := os.Stat(target)
			fixture.Must(t, err)
			if info.Mode() != want {
				t.Errorf("%s %s: mode %v, want %v", flag, target, info.Mode(), want)
			}
		}
	}
}
