package model_test

import (
	"strings"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model/modeltest"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// builder makes nodes that have no text.
type builder struct{ *model.Build }

var nowhere source.Span

func newBuilder(traits model.Traits) builder { return builder{model.NewBuild(&source.File{}, &traits)} }

func (b builder) name(text string) *model.Node { return b.New(model.Name, nowhere, text) }
func (b builder) text(text string) *model.Node { return b.New(model.String, nowhere, text) }

// call writes "k=v" as a keyword argument, "*v" as a spread, and any other as a positional one.
func (b builder) call(callee *model.Node, written ...string) *model.Node {
	var arguments []*model.Node
	for _, argument := range written {
		key, value, isKeyword := strings.Cut(argument, "=")
		spread, isSpread := strings.CutPrefix(argument, "*")
		switch {
		case isKeyword:
			arguments = append(arguments, b.Entry(nowhere, b.text(key), b.name(value)))
		case isSpread:
			arguments = append(arguments, b.Spread(nowhere, b.name(spread)))
		default:
			arguments = append(arguments, b.Positional(b.name(argument)))
		}
	}
	return b.Call(nowhere, callee, nowhere, arguments)
}

func TestMethodsThatChangeAContainer(t *testing.T) {
	for _, c := range []struct{ call, want string }{
		{"append a", "x += [a]"},
		{"push a b", "x += [a, b]"},
		{"insert i a", "x += [a]"},
		{"extend a", "x += a"},
		{"update a k=v", "x += {...a, k: v}"},
		{"put k v", "x += {[k]: v}"},
		{"Add a", "x += [a]"},
		{"Add k v", "x += {[k]: v}"},
		{"add k=v", "x.add(k: v)"},
		{"append", "x.append()"},
		{"remove a", "x.remove(a)"},
	} {
		b := newBuilder(model.Traits{HasContainerMethods: true})
		words := strings.Fields(c.call)
		b.call(b.Over(model.Member, nowhere, words[0], b.name("x")), words[1:]...)
		got := modeltest.Print(b.Finish())
		if got != c.want {
			t.Errorf("%s: got %s, want %s", c.call, got, c.want)
		}
	}
}

func TestBinary(t *testing.T) {
	for _, c := range []struct{ operator, right, want string }{
		{"||", "b", `return (a ?? "b")`},
		{"&&", "b", `return ("b" | false by a)`},
		{"==", "b", `return compare(a, "b")`},
		{"!=", "", `return presence(a, "")`},
		{"+", "b", `return template(a, "b")`},
		{"*", "b", `return other(a, "b")`},
	} {
		b := newBuilder(model.Traits{})
		b.Return(b.Binary(nowhere, c.operator, b.name("a"), b.text(c.right)))
		got := modeltest.Print(b.Finish())
		if got != c.want {
			t.Errorf("%s: got %s, want %s", c.operator, got, c.want)
		}
	}
}

func TestArgument(t *testing.T) {
	for arguments, want := range map[string]string{
		"a b":         "b",
		"a other=b":   "",
		"a second=b":  "b",
		"*a b c":      "", // the spread may hold any number
		"a b *c":      "b",
		"*a second=b": "b",
	} {
		b := newBuilder(model.Traits{})
		got := ""
		found := b.call(b.name("f"), strings.Fields(arguments)...).Argument(1, "second")
		if found != nil {
			got = found.Text
		}
		if got != want {
			t.Errorf("f(%s): got %q, want %q", arguments, got, want)
		}
	}
}

func TestWhoSeesAField(t *testing.T) {
	for _, c := range []struct {
		name             string
		traits           model.Traits
		inBody, inMethod bool
	}{
		{"nobody", model.Traits{}, false, false},
		{"the class's body", model.Traits{HasFieldsInClassBody: true}, true, false},
		{"methods too", model.Traits{HasBareFields: true}, true, true},
	} {
		b := newBuilder(c.traits)
		var inBody, inMethod *model.Node
		b.Open(model.Class, nowhere, "A", func(*model.Node) {
			b.DeclareAs("x", nowhere)
			inBody = b.name("x")
			b.Open(model.Func, nowhere, "f", func(*model.Node) { inMethod = b.name("x") })
		})
		b.Finish()
		if (inBody.Binding != nil) != c.inBody || (inMethod.Binding != nil) != c.inMethod {
			t.Errorf("%s: the body sees %v, and a method %v", c.name, inBody.Binding, inMethod.Binding)
		}
	}
}

func TestANameMeansTheOuterOneUntilItIsVisible(t *testing.T) {
	b := newBuilder(model.Traits{})
	outer := b.DeclareAs("x", nowhere)
	b.InScope(nowhere, func() {
		inner := b.DeclareAs("x", nowhere)
		inner.VisibleFrom = 10
		if b.Lookup(b.Current, "x", 9) != outer || b.Lookup(b.Current, "x", 10) != inner {
			t.Error("x does not change its meaning at offset 10")
		}
	})
}

func TestAStoreOnTheInstanceDefinesAField(t *testing.T) {
	b := newBuilder(model.Traits{})
	class := b.Open(model.Class, nowhere, "A", func(*model.Node) {
		field := b.Over(model.Member, nowhere, "x", b.This(nowhere))
		b.Assign(b.Index(nowhere, field, b.text("k")), b.name("v"))
	})
	got := modeltest.Print(b.Finish())
	if got != "x += {k: v}" || class.Scope.Bindings["x"] == nil {
		t.Errorf("got %s, with the fields %v", got, class.Scope.Bindings)
	}
}

func TestPulumisFiles(t *testing.T) {
	for _, c := range []struct {
		path, stack       string
		isProject, isData bool
	}{
		{path: "a/Pulumi.yaml", isProject: true},
		{path: "a/Pulumi.json", isProject: true},
		{path: "a/Main.yaml", isProject: true},
		{path: "a/Pulumi.dev.yml", stack: "dev"},
		{path: "a/Pulumi.eu.prod.json", stack: "eu.prod"},
		{path: "a/Pulumi.Aws.deps.json", isData: true},
		{path: "a/values.yaml", isData: true},
		{path: "a/Pulumi.dev.py"},
	} {
		got := model.StackName(c.path)
		if got != c.stack {
			t.Errorf("StackName(%s) = %q", c.path, got)
		}
		if model.IsProjectFile(c.path) != c.isProject {
			t.Errorf("IsProjectFile(%s) is not %v", c.path, c.isProject)
		}
		if model.IsData(c.path) != c.isData {
			t.Errorf("IsData(%s) is not %v", c.path, c.isData)
		}
	}
}
