package cli

import (
	"errors"
	"io"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/pulumi-migrate/pulumi-migrate/internal/engine"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/report"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

func (a *app) checkCommand() *cobra.Command {
	o := &options{}
	command := &cobra.Command{
		Use: "check [paths]", Short: "Report outdated code; never writes to it",
		RunE: func(command *cobra.Command, paths []string) error { return a.lint(command, o, paths, false) },
	}
	o.addRuleFlags(command)
	o.addReportFlags(command)
	command.Flags().StringVar(&o.writeBaseline, "write-baseline", "", "record today's findings in `FILE`")
	return command
}

func (a *app) fixCommand() *cobra.Command {
	o := &options{}
	command := &cobra.Command{
		Use: "fix [paths]", Short: "Rewrite outdated code in place, then report what is left",
		RunE: func(command *cobra.Command, paths []string) error { return a.lint(command, o, paths, true) },
	}
	o.addRuleFlags(command)
	o.addReportFlags(command)
	o.addFixFlags(command)
	return command
}

func (a *app) lint(command *cobra.Command, o *options, paths []string, fix bool) error {
	config, err := o.config(command, paths)
	if err != nil {
		return err
	}
	config.Fix = fix
	s := &session{app: a, options: o, config: config, command: "pulumi-migrate fix"}
	if o.latest {
		s.command += " --latest"
	}
	if slices.Contains(paths, "-") || o.stdinAs != "" {
		if s.piped, err = a.readStdin(o.stdinAs, paths); err != nil {
			return err
		}
		s.config.Paths, config.Tree.Edited = []string{s.piped.Path}, map[string]*source.File{s.piped.Path: s.piped}
	}
	var baseline *report.Baseline
	if o.baseline != "" {
		if baseline, err = report.ReadBaseline(realPath(o.baseline)); err != nil {
			return &project.FileError{Path: o.baseline, Err: err}
		}
	}
	result, err := s.run()
	if err != nil {
		return err
	}
	if !s.store(result) {
		s.recheck(result)
	}
	if o.writeBaseline != "" {
		if err := report.WriteBaseline(realPath(o.writeBaseline), result.Findings); err != nil {
			return &project.FileError{Path: o.writeBaseline, Err: err}
		}
		a.notice("Recorded %s in %s.", report.Count(len(result.Findings), "finding"), o.writeBaseline)
		result.Findings = nil
	} else if baseline != nil {
		result.Findings = baseline.Filter(result.Findings)
	}
	return s.finish(result)
}

// recheck replaces the findings with those of the files as they are, after some could not be written.
func (s *session) recheck(result *engine.Result) {
	config := s.config
	config.Fix, config.Tree.Edited = false, nil
	if again, err := engine.Run(config); err == nil {
		result.Findings = again.Findings
	}
}

func (a *app) readStdin(name string, paths []string) (*source.File, error) {
	if name == "" || len(paths) > 1 || len(paths) == 1 && paths[0] != "-" {
		return nil, errors.New("to read standard input, give - as the only path, and --stdin-filename")
	}
	raw, err := io.ReadAll(io.LimitReader(a.stdin, project.MaxFileSize+1))
	var file *source.File
	switch {
	case err != nil:
	case len(raw) > project.MaxFileSize:
		err = project.ErrTooLarge
	case model.LanguageOf(name) == "":
		err = errors.New("not in a language that pulumi-migrate reads")
	default:
		file, err = source.Decode(realPath(name), raw)
	}
	if err != nil {
		return nil, &project.FileError{Path: name, Err: err}
	}
	return file, nil
}

// realPath resolves the links on the way to a file that need not exist.
func realPath(path string) string {
	path, _ = filepath.Abs(path) // fails only with no working directory, which the run reports
	if resolved, err := filepath.EvalSymlinks(path); err == nil || filepath.Dir(path) == path {
		return resolved
	}
	return filepath.Join(realPath(filepath.Dir(path)), filepath.Base(path))
}
