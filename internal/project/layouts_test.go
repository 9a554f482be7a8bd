package project_test

import (
	"bytes"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/pulumi-migrate/pulumi-migrate/internal/cli"
	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

var (
	onSix   = strings.NewReplacer("@V@", "6.83.0", "@OTHER@", "7.20.0", "@AWSX@", "2.22.0", "@MAJOR@", "6")
	onSeven = strings.NewReplacer("@V@", "7.20.0", "@OTHER@", "6.83.0", "@AWSX@", "3.1.0", "@MAJOR@", "7")
)

// programs stand in for a source file that a layout leaves empty.
var programs = map[string]string{
	".py":   "import pulumi_aws as aws\n\naws.s3.BucketV2(\"logs\")\n",
	".ts":   "import * as aws from \"@pulumi/aws\";\n\nnew aws.s3.BucketV2(\"logs\");\n",
	".java": "import com.pulumi.aws.s3.BucketV2;\n\nclass App {\n    Object logs = new BucketV2(\"logs\");\n}\n",
	".cs":   "using Aws = Pulumi.Aws;\n\nnew Aws.S3.BucketV2(\"logs\");\n",
	".go": "package main\n\nimport \"github.com/pulumi/pulumi-aws/sdk/v@MAJOR@/go/aws/s3\"\n\n" +
		"func main() {\n\ts3.NewBucketV2(nil, \"logs\", nil)\n}\n",
}

func layouts(t *testing.T) map[string]fixture.Files {
	all := map[string]fixture.Files{}
	for _, name := range []string{"layouts.txtar", "layouts-more.txtar"} {
		archive, err := txtar.ParseFile(fixture.Path("testdata", name))
		fixture.Must(t, err)
		for _, file := range archive.Files {
			layout, path, _ := strings.Cut(file.Name, "/")
			if all[layout] == nil {
				all[layout] = fixture.Files{}
			}
			all[layout][path] = string(file.Data)
			if len(file.Data) == 0 {
				all[layout][path] = programs[filepath.Ext(path)]
			}
		}
	}
	return all
}

func rewritten(files fixture.Files, rewrite func(string) string) fixture.Files {
	result := fixture.Files{}
	for path, text := range files {
		result[path] = rewrite(text)
	}
	return result
}

func filledIn(files fixture.Files, versions *strings.Replacer) fixture.Files {
	result := fixture.Files{}
	for path, text := range files {
		if path != "BUMP" {
			result[versions.Replace(path)] = versions.Replace(text)
		}
	}
	return result
}

func asSavedOnWindows(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") }

// run returns the files after a command, and all that it printed.
func run(t *testing.T, files fixture.Files, args ...string) (after fixture.Files, output string) {
	t.Helper()
	dir := files.Write(t)
	var printed bytes.Buffer
	exit := cli.Run("", append(args, dir), nil, &printed, &printed)
	if exit > 1 {
		t.Fatalf("%v: exit %d\n%s", args, exit, &printed)
	}
	return fixture.Read(t, dir), printed.String()
}

func holds(files fixture.Files, text string) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(files)), func(content string) bool { return strings.Contains(content, text) })
}

// TestLayouts holds each layout to what the header of its archive says.
func TestLayouts(t *testing.T) {
	t.Setenv("VIRTUAL_ENV", "")
	for name, clean := range layouts(t) {
		bump := strings.TrimSpace(clean["BUMP"])
		t.Run(name, func(t *testing.T) { testLayout(t, name, clean, bump) })
		t.Run(name+" with CRLF and a BOM", func(t *testing.T) { testLayout(t, name, rewritten(clean, asSavedOnWindows), bump) })
	}
}

func testLayout(t *testing.T, name string, files fixture.Files, bump string) {
	kind, _, _ := strings.Cut(name, "-")
	isInDoubt := slices.Contains([]string{"conflict", "unknown", "open"}, kind)
	six := filledIn(files, onSix)

	after, output := run(t, six, "fix")
	if !maps.Equal(after, six) {
		t.Errorf("fix changed a program on aws 6:\n%s", output)
	}
	hasNotice := strings.Count(output, ": note: ") > strings.Count(output, ": note: nothing pins")
	if hasNotice != (isInDoubt && kind != "open") {
		t.Errorf("on aws 6, a notice is %v:\n%s", hasNotice, output)
	}

	after, output = run(t, filledIn(files, onSeven), "fix")
	if holds(after, "BucketV2") != isInDoubt {
		t.Errorf("on aws 7, BucketV2 is kept: %v\n%s", !isInDoubt, output)
	}

	if bump == "" {
		return
	}
	after, output = run(t, six, "upgrade", "aws@7")
	if after[bump] == six[bump] || strings.Contains(after[bump], "6.83.0") {
		t.Errorf("upgrade left %s as\n%s\n%s", bump, after[bump], output)
	}
	_, survey := run(t, after, "versions")
	if strings.Contains(survey, "upgrade aws@7") || strings.Contains(survey, " unknown ") {
		t.Errorf("after the upgrade:\n%s\n%s", survey, after[bump])
	}
}

func TestVersionCases(t *testing.T) {
	t.Setenv("VIRTUAL_ENV", "")
	fixture.TestMust(t, "versions.txtar")
}
