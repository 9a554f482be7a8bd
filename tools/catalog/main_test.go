package main

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
)

func TestTheListAndTheEmbeddedCatalogsAgree(t *testing.T) {
	requests, err := requestsIn(providers, nil)
	if err != nil {
		t.Fatal(err)
	}
	listed := map[string]int{}
	for _, request := range requests {
		listed[request.Name]++
	}
	embedded := map[string]int{}
	for _, release := range catalog.AllEmbedded() {
		embedded[release.Name]++
	}
	if fmt.Sprint(listed) != fmt.Sprint(embedded) {
		t.Errorf("listed %v, embedded %v", listed, embedded)
	}
}

func TestRefreshingOneProviderLeavesTheOthers(t *testing.T) {
	const list = "# comment\naws 6 latest\naws-native latest\npulumiverse-vercel latest\n"
	requests, err := requestsIn(list, []string{"aws", "vercel"})
	if got := fmt.Sprint(requests); err != nil || got != "[aws@6 aws@latest vercel@latest]" {
		t.Errorf("got %s, %v", got, err)
	}
	if _, err := requestsIn(list, []string{"gcp"}); err == nil {
		t.Error("a provider that is not listed was accepted")
	}

	dir := t.TempDir()
	for _, name := range []string{"aws@6.0.0.zip", "aws-native@1.0.0.zip", "date.txt"} {
		if err := os.WriteFile(filepath.Join(dir, name), nil, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if err := remove(dir, []string{"aws"}); err != nil {
		t.Fatal(err)
	}
	if left, _ := os.ReadDir(dir); fmt.Sprint(left) != "[- aws-native@1.0.0.zip - date.txt]" {
		t.Errorf("left %v", left)
	}
}
