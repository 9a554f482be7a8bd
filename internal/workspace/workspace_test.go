package workspace

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// sample is a snapshot of a temporary folder, whose reader only counts its calls.
type sample struct {
	*Snapshot
	t     *testing.T
	dir   string
	reads atomic.Int32
}

// newSample writes files. A text that starts with "->" makes a link.
func newSample(t *testing.T, files map[string]string) *sample {
	dir, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	s := &sample{t: t, dir: dir}
	for name, text := range files {
		err := write(s.path(name), text)
		if err != nil {
			t.Fatal(err)
		}
	}
	s.Snapshot = New(&project.Tree{}, s.read, []string{dir})
	return s
}

func write(path, text string) error {
	err := os.MkdirAll(filepath.Dir(path), 0o777)
	if err != nil {
		return err
	}
	target, ok := strings.CutPrefix(text, "->")
	if ok {
		return os.Symlink(target, path)
	}
	return os.WriteFile(path, []byte(text), 0o666)
}

func (s *sample) read(text *source.File) (*model.File, error) {
	s.reads.Add(1)
	if text.Text == "panic" {
		panic("a fault in the reader")
	}
	return &model.File{File: text}, nil
}

func (s *sample) path(name string) string { return filepath.Join(s.dir, name) }

func (s *sample) expect(paths []string, want string) {
	s.t.Helper()
	var names []string
	for _, path := range paths {
		name, _ := filepath.Rel(s.dir, path)
		names = append(names, filepath.ToSlash(name))
	}
	slices.Sort(names)
	got := strings.Join(slices.Compact(names), " ")
	if got != want {
		s.t.Errorf("got %q, want %q", got, want)
	}
}

func importerPaths(s *Snapshot, path string) (paths []string) {
	for _, importer := range s.Importers(path) {
		paths = append(paths, importer.Path)
	}
	return paths
}

func TestImporters(t *testing.T) {
	for _, c := range []struct {
		name, of, want string
		files          map[string]string
	}{
		{"a module", "a.py", "b.py c.py", map[string]string{"b.py": "import a", "c.py": "from a import x", "d.py": "import ab"}},
		{"a submodule", "p/a.py", "b.py c.py", map[string]string{
			"b.py": "from p import a", "c.py": "import p\np.a.x", "d.py": "import p\np.other",
		}},
		{"a guess", "lib/a.py", "app/b.py", map[string]string{"app/b.py": "import a"}},
		{"an ignored file", "a.py", "local.py", map[string]string{".gitignore": "local.py", "local.py": "import a"}},
		{"an oversized file", "a.py", "big.py", map[string]string{
			"big.py": strings.Repeat("\n", project.MaxFileSize) + "import a",
		}},
		{"other people's code", "a.ts", "", map[string]string{"node_modules/b.ts": `import "../a"`}},
		{"a link to a file", "lib/a.ts", "app/b.ts", map[string]string{"app/x.ts": "->../lib/a.ts", "app/b.ts": `import "./x"`}},
		{"a link to a folder", "lib/a.py", "app/b.py", map[string]string{"app/x": "->../lib", "app/b.py": "import x.a"}},
		{"a package", "p/a.go", "b.go", map[string]string{"go.mod": "module m", "b.go": `package main; import "m/p"`}},
	} {
		t.Run(c.name, func(t *testing.T) {
			c.files[c.of] = ""
			s := newSample(t, c.files)
			s.expect(importerPaths(s.Snapshot, s.path(c.of)), c.want)
			if s.reads.Load() != 0 {
				t.Error("a file was parsed")
			}
		})
	}
}

func TestDependentsGoThroughCyclesAndStopAtAnEntryPoint(t *testing.T) {
	s := newSample(t, map[string]string{
		"a.py": "import b", "b.py": "import a", "beside.py": "", "unrelated.py": "",
		"__main__.py": "import b, beside", "above.py": "import __main__",
	})
	s.expect(s.Dependents(s.path("a.py")), "__main__.py a.py b.py")
	s.expect(s.Around(s.path("a.py")), "__main__.py a.py b.py beside.py")
}

func TestRunnersAreTheProjectsThatImportAFile(t *testing.T) {
	s := newSample(t, map[string]string{
		"lib/a.ts":        "",
		"one/Pulumi.yaml": "name: one", "one/index.ts": `import "../lib/a"`,
		"two/Pulumi.yaml": "name: two", "two/index.ts": "",
	})
	var dirs []string
	for _, runner := range s.Runners(s.path("lib/a.ts")) {
		dirs = append(dirs, runner.Dir)
	}
	s.expect(dirs, "one")
}

func TestAnOversizedFileIsSearchedButHasNoModel(t *testing.T) {
	s := newSample(t, map[string]string{"a.py": strings.Repeat("\n", project.MaxFileSize) + "word"})
	_, err := s.Model(s.path("a.py"))
	if !errors.Is(err, project.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
	if !s.Mentions(s.path("a.py"), "word") {
		t.Error("its word was not found")
	}
}

func TestMentionsIsTheSameBeforeAndAfterTheFilterIsBuilt(t *testing.T) {
	s := newSample(t, map[string]string{"a.py": "server_type = a.b"})
	for range scansBeforeFilter {
		for name, want := range map[string]bool{"server_type": true, "a.b": true, "server": false, "b.a": false} {
			got := s.Mentions(s.path("a.py"), name)
			if got != want {
				t.Fatalf("%s: got %v", name, got)
			}
		}
	}
}

func TestAnOverlayLeavesTheOldSnapshotAsItWas(t *testing.T) {
	s := newSample(t, map[string]string{"a.py": "", "b.py": "import a", "c.py": ""})
	a, b, c := s.path("a.py"), s.path("b.py"), s.path("c.py")
	oldA, _ := s.Model(a)
	oldB, _ := s.Model(b)
	s.expect(s.Dependents(a), "a.py b.py")

	given := &model.File{File: &source.File{Path: c, Text: "import a"}}
	next := s.With(map[*source.File]*model.File{{Path: b, Text: "pass"}: nil, given.File: given})
	s.expect(next.Dependents(a), "a.py c.py")
	file, _ := next.Model(a)
	if file != oldA {
		t.Error("a file that did not change was read again")
	}
	file, _ = next.Model(b)
	if file.Text != "pass" {
		t.Errorf("the new snapshot has %q", file.Text)
	}
	file, _ = next.Model(c)
	if file != given {
		t.Error("a model that came with its text was not used")
	}

	s.expect(importerPaths(s.Snapshot, a), "b.py")
	file, _ = s.Model(b)
	if file != oldB {
		t.Error("the old snapshot has another model")
	}
}

func TestATextHasOneModelOnAllCores(t *testing.T) {
	s := newSample(t, map[string]string{"a.py": "x = 1"})
	files := make([]*model.File, 32)
	gate := make(chan struct{})
	var group sync.WaitGroup
	for i := range files {
		group.Go(func() {
			<-gate
			files[i], _ = s.Model(s.path("a.py"))
		})
	}
	close(gate)
	group.Wait()
	distinct := slices.Compact(files)
	if len(distinct) != 1 || s.reads.Load() != 1 {
		t.Errorf("%d models from %d reads", len(distinct), s.reads.Load())
	}
}

func TestAReadersPanicIsAnErrorThatIsRemembered(t *testing.T) {
	s := newSample(t, map[string]string{"a.py": "panic"})
	for range 2 {
		_, err := s.Model(s.path("a.py"))
		if err == nil || !strings.Contains(err.Error(), "a fault in the reader") {
			t.Errorf("got %v", err)
		}
	}
	if s.reads.Load() != 1 {
		t.Errorf("it was read %d times", s.reads.Load())
	}
}
