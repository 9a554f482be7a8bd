package golang

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model/modeltest"
)

func TestLowering(t *testing.T) {
	modeltest.Test(t, "a.go", Read, []modeltest.Case{
		{
			Name: "imports",
			Text: "package p\nimport (\"h/yaml/v3\"; \"h/go/k/apps/v1\"; . \"d\")",
			Want: "* = import(d); yaml = import(h/yaml/v3); v1 = import(h/go/k/apps/v1)",
		},
		{Name: "a struct", Text: "package p\nvar x = &m.Args{A: nil, B: -1}", Want: "x = m.Args{A: null, B: -1}"},
		{
			Name: "a map's keys are values",
			Text: "package p\nvar x = m.StringMap{k: \"v\"}",
			Want: `x = m.StringMap{[k]: "v"}`,
		},
		{Name: "an implied type", Text: "package p\nvar x = []T{{A: 1}}", Want: "x = list<T>[T{A: 1}]"},
		{
			Name: "an SDK's array",
			Text: "package p\nvar x, y = m.TArray{a}, m.TArray{}",
			Want: "x = m.TArray[a]; y = m.TArray[]",
		},
		{Name: "make", Text: "package p\nvar x = make(map[string]int)", Want: "x = map<string, int>{}"},
		{
			Name: "only the first result",
			Text: "package p\nfunc f() { a, b := g(c...) }",
			Want: "a = g(...c); b = other(); f = func/0",
		},
		{
			Name: "a store into a map",
			Text: "package p\nfunc f() { a := g(); a[\"k\"] = 1 }",
			Want: "a = g(); a += {k: 1}; f = func/0",
		},
		{Name: "a method is no mutator", Text: "package p\nfunc f() { a.Add(1) }", Want: "a.Add(1); f = func/0"},
		{
			Name: "an if that is a default",
			Text: "package p\nfunc f() { if a == \"\" { a = b } }",
			Want: "a = (a ?? b); f = func/0",
		},
		{
			Name: "an if that sets another name",
			Text: "package p\nfunc f() { if a == \"\" { c = b } }",
			Want: `test(presence(a, "")); c = b; f = func/0`,
		},
		{
			Name: "range",
			Text: "package p\nfunc f() { for k, v := range a {} }",
			Want: "#1 = a; k = #1[keys]; v = #1[*]; f = func/0",
		},
		{
			Name: "a decoder",
			Text: "package p\nfunc f() { var a T; c.RequireObject(\"k\", &a) }",
			Want: `a: T += c.RequireObject("k", other()); f = func/0`,
		},
		{
			Name: "what comes with an error",
			Text: "package p\nfunc f() (T, error) { return nil, err; return a, nil }",
			Want: "other(err); return a; other(null); f = func/0",
		},
		{
			Name: "a method",
			Text: "package p\nfunc (t *T) m(a ...int) (b int) { return }",
			Want: "t: T = param(); a: list<int> = params; return b; T.m = func/1",
		},
		{Name: "an embedded struct", Text: "package p\ntype T struct { m.Base; A int }", Want: "T = class(m.Base)"},
	})
}
