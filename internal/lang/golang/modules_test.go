package golang

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/modules/modulestest"
)

func TestRequests(t *testing.T) {
	modulestest.Requests(t, Modules{}, map[string]string{
		"package p\nimport \"a\"":                "a",
		"package p\nimport (\nx \"a\"\n. `b`\n)": "a b",
		"package p\nimport \"a\"\nfunc {":        "a",
		"not Go":                                 "",
	})
}

func TestLocate(t *testing.T) {
	files := map[string]string{
		"app/go.mod":     "module x.io/app\nreplace bare v0.0.0 => ../bare",
		"app/main.go":    "",
		"app/net/net.go": "",
		"bare/go.mod":    "module bare",
		"bare/db/db.go":  "",
		"lib/go.mod":     "module x.io/lib/v2",
		"lib/db/db.go":   "",
		"old/go.mod":     "module x.io/twice",
		"new/go.mod":     "module x.io/twice",
		"log/go.mod":     "module log",
	}
	modulestest.Locate(t, Modules{}, files, []modulestest.Import{
		{From: "app/main.go", Module: "x.io/app/net", Want: "app/net"},
		{From: "app/net/net.go", Module: "x.io/app", Want: "app"},
		{From: "app/main.go", Module: "x.io/appendix", Want: ""},
		{From: "app/main.go", Module: "x.io/app/missing", Want: ""},
		{From: "app/main.go", Module: "x.io/lib/v2/db", Want: "lib/db"},
		{From: "app/main.go", Module: "x.io/twice", Want: "new? old?"},
		{From: "app/main.go", Module: "bare/db", Want: "bare/db"},
		{From: "app/main.go", Module: "log", Want: ""}, // the standard library
	})
}
