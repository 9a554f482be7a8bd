package catalog

import (
	_ "embed"
	"strings"
	"sync"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
)

// deprecatedOutputs has a folded name on each line. A test keeps it in step with the embedded catalogs.
//
//go:embed data/deprecated-outputs.txt
var deprecatedOutputs string

var isDeprecatedOutput = sync.OnceValue(func() map[string]bool { return lists.Set(strings.Fields(deprecatedOutputs)) })

// MayBeDeprecatedOutput reports whether any embedded release deprecates an output, or a field within one, that has a name in some spelling.
func MayBeDeprecatedOutput(name string) bool { return isDeprecatedOutput()[Fold(name)] }
