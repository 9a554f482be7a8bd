package reader

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model/modeltest"
)

func TestLowering(t *testing.T) {
	modeltest.Test(t, "a.py", Read, []modeltest.Case{
		{
			Name: "imports",
			Text: "import a.b\nimport c.d as e\nfrom .f import g as h\nfrom i import *",
			Want: "* = import(i); a = import(a); e = import(c.d); h = import(.f).g",
		},
		{Name: "arguments", Text: `f(1, -2, *a, k="v", **b)`, Want: `f(1, -2, ...a, k: "v", ...b)`},
		{
			Name: "strings",
			Text: `x = [f"a{b}", r"c", b"d", "e" + g]`,
			Want: `x = [template(b), "c", other(), template("e", g)]`,
		},
		{Name: "dicts", Text: `x = {"a": None, k: True, **b} | c`, Want: "x = {...{a: null, [k]: true, ...b}, ...c}"},
		{Name: "sums and slices of lists", Text: "x = a[1:] + [b]", Want: "other(1); x = [...[...a], ...[b]]"},
		{Name: "a conditional", Text: "x = a if c else b", Want: "x = (a | b by c)"},
		{Name: "or", Text: "x = a or b", Want: "x = (a ?? b)"},
		{
			Name: "a conditional that is a default",
			Text: "x = a if a is not None else b",
			Want: "presence(presence(a, null)); x = (a ?? b)",
		},
		{Name: "an if that is a default", Text: "if x is None:\n    x = 1", Want: "x = (x ?? 1)"},
		{
			Name: "an if with an else is no default",
			Text: "if not x:\n    x = 1\nelse:\n    pass",
			Want: "test(test(x)); x = 1",
		},
		{
			Name: "stores into containers",
			Text: "x = {}\nx[\"a\"][\"b\"] = 1\nx.update(c=2)",
			Want: "x = {}; x += {a: {b: 1}}; x += {c: 2}",
		},
		{Name: "append", Text: "x = []\nx.append(1)", Want: "x = []; x += [1]"},
		{Name: "unpacking", Text: "a, *b, c = v", Want: "#1 = v; a = #1[0]; b = [#1[*]]; c = #1[*]"},
		{Name: "a chain of assignments", Text: "a = b = 1", Want: "#1 = 1; b = #1; a = #1"},
		{Name: "a comprehension", Text: "x = [f(a) for a in b if c]", Want: "a = b[*]; test(c); x = [f(a)]"},
		{
			Name: "parameters",
			Text: "def f(a: int = 1, *, b, **c: str): pass",
			Want: "a: int = param(1); b = param(); c: list<str> = params; f = func/3",
		},
		{
			Name: "running off the end",
			Text: "def f():\n    if a:\n        return 1",
			Want: "test(a); return 1; return null; f = func/0",
		},
		{Name: "a generator", Text: "def f():\n    yield from a", Want: "return [...a]; return null; f = func/0"},
		{Name: "a dataclass", Text: "class A(B):\n    x: int = 1", Want: "x: int = param(1); A = class(B)"},
		{
			Name: "a property",
			Text: "class A:\n    @property\n    def x(self):\n        return 1",
			Want: "self = self; x = 1; A = class()",
		},
		{
			Name: "super",
			Text: "class A(B):\n    def __init__(self):\n        super().__init__(1)",
			Want: "self = self; B(1); A = class(B)",
		},
		{Name: "a quoted annotation", Text: `x: "t.Dict[str, A | None]" = v`, Want: "x: t.Dict<str, (A | null)> = v"},
		{Name: "a literal type", Text: `x: Literal["a", 1] = v`, Want: `x: Literal<"a", 1> = v`},
		{
			Name: "an alias, and a variable named like a type",
			Text: "A = dict[str, int]\nb = list[0]",
			Want: "A = dict<str, int>; b = list[0]",
		},
	})
}
