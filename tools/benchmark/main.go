// Command benchmark times pulumi-migrate beside ast-grep, ruff and ripgrep, by CPU time.
//
//	go -C tools run ./benchmark FOLDER
//
// FOLDER is a checkout of pulumi/examples. It needs npm, python3 and rg, and runs on Linux.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"github.com/pulumi-migrate/pulumi-migrate/tools/internal/run"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 || !filepath.IsAbs(os.Args[1]) {
		log.Fatal("usage: go -C tools run ./benchmark /absolute/path/of/pulumi/examples")
	}
	if err := benchmark(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func benchmark(examples string) error {
	peers, err := filepath.Abs("../.cache/benchmark")
	if err != nil {
		return err
	}
	work, err := os.MkdirTemp("", "benchmark")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(work) }()
	binary := filepath.Join(work, "pulumi-migrate")
	if err := errors.Join(installPeers(peers), run.Build(binary, "benchmark"), layOut(examples, work, peers)); err != nil {
		return err
	}
	ours := func(args ...string) []string {
		return append([]string{binary, "check", "--format", "concise"}, args...)
	}
	ruff := func(path string) []string {
		return []string{peers + "/python/bin/ruff", "check", "--select", "C408", "--no-cache", path}
	}
	astGrep := []string{peers + "/node_modules/.bin/ast-grep", "scan", "--inline-rules", astGrepRules, "--report-style", "short", "ten"}
	fmt.Println("| Case | CPU | Peak memory | Compared with | Its CPU | Ratio |\n|---|---|---|---|---|---|")
	for _, c := range []struct {
		name, peer   string
		ours, theirs []string
	}{
		{"Two rules", "ast-grep", ours("--select", "args-to-dict,retired-server-type", "ten"), astGrep},
		{"All rules", "ast-grep", ours("ten"), astGrep},
		{"No Pulumi code", "ripgrep", ours("plain"), []string{"rg", "-c", "pulumi|cx11", "plain"}},
		{"One hcloud file", "ruff", ours("hcloud/__main__.py"), ruff("hcloud/__main__.py")},
		{"One aws file", "ruff", ours("aws/__main__.py"), ruff("aws/__main__.py")},
		{"One aws file, SDK installed", "ruff", ours("installed/__main__.py"), ruff("installed/__main__.py")},
		{"One azure-native file", "ruff", ours("azure/__main__.py"), ruff("azure/__main__.py")},
		{"Ten times the files", "once", ours("ten"), ours("ten/0")},
		{"One project ten times as big", "once", ours("big"), ours("small")},
	} {
		our, their := compare(work, c.ours, c.theirs)
		if our.err != nil || their.err != nil {
			return errors.Join(our.err, their.err)
		}
		fmt.Printf("| %s | %.1f ms | %d MB | %s | %.1f ms | %.2f |\n", c.name, our.median(), our.megabytes, c.peer, their.median(), our.median()/their.median())
	}
	info, err := os.Stat(binary)
	if err == nil {
		fmt.Printf("\nThe stripped binary takes %.1f MB.\n", float64(info.Size())/1e6)
	}
	return err
}

const astGrepRules = `{id: args, language: python, rule: {kind: call, has: {field: function, regex: "Args$"}}}
---
{id: python-cx11, language: python, rule: {pattern: '"cx11"'}}
---
{id: typescript-cx11, language: typescript, rule: {pattern: '"cx11"'}}`

func installPeers(dir string) error {
	if _, err := os.Stat(dir + "/python/bin/ruff"); err == nil {
		return nil
	}
	for _, step := range [][]string{
		{"npm", "install", "--prefix", dir, "--no-audit", "--no-fund", "@ast-grep/cli"},
		{"python3", "-m", "venv", dir + "/python"},
		{dir + "/python/bin/pip", "install", "--quiet", "--no-compile", "pulumi-aws", "ruff"},
	} {
		if _, err := run.In(".", step[0], step[1:]...); err != nil {
			return err
		}
	}
	return nil
}

type samples struct {
	milliseconds []float64
	megabytes    int64
	err          error
}

func (s *samples) median() float64 {
	return slices.Sorted(slices.Values(s.milliseconds[1:]))[(len(s.milliseconds)-1)/2]
}

// compare runs two commands in turn, at least six times and for five seconds. The first run only warms caches.
func compare(dir string, ours, theirs []string) (our, their samples) {
	for started := time.Now(); len(our.milliseconds) < 6 || time.Since(started) < 5*time.Second; {
		our.take(dir, ours)
		their.take(dir, theirs)
	}
	return our, their
}

func (s *samples) take(dir string, args []string) {
	command := exec.Command(args[0], args[1:]...)
	command.Dir = dir
	err := command.Run()
	state := command.ProcessState
	if state == nil || state.ExitCode() > 1 {
		s.milliseconds, s.err = append(s.milliseconds, 0), fmt.Errorf("%v: %w", args, err)
		return
	}
	s.milliseconds = append(s.milliseconds, float64(state.UserTime()+state.SystemTime())/float64(time.Millisecond))
	s.megabytes = max(s.megabytes, state.SysUsage().(*syscall.Rusage).Maxrss>>10)
}
