package flow_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/readers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/workspace"
)

// assignments has, for each language, a program in which x starts as 1, with statements that may change x and statements that cannot.
var assignments = []struct {
	file, program    string
	changing, others []string
}{
	{
		"__main__.py", "import kit\nx = 1\nSTATEMENT\nprobe(x)\n",
		[]string{
			"x += 1", "(x) = 2", "x: int = 2", "y = x = 2", "y, (z, x) = kit.rows", "[y, *x] = kit.rows", "kit.use(x := 2)", "[(x := y) for y in kit.rows]",
			"for x in kit.rows: pass", "for y, x in kit.rows: pass", "with kit.open() as x: pass", "with kit.open() as (y, x): pass",
			"try: kit.run()\nexcept Exception as x: pass", "from kit import x", "import kit as x", "def x(): pass", "class x: pass",
			"def f():\n global x\n x = 2\nf()", "match kit.row:\n case x: pass", "match kit.row:\n case [y, *x]: pass",
			"match kit.row:\n case {'a': x}: pass", "match kit.row:\n case kit.Row(a=x): pass", "match kit.row:\n case 2 | 3 as x: pass",
			"match kit.row:\n case {**x}: pass", "x = = 2",
		},
		[]string{"kit.use(x)", "[x for x in kit.rows]", "def f():\n x = 2\nf()", "match kit.row:\n case kit.x | kit.Row(x=2) | x(): pass"},
	},
	{
		"index.ts", "import * as kit from 'kit';\nlet x = 1, y;\nSTATEMENT;\nprobe(x);\n",
		[]string{
			"x += 1", "x++", "--x", "kit.use(x++)", "x ||= 2", "(x) = 2", "x! = 2", "(x as any) = 2", "(<any>x) = 2", "(x satisfies number) = 2", "(x as any)++",
			"y = x = 2", "[y, x] = kit.rows", "[y, ...x] = kit.rows", "[x = 2] = kit.rows", "({ x } = kit.row)", "({ a: x } = kit.row)", "({ x = 2 } = kit.row)",
			"for (x of kit.rows) {}", "for (x in kit.row) {}", "for ([y, x] of kit.rows) {}", "for ({ x } of kit.rows) {}", "for (; kit.on(); x++) {}",
			"kit.later(() => { x = 2; })", "kit.later(() => x++)",
		},
		[]string{"kit.use(x)", "kit.use(-x)", "for (const x of kit.rows) {}", "{ let x = 2; }"},
	},
	{
		"var.js", "const kit = require('kit');\nvar x = 1;\nSTATEMENT;\nprobe(x);\n",
		[]string{"{ var x = 2; }", "for (var x of kit.rows) {}", "for (var x = 2; kit.on(); ) {}"},
		[]string{"for (let x of kit.rows) {}"},
	},
	{
		"main.go", "package main\nimport \"example.com/kit\"\nfunc main() {\nx := 1\nSTATEMENT\nprobe(x)\n}\n",
		[]string{
			"x += 1", "x++", "x--", "(x) = 2", "_, x = kit.Pair()", "x, err := kit.Pair()", "for x = range kit.Rows {}", "for _, x = range kit.Rows {}",
			"select { case x = <-kit.Rows: }", "kit.Later(func() { x = 2 })", "kit.Fill(&x)", "kit.Fill(&x, 2)", "kit.Fill(&(x))", "p := &x\n*p = 2",
			"kit.Fill(kit.Options{Size: &x})",
		},
		[]string{"kit.Use(x)", "for x := range kit.Rows { kit.Use(x) }", "{ x := 2; kit.Use(x) }", "p := &x\nif *p > 0 {}"},
	},
	{
		"field.go", "package main\nimport \"example.com/kit\"\ntype Row struct{ x, y int }\nfunc set(p *int) { *p = 2 }\nfunc main() {\nrow := Row{x: 1}\nSTATEMENT\nprobe(row.x)\n}\n",
		[]string{"row.x++", "for _, row.x = range kit.Rows {}", "kit.Fill(&row)", "kit.Fill(&row.x)", "set(&row.x)", "p := &row\nkit.Fill(&p.x)", "p := &row\n*p = Row{}"},
		[]string{"kit.Use(row.x)", "row.y++", "kit.Fill(&row.y)"},
	},
	{
		"App.java", "class App { void main() {\nint x = 1, y;\nSTATEMENT;\nprobe(x);\n} }\n",
		[]string{"x += 1", "x++", "--x", "Kit.use(x++)", "(x) = 2", "y = x = 2", "Kit.use(x = 2)", "for (; Kit.on(); x++) {}"},
		[]string{"Kit.use(x)", "Kit.use(-x)"},
	},
	{
		"Main.kt", "fun main() {\nvar x = 1\nSTATEMENT\nprobe(x)\n}\n",
		[]string{"x += 1", "x++", "--x", "use(x++)", "later { x = 2 }"},
		[]string{"use(x)", "use(-x)", "for (x in rows) {}"},
	},
	{
		"Program.cs", "var x = 1;\nSTATEMENT;\nprobe(x);\n",
		[]string{
			"x += 1", "x++", "--x", "Kit.Use(x++)", "(x) = 2", "x ??= 2", "(y, x) = Kit.Pair()", "Kit.Use(x = 2)", "Kit.Later(() => x = 2)",
			"Kit.Fill(out x)", "Kit.Fill(ref x)", "Kit.Fill(size: out x)", "ref var y = ref x; y = 2",
		},
		[]string{"Kit.Use(x)", "Kit.Use(-x)", "Kit.Use(in x)"},
	},
}

// A statement that a reader took for a mere read would let a proof rest on a value that the variable no longer has.
func TestEveryWayToSetAVariableIsSeen(t *testing.T) {
	for _, language := range assignments {
		for _, statement := range slices.Concat(language.changing, language.others) {
			dir := fixture.Files{".git/HEAD": "", language.file: strings.Replace(language.program, "STATEMENT", statement, 1)}.Write(t)
			p := flow.New(workspace.New(&project.Tree{}, readers.Read, []string{dir}))
			file := p.File(filepath.Join(dir, language.file))
			sources, complete := p.AllSources(probed(t, file), nil, flow.Visitor{})

			isOnlyOne := complete.IsYes() && len(sources) == 1 && sources[0].Text == "1"
			if isOnlyOne != slices.Contains(language.others, statement) {
				t.Errorf("%s: after %q, x is certainly 1: %t", language.file, statement, isOnlyOne)
			}
		}
	}
}
