package version

import (
	"fmt"
	"strings"
	"testing"
)

func FuzzParseRange(f *testing.F) {
	for constraint, want := range map[string]string{
		"==1.20.1": "1.20.1 1.20.1", "v1.19.2": "1.19.2 1.19.2", ">=6.0.2,<7.0.0": "6.0.2 6.*.*", "^6.66.0": "6.66.0 6.*.*", "^0.3.1": "0.3.1 0.3.*",
		"~3.30.0": "3.30.0 3.30.*", "~=8.10": "8.10.0 8.*.*", "6.*": "6.0.0 6.*.*", "[6.0.2,7.0.0)": "6.0.2 6.*.*", "(,7.0.0)": "0.0.0 6.*.*",
		"^5.1.0 || ^6.0.0": "5.1.0 6.*.*", ">= 1.2": "1.2.0 *.*.*", "1.0.0 - 2.1.0": "1.0.0 2.1.0", "latest": "0.0.0 *.*.*", "": "0.0.0 *.*.*",
		"^6 || *": "0.0.0 *.*.*", "^6 | ^7": "6.0.0 7.*.*", "[5.0,5.9],[6.1,7)": "5.0.0 6.*.*", "[6.0,7.0[": "6.0.0 6.*.*", "6.+": "6.0.0 6.*.*",
		"[6.1.0]": "6.1.0 6.1.0", "[6.1,)": "6.1.0 *.*.*", "===6.1.0": "6.1.0 6.1.0", "!=6.1": "0.0.0 *.*.*",
	} {
		f.Add(constraint)
		r := ParseRange(constraint)
		got := strings.ReplaceAll(fmt.Sprint(r.Low, r.High), fmt.Sprint(Any), "*")
		if got != want {
			f.Errorf("%s: got %s, want %s", constraint, got, want)
		}
	}
	f.Fuzz(func(t *testing.T, constraint string) {
		r := ParseRange(constraint)
		if r.High.Before(r.Low) {
			t.Errorf("%q gives %v", constraint, r)
		}
	})
}

func TestWhatIsNoConstraintAllowsEveryVersion(t *testing.T) {
	for _, text := range []string{"dev", "github:pulumi/pulumi-aws#v7", "7.${minor}", "==", ">=7,<6", "^7 || next"} {
		r, ok := ParseConstraint(text)
		if ok || r != Unpinned {
			t.Errorf("%q gives %v", text, r)
		}
	}
}

func TestRangesInWords(t *testing.T) {
	for constraint, want := range map[string]string{
		"6.1.0": "6.1.0", "^6.0.0": "6.x", "^6.2": "6.2.0 to 6.x", ">=6.2": "6.2.0 or later", "<7": "up to 6.x", "*": "any",
	} {
		got := ParseRange(constraint).String()
		if got != want {
			t.Errorf("%s: got %q, want %q", constraint, got, want)
		}
	}
}
