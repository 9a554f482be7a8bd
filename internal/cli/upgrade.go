package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/upgrade"
)

func (a *app) upgradeCommand() *cobra.Command {
	o := &options{}
	var start string
	var schemaPaths [2]string
	command := &cobra.Command{
		Use: "upgrade NAME@VERSION [paths]", Short: "Show what a new provider version breaks, and rewrite it", Args: cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, args []string) (err error) {
			var schemas [2]*catalog.Provider
			for i, path := range schemaPaths {
				if path != "" && err == nil {
					schemas[i], err = readSchema(path)
				}
			}
			if err != nil {
				return err
			}
			u, err := upgrade.New(args[0], start, schemas[0], schemas[1])
			if err != nil {
				return err
			}
			s := &session{app: a, options: o, command: "pulumi-migrate upgrade " + args[0]}
			if s.config, err = o.config(command, args[1:]); err != nil {
				return err
			}
			return s.upgrade(u)
		},
	}
	o.addReportFlags(command)
	o.addFixFlags(command)
	addCacheFlag(command)
	command.Flags().StringVar(&start, "from", "", "the `VERSION` that the code is written for, where nothing pins it")
	command.Flags().StringVar(&schemaPaths[0], "from-schema", "", "the old version's schema `FILE`")
	command.Flags().StringVar(&schemaPaths[1], "to-schema", "", "the new version's schema `FILE`")
	return command
}

func (s *session) upgrade(u *upgrade.Upgrade) error {
	if err := s.guardOutputs(s.config); err != nil {
		return err
	}
	s.config.Rules, s.config.Fix, s.config.Once = []*rule.Rule{u.Rule()}, true, true
	s.config.Tree.Adjust, s.config.Tree.Flags.Select = u.Adjust, []string{upgrade.Name}
	result, err := s.run()
	if err != nil {
		return err
	}
	roots := slices.Clone(s.config.Paths)
	for i, path := range roots {
		roots[i] = realPath(path)
	}
	if s.steps, err = u.Finish(result, roots); err != nil {
		return shortened(err)
	}
	s.store(result)
	return s.finish(result)
}
