package cli

import (
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/spf13/cobra"
)

func (a *app) upgradeCommand() *cobra.Command { return &cobra.Command{Use: "upgrade"} }
func upgradeRule() *rule.Rule                 { return &rule.Rule{} }
