//go:build unix

package cli_test

import (
	"strings"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

func TestAReviewAfterAPlainUpgradeEndsAsOneRunWould(t *testing.T) {
	files := fixture.Files{
		"Pulumi.yaml":      "name: p\nruntime: python\n",
		"Pulumi.dev.yaml":  "environment:\n  values:\n    pulumiConfig:\n      aws:assumeRole:\n        roleArn: arn\n",
		"requirements.txt": "pulumi-aws==6.83.0\npulumi-cloudflare==5.49.1\n",
		"__main__.py": `import pulumi_aws as aws
import pulumi_cloudflare as cloudflare
aws.s3.BucketV2("logs")
cloudflare.Record("www", zone_id="z", name="www", type="A", value="192.0.2.1")
`,
	}
	after := func(args ...string) fixture.Files {
		dir := files.Write(t)
		fixture.Run(t, dir, args...)
		return fixture.Read(t, dir)
	}
	want := after("upgrade", "--unsafe")
	for _, first := range []string{"upgrade", "upgrade --safe"} {
		term := openTerminal(t, after(strings.Fields(first)...), "upgrade", "--interactive")
		for term.awaitPrompt() && !strings.Contains(term.unread, "Write it?") {
			term.answer("y\n")
		}
		term.answer("y\n", "Write it?")
		fixture.Compare(t, want, term.end(0))
	}
}
