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
	got := fmt.Sprint(requests)
	if err != nil || got != "[aws@6 aws@latest vercel@latest]" {
		t.Errorf("got %s, %v", got, err)
	}
	_, err = requestsIn(list, []string{"gcp"})
	if err == nil {
		t.Error("a provider that is not listed was accepted")
	}

	dir := t.TempDir()
	for _, name := range []string{"aws@6.0.0.zip", "aws-native@1.0.0.zip", "date.txt"} {
		err := os.WriteFile(filepath.Join(dir, name), nil, 0o666)
		if err != nil {
			t.Fatal(err)
		}
	}
	err = remove(dir, []string{"aws"})
	if err != nil {
		t.Fatal(err)
	}
	left, _ := os.ReadDir(dir)
	if fmt.Sprint(left) != "[- aws-native@1.0.0.zip - date.txt]" {
		t.Errorf("left %v", left)
	}
}
