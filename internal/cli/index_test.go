package cli_test

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/cli"
	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

// padding makes a file large enough to be indexed.
var padding = strings.Repeat("# This line only takes up room.\n", 100)

// variants lists texts that each file of one program may have. The first two of each are equally long.
var variants = map[string][]string{
	"sizes.py": {`SIZE = "cx11"`, `SIZE = "cx23"`, `SIZE = {"a": "cx21"}["a"]`, "from os import environ\nSIZE = environ['SIZE']"},
	"parts.py": {
		"import pulumi_hcloud as h\ndef make(size, name): h.Server(name, server_type=size)",
		"import pulumi_hcloud as h\ndef make(name, size): h.Server(name, server_type=size)",
		"import pulumi_hcloud as h\ndef make(size, name='a'): h.Server(name, server_type=size, labels={'n': 1})",
	},
	"__main__.py": {
		"import parts, sizes\nparts.make(sizes.SIZE, 'cx31')",
		"import parts, sizes\nparts.make('cx31', sizes.SIZE)",
		"import parts, pulumi\nparts.make(pulumi.Config().require('size'), 'b')",
	},
}

const stackSecret = "c2VjcmV0"

func findingsOf(args ...string) string {
	var out bytes.Buffer
	exit := cli.Run("", append(args, "--format", "json"), nil, &out, io.Discard)
	return fmt.Sprint(exit, out.String())
}

// editInPlace gives a file another text, and keeps its time.
func editInPlace(t *testing.T, name, text string) {
	before, err := os.Stat(name)
	fixture.Must(t, err)
	fixture.Must(t, os.WriteFile(name, []byte(padding+text+"\n"), 0o600))
	fixture.Must(t, os.Chtimes(name, before.ModTime(), before.ModTime()))
}

func damageEntries(t *testing.T, cache string, random *rand.Rand) {
	for name, entry := range fixture.Read(t, cache) {
		damaged := []byte(entry + "x")
		at := random.IntN(len(damaged))
		damaged[at]++
		if random.IntN(2) == 0 {
			damaged = damaged[:at]
		}
		fixture.Must(t, os.WriteFile(filepath.Join(cache, name), damaged, 0o600))
	}
}

func TestTheIndexNeverChangesAResult(t *testing.T) {
	names := []string{"sizes.py", "parts.py", "__main__.py"}
	files := fixture.Files{
		"Pulumi.yaml":     "name: p\nruntime: python\n",
		"Pulumi.dev.yaml": padding + "config:\n  p:size: cx41\n  p:token:\n    secure: \"" + stackSecret + "\\n\"\n",
	}
	for _, name := range names {
		files[name] = padding + variants[name][0] + "\n"
	}
	t.Chdir(files.Write(t))
	warm, notAFolder := t.TempDir(), filepath.Join(t.TempDir(), "file")
	fixture.Must(t, os.WriteFile(notAFolder, nil, 0o400))
	useCache := func(dir string) {
		t.Setenv("XDG_CACHE_HOME", dir)
		t.Setenv("HOME", dir)
	}

	random := rand.New(rand.NewPCG(1, 2))
	results := map[string]bool{}
	for range 25 {
		name := names[random.IntN(len(names))]
		editInPlace(t, name, variants[name][random.IntN(len(variants[name]))])
		args := [][]string{{"check", "."}, {"check", name}}[random.IntN(2)]
		want := findingsOf(append(args, "--no-cache")...)
		results[want] = true
		expect := func(state string) {
			got := findingsOf(args...)
			if got != want {
				t.Errorf("%s: with the index %s, %q gives\n%s\nand not\n%s", name, state, args, got, want)
			}
		}

		useCache(warm)
		expect("as it was before the edit")
		expect("warm")
		damageEntries(t, warm, random)
		expect("damaged")
		useCache(notAFolder)
		expect("unwritable")
		useCache(t.TempDir())
		var runs sync.WaitGroup
		runs.Go(func() { expect("cold, beside another run") })
		runs.Go(func() { expect("cold, beside another run") })
		runs.Wait()
	}

	entries := fixture.Read(t, warm)
	if len(results) < 5 || len(entries) < 5 {
		t.Errorf("the edits gave only %d results and %d entries", len(results), len(entries))
	}
	if strings.Contains(fmt.Sprint(entries), stackSecret) {
		t.Error("the index holds a stack's secret")
	}
}
