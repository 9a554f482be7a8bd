package cli

import (
	"errors"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/pulumi-migrate/pulumi-migrate/internal/engine"
	"github.com/pulumi-migrate/pulumi-migrate/internal/index"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

func (a *app) checkCommand() *cobra.Command {
	command, o := a.lintCommand("check [paths]", "Report outdated code, and change nothing", false)
	command.Flags().StringVar(&o.writeBaseline, "write-baseline", "", "record today's findings in `FILE`")
	command.MarkFlagsMutuallyExclusive("write-baseline", "prune-baseline")
	return command
}

func (a *app) fixCommand() *cobra.Command {
	command, o := a.lintCommand("fix [paths]", "Rewrite outdated code in place, then report what is left", true)
	o.addFixFlags(command)
	return command
}

// lintCommand builds the command and the flags that check and fix have in common.
func (a *app) lintCommand(use, short string, fix bool) (*cobra.Command, *options) {
	o := &options{}
	command := &cobra.Command{Use: use, Short: short}
	command.RunE = func(_ *cobra.Command, paths []string) error { return a.lint(command, o, paths, fix) }
	o.addRuleFlags(command)
	o.addReportFlags(command)
	o.addStateFlag(command)
	addCacheFlag(command)
	return command, o
}

// addCacheFlag gives a command --no-cache, which takes effect before the command runs.
func addCacheFlag(command *cobra.Command) {
	noCache := command.Flags().Bool("no-cache", false, "do not read or write the user's cache folder")
	command.PreRun = func(*cobra.Command, []string) { index.Use(!*noCache) }
}

func (a *app) lint(command *cobra.Command, o *options, paths []string, fix bool) error {
	s, err := a.newLintSession(command, o, paths, fix)
	if err != nil {
		return err
	}
	result, err := s.run()
	if err != nil {
		return err
	}
	// Read the baselines before writing anything, so that a bad baseline stops the run with no file changed.
	baselines, err := s.readBaselines(result)
	if err != nil {
		return err
	}
	if !s.store(result) {
		s.recheck(result)
	}
	if o.writeBaseline != "" {
		err = s.recordBaseline(result)
	} else {
		s.applyBaselines(baselines, result)
	}
	if err != nil {
		return err
	}
	return s.finish(result)
}

func (a *app) newLintSession(command *cobra.Command, o *options, paths []string, fix bool) (*session, error) {
	config, err := o.config(command, paths)
	if err != nil {
		return nil, err
	}
	config.Fix = fix
	s := &session{app: a, options: o, config: config, command: "pulumi-migrate fix"}
	if o.latest {
		s.command += " --latest"
	}
	if slices.Contains(paths, "-") || o.stdinAs != "" {
		s.piped, err = a.readStdin(o.stdinAs, paths)
		if err != nil {
			return nil, err
		}
		s.config.Paths = []string{s.piped.Path}
		s.config.Tree.Edited = map[string]*source.File{s.piped.Path: s.piped}
	}
	return s, o.guardOutputs(s.config)
}

// recheck replaces the findings with a fresh check of the files on disk, after some fixes could not be written.
func (s *session) recheck(result *engine.Result) {
	config := s.config
	config.Fix = false
	config.Tree.Edited = nil
	again, err := engine.Run(config)
	if err == nil {
		result.Findings = again.Findings
	}
}

func (a *app) readStdin(name string, paths []string) (*source.File, error) {
	namesNoFile := len(paths) == 0 || slices.Equal(paths, []string{"-"})
	if name == "" || !namesNoFile {
		return nil, errors.New("to read standard input, give - as the only path, and --stdin-filename")
	}
	raw, err := io.ReadAll(io.LimitReader(a.stdin, project.MaxFileSize+1))
	switch {
	case err != nil:
		return nil, project.InFile(name, err)
	case len(raw) > project.MaxFileSize:
		return nil, project.InFile(name, project.ErrTooLarge)
	case lang.Of(name) == nil:
		return nil, project.InFile(name, errors.New("not in a language that pulumi-migrate reads"))
	}
	file, err := source.Decode(project.RealPath(name), raw)
	return file, project.InFile(name, err)
}
