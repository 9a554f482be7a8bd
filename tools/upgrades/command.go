package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"
)

const commandTimeout = 20 * time.Minute

// environment keeps the package managers to their registries, and to the toolchains that are installed.
func environment() []string {
	return append(os.Environ(),
		"GOFLAGS=-mod=mod -buildvcs=false", "GOWORK=off", "GOTOOLCHAIN=local", "GOVCS=*:off", "CGO_ENABLED=0",
		// pyright drops its caches and starts over when a large SDK fills Node's default heap.
		"NODE_OPTIONS=--max-old-space-size=8192 --max-semi-space-size=64 "+os.Getenv("NODE_OPTIONS"),
		"UV_NO_CONFIG=1", "UV_PYTHON_DOWNLOADS=never", "NO_COLOR=1", "npm_config_update_notifier=false")
}

// ending is what a command that ran to its end left.
type ending struct {
	stdout, stderr string
	code           int
}

// execute fails only if the command gave no exit code, because a judge's refusal is a result.
func execute(dir, name string, args ...string) (ending, error) {
	ctx, cancel := context.WithTimeout(context.Background(), commandTimeout)
	defer cancel()
	var stdout, stderr bytes.Buffer
	command := exec.CommandContext(ctx, name, args...)
	command.Dir, command.Env = dir, environment()
	command.Stdout, command.Stderr = &stdout, &stderr
	command.WaitDelay = time.Second
	err := command.Run()
	var exit *exec.ExitError
	if err != nil && (!errors.As(err, &exit) || !exit.Exited()) {
		return ending{}, fmt.Errorf("%s: %w", name, err)
	}
	return ending{stdout.String(), stderr.String(), command.ProcessState.ExitCode()}, nil
}

// succeed runs a command that must exit 0, and returns what it printed.
func succeed(dir, name string, args ...string) (string, error) {
	end, err := execute(dir, name, args...)
	if err == nil && end.code != 0 {
		err = fmt.Errorf("%s %s: %s", name, strings.Join(args, " "), brief(end.stderr+end.stdout))
	}
	return strings.TrimSpace(end.stdout), err
}

// versionOf goes into the key of a cached check, so that a new checker judges afresh.
func versionOf(name string) func() (string, error) {
	return sync.OnceValues(func() (string, error) { return succeed("", name, "--version") })
}

// brief puts a message on one line of bounded length.
func brief(message string) string {
	const limit = 600
	letters := []rune(strings.Join(strings.Fields(message), " "))
	if len(letters) > limit {
		return string(letters[:limit]) + "…"
	}
	return string(letters)
}
