package fixers

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

func TestCalls(t *testing.T) {
	run(t, []row{
		{
			"to a dict", "a.py",
			"f(A(a = 1, b=None, **c))\n",
			each(model.Call, (*Change).ToDict, "A("),
			"f({\"a\": 1, **c})\n",
		},
		{
			"in an f-string", "a.py",
			"x = f\"{A(a=1)}\"\n",
			each(model.Call, (*Change).ToDict, "A("),
			"x = f\"{ {'a': 1} }\"\n",
		},
		{
			"flatten", "a.py",
			"R(\n    \"n\",\n    A(\n        a=1\n    ),\n    o,\n)\n",
			each(model.Entry, (*Change).Flatten, "A("),
			"R(\n    \"n\",\n    a=1,\n    opts=o,\n)\n",
		},
		{
			"unbox", "a.py",
			"f(box( 1, ))\n",
			each(model.Call, (*Change).Unbox, "box("),
			"f(1)\n",
		},
	})
}

func TestBlocksAreNeverLeftEmpty(t *testing.T) {
	toDicts := each(model.Call, (*Change).ToDict, "A(", "B(")
	run(t, []row{
		{
			"try", "a.py",
			"try:\n    from m import A\n    from m import B\nexcept E:\n    pass\nf(A(), B())\n",
			toDicts,
			"try:\n    pass\nexcept E:\n    pass\nf({}, {})\n",
		},
		{
			"each branch", "a.py",
			"if x:\n    from m import A\nelse:\n    from m import B\nf(A(), B())\n",
			toDicts,
			"if x:\n    pass\nelse:\n    pass\nf({}, {})\n",
		},
		{
			"between comments", "a.py",
			"if x:\n    from m import A\n\n    # why\n    from m import B\nf(A(), B())\n",
			toDicts,
			"if x:\n    pass\n\n    # why\nf({}, {})\n",
		},
		{
			"a removed import follows the block", "a.py",
			"if x:\n    from m import A\nfrom m import B\nf(A(), B())\n",
			toDicts,
			"if x:\n    pass\nf({}, {})\n",
		},
		{
			"on one line", "a.py",
			"if x: from m import A; from m import B\nf(A(), B())\n",
			toDicts,
			"if x: pass;\nf({}, {})\n",
		},
		{
			"at the end of the file", "a.py",
			"def g():\n    f(A(), B())\nif x:\n    from m import A\n    from m import B",
			toDicts,
			"def g():\n    f({}, {})\nif x:\n    pass",
		},
		{
			"something is left", "a.py",
			"def g():\n    from m import A\n    from m import B\n\n    f(A(), B())\n",
			toDicts,
			"def g():\n    f({}, {})\n",
		},
		{
			"blank lines do not add up", "a.py",
			"import os\n\nfrom m import A\nfrom m import B\n\n\ndef g():\n    f(A(), B())\n",
			toDicts,
			"import os\n\n\ndef g():\n    f({}, {})\n",
		},
		{
			"__all__ is a use", "a.py",
			"from m import A, B\n__all__ = [\"A\"]\nf(A(), B())\n",
			toDicts,
			"from m import A\n__all__ = [\"A\"]\nf({}, {})\n",
		},
	})
}
