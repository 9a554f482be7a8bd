package facts

import (
	"slices"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

func nestedTypes(provider *catalog.Provider) []*catalog.Type {
	var types []*catalog.Type
	for _, path := range provider.Paths() {
		for _, name := range provider.Module(path).Names(catalog.Nested) {
			types = append(types, provider.Module(path).Find(catalog.Nested, name))
		}
	}
	return types
}

func TestTheFirstReleasesWithDictsFitTheCatalogs(t *testing.T) {
	for _, release := range catalog.AllEmbedded() {
		types := nestedTypes(release.Load())
		if types == nil {
			continue
		}
		since, isListed := sdks().ArgsDictFrom[release.Name]
		hasDicts := slices.ContainsFunc(types, func(t *catalog.Type) bool { return t.HasDict })
		if !isListed || hasDicts == release.Version.Before(version.Of(since)) {
			t.Errorf("%s has dicts: %v; the first is listed as %q", release.ID, hasDicts, since)
		}
	}
}

func TestAnAddedCatalogVouchesForDictsOnlyIfItSawThem(t *testing.T) {
	for _, c := range []struct {
		pin               string
		isSchema, missing bool
	}{{">=1.2", false, false}, {">=1.1", false, true}, {">=1.2", true, true}} {
		added := &catalog.Provider{Name: "acme", Version: version.Of("1.2.0"), GuessesPython: c.isSchema}
		sdk := &project.SDK{Name: "acme", Pin: version.ParseRange(c.pin), Catalog: added}
		got := MissingDict(sdk, &catalog.Type{HasDict: true})
		if (got != "") != c.missing {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
