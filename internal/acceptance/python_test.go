//go:build acceptance

package acceptance

import (
	"encoding/json"
	"fmt"
	"maps"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

// record returns what a program sends to the engine under Pulumi's mocks.
func record(t *testing.T, bin, dir string) (requests any) {
	t.Helper()
	command := exec.Command(filepath.Join(bin, "python"), fixture.Path("testdata", "sdk", "record.py"), dir)
	var stderr strings.Builder
	command.Stderr = &stderr
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &stderr)
	}
	fixture.Must(t, json.Unmarshal(out, &requests))
	if len(requests.([]any)) == 0 {
		t.Fatal("the program sent nothing")
	}
	return withTextLabels(requests)
}

// withTextLabels spells labels as the provider would have, had it not crashed on them.
func withTextLabels(value any) any {
	switch value := value.(type) {
	case []any:
		for _, element := range value {
			withTextLabels(element)
		}
	case map[string]any:
		labels, _ := value["labels"].(map[string]any)
		for key, label := range labels {
			labels[key] = fmt.Sprint(label)
		}
		withTextLabels(value["inputs"])
	}
	return value
}

func TestSafeFixesSendTheSameRequests(t *testing.T) {
	bin := python(t)
	// deprecated-property's safe fixes send other inputs, which the provider treats alike.
	rules := "args-to-dict,input-type-annotation,string-labels,dict-key-case"
	for _, c := range append(fixedIn(t, ".py"), fixture.Verdicts(t, "convert")...) {
		if c.Rule == "upgrade" || c.Before["__main__.py"] == "" {
			continue
		}
		t.Run(c.Rule+"/"+c.Name, func(t *testing.T) {
			t.Parallel()
			dir := c.Before.Write(t)
			fixture.Run(t, dir, "fix", "--safe", "--select", rules)
			if maps.Equal(c.Before, fixture.Read(t, dir)) {
				record(t, bin, c.After.Write(t))
				return
			}
			before := record(t, bin, c.Before.Write(t))
			after := record(t, bin, dir)
			if !reflect.DeepEqual(before, after) {
				t.Errorf("before: %v\nafter: %v", before, after)
			}
		})
	}
}

func TestUpgradedPythonRuns(t *testing.T) {
	bin := python(t)
	for _, c := range fixedIn(t, ".py") {
		if c.Rule == "upgrade" {
			t.Run(c.Name, func(t *testing.T) { record(t, bin, c.After.Write(t)) })
		}
	}
}

func TestFixedPythonHasNoNewTypeErrors(t *testing.T) {
	bin := python(t)
	typeErrors := func(t *testing.T, files fixture.Files) []string {
		dir := files.Write(t)
		out, _ := attempt(dir, filepath.Join(bin, "mypy"), "--config-file", fixture.Path("testdata", "sdk", "mypy.ini"), "--cache-dir", filepath.Join(bin, "..", "mypy"), "__main__.py")
		if !strings.Contains(out, "source file") || strings.Contains(out, "import-not-found") {
			t.Fatal(out)
		}
		return regexp.MustCompile(`error: .*`).FindAllString(out, -1)
	}
	for _, c := range fixedIn(t, ".py") {
		main := c.Before["__main__.py"]
		if c.Rule != "upgrade" && strings.Contains(main, "hcloud") {
			t.Run(c.Rule+"/"+c.Name, func(t *testing.T) {
				for _, problem := range typeErrors(t, c.After) {
					if !slices.Contains(typeErrors(t, c.Before), problem) {
						t.Error(problem)
					}
				}
			})
		}
	}
}

func TestGeneratedTreesMeanTheSameInCPython(t *testing.T) {
	bin := python(t)
	program := fixture.Files{"__main__.py": fixture.ArgsProgram.Example(0)}
	for seed := 1; seed < 150; seed++ {
		program["__main__.py"] += strings.ReplaceAll(fixture.ArgsProgram.Example(seed), "NAME", fmt.Sprint("n", seed))
	}
	dir := program.Write(t)
	before := record(t, bin, dir)
	fixture.Run(t, dir, "fix", "--safe")
	if strings.Contains(fixture.Read(t, dir)["__main__.py"], "Args(") || !reflect.DeepEqual(before, record(t, bin, dir)) {
		t.Errorf("the fixed program differs:\n%s", fixture.Read(t, dir)["__main__.py"])
	}
}

func TestInstalledSDKGivesTheProvidersWords(t *testing.T) {
	t.Setenv("VIRTUAL_ENV", filepath.Dir(python(t)))
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	program := fixture.Files{"__main__.py": `import pulumi_aws as aws
aws.s3.Bucket("site", website={"index_document": "index.html"})  # want "website is deprecated. Use the s3.BucketWebsiteConfiguration"
`}
	for range 2 { // the second run reads the cache
		fixture.Expect(t, program, fixture.Run(t, program.Write(t), "check"))
	}
}
