package reader

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model/modeltest"
)

func TestLowering(t *testing.T) {
	modeltest.Test(t, "A.cs", Read, []modeltest.Case{
		{Name: "usings", Text: "using A.B; using C = D.E;", Want: "* = import(A.B); C = import(D.E)"},
		{
			Name: "an initializer",
			Text: `var x = new R("n", new RArgs { A = 1, B = { c, d } });`,
			Want: `x = R("n", RArgs{A: 1, B: [c, d]})`,
		},
		{Name: "a target type", Text: "T x = new() { A = -1 }; U y = new(1);", Want: "x: T = T{A: -1}; y: U = U(1)"},
		{Name: "empty Args are data", Text: "var x = new RArgs(); var y = new R();", Want: "x = RArgs{}; y = R()"},
		{Name: "a constructor and an initializer", Text: "var x = new T(1) { A = 2 };", Want: "x = {...T(1), A: 2}"},
		{
			Name: "a dictionary of indexes",
			Text: `var x = new Dictionary<K, V> { ["a"] = 1 };`,
			Want: "x = Dictionary<K, V>{a: 1}",
		},
		{Name: "a dictionary of pairs", Text: `var x = new InputMap<V> { { "a", 1 } };`, Want: "x = InputMap<V>{a: 1}"},
		{Name: "Add", Text: `var x = g(); x.Add(1); x.Add("a", 2);`, Want: "x = g(); x += [1]; x += {a: 2}"},
		{Name: "a generic call", Text: `c.Get<T>("k", b: true);`, Want: `other(T); c.Get("k", b: true)`},
		{Name: "strings", Text: `var x = new[] { @"a", $"b{c}" };`, Want: `x = ["a", template(c)]`},
		{Name: "choices", Text: "var x = a ?? (b ? 1 : null);", Want: "x = (a ?? (1 | null by b))"},
		{Name: "a loop", Text: "foreach (var a in b) {}", Want: "a = b[*]"},
		{
			Name: "a method",
			Text: "class A : B { int F(int a = 1) => a; }",
			Want: "a: int = param(1); return a; F = func/1; A = class(B)",
		},
	})
}
