package python

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/modules/modulestest"
)

func TestRequests(t *testing.T) {
	modulestest.Requests(t, Modules{}, map[string]string{
		"import a, b as c":                          "a b",
		"import a.b":                                "a.b a",
		"import a\tas b":                            "a",
		"from a import b, c as d":                   "a{b c}",
		"from . import a":                           ".{a}",
		"from ..a import *":                         "..a",
		"from a import (\nb, # c, d)\ne,\n)\nf = 1": "a{b e}",
		"from a import b, \\\n c":                   "a{b c}",
		"from a \\\n import b":                      "a{b}",
		"from \\\n a import b":                      "a{b}",
		"# C:\\\nimport a":                          "a",
		"x = 1; import a; y = 2":                    "a",
		"if x: import a":                            "a",
		"important = 1":                             "",
		"m.import_module(name)":                     "?",
	})
}

func TestLocateWhereTheInterpreterLooks(t *testing.T) {
	files := map[string]string{
		"app/Pulumi.yaml":        "",
		"app/__main__.py":        "",
		"app/net.py":             "",
		"app/parts/db.py":        "",
		"app/parts/redis.py":     "",
		"app/nginx/nginx.conf":   "",
		"app/vendor/x.py":        "",
		"src/common/__init__.py": "",
	}
	modulestest.Locate(t, Modules{}, files, []modulestest.Import{
		{From: "app/__main__.py", Module: "net", Want: "app/net"},
		{From: "app/__main__.py", Module: "parts.db", Want: "app/parts/db"},
		{From: "app/parts/db.py", Module: "net", Want: "app/net"},
		{From: "app/parts/db.py", Module: ".redis", Want: "app/parts/redis"},
		{From: "app/parts/db.py", Module: "..net", Want: "app/net"},
		{From: "app/parts/db.py", Module: ".", Want: "app/parts"},
		{From: "app/__main__.py", Module: "common", Want: "src/common"},
		{From: "app/parts/redis.py", Module: "redis", Want: ""}, // a file does not import itself
		{From: "app/__main__.py", Module: "nginx", Want: ""},    // the folder holds no Python
		{From: "app/__main__.py", Module: "vendor.x", Want: ""},
		{From: "app/__main__.py", Module: "requests", Want: ""},
	})
}

func TestLocateElsewhereInTheRepository(t *testing.T) {
	files := map[string]string{
		"app/Pulumi.yaml":                 "",
		"app/__main__.py":                 "",
		"app/paths.py":                    `sys.path.append("../tools/one")`,
		"dev/Pulumi.yaml":                 "",
		"dev/requirements.txt":            "-e ../libs/own",
		"libs/net/pyproject.toml":         "[project]",
		"libs/net/src/acme/__init__.py":   "",
		"libs/net/src/acme/inner.py":      "",
		"libs/own/setup.py":               "",
		"libs/own/pulumi_own/__init__.py": "",
		"tools/one/helper.py":             "",
		"tools/two/helper.py":             "",
	}
	modulestest.Locate(t, Modules{}, files, []modulestest.Import{
		{From: "app/__main__.py", Module: "acme.inner", Want: "libs/net/src/acme/inner"},
		{From: "app/__main__.py", Module: "inner", Want: ""}, // only its package leads there
		{From: "app/__main__.py", Module: "helper", Want: "tools/one/helper? tools/two/helper?"},
		{From: "app/paths.py", Module: "helper", Want: "tools/one/helper"},
		{From: "app/__main__.py", Module: "pulumi_own", Want: ""}, // app installs nothing by its path
		{From: "dev/__main__.py", Module: "pulumi_own", Want: "libs/own/pulumi_own"},
	})
}
