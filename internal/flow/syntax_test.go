package flow_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/readers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/workspace"
)

// These tests go through the syntax of each language. A proof is wrong if a reader drops a read, or takes a write for a read.

// syntaxCase is a program from an archive in testdata.
type syntaxCase struct {
	*flow.Program
	file *model.File
	// text is the part that differs from the other cases, and verdict is what its section of the archive says of it.
	text, verdict string
}

func syntaxCases(t *testing.T, name string) (cases []syntaxCase) {
	archive, err := txtar.ParseFile(filepath.Join("testdata", name))
	fixture.Must(t, err)
	programs := map[string]string{}
	others := fixture.Files{".git/HEAD": "", "Pulumi.yaml": "name: p\n"}
	for _, section := range archive.Files {
		path, verdict, holdsCases := strings.Cut(section.Name, ": ")
		if !holdsCases {
			programs[path] = string(section.Data)
			if !strings.Contains(programs[path], "CASE") {
				others[path] = programs[path]
			}
			continue
		}
		for text := range strings.SplitSeq(strings.TrimSpace(string(section.Data)), "\n\n") {
			dir := others.Write(t)
			fixture.Files{path: strings.Replace(programs[path], "CASE", text, 1)}.WriteTo(t, dir)
			p := flow.New(workspace.New(&project.Tree{}, readers.Read, []string{dir}))
			cases = append(cases, syntaxCase{p, p.File(filepath.Join(dir, path)), text, verdict})
		}
	}
	return cases
}

func TestAValueIsCertainOnlyIfNothingMayChangeIt(t *testing.T) {
	for _, c := range slices.Concat(syntaxCases(t, "assignments.txtar"), syntaxCases(t, "order.txtar"), syntaxCases(t, "calls.txtar")) {
		sources, complete := c.AllSources(probed(t, c.file), nil, flow.Visitor{})
		isLikeFirst := func(source flow.Source) bool { return source.IsA(model.Number) && source.Text == sources[0].Text }
		got := "uncertain"
		if complete.IsYes() && lists.All(sources, isLikeFirst) {
			got = "certainly " + sources[0].Text
		}
		if got != c.verdict {
			t.Errorf("%s: the value is %s, want %s, in:\n%s", filepath.Base(c.file.Path), got, c.verdict, c.text)
		}
	}
}

func TestNoReadOfAValueIsMissed(t *testing.T) {
	for _, c := range slices.Concat(syntaxCases(t, "reads.txtar"), syntaxCases(t, "carriers.txtar")) {
		uses, _ := c.Uses(c.followedValue(), nil, flow.Visitor{})
		isRead := func(use flow.Use) bool {
			return !slices.Contains([]flow.UseKind{flow.Changed, flow.Removed, flow.Exported}, use.Kind) && !use.Gap().IsOutside()
		}
		if c.file.Unread != nil || slices.ContainsFunc(uses, isRead) != (c.verdict == "used") {
			t.Errorf("%s: the value should be %s in:\n%s", filepath.Base(c.file.Path), c.verdict, c.text)
		}
	}
}

// followedValue returns the 77 of a case's own file, or else that of the library.
func (c syntaxCase) followedValue() *model.Node {
	library := filepath.Join(filepath.Dir(c.file.Path), "lib", "sizes"+filepath.Ext(c.file.Path))
	return lists.FirstNonZero([]string{c.file.Path, library}, func(path string) *model.Node {
		return lists.Find(c.File(path).Nodes, func(n *model.Node) bool { return n.Kind == model.Number && n.Text == "77" })
	})
}
