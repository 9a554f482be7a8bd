package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/pulumi-migrate/pulumi-migrate/internal/report"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
)

// surveyRule finds nothing. It only has each name resolved, which notes the SDKs that are used.
var surveyRule = &rule.Rule{Name: "versions", Wants: rule.Programs, Check: func(pass *rule.Pass) {
	pass.References(pass.File)
	pass.Sites(pass.File)
}}

func (a *app) versionsCommand() *cobra.Command {
	o := &options{failOn: "info"}
	command := &cobra.Command{
		Use: "versions [paths]", Short: "Say which version of each provider the projects use, and what says so",
		RunE: func(command *cobra.Command, paths []string) error { return a.survey(command, o, paths) },
	}
	command.Flags().StringVar(&o.format, "format", "text", "how to print them: json, text")
	command.Flags().StringArrayVar(&o.schemas, "schema", nil, "take a provider's catalog from this schema `FILE`")
	addCacheFlag(command)
	complete(command, "format", []string{"json", "text"})
	return command
}

func (a *app) surveySession(command *cobra.Command, o *options, paths []string) (*session, error) {
	config, err := o.config(command, paths)
	if err != nil {
		return nil, err
	}
	config.Rules = []*rule.Rule{surveyRule}
	config.Tree.Flags.Select = []string{surveyRule.Name}
	return &session{app: a, options: o, config: config}, nil
}

func (a *app) survey(command *cobra.Command, o *options, paths []string) error {
	write := report.VersionFormats[o.format]
	if write == nil {
		return fmt.Errorf("unknown format %q; choose from json, text", o.format)
	}
	s, err := a.surveySession(command, o, paths)
	if err != nil {
		return err
	}
	result, err := s.run()
	if err != nil {
		return err
	}
	r := &report.Report{Result: result, Dir: realPath(".")}
	err = write(a.stdout, r)
	if err != nil {
		return err
	}
	result.VersionNotices = nil // the report says all that they would
	s.notices(r)
	if len(result.Errors) > 0 {
		a.exit = exitTrouble
	}
	return nil
}
