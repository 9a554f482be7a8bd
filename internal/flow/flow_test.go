package flow_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/readers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/workspace"
)

const imports = "import functools, json, os\nimport pulumi\nimport pulumi_hcloud as hcloud\nimport library\n"

// open reads a Python program. A line "-- name --" in it starts another file.
func open(t *testing.T, program string) (*flow.Program, *model.File) {
	files := fixture.Files{".git/HEAD": "", "Pulumi.yaml": "name: p\nruntime: python\n", "requirements.txt": "pulumi-hcloud==1.43.3\n"}
	parts := strings.Split(program, "\n-- ")
	files["__main__.py"] = imports + parts[0] + "\n"
	for _, part := range parts[1:] {
		name, text, _ := strings.Cut(part, " --\n")
		files[name] = text + "\n"
	}
	dir := files.Write(t)
	p := flow.New(workspace.New(&project.Tree{}, readers.Read, []string{dir}))
	return p, p.File(filepath.Join(dir, "__main__.py"))
}

// probed returns the argument of the program's call to probe.
func probed(t *testing.T, file *model.File) *model.Node {
	for call := range file.All(model.Call) {
		if call.Callee().Text == "probe" {
			return call.Argument(0, "")
		}
	}
	t.Fatal("the program does not call probe")
	return nil
}

func truthOf(answer flow.Answer) string {
	switch {
	case answer.IsYes():
		return "yes"
	case answer.IsNo():
		return "no"
	}
	return "unknown"
}

func TestNothingIsProvenByDefault(t *testing.T) {
	var zero flow.Answer
	no, unknown := flow.No(nil, "seen"), flow.Unknown(nil, "lost")
	for want, answers := range map[string][]flow.Answer{
		"yes":     {flow.Yes.And(flow.Yes), unknown.Unless(true)},
		"no":      {flow.Yes.And(no), unknown.And(no), no.And(unknown), no.Unless(false)},
		"unknown": {zero, flow.Yes.And(zero), zero.And(flow.Yes), unknown.Because("asked")},
	} {
		for i, answer := range answers {
			got := truthOf(answer)
			if got != want {
				t.Errorf("answer %d is %s, want %s", i, got, want)
			}
		}
	}
}

func TestNeverNull(t *testing.T) {
	for program, want := range map[string]string{
		`probe(f"{library.x}")`:                                                                          "yes",
		`probe(pulumi.Config().require("a"))`:                                                            "yes",
		`probe(os.getenv("A") or "b")`:                                                                   "yes",
		`probe(hcloud.Network("n", ip_range="a").id)`:                                                    "yes",
		"def f(a: str): probe(a)":                                                                        "yes",
		"def f(a): probe(a)\nf(1)\nf(2)":                                                                 "yes",
		"def f(a): probe(a)\nf(1)\nf(None)":                                                              "no",
		"def f(a: str = None): probe(a)\nf()":                                                            "no",
		`probe(os.getenv("A"))`:                                                                          "no",
		"pulumi.Output.secret(1).apply(lambda a: probe(a))":                                              "yes",
		"hcloud.Server('s').name.apply(lambda a: probe(a))":                                              "yes",
		"pulumi.Output.secret(1).apply(lambda _: None).apply(lambda a: probe(a))":                        "no",
		"hcloud.Server('s').user_data.apply(lambda a: probe(a))":                                         "unknown",
		"probe(undefined['id'])":                                                                         "yes",
		"from library import *\nprobe(unseen['id'])":                                                     "unknown",
		"probe(library.look())":                                                                          "unknown",
		"def f(a): probe(a)":                                                                             "unknown",
		"def f(a): probe(a)\nf(1)\nlibrary.run(f)":                                                       "unknown",
		"d = {'a': 1}\nlibrary.change(d)\nprobe(d['a'])":                                                 "unknown",
		"@library.wrap\ndef f(): return 1\nprobe(f())":                                                   "unknown",
		"from other import A\nprobe(A)\n-- other.py --\nA = 1":                                           "yes",
		"probe(pulumi.StackReference('s').require_output('vpc')['id'])":                                  "yes",
		"pulumi.StackReference('s').require_output('vpc')['id'].apply(lambda a: probe(a))":               "unknown",
		"a = os.getenv('A')\nif a is not None: probe(a)":                                                 "yes",
		"a = os.getenv('A')\nif a is None: probe(a)":                                                     "no",
		"a = os.getenv('A')\nprobe(a if a else 'b')":                                                     "yes",
		"def f(a=None):\n if a is None: return\n probe(a)\nf()":                                          "yes",
		"a = os.getenv('A')\nif a is not None or library.on: probe(a)":                                   "no",
		"a = os.getenv('A')\nif a is not None:\n a = os.getenv('B')\n probe(a)":                          "no",
		"def f():\n with open('a') as g: return 1\nprobe(f())":                                           "yes",
		"def f():\n with library.suppress(): return 1\nprobe(f())":                                       "no",
		"def f():\n match library.x:\n  case 1: return 1\n  case _: return 2\nprobe(f())":                "yes",
		"def f():\n match library.x:\n  case 1: return 1\n  case _ if library.on: return 2\nprobe(f())":  "no",
		"@library.wrap\ndef f() -> int: return 1\nprobe(f())":                                            "unknown",
		"import dataclasses as d\n@d.dataclass\nclass C:\n a: str = d.field(default=None)\nprobe(C().a)": "no",
		"class C:\n def clear(self): self.a = None\nc = C()\nif c.a:\n c.clear()\n probe(c.a)":           "no",
		"class C:\n def log(self): pass\nc = C()\nif c.a:\n c.log()\n probe(c.a)":                        "yes",
		"a = os.getenv('A')\nif a:\n def f(): probe(a)\na = None\nf()":                                   "no",
	} {
		p, file := open(t, program)
		answer := p.NeverNull(probed(t, file))
		if truthOf(answer) != want {
			t.Errorf("%s\ngot %s (%s), want %s", program, truthOf(answer), answer, want)
		}
	}
}

func TestAllSources(t *testing.T) {
	for _, c := range []struct {
		program, want string
		isComplete    bool
	}{
		{"a = 'x'\na = 'y'\nprobe(a)", "y", true},
		{"probe('x' if library.on else 'y')", "x y", true},
		{"for a in {'x': 1, 'y': 2}: probe(a)", "x y", true},
		{"import enum\nclass E(enum.Enum):\n A = 'x'\n B = 'y'\nfor e in E: probe(e.value)", "x y", true},
		{"class C:\n def __init__(self, a): self.a = a\nC('y')\nprobe(C('x').a)", "x", true},
		{"probe(json.load(open('nodes.json'))['a'])\n-- nodes.json --\n{\"a\": \"x\"}", "x", true},
		{"class C:\n @property\n def all(self): yield 'x'\nfor a in C().all: probe(a)", "x", true},
		{"probe(os.getenv('A', 'x'))", "x", false},
		{"d = {'a': 'x'}\nd.setdefault('a', 'y')\nd.setdefault('b', 'z')\nprobe(d['a'])", "x y", true},
		{"def f(**k):\n k.setdefault('a', 'y')\n probe(k['a'])\nf(a='x')\nf()", "x y", true},
		{"d = {'a': ['x']}\nlibrary.change(d.setdefault('a', []))\nprobe(d['a'][0])", "x", false},
		{"d = {'a': 'x'}\nlibrary.change(d)\nprobe(d['a'])", "x", false},
	} {
		p, file := open(t, c.program)
		sources, complete := p.AllSources(probed(t, file), nil, flow.Visitor{})
		var texts []string
		for _, source := range sources {
			if source.IsA(model.String) {
				texts = append(texts, source.Text)
			}
		}
		slices.Sort(texts)
		got := strings.Join(slices.Compact(texts), " ")
		if got != c.want || complete.IsYes() != c.isComplete {
			t.Errorf("%s\ngot %q (complete: %s), want %q", c.program, got, complete, c.want)
		}
	}
}

func TestUses(t *testing.T) {
	for program, want := range map[string]flow.UseKind{
		"hcloud.Volume('v', format=A)":                             flow.Sent,
		"hcloud.Volume(A)":                                         flow.Naming,
		"x = {'k': [A]}\nx['k'][0] == 'b'":                         flow.Compared,
		"library.table[A]":                                         flow.Keyed,
		"json.dumps({'k': A})":                                     flow.Formatted,
		"def f(**all): print(all['k'])\nf(k=A)":                    flow.Shown,
		"for a, b in zip([A], [1]): pulumi.export('a', a)":         flow.Exported,
		"library.run([A])":                                         flow.Escaped,
		"library.things.add(A)":                                    flow.Escaped,
		"globals()":                                                flow.Hidden,
		"import other\nother.f(A)\n-- other.py --\ndef f(a): a[0]": flow.Inspected,
	} {
		p, file := open(t, "A = 'start'\n"+program)
		start := slices.IndexFunc(file.Nodes, func(n *model.Node) bool { return n.Text == "start" })
		uses, complete := p.Uses(file.Nodes[start], nil, flow.Visitor{})
		isLost := want == flow.Escaped || want == flow.Hidden
		isWanted := func(use flow.Use) bool { return use.Kind == want }
		if !slices.ContainsFunc(uses, isWanted) || complete.IsYes() == isLost {
			t.Errorf("%s\ngot %+v (complete: %s), want a use of kind %d", program, uses, complete, want)
		}
	}
}

func TestNoAnswerDependsOnEarlierQuestions(t *testing.T) {
	const program = "def f(a): return g(a)\ndef g(b): return f(b) if library.on else b\nx = f(1)\ny = g(None)\nz = [x, y]\nprobe(z[0])"
	fresh, file := open(t, program)
	want := fresh.NeverNull(probed(t, file)).String()
	used, file := open(t, program)
	for _, n := range slices.Backward(file.Nodes) {
		if n.Is(model.Name, model.Call) {
			used.NeverNull(n)
		}
	}
	got := used.NeverNull(probed(t, file)).String()
	if got != want {
		t.Errorf("got %q after other questions, and %q before", got, want)
	}
}

func TestARecursiveFunctionIsNotSearchedOnceForEachPath(t *testing.T) {
	const program = `
def leaves(tree):
    parts = None
    if library.a: parts = tree.a
    elif library.b: parts = tree.b
    elif library.c: parts = tree.c
    elif library.d: parts = tree.d
    elif library.e: parts = tree.e
    probe(tree if library.f else "last")
    for tree in parts:
        leaves(tree)
leaves(library.tree)`
	p, file := open(t, program)
	steps := 0
	sources := p.Trace(probed(t, file), nil, flow.Context{}, flow.Visitor{Node: func(*model.Node, *flow.Path) { steps++ }})
	isLast := func(source flow.Source) bool { return source.IsA(model.String) && source.Text == "last" }
	isLost := func(source flow.Source) bool { return source.Lost != "" }
	if !slices.ContainsFunc(sources, isLast) || !slices.ContainsFunc(sources, isLost) {
		t.Errorf("want the last value and a lost source among the %d sources", len(sources))
	}
	if steps > 200 {
		t.Errorf("the search took %d steps, want at most 200", steps)
	}
}

func TestLeadsFollowOnlyTheOverrideThatIsCalled(t *testing.T) {
	const program = `
-- own.py --
from base import Base
class Own(Base):
    def labels(self): return {"own": 1}
-- base.py --
class Base:
    def labels(self): return {}
-- users.py --
import pulumi_hcloud as hcloud
from base import Base
from own import Own
class Sibling(Base):
    def labels(self): return {}
hcloud.Volume("own", labels=Own().labels())
hcloud.Volume("sibling", labels=Sibling().labels())
def make(any: Base): hcloud.Volume("any", labels=any.labels())
make(Own())`
	p, file := open(t, program)
	var names []string
	for _, lead := range p.Leads(p.File(filepath.Join(filepath.Dir(file.Path), "own.py"))) {
		names = append(names, lead.Site.Node.Argument(0, "").Text)
	}
	slices.Sort(names)
	if strings.Join(names, " ") != "any own" {
		t.Errorf("the labels lead to %q, want any and own", names)
	}
}

func TestLeadsGoThroughNestedObjects(t *testing.T) {
	const program = `
-- own.py --
LABELS = {"own": 1}
-- users.py --
import pulumi_hcloud as hcloud
from own import LABELS
class Box:
    def __init__(self, content): self.content = content
class Shelf:
    def __init__(self, boxes): self.boxes = boxes
settings = {"regions": [{"shelf": Shelf([Box({"labels": LABELS})])}]}
hcloud.Volume("deep", labels=settings["regions"][0]["shelf"].boxes[0].content["labels"])`
	p, file := open(t, program)
	leads := p.Leads(p.File(filepath.Join(filepath.Dir(file.Path), "own.py")))
	if len(leads) != 1 {
		t.Errorf("got %d leads, want the volume", len(leads))
	}
}
