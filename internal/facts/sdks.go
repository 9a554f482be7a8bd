package facts

import (
	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

var sdks = load[struct {
	ArgsDictFrom map[string]string `yaml:"args_dict_from"`
}]("sdks.yaml")

// MissingDict returns "" if every version that a project allows has a type's ...ArgsDict twin,
// and else the SDK that does.
func MissingDict(sdk *project.SDK, t *catalog.Type) string {
	since, known := sdks().ArgsDictFrom[sdk.Name]
	switch {
	case t.HasDict && (sdk.Catalog.Local || sdk.Pin.Has(version.Of(since))):
		return ""
	case known:
		return "pulumi-" + sdk.Name + " " + since + " or later"
	}
	return "a newer pulumi-" + sdk.Name
}
