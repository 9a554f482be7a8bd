package yaml

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model/modeltest"
)

func TestLoweringData(t *testing.T) {
	modeltest.Test(t, "Pulumi.dev.yaml", Read, []modeltest.Case{
		{Name: "scalars", Text: `a: [1, "1", True, ~, b]`, Want: `{a: [1, "1", true, null, "b"]}`},
		{Name: "a secret is left out", Text: "a: {secure: abc}", Want: "{a: other()}"},
		{Name: "an alias is a name", Text: "a: &x [1]\nb: *x", Want: "#1 = [1]; {a: #1, b: #1}"},
		{
			Name: "a merge comes first",
			Text: "a: &x {k: 1}\nb: {k: 2, <<: *x}",
			Want: "#1 = {k: 1}; {a: #1, b: {...#1, k: 2}}",
		},
		{Name: "a block", Text: "a: |\n  b # c\nd: 1", Want: `{a: "b # c\n", d: 1}`},
		{Name: "nothing is code", Text: "a: ${b}\nc: {fn::secret: d}", Want: `{a: "${b}", c: {fn::secret: "d"}}`},
	})
}

func TestLoweringPrograms(t *testing.T) {
	modeltest.Test(t, "Pulumi.yaml", Read, []modeltest.Case{
		{
			Name: "a resource",
			Text: "resources:\n  r: {type: p:T, properties: {a: 1}}",
			Want: `r = import(p:T)("r", {a: 1}, {})`,
		},
		{
			Name: "a lookup",
			Text: "resources:\n  r: {type: p:T, get: {id: a}}",
			Want: `r = import(p:T).get("r", {}, {id: "a"}.state)`,
		},
		{
			Name: "an undeclared name is a setting",
			Text: "variables:\n  a: 1\n  b: ${a}-${c}",
			Want: "a = 1; b = template(a, config(c))",
		},
		{Name: "a lone reference", Text: "variables:\n  a: 1\n  b: ${a.c[\"d\"].e}", Want: `a = 1; b = (a.c["d"].e)`},
		{Name: "an escaped reference", Text: "variables:\n  a: $${b}", Want: "a = template()"},
		{
			Name: "invoke",
			Text: "variables:\n  a: {fn::invoke: {function: p:f, arguments: {b: 1}, return: c}}",
			Want: "a = import(p:f)({b: 1}).c",
		},
		{Name: "a short invoke", Text: "variables:\n  a: {fn::p:f: {b: 1}}", Want: "a = import(p:f)({b: 1})"},
		{
			Name: "other functions",
			Text: "variables:\n  a: {fn::secret: b}\n  c: {fn::join: [d]}",
			Want: `a = "b"; c = other(["d"])`,
		},
	})
}
