// Package run starts the programs that the tools depend on.
package run

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
)

// In runs a command in a folder and returns what it printed. Its errors go to the terminal.
func In(dir, name string, args ...string) (string, error) {
	command := exec.Command(name, args...)
	command.Dir, command.Stderr = dir, os.Stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w", name, strings.Join(args, " "), err)
	}
	return strings.TrimSpace(string(out)), nil
}

// Build compiles the command as it is released, stripped and with its version, from the tools' folder.
func Build(output, version string) error {
	flags := "-s -w -X main.version=" + version
	if runtime.GOOS == "linux" {
		flags += " -linkmode external -extldflags -static"
	}
	_, err := In("..", "go", "build", "-trimpath", "-tags", "netgo,osusergo", "-ldflags", flags, "-o", output, "./cmd/pulumi-migrate")
	return err
}
