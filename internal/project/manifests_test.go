package project

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

func FuzzParseManifest(f *testing.F) {
	f.Add("pulumi-aws[x]>=6,<7\n\"@pulumi/aws\": \"^6\"\n'com.pulumi:aws:${v}'\nv = '1'\ngithub.com/pulumi/pulumi-aws/sdk/v6 v6.1.0\n")
	f.Fuzz(func(t *testing.T, text string) {
		for _, format := range manifestFormats {
			for _, d := range parseManifest(&source.File{Text: text}, &format) {
				if whole := (source.Span{End: len(text)}); !whole.Contains(d.Constraint) || d.Constraint.Len() < 0 || d.Name.Len() <= 0 {
					t.Errorf("%q gives %+v", text, d)
				}
			}
		}
	})
}
