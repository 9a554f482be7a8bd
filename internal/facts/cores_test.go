package facts

import (
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

func TestEachTargetOfAnUpgradeNamesItsCoreSDK(t *testing.T) {
	listed := map[string]bool{}
	for _, ids := range *cores() {
		for _, id := range ids {
			listed[id] = true
		}
	}
	for _, release := range catalog.AllEmbedded() {
		isOldest := catalog.Releases(release.Name)[0].Version == release.Version
		id := release.Name + "@" + release.Version.String()
		if !isOldest && !listed[id] {
			t.Errorf("cores.yaml lacks %s", id)
		}
	}
}

func TestEachCoreSDKNamesItsNeeds(t *testing.T) {
	for core := range *cores() {
		if NeedsOfCore(version.Of(core))["python"] == (version.Version{}) {
			t.Errorf("coreneeds.yaml lacks %s", core)
		}
	}
}

func TestCoreIsThatOfTheNextListedRelease(t *testing.T) {
	for release, want := range map[string]string{"6.83.4": "3.165.0", "7.0.0": "3.231.0", "8.0.0": "0.0.0"} {
		got, isKnown := CoreNeededBy("aws", version.Of(release))
		if got.String() != want || isKnown != (want != "0.0.0") {
			t.Errorf("aws %s: got %s, %t, want %s", release, got, isKnown, want)
		}
	}
}
