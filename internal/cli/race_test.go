//go:build unix

package cli_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gofrs/flock"

	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

// Two processes each make an edit of their own in the same files. Each edit must be there, or be owned up to.
func TestTwoRunsAtOnceLoseNoEdit(t *testing.T) {
	const program = "import pulumi_hcloud as h\nh.Server('s', server_type='ccx11', labels={'shard': 1})\n"
	edits := map[string]string{"retired-server-type": "ccx13", "string-labels": "'1'"}
	files := fixture.Files{}
	for i := range 60 {
		files[fmt.Sprintf("server%d.py", i)] = program
	}
	for range 3 {
		dir := files.Write(t)
		// The folder's lock is the starting gate: both runs have read every file before either writes one.
		gate := flock.New(dir, flock.SetFlag(os.O_RDONLY))
		fixture.Must(t, gate.Lock())
		runs := map[string]*exec.Cmd{}
		for rule := range edits {
			runs[rule] = exec.Command("pulumi-migrate", "fix", "--select", rule)
			runs[rule].Dir = dir
			runs[rule].Stderr = &strings.Builder{}
			fixture.Must(t, runs[rule].Start())
		}
		awaitStagedFiles(t, dir, len(runs))
		first, err := os.ReadFile(filepath.Join(dir, "server0.py"))
		if err != nil || string(first) != program {
			t.Errorf("a run wrote past the lock: %q, %v", first, err)
		}
		fixture.Must(t, gate.Unlock())
		for _, run := range runs {
			_ = run.Wait() // its exit code is judged below
		}

		after := fixture.Read(t, dir)
		if len(after) != len(files) {
			t.Fatalf("%d files became %d", len(files), len(after))
		}
		for rule, run := range runs {
			for path, text := range after {
				ownedUp := run.ProcessState.ExitCode() == 2 && strings.Contains(fmt.Sprint(run.Stderr), path+": not written")
				if strings.Contains(text, edits[rule]) == ownedUp {
					t.Fatalf("%s exited %d, and %s holds:\n%s\n%s", rule, run.ProcessState.ExitCode(), path, text, run.Stderr)
				}
			}
		}
	}
}

// awaitStagedFiles waits until so many runs have written a temporary file, and are waiting for the lock.
func awaitStagedFiles(t *testing.T, dir string, count int) {
	deadline := time.Now().Add(20 * time.Second)
	for time.Now().Before(deadline) {
		staged, _ := filepath.Glob(filepath.Join(dir, ".pulumi-migrate-*.tmp"))
		if len(staged) == count {
			return
		}
		time.Sleep(5 * time.Millisecond)
	}
	t.Error("the runs did not wait for the lock")
}
