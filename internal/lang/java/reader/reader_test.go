package reader

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model/modeltest"
)

func TestLowering(t *testing.T) {
	modeltest.Test(t, "A.java", Read, []modeltest.Case{
		{Name: "imports", Text: "import a.b.C; import d.e.*;", Want: "* = import(d.e); C = import(a.b).C"},
		{
			Name: "a builder chain",
			Text: `class A { void f() { new R("n", RArgs.builder().a(1).b(c, d).build()); } }`,
			Want: `R("n", RArgs{a: 1, b: [c, d]}); f = func/0; A = class()`,
		},
		{
			Name: "a builder in a variable",
			Text: "class A { void f() { var b = T.builder(); b.a(1); g(b.build()); } }",
			Want: "b = T{}; b += {a: 1}; g(b); f = func/0; A = class()",
		},
		{
			Name: "factories",
			Text: `class A { void f() { g(Map.of("a", 1), List.of(2), Map.ofEntries(Map.entry("b", 3))); } }`,
			Want: "g({a: 1}, [2], {b: 3}); f = func/0; A = class()",
		},
		{
			Name: "a map that is filled",
			Text: `class A { void f() { var m = new HashMap<K, V>(); m.put("a", 1); } }`,
			Want: "m = HashMap<K, V>{}; m += {a: 1}; f = func/0; A = class()",
		},
		{
			Name: "orElse",
			Text: `class A { void f() { String x = a.orElse("b"); } }`,
			Want: `x: String = (a ?? "b"); f = func/0; A = class()`,
		},
		{
			Name: "equals",
			Text: `class A { void f() { g(a.equals("b") ? 1 : null); } }`,
			Want: `g((1 | null by compare("b", a))); f = func/0; A = class()`,
		},
		{Name: "a loop", Text: "class A { void f() { for (var a : b) {} } }", Want: "a = b[*]; f = func/0; A = class()"},
		{
			Name: "a lambda",
			Text: "class A { void f() { g(a -> a.b); } }",
			Want: "a = param(); return a.b; g(func/1); f = func/0; A = class()",
		},
		{Name: "a record", Text: "record A(int x) {}", Want: "x: int = param(); x: int = x; A = class()"},
		{Name: "an enum", Text: `enum A { B("b") }`, Want: `B = A("b"); A = class()`},
	})
}
