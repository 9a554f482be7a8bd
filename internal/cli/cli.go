// Package cli is the command line.
package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pulumi-migrate/pulumi-migrate/analyzers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/report"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
	"github.com/pulumi-migrate/pulumi-migrate/internal/upgrade"
	"github.com/pulumi-migrate/pulumi-migrate/internal/verify"
)

// The exit codes.
const (
	exitClean = iota
	exitFindings
	exitTrouble
)

// softMemoryLimit is the heap size at which the garbage collector starts to run.
const softMemoryLimit = 320 << 20

type app struct {
	version        string
	stdin          io.Reader
	stdout, stderr io.Writer
	exit           int
}

// Main runs the command and returns its exit code. version is empty unless a release was built.
func Main(version string) int {
	if isCalledByGo(os.Args[1:]) {
		return serveGo()
	}
	// A run is short, and most of what it allocates stays in use, so collecting garbage pays only where memory gets scarce.
	// Huge pages would speed up a benchmark's loop, but they slow down a single run on a virtual machine that hands free memory back to its host.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(-1)
		debug.SetMemoryLimit(softMemoryLimit)
	}
	return Run(version, os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
}

// isCalledByGo recognises the calls of `go vet -vettool` and `go fix -fixtool`.
func isCalledByGo(args []string) bool {
	if len(args) == 0 {
		return false
	}
	asksAboutTool := args[0] == "-V=full" || args[0] == "-flags"
	namesNoCommand := len(args) == 1 || strings.HasPrefix(args[0], "-")
	namesPackageFile := namesNoCommand && strings.HasSuffix(args[len(args)-1], ".cfg")
	return asksAboutTool || namesPackageFile
}

// Run is Main with the process's arguments and streams given.
func Run(version string, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := &app{version: cmp.Or(version, builtVersion()), stdin: stdin, stdout: stdout, stderr: stderr}
	root := &cobra.Command{
		Use: "pulumi-migrate", Short: "Find and rewrite outdated code in Pulumi programs", Version: a.version,
		SilenceUsage: true, SilenceErrors: true,
	}
	root.AddCommand(a.checkCommand(), a.fixCommand(), a.upgradeCommand(), a.verifyCommand(), a.versionsCommand(), a.catalogCommand())
	root.AddCommand(a.initCommand(), a.settingsSchemaCommand())
	root.AddCommand(a.serverCommand())
	root.AddCommand(a.rulesCommand(), a.explainCommand(), a.versionCommand())
	root.InitDefaultCompletionCmd()
	// Left to itself, a bare `completion` prints its help and succeeds, which a script would take for the completions.
	completion, _, _ := root.Find([]string{"completion"})
	completion.RunE = func(*cobra.Command, []string) error { return fmt.Errorf("name a shell: bash, fish, powershell or zsh") }
	root.SetArgs(append([]string{}, args...))
	root.SetOut(stdout)
	root.SetErr(stderr)
	err := root.Execute()
	if err != nil {
		a.notice("error: %s", strings.TrimSpace(err.Error()))
		return exitTrouble
	}
	return a.exit
}

func (a *app) notice(format string, arguments ...any) {
	line := report.Printable(fmt.Sprintf(format, arguments...))
	_, _ = fmt.Fprintln(a.stderr, line) // there is nowhere left to say that it failed
}

func builtVersion() string {
	info, ok := debug.ReadBuildInfo()
	if ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version[1:]
	}
	return "0.0.0-dev"
}

func (a *app) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use: "version", Short: "Print the version, and the dates of the built-in provider catalogs and retirement data", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			_, err := fmt.Fprintf(a.stdout, "pulumi-migrate %s (catalog of %s)\n%s\n", a.version, strings.TrimSpace(catalog.Date), factsDates())
			return err
		},
	}
}

func (a *app) rulesCommand() *cobra.Command {
	return &cobra.Command{
		Use: "rules", Short: "List the rules", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			lines := lists.Map(analyzers.Rules(), func(r *rule.Rule) string { return fmt.Sprintf("%-25s %s\n", r.Name, r.Summary()) })
			_, err := io.WriteString(a.stdout, strings.Join(lines, ""))
			return err
		},
	}
}

func (a *app) explainCommand() *cobra.Command {
	return &cobra.Command{
		Use: "explain RULE", Short: "Say what a rule finds, why, and how safe its fix is",
		Args: cobra.ExactArgs(1), ValidArgs: analyzers.Names(),
		RunE: func(_ *cobra.Command, args []string) error {
			rules := append(analyzers.Rules(), &rule.Rule{Name: upgrade.Name, Page: upgrade.Page}, verify.Rule)
			r := lists.Find(rules, func(r *rule.Rule) bool { return r.Name == args[0] })
			if r == nil {
				return fmt.Errorf("unknown rule %q; the nearest is %q", args[0], spelling.Nearest(args[0], analyzers.Names()))
			}
			_, err := fmt.Fprintf(a.stdout, "# %s\n\n%s", r.Name, r.Page)
			return err
		},
	}
}
