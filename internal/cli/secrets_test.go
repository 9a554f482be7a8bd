package cli_test

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

func TestASecretIsShownOnlyWhereAPatchNeedsIt(t *testing.T) {
	const secret = "c2VjcmV0"
	for name, c := range map[string]struct {
		path, stack string
		inPatch     bool
	}{
		"above and below": {"Pulumi.dev.yaml", "config:\n  p:a:\n    secure: $\n  p:size: ccx11\n  p:b:\n    secure: $\n", false},
		"quoted key":      {"Pulumi.dev.yaml", "config:\n  p:a:\n    'secure': $\n  p:size: ccx11\n  p:b: 1\n", false},
		"JSON":            {"Pulumi.dev.json", "{\"config\": {\n\"p:a\": {\"secure\": \"$\"},\n\"p:size\": \"ccx11\"\n}}\n", false},
		"the next line":   {"Pulumi.dev.yaml", "config:\n  p:size: ccx11\n  p:a: {secure: $}\n", true},
		"the same line":   {"Pulumi.dev.json", `{"config": {"p:size": "ccx11", "p:a": {"secure": "$"}}}` + "\n", true},
	} {
		t.Run(name, func(t *testing.T) {
			files := fixture.Files{
				"Pulumi.yaml": "name: p\nruntime: python\n",
				"__main__.py": "import pulumi, pulumi_hcloud as h\nh.Server('s', server_type=pulumi.Config().require('size'))\n",
				c.path:        strings.ReplaceAll(c.stack, "$", secret),
			}
			found, notices, _ := output(t, files, "check")
			if !strings.Contains(found, c.path) || strings.Contains(found+notices, secret) {
				t.Errorf("the report is:\n%s%s", found, notices)
			}
			patch, _, _ := output(t, files, "fix", "--diff", "--unsafe")
			if !strings.Contains(patch, "ccx13") || strings.Contains(patch, secret) != c.inPatch {
				t.Errorf("the patch is:\n%s", patch)
			}
			apply := exec.Command("git", "apply")
			apply.Stdin = strings.NewReader(patch)
			if apply.Err != nil {
				t.Skip(apply.Err)
			}
			printed, err := apply.CombinedOutput()
			if err != nil {
				t.Errorf("git apply: %v\n%s", err, printed)
			}
		})
	}
}
