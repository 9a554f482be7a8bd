//go:build unix

package cli_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

// A user may write to a colleague's file, but cannot make a new file the colleague's.
func TestAnotherUsersFileStaysTheirs(t *testing.T) {
	if os.Getuid() != 0 {
		t.Skip("only root may act as two users")
	}
	const colleague, user, team = 1234, 1235, 5678
	self, err := os.Executable()
	fixture.Must(t, err)
	binary, err := os.ReadFile(self)
	fixture.Must(t, err)

	// The test's own folders are closed to other users.
	dir, err := os.MkdirTemp("", "team")
	fixture.Must(t, err)
	t.Cleanup(func() { fixture.Must(t, os.RemoveAll(dir)) })
	path, command := filepath.Join(dir, "a.py"), filepath.Join(dir, "pulumi-migrate")
	const before = "import pulumi_hcloud as h\nh.Firewall('f', rules=[h.FirewallRuleArgs(direction='in')])\n"
	fixture.Must(t, errors.Join(
		os.WriteFile(command, binary, 0o755), os.Chmod(dir, 0o777),
		os.WriteFile(path, []byte(before), 0o600), os.Chown(path, colleague, team), os.Chmod(path, 0o664),
	))

	run := exec.Command(command, "fix", "a.py")
	run.Dir = dir
	run.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: user, Gid: team}}
	printed, err := run.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, printed)
	}
	info, err := os.Stat(path)
	fixture.Must(t, errors.Join(err, os.Remove(command)))
	owner := info.Sys().(*syscall.Stat_t).Uid
	if owner != colleague {
		t.Errorf("it now belongs to %d", owner)
	}
	want := strings.Replace(before, "h.FirewallRuleArgs(direction='in')", "{'direction': 'in'}", 1)
	fixture.Compare(t, fixture.Files{"a.py": want}, fixture.Read(t, dir))
}
