// Package python holds what is particular to Python. Its reader, which needs cgo, is in a folder below.
package python

import "github.com/pulumi-migrate/pulumi-migrate/internal/model"

// Traits describes Python.
var Traits = &model.Traits{
	Language:              model.Python,
	HasOnlyBuiltinGlobals: true,
	CommentMark:           "#",
	Family:                model.Python,
	Extensions:            []string{".py"},
	HasFieldsInClassBody:  true,
	HasContainerMethods:   true,
	HasInvariantMaps:      true,
	TakesKeywords:         true,
	ConfigTakesDefault:    true,
}
