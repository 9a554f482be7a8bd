package upgrade

import (
	"strings"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/manifest"
)

func TestConstraintsKeepTheirStyle(t *testing.T) {
	for target, constraints := range map[string]map[string]string{
		"aws@7.2.1": {"==6.1.0": "==7.2.1", "v6.73.0": "v7.2.1", "^6.0.0": "^7.2.1", "~6.1.0": "~7.2.1", ">=6.0.2, <7": ">=7.2.1, <8"},
		"aws@7": {
			">=6.0.0,<7.0.0": ">=7.0.0,<8.0.0", ">6,<9": ">=7,<9", "~=6.10": "~=7.0", "6.*": "7.*", "6.x": "7.x", "^5 || ^6": "^7.0.0",
			"[6.68,6.999]": "[7.0,7.999]", "(6.0,7.0)": "[7.0,8.0)", "(6.5,)": "[7.0,)",
			">=6,!=6.3.1": ">=7,!=6.3.1", ">=6,!=7.*": ">=7.0.0,<8", "<7": ">=7.0.0,<8", "": ">=7.0.0,<8", "*": ">=7.0.0,<8",
		},
		"aws@latest":    {">=7.10,<7.20": ">=7.10.0,<8.0", "==7.1.0": "==7.51.1", "~=6.10": "~=7.0"},
		"hcloud@1.20.1": {">=1.19,<2": ">=1.20.1,<2", "^1.19.2": "^1.20.1"},
	} {
		u, err := Request{}.target(target, catalog.Releases(strings.Split(target, "@")[0]))
		if err != nil {
			t.Fatal(err)
		}
		for constraint, want := range constraints {
			got := u.raise(constraint, manifest.Python)
			if got != want {
				t.Errorf("%s to %s: got %s, want %s", constraint, strings.Split(target, "@")[1], got, want)
			}
		}
	}
}
