package version

import (
	"fmt"
	"strings"
	"testing"
)

func FuzzParseRange(f *testing.F) {
	for constraint, want := range map[string]string{
		"==1.20.1": "1.20.1 1.20.1", "v1.19.2": "1.19.2 1.19.2", ">=6.0.2,<7.0.0": "6.0.2 6.*.*", "^6.66.0": "6.66.0 6.*.*", "^0.3.1": "0.3.1 0.3.*",
		"~3.30.0": "3.30.0 3.30.*", "~=8.10": "8.10.0 8.*.*", "6.*": "6.0.0 6.*.*", "[6.0.2,7.0.0)": "6.0.2 6.*.*", "(,7.0.0)": "6.*.* 6.*.*",
		"^5.1.0 || ^6.0.0": "5.1.0 6.*.*", ">= 1.2": "1.2.0 *.*.*", "1.0.0 - 2.1.0": "1.0.0 2.1.0", "latest": "*.*.* *.*.*", "": "*.*.* *.*.*",
	} {
		f.Add(constraint)
		r := ParseRange(constraint)
		if got := strings.ReplaceAll(fmt.Sprint(r.Low, r.High), fmt.Sprint(Any), "*"); got != want {
			f.Errorf("%s: got %s, want %s", constraint, got, want)
		}
	}
	f.Fuzz(func(t *testing.T, constraint string) {
		if r := ParseRange(constraint); r.High.Before(r.Low) {
			t.Errorf("%q gives %v", constraint, r)
		}
	})
}
