package upgrade

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/succession"
)

// This file gives the read of an optional input, in TypeScript, the type that it had.

var inputTypes = map[string]string{
	text:                 "Input<string>",
	number:               "Input<number>",
	string(catalog.Bool): "Input<boolean>",
	listOf + text:        "Input<Input<string>[]>",
	mapOf + text:         "Input<Record<string, Input<string>>>",
}

// castToInput returns that fix, or nil.
func (c *checker) castToInput(read flow.OutputRead) *rule.Fix {
	n := read.Node
	isOnlyEnum := succession.Held(read.Owner, read.Property) != nil && !read.Property.Shape.Innermost().IsUnion()
	asserted := inputTypes[succession.Outline(read.Owner, read.Property)]
	input := c.nameOfInput(n.File)
	if asserted == "" || input == "" || isOnlyEnum || !isDotted(n) {
		return nil
	}
	if n.IsPreferred() {
		asserted += " | undefined"
	}
	fix := &rule.Fix{Title: "Cast it to the type that it had"}
	fix.Cast(n, strings.ReplaceAll(asserted, "Input", input))
	fix.Prove(flow.Yes) // a cast is gone from the code that runs
	return fix
}

// nameOfInput is "" where the file cannot name it. No import is added: under verbatimModuleSyntax, that of a type would have to say so.
func (c *checker) nameOfInput(file *model.File) string {
	const core = "@pulumi/pulumi"
	for _, decl := range file.Imports {
		// What require gives is a value, and has no types.
		if decl.Binding == nil || !strings.HasPrefix(file.Slice(decl.Statement), "import") {
			continue
		}
		switch {
		case decl.Value.Is(model.Import) && decl.Value.Text == core:
			return decl.Binding.Name + ".Input"
		case c.Qualified(decl.Value) == core+".Input":
			return decl.Binding.Name
		}
	}
	return ""
}
