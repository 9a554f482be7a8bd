package reader

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model/modeltest"
)

func TestLowering(t *testing.T) {
	modeltest.Test(t, "a.kt", Read, []modeltest.Case{
		{Name: "imports", Text: "import a.b.C as D\nimport e.f.*", Want: "* = import(e.f); D = import(a.b).C"},
		{
			Name: "a resource's block",
			Text: "import com.pulumi.aws.s3.kotlin.bucket\nval x = bucket(\"n\") { args { a(1); b { c(2) } }; opts { d(3) } }",
			Want: `bucket = import(com.pulumi.aws.s3.kotlin).bucket; x = bucket("n", {a: 1, b: {c: 2}}, {d: 3})`,
		},
		{
			Name: "pairs in a setter",
			Text: "import com.pulumi.aws.s3.kotlin.bucket\nval x = bucket(\"n\") { args { tags(\"a\" to 1, \"b\" to 2) } }",
			Want: `bucket = import(com.pulumi.aws.s3.kotlin).bucket; x = bucket("n", {tags: {a: 1, b: 2}})`,
		},
		{
			Name: "any other block is a lambda",
			Text: `val x = g("n") { a(it) }`,
			Want: `it = param(); return a(it); x = g("n", func/1)`,
		},
		{Name: "named arguments", Text: "val x = T(a = 1, b = null)", Want: "x = T(a: 1, b: null)"},
		{Name: "factories", Text: `val x = mapOf("a" to listOf(1))`, Want: "x = {a: [1]}"},
		{Name: "Java's builders", Text: "val x = T.builder().a(1).build()", Want: "x = T{a: 1}"},
		{Name: "a template", Text: `val x = "a${b}c$d"`, Want: "x = template(b, d)"},
		{Name: "null safety", Text: "val x: T? = a?.b() ?: c", Want: "x: (T | null) = ((a.b() | null) ?? c)"},
		{Name: "if", Text: "val x = if (a) 1 else null", Want: "x = (1 | null by a)"},
		{
			Name: "parameters",
			Text: "fun f(a: Int = 1, b: T) = a",
			Want: "a: Int = param(1); b: T = param(); return a; f = func/2",
		},
		{
			Name: "a primary constructor",
			Text: "class A(val x: Int = 1)",
			Want: "x: Int = param(1); x: Int = x; A = class()",
		},
	})
}
