// Package typescript holds what is particular to TypeScript and JavaScript. Their reader, which
// needs cgo, is in a folder below.
package typescript

import "github.com/pulumi-migrate/pulumi-migrate/internal/model"

// Traits describes TypeScript and JavaScript.
var Traits = &model.Traits{
	Language:             model.TypeScript,
	CommentMark:          "//",
	Family:               model.TypeScript,
	Extensions:           []string{".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs"},
	CheckedExtensions:    []string{".ts", ".tsx", ".mts", ".cts"},
	BuiltEndings:         []string{".d.ts", ".min.js"},
	HasContainerMethods:  true,
	ExportsOutputs:       true,
	SendsConstants:       true,
	IgnoresUnknownInputs: true,
}
