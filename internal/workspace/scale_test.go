package workspace_test

import (
	"fmt"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pulumi-migrate/pulumi-migrate/analyzers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/engine"
	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/readers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
)

// monorepo has projects that each import a label map of their own, and all one server type, from one module.
func monorepo(projects int) fixture.Files {
	const program = `import pulumi_hcloud as hcloud
from shared import LABELS_%[1]d, SIZE

hcloud.Server("web", image="debian-13", server_type=SIZE, labels=LABELS_%[1]d, datacenter="fsn1-dc14")
`
	files := fixture.Files{".git/HEAD": "", "requirements.txt": "pulumi-hcloud==1.43.3\n", "shared.py": "SIZE = \"ccx11\"\n"}
	for i := range projects {
		name := fmt.Sprint("project", i)
		files["shared.py"] += fmt.Sprintf("LABELS_%[1]d = {\"shard\": %[1]d}\n", i)
		files[name+"/Pulumi.yaml"] = "name: " + name + "\nruntime: python\n"
		files[name+"/__main__.py"] = fmt.Sprintf(program, i)
	}
	return files
}

func TestManyProjectsOnOneModuleAreFixedInOneRun(t *testing.T) {
	const projects = 200
	dir := monorepo(projects).Write(t)
	left := fixture.Run(t, dir, "fix")
	quoted := strings.Count(fixture.Read(t, dir)["shared.py"], `{"shard": "`)
	if len(left) != 0 || quoted != projects {
		t.Errorf("%d maps were fixed, and these findings are left: %v", quoted, left)
	}
}

func TestFindingsDoNotDependOnTheNumberOfCores(t *testing.T) {
	dir := monorepo(30).Write(t)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	want := fixture.Run(t, dir, "check")
	runtime.GOMAXPROCS(8)
	got := fixture.Run(t, dir, "check")
	if len(want) == 0 || !reflect.DeepEqual(got, want) {
		t.Errorf("eight cores found %v, and one %v", got, want)
	}
}

func TestANamedFileHasTheFindingsOfAWalkedOne(t *testing.T) {
	dir := monorepo(5).Write(t)
	path := filepath.Join(dir, "shared.py")
	want := messagesIn(check(t, dir), path)
	got := messagesIn(check(t, path), path)
	if len(want) == 0 || !slices.Equal(got, want) {
		t.Errorf("it has %q when named, and %q when walked to", got, want)
	}
}

func check(t *testing.T, path string) *engine.Result {
	result, err := engine.Run(engine.Config{Tree: &project.Tree{}, Paths: []string{path}, Rules: analyzers.Rules(), Read: readers.Read, Today: time.Now()})
	fixture.Must(t, err)
	return result
}

func messagesIn(result *engine.Result, path string) (messages []string) {
	for _, finding := range result.Findings {
		if finding.File.Path == path {
			messages = append(messages, fmt.Sprint(finding.Start, finding.Message, finding.Help))
		}
	}
	return messages
}

func TestOnlyAnOversizedProgramFailsTheRun(t *testing.T) {
	const alone = "import pulumi_hcloud as h\nh.Server('s', server_type='ccx11')\n"
	padding := strings.Repeat("# padding\n", 2<<20)
	for text, wantErrors := range map[string]int{padding: 0, alone + padding: 1} {
		result := check(t, fixture.Files{"alone.py": alone, "big.py": text}.Write(t))
		if len(result.Errors) != wantErrors || len(result.Findings) != 1 {
			t.Errorf("got the errors %v and %d findings, want %d errors and one finding", result.Errors, len(result.Findings), wantErrors)
		}
	}
}
