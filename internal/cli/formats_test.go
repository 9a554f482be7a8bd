package cli_test

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/pulumi-migrate/pulumi-migrate/internal/cli"
	"github.com/pulumi-migrate/pulumi-migrate/internal/engine"
	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
	"github.com/pulumi-migrate/pulumi-migrate/internal/report"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

func output(t *testing.T, files fixture.Files, args ...string) (stdout, stderr string, exit int) {
	t.Chdir(files.Write(t))
	var out, errors bytes.Buffer
	exit = cli.Run("", args, nil, &out, &errors)
	return out.String(), errors.String(), exit
}

func TestUsersTextStaysText(t *testing.T) {
	const name, message = "a,b: 100%.py", "one\n::error::<two> & three"
	file := &source.File{Path: "/p/" + name, Text: "x = 1\n"}
	r := &report.Report{Dir: "/p", Result: &engine.Result{Findings: []engine.Finding{{Place: engine.Place{File: file, Span: source.Span{End: 1}}, Rule: "r", Severity: rule.Error, Message: message}}}}
	write := func(format string) string {
		var out strings.Builder
		fixture.Must(t, report.Formats[format](&out, r))
		return out.String()
	}
	for format, want := range map[string]string{
		"github":  "::error file=a%2Cb%3A 100%25.py,line=1,endLine=1,col=1,endColumn=2,title=r::one%0A::error::<two> & three\n",
		"concise": name + ":1:1: r: one ::error::<two> & three\n",
		"text":    "error[r]: one ::error::<two> & three\n --> " + name + ":1:1\n1 | x = 1\n  | ^\n\n",
	} {
		got := write(format)
		if got != want {
			t.Errorf("%s: got %q, want %q", format, got, want)
		}
	}
	quoted := `"one\n::error::<two> & three"`
	for format, path := range map[string]string{"json": name, "gitlab": name, "sarif": "a,b%3A%20100%25.py"} {
		got := write(format)
		if !json.Valid([]byte(got)) || !strings.Contains(got, quoted) || !strings.Contains(got, `"`+path+`"`) {
			t.Errorf("%s: %s", format, got)
		}
	}
	var suites struct {
		Case struct {
			File    string `xml:"file,attr"`
			Failure string `xml:"failure"`
		} `xml:"testsuite>testcase"`
	}
	fixture.Must(t, xml.Unmarshal([]byte(write("junit")), &suites))
	if suites.Case.File != name || suites.Case.Failure != message {
		t.Errorf("junit: %+v", suites)
	}
}

func TestSARIFIsValid(t *testing.T) {
	path := fixture.Path("..", "shared", "sarif-schema-2.1.0.json")
	_, err := os.Stat(path)
	if err != nil {
		t.Skip("the OASIS schema is not ours to ship:", err)
	}
	schema, err := jsonschema.NewCompiler().Compile(path)
	fixture.Must(t, err)
	stdout, _, _ := output(t, fixture.Read(t, fixture.Path("examples", "demo")), "check", "--format", "sarif", ".", "missing.py")
	log, err := jsonschema.UnmarshalJSON(strings.NewReader(stdout))
	fixture.Must(t, err)
	fixture.Must(t, schema.Validate(log))
	for _, key := range []string{"relatedLocations", "artifactChanges", "columnKind", "pulumiMigrate/v1", "markdown", "missing.py"} {
		if !strings.Contains(stdout, `"`+key+`"`) {
			t.Errorf("no %s", key)
		}
	}
}

func TestFingerprintsAreUniqueAndSurviveAMove(t *testing.T) {
	const head, server = "import pulumi_hcloud as h\n", "h.Server('s', server_type='cx11')\n"
	for _, format := range []string{"gitlab", "sarif"} {
		fingerprints := func(text string) []string {
			stdout, _, _ := output(t, fixture.Files{"a.py": text}, "check", "--format", format)
			return regexp.MustCompile(`[0-9a-f]{32}:\d+`).FindAllString(stdout, -1)
		}
		before, after := fingerprints(head+server+server), fingerprints(head+"\nif True:\n    "+server+server)
		if len(before) != 2 || before[0] == before[1] || !slices.Equal(before, after) {
			t.Errorf("%s: %v, then %v", format, before, after)
		}
	}
}
