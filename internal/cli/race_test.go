package cli_test

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"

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
	for range 5 {
		dir := files.Write(t)
		runs := map[string]*exec.Cmd{}
		for rule := range edits {
			runs[rule] = exec.Command("pulumi-migrate", "fix", "--select", rule)
			runs[rule].Dir = dir
			runs[rule].Stderr = &strings.Builder{}
			fixture.Must(t, runs[rule].Start())
		}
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
