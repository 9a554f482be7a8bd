package fixers

import (
	"strings"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/readers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// An action states a change to a file.
type action func(t *testing.T, c *Change, file *model.File)

// row is a file, a change to it, and the text that results once unused imports are dropped, or "refused: " and the reason.
type row struct {
	name, path, before string
	act                action
	want               string
}

func read(t *testing.T, path, text string) *model.File {
	t.Helper()
	file, err := readers.Read(&source.File{Path: path, Text: text})
	if err != nil || len(file.Unread) > 0 {
		t.Fatalf("cannot read (%v):\n%s", err, text)
	}
	return file
}

func (r row) result(t *testing.T, newline string) string {
	before := read(t, r.path, strings.ReplaceAll(r.before, "\n", newline))
	var change Change
	r.act(t, &change, before)
	edits, err := Resolve(&change)
	if err != nil {
		return "refused: " + err.Error()
	}
	after := read(t, r.path, source.Apply(before.Text, edits[before]))
	unused := DropUnusedImports(before, after, func(*model.Binding) bool { return false })
	return read(t, r.path, source.Apply(after.Text, unused)).Text
}

func run(t *testing.T, rows []row) {
	for _, r := range rows {
		t.Run(r.name, func(t *testing.T) {
			for _, newline := range []string{"\n", "\r\n"} {
				got := r.result(t, newline)
				want := strings.ReplaceAll(r.want, "\n", newline)
				if got != want {
					t.Errorf("got:\n%q\nwant:\n%q", got, want)
				}
			}
		})
	}
}

// each acts on every node of a kind whose text starts with one of the prefixes.
func each(kind model.Kind, act func(*Change, *model.Node), prefixes ...string) action {
	return func(t *testing.T, c *Change, file *model.File) {
		for _, prefix := range prefixes {
			found := false
			for n := range file.All(kind) {
				if strings.HasPrefix(n.Source(), prefix) {
					found = true
					act(c, n)
				}
			}
			if !found {
				t.Fatalf("no such node: %s", prefix)
			}
		}
	}
}

// valueOf acts on the value of a key.
func valueOf(key string, act func(*Change, *model.Node)) action {
	return each(model.Entry, func(c *Change, entry *model.Node) { act(c, entry.Value()) }, key)
}

func remove(keys ...string) action { return each(model.Entry, (*Change).RemoveEntry, keys...) }

// addBeside adds keepDisk, set to true, to what holds a key.
func addBeside(key string) action {
	property := &catalog.Property{Name: "keepDisk", Python: "keep_disk", Shape: catalog.Bool}
	return each(model.Entry, func(c *Change, entry *model.Node) { c.AddEntry(entry.Parent, property, "true") }, key)
}

// rename makes each reference that is written in one of the ways mean to, and not from. Segments are split at spaces.
func rename(from, to string, ways ...string) action {
	return func(_ *testing.T, c *Change, file *model.File) {
		for n := range file.All(model.Name, model.Member) {
			isDeclaration := n.Has(model.Target|model.Implicit) || n.Root().Is(model.Import)
			for _, way := range ways {
				if n.Source() == way && !isDeclaration {
					c.Set(n, Piece{name: &name{like: n, from: strings.Fields(from), to: strings.Fields(to)}})
				}
			}
		}
	}
}
