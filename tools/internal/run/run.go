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
	return output(dir, exec.Command(name, args...))
}

func output(dir string, command *exec.Cmd) (string, error) {
	command.Dir = dir
	command.Stderr = os.Stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w", strings.Join(command.Args, " "), err)
	}
	return strings.TrimSpace(string(out)), nil
}

// optimized lets GCC inline across tree-sitter's files, which call each other for every token.
const optimized = "-O3 -flto=auto -fno-strict-aliasing"

// Build compiles the command as it is released, stripped and with its version, from the tools' folder.
func Build(path, version string) error {
	flags := "-s -w -X main.version=" + version
	environment := os.Environ()
	if runtime.GOOS == "linux" {
		flags += " -linkmode external -extldflags -static"
		environment = append(environment, "CGO_CFLAGS="+optimized, "CGO_LDFLAGS="+optimized)
	}
	build := exec.Command("go", "build", "-trimpath", "-tags", "netgo,osusergo", "-ldflags", flags, "-o", path, "./cmd/pulumi-migrate")
	build.Env = environment
	_, err := output("..", build)
	return err
}
