package catalog

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
)

func TestTheListOfDeprecatedOutputsIsCurrent(t *testing.T) {
	var names []string
	for _, release := range AllEmbedded() {
		archive := must(verify(must(archives.ReadFile("data/"+release.FileName())), release.ID))
		for _, page := range archive.File {
			names = append(names, lists.FlatMap(linesOf(must(inflate(page))), deprecatedOutputsIn)...)
		}
	}
	want := strings.Join(lists.SortedDistinct(names), "\n") + "\n"

	if os.Getenv("UPDATE") != "" {
		err := os.WriteFile("data/deprecated-outputs.txt", []byte(want), 0o644)
		if err != nil {
			t.Fatal(err)
		}
	} else if strings.ReplaceAll(deprecatedOutputs, "\r", "") != want {
		t.Error("data/deprecated-outputs.txt is out of date; run UPDATE=1 go test ./internal/catalog")
	}
}

// deprecatedOutputsIn reads the records of all the releases in a line. Any property of a nested type may be part of an output.
func deprecatedOutputsIn(l line) (names []string) {
	for _, record := range strings.Split(l.fields, "\t")[1:] {
		if strings.HasPrefix(record, spanMark) || strings.HasPrefix(record, headMark) {
			continue
		}
		var p Property
		isOutput := p.decode(record)
		if p.Deprecated && (isOutput || l.kind == Nested) {
			names = append(names, Fold(p.Name), Fold(p.Python))
		}
	}
	return names
}

func TestEachDeprecatedOutputOfADecodedTypeIsListed(t *testing.T) {
	count := 0
	for _, release := range slices.Concat(Releases("aws"), Releases("hcloud"), Releases("cloudflare")) {
		oldest := release.Load().At(release.Load().ReleasesRead()[0])
		for _, part := range slices.Concat(partsIn(oldest), partsIn(release.Load())) {
			if !part.Deprecated {
				continue
			}
			count++
			if !MayBeDeprecatedOutput(part.Name) || !MayBeDeprecatedOutput(part.Python) {
				t.Errorf("%s deprecates %s, which is not listed", release.ID, part.Name)
			}
		}
	}
	if count == 0 || MayBeDeprecatedOutput("endpointUrlOfMine") {
		t.Errorf("the list is no filter: %d outputs are deprecated", count)
	}
}

func partsIn(provider *Provider) (parts []*Property) {
	for _, module := range lists.Map(provider.Paths(), provider.Module) {
		for _, kind := range []Kind{Resource, Function, Nested, Result} {
			for _, name := range module.Names(kind) {
				parts = append(parts, module.Find(kind, name).Parts(false)...)
			}
		}
	}
	return parts
}
