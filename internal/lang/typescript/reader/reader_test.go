package reader

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model/modeltest"
)

func TestLowering(t *testing.T) {
	modeltest.Test(t, "a.ts", Read, []modeltest.Case{
		{
			Name: "imports",
			Text: `import a, { b as c } from "m"; import * as d from "n"`,
			Want: "a = import(m).default; c = import(m).b; d = import(n)",
		},
		{
			Name: "re-exports",
			Text: `export * from "m"; export { a as b } from "n"`,
			Want: "* = import(m); export b = import(n).a",
		},
		{
			Name: "an object",
			Text: `new A("n", { b, "c": -1, [d]: null, ...e })`,
			Want: `A("n", {b: b, c: -1, [d]: null, ...e})`,
		},
		{
			Name: "templates",
			Text: "const x = [`a`, `b${c}`, tag`d${e}`]",
			Want: `x = ["a", template(c), template(tag, template(e))]`,
		},
		{Name: "choices", Text: "const x = [a ?? b, c ? d : e]", Want: "x = [(a ?? b), (d | e by c)]"},
		{Name: "an if that is a default", Text: "let x = a; if (x === undefined) { x = 1 }", Want: "x = a; x = (x ?? 1)"},
		{Name: "an if that tests another name", Text: "let x; if (!y) x = 1", Want: "test(test(y)); x = 1"},
		{
			Name: "stores into containers",
			Text: "const x = {}; x.a = 1; x.b.push(2)",
			Want: "x = {}; x += {a: 1}; x += {b: [2]}",
		},
		{Name: "an instance's own add", Text: "const x = new Group(); x.add(1)", Want: "x = Group(); x.add(1)"},
		{Name: "an object pattern", Text: "const { a, b: c = 1 } = v", Want: "#1 = v; a = #1.a; c = (#1.b ?? 1)"},
		{Name: "an array pattern with a hole", Text: "const [, a, ...b] = v", Want: "#1 = v; a = #1[1]; b = [...#1]"},
		{Name: "the type of a pattern", Text: "const { a }: T = v", Want: "#1: T = v; #2 = #1; a = #2.a"},
		{Name: "loops", Text: "for (const a of b) {} for (const c in b) {}", Want: "a = b[*]; c = b[keys]"},
		{Name: "casts", Text: "const x = a as B, y = c as const", Want: "#1: B = a; x = #1; y = c"},
		{Name: "a typed literal", Text: "const x: m.AArgs = { a: 1 }", Want: "x: m.AArgs = m.AArgs{a: 1}"},
		{Name: "a typed setting", Text: `const x = c.requireObject<T>("k")`, Want: `#1: T = c.requireObject("k"); x = #1`},
		{
			Name: "parameters",
			Text: "const f = (a?: string, ...b: T[]) => a",
			Want: "a: (string | null) = param(); b: list<T> = params; return a; f = func/2",
		},
		{
			Name: "a parameter that is a field",
			Text: "class A extends B { constructor(private x) { super(x) } }",
			Want: "x = param(); x = x; B(x); A = class(B)",
		},
		{Name: "an accessor", Text: "class A { get x() { return 1 } }", Want: "x = 1; A = class()"},
		{Name: "a map type", Text: "type A = { [key: string]: number }", Want: "A = map<string, number>"},
		{Name: "an enum", Text: `enum A { B = "b" }`, Want: `A = {B: "b"}`},
	})
}

func TestLoweringJavaScript(t *testing.T) {
	modeltest.Test(t, "a.js", Read, []modeltest.Case{
		{Name: "require", Text: `const a = require("m")`, Want: "a = import(m)"},
		{Name: "one export", Text: "exports.a = 1", Want: "export a = 1"},
		{Name: "an object of exports", Text: "module.exports = { a: 1, ...b }", Want: "export a = 1; other(b)"},
		{Name: "a default export", Text: "module.exports = a", Want: "export default = a"},
	})
}
