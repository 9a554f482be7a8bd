// Command pulumi-migrate finds and rewrites outdated code in Pulumi programs.
package main

import (
	"os"

	"github.com/pulumi-migrate/pulumi-migrate/internal/cli"
)

// version is set by the release builder. Other builds take theirs from the Go toolchain.
var version string

func main() { os.Exit(cli.Main(version)) }
