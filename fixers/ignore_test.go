package fixers_test

import (
	"strings"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/fixers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/readers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// In each text, the finding is at "here", and ^ is where the comment goes. With no ^, none can be written.
func TestIgnoreComment(t *testing.T) {
	for _, c := range []struct{ path, text, comment string }{
		{"a.py", "x = \"\"\"\nhere\n\"\"\"\n", ""},
		{"a.py", "x = f\"\"\"\n{here}\n\"\"\"\n", ""},
		{"a.py", "x = \\\n  here\n", ""},
		{"a.ts", "const x = `\n${here}\n`;\n", ""},
		{"a.ts", "/* a\n*/ here();\n", ""},
		{"a.go", "package a\nvar x = `\nhere`\n", ""},
		{"Pulumi.yaml", "a: |\n  one\n  here\n", ""},
		{"Pulumi.yaml", "a: |\n  here\n", ""},
		{"Pulumi.yaml", "a: \"one\n  here\"\n", ""},
		{"Pulumi.dev.json", "{\n\"a\": \"here\"\n}\n", ""},

		{"a.py", "f(\n^    a=here,  # why\n)\n", "    # $\n"},
		{"a.py", "x = 1\r\n^y = here", "# $\r\n"},
		{"a.py", "#!/usr/bin/env python\n^y = here\n", "# $\n"},
		{"a.ts", "a();\nb();\n^// @ts-ignore\nhere();\n", "// $\n"},
		{"a.go", "package a\n\nvar x = T{\n^\tA: here,\n}\n", "\t// $\n"},
		{"A.java", "class A {\n^  int x = here;\n}\n", "  // $\n"},
		{"a.kt", "^val x = here\n", "// $\n"},
		{"a.cs", "^var x = here;\n", "// $\n"},
		{"Pulumi.dev.yaml", "config:\n^  p:size: here\n", "  # $\n"},
	} {
		text := strings.Replace(c.text, "^", "", 1)
		file, err := readers.Read(&source.File{Path: c.path, Text: text})
		if err != nil {
			t.Fatal(err)
		}
		edit, err := fixers.IgnoreComment(file, strings.Index(text, "here"), []string{"a", "b"}, readers.Read)
		want := strings.Replace(c.text, "^", strings.Replace(c.comment, "$", "pulumi-migrate: ignore[a, b]", 1), 1)
		got := source.Apply(text, []source.Edit{edit})
		if got != want || (err != nil) != (c.comment == "") {
			t.Errorf("%s: got %q, %v; want %q", c.path, got, err, want)
		}
	}
}
