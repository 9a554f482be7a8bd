// Package typescript holds what is particular to TypeScript and JavaScript. Their reader, which
// needs cgo, is in a folder below.
package typescript

import (
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/library"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// Traits describes TypeScript and JavaScript.
var Traits = &model.Traits{
	Language:             model.TypeScript,
	Interpolation:        "%[4]s.apply((%[2]s) => `%[1]s${%[2]s}%[3]s`)",
	Mapping:              "LIST.map((it) => (OBJECT))",
	CommentMark:          "//",
	Family:               model.TypeScript,
	Extensions:           []string{".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs"},
	CheckedExtensions:    []string{".ts", ".tsx", ".mts", ".cts"},
	BuiltEndings:         []string{".d.ts", ".min.js"},
	HasContainerMethods:  true,
	ExportsOutputs:       true,
	SendsConstants:       true,
	IgnoresUnknownInputs: true,
	StringType:           "string",
	InputType:            []string{"@pulumi", "pulumi", "Input"},
	OfString:             "<string>",
	Checkers:             []model.Tool{{Command: "tsc --noEmit"}},
	Installers: []model.Tool{
		{File: "pnpm-lock.yaml", Command: "pnpm install", Runner: "pnpm exec "},
		{File: "pnpm-workspace.yaml", Command: "pnpm install", Runner: "pnpm exec "},
		{File: "yarn.lock", Command: "yarn install", Runner: "yarn "},
		{File: "bun.lock", Command: "bun install", Runner: "bunx "},
		{File: "bun.lockb", Command: "bun install", Runner: "bunx "},
		{File: "package-lock.json", Command: "npm install", Runner: "npx "},
		{File: "package.json", Holds: `"pnpm@`, Command: "pnpm install", Runner: "pnpm exec "},
		{File: "package.json", Holds: `"yarn@`, Command: "yarn install", Runner: "yarn "},
		{File: "package.json", Holds: `"bun@`, Command: "bun install", Runner: "bunx "},
		{File: "package.json", Command: "npm install", Runner: "npx "},
	},
	Lockers: []model.Locker{
		{File: "package-lock.json", Command: "npm install --package-lock-only --ignore-scripts --no-audit --no-fund"},
		{File: "npm-shrinkwrap.json", Command: "npm install --package-lock-only --ignore-scripts --no-audit --no-fund"},
		{File: "pnpm-lock.yaml", Command: "pnpm install --lockfile-only --no-frozen-lockfile --ignore-scripts --ignore-pnpmfile"},
		{File: "yarn.lock", Holds: "__metadata:", Command: "yarn install --mode=update-lockfile", Environment: []string{"YARN_ENABLE_SCRIPTS=0"}},
		{File: "yarn.lock", Command: "yarn install --ignore-scripts --non-interactive"},
		{File: "bun.lock", Command: "bun install --lockfile-only --ignore-scripts"},
		{File: "bun.lockb", Command: "bun install --lockfile-only --ignore-scripts"},
	},
	Library: library.New(calls, names),
}
