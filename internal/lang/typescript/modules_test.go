package typescript

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/modules/modulestest"
)

func TestRequests(t *testing.T) {
	modulestest.Requests(t, Modules{}, map[string]string{
		`import { a, b as c } from "m"`: "m{a b as c}",
		`import a, { b } from "m"`:      "m",
		"import * as a from 'm'":        "m",
		"import {\n a,\n} from\n \"m\"": "m{a}",
		`import "m"`:                    "m",
		`export * from "m"`:             "m",
		`const a = require("m")`:        "m",
		`const a = { ...require("m") }`: "m",
		"const a = [...require(name)]":  "?",
		"await import(`m`)":             "m",
		`require("./" + name)`:          "?",
		"import(`./${name}`)":           "?",
		`config.require("key")`:         "",
		`Array.from("abc")`:             "",
	})
}

func TestLocateRelativePaths(t *testing.T) {
	files := map[string]string{
		"app.ts":         "",
		"app/index.ts":   "",
		"app/a.ts":       "",
		"app/a.js":       "",
		"app/a.mts":      "",
		"app/b.js":       "",
		"app/b.cjs":      "",
		"app/c.json":     "",
		"app/d/index.ts": "",
		"app/e.ts":       "",
		"app/e/index.ts": "",
	}
	modulestest.Locate(t, Modules{}, files, []modulestest.Import{
		{From: "app/index.ts", Module: "./a", Want: "app/a.ts"},
		{From: "app/index.ts", Module: "./a.js", Want: "app/a.ts"},
		{From: "app/index.ts", Module: "./a.mjs", Want: "app/a.mts"},
		{From: "app/index.ts", Module: "./b.cjs", Want: "app/b.cjs"},
		{From: "app/index.ts", Module: "./c.json", Want: "app/c.json"},
		{From: "app/index.ts", Module: "./d", Want: "app/d/index.ts"},
		{From: "app/index.ts", Module: "./e", Want: "app/e.ts"},
		{From: "app/index.ts", Module: "./e/", Want: "app/e/index.ts"},
		{From: "app/d/index.ts", Module: "..", Want: "app/index.ts"},
		{From: "app/index.ts", Module: "./missing", Want: ""},
	})
}

func TestLocateByTsconfig(t *testing.T) {
	files := map[string]string{
		"base.json":           `{"compilerOptions": {"paths": {"@/*": ["all/*"], "@/net/*": ["net/*"],}}} // shared`,
		"app/tsconfig.json":   `{"extends": "../base"}`,
		"own/tsconfig.json":   `{"extends": ["../base.json"], "compilerOptions": {"baseUrl": "src"}}`,
		"loop/tsconfig.json":  `{"extends": "./tsconfig.json"}`,
		"named/tsconfig.json": `{"extends": "@acme/config/base.json"}`,
		"config/package.json": `{"name": "@acme/config"}`,
		"config/base.json":    `{"compilerOptions": {"paths": {"a": ["../all/a"]}}}`,
		"all/a.ts":            "",
		"all/net/vpc.ts":      "",
		"net/vpc.ts":          "",
		"own/src/all/a.ts":    "",
	}
	modulestest.Locate(t, Modules{}, files, []modulestest.Import{
		{From: "app/index.ts", Module: "@/a", Want: "all/a.ts"},
		{From: "app/index.ts", Module: "@/net/vpc", Want: "net/vpc.ts"}, // the longest prefix wins
		{From: "own/index.ts", Module: "@/a", Want: "own/src/all/a.ts"},
		{From: "own/index.ts", Module: "all/a", Want: "own/src/all/a.ts"},
		{From: "named/index.ts", Module: "a", Want: "all/a.ts"},
		{From: "loop/index.ts", Module: "@/a", Want: ""},
	})
}

func TestLocateWorkspacePackages(t *testing.T) {
	files := map[string]string{
		"a/package.json":          `{"name": "@acme/a", "main": "dist/main.js"}`,
		"a/src/main.ts":           "",
		"a/src/extra.ts":          "",
		"b/package.json":          `{"name": "b", "exports": {".": {"import": "./lib/b.js"}, "./x/*": "./lib/parts/*.js"}}`,
		"b/src/b.ts":              "",
		"b/src/parts/y.ts":        "",
		"c1/package.json":         `{"name": "c"}`,
		"c1/index.ts":             "",
		"c2/package.json":         `{"name": "c"}`,
		"c2/index.ts":             "",
		"app/package.json":        `{"imports": {"#own/*": "./src/*.js"}}`,
		"app/infra/tsconfig.json": "{}",
		"app/src/z.ts":            "",
	}
	modulestest.Locate(t, Modules{}, files, []modulestest.Import{
		{From: "app/index.ts", Module: "@acme/a", Want: "a/src/main.ts"},
		{From: "app/index.ts", Module: "@acme/a/extra", Want: "a/src/extra.ts"},
		{From: "app/index.ts", Module: "b", Want: "b/src/b.ts"},
		{From: "app/index.ts", Module: "b/x/y", Want: "b/src/parts/y.ts"},
		{From: "app/index.ts", Module: "c", Want: "c1/index.ts? c2/index.ts?"},
		{From: "app/index.ts", Module: "#own/z", Want: "app/src/z.ts"},
		{From: "app/infra/index.ts", Module: "#own/z", Want: "app/src/z.ts"},
		{From: "app/index.ts", Module: "lodash", Want: ""},
	})
}
