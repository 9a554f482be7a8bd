package cli

import (
	"errors"
	"math"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/pulumi-migrate/pulumi-migrate/internal/server"
)

func (a *app) serverCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "server", Short: "Serve an editor over standard input and output, by the Language Server Protocol", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return a.serve() },
	}
	command.Flags().Bool("stdio", true, "changes nothing; some editors always pass it")
	return command
}

func (a *app) serve() error {
	// Undo Main's GC settings, which suit a short run. A server keeps its heap, and under a memory limit would collect constantly.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(100)
		debug.SetMemoryLimit(math.MaxInt64)
	}
	err := server.Serve(a.version, a.stdin, a.stdout)
	if errors.Is(err, server.ErrNoShutdown) {
		a.exit = 1 // the Language Server Protocol requires this exit code
		return nil
	}
	return err
}
