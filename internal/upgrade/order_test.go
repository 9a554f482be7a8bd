package upgrade_test

import (
	"fmt"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/manifest"
	"github.com/pulumi-migrate/pulumi-migrate/internal/upgrade"
)

// repository is a checkout in a temporary folder.
type repository struct {
	*testing.T
	dir string
}

func newRepository(t *testing.T, files fixture.Files) repository {
	r := repository{t, files.Write(t)}
	r.git("init", "--quiet")
	r.commit()
	return r
}

func (r repository) git(args ...string) {
	r.Helper()
	command := exec.Command("git", append([]string{"-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "gc.auto=0"}, args...)...)
	command.Dir = r.dir
	command.Env = append(os.Environ(), "GIT_CONFIG_GLOBAL="+os.DevNull)
	output, err := command.CombinedOutput()
	if err != nil {
		r.Fatalf("git %v: %v\n%s", args, err, output)
	}
}

func (r repository) commit() {
	r.git("add", "--all")
	r.git("commit", "--quiet", "--allow-empty", "--message", "Change")
}

func (r repository) write(files fixture.Files) {
	files.WriteTo(r, r.dir)
}

func (r repository) files() fixture.Files {
	files := fixture.Read(r, r.dir)
	maps.DeleteFunc(files, func(name, _ string) bool { return strings.HasPrefix(name, ".git/") })
	return files
}

// run returns the lines of programs on which a finding is left.
func (r repository) run(args ...string) []string {
	r.Helper()
	// A Go import that stays on the old version still compiles.
	isBreak := func(f fixture.Finding) bool {
		return !isManifest(f.Path) && !strings.HasPrefix(f.Message, "this import stays")
	}
	inPrograms := lists.Filter(fixture.Run(r, r.dir, args...), isBreak)
	return lists.SortedDistinct(lists.Map(inPrograms, func(f fixture.Finding) string { return fmt.Sprint(f.Path, ":", f.Line) }))
}

func isManifest(name string) bool {
	return lang.Of(name) == nil || manifest.IsKnownName(path.Base(name))
}

// sample is a repository, and the arguments that upgrade it.
type sample struct {
	name  string
	files fixture.Files
	args  []string
}

// samples returns each test case that upgrades a whole repository from its pins.
func samples(t *testing.T) (all []sample) {
	for _, c := range fixture.Cases(t, upgrade.Name) {
		all = append(all, sample{c.Name, c.Before, withoutSafety(c.Args(""))})
	}
	for _, c := range fixture.MustCases(t, "*.txtar") {
		args := withoutSafety(c.Args())
		isPlain := args[0] == upgrade.Name && lists.All(args[1:], func(arg string) bool { return strings.Contains(arg, "@") })
		if isPlain && !c.IsRefusal() {
			all = append(all, sample{c.Name, c.Files, args})
		}
	}
	return all
}

func withoutSafety(args []string) []string {
	return slices.Clip(slices.DeleteFunc(args, func(arg string) bool { return arg == "--unsafe" || arg == "--safe" }))
}

// raisedByBot returns the manifests of an upgraded repository, or nil where a bot could not have raised the version alone.
func raisedByBot(before, after fixture.Files, args []string) fixture.Files {
	manifests := fixture.Files{}
	for name, text := range after.WithoutRecords() {
		if isManifest(name) && text != before[name] {
			manifests[name] = text
		}
	}
	// With no old version in a manifest, history has none either.
	isOld := func(step string) bool { return !strings.Contains(step, `"assumed"`) }
	if len(manifests) == 0 || slices.Contains(args, "--from") || !lists.All(slices.Collect(maps.Values(after)), isOld) {
		return nil
	}
	return manifests
}

func TestAnyOrderGivesTheSameEnd(t *testing.T) {
	for _, s := range samples(t) {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			direct := repository{t, s.files.Write(t)}
			wantLeft := direct.run(append(s.args, "--unsafe")...)
			want := direct.files()

			seed := fnv.New64()
			_, _ = fmt.Fprint(seed, s.name, os.Getenv("SEED"))
			random := rand.New(rand.NewPCG(seed.Sum64(), 0))
			r := newRepository(t, s.files)
			var order []string
			manifests := raisedByBot(s.files, want, s.args)
			if manifests != nil && random.IntN(2) == 0 {
				r.write(manifests)
				order = append(order, "a bot")
			}
			for _, flags := range [][]string{{"--safe"}, nil, nil} {
				if random.IntN(2) == 0 {
					r.commit()
					order = append(order, "a commit")
				}
				if random.IntN(3) > 0 {
					r.run(slices.Concat(s.args, flags)...)
					order = append(order, fmt.Sprint("upgrade ", flags))
				}
			}
			left := r.run(append(s.args, "--unsafe")...)
			diff := fixture.Diff(want, r.files())
			if diff != "" || !slices.Equal(left, wantLeft) {
				t.Errorf("after %q, findings are left at %q, and not at %q. - one run, + this order:\n%s", order, left, wantLeft, diff)
			}
		})
	}
}

func TestCheckStaysRedOnEachBreakThatIsLeft(t *testing.T) {
	for _, s := range samples(t) {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			r := repository{t, s.files.Write(t)}
			want := r.run(append(s.args, "--safe")...)
			if r.files()["go.mod"] == s.files["go.mod"] && s.files["go.mod"] != "" || maps.Equal(r.files(), s.files) {
				t.Skip("the provider is still on its old version")
			}
			got := r.run("check", "--select", upgrade.Name)
			if !slices.Equal(got, want) {
				t.Errorf("check reports %q, and the upgrade left %q", got, want)
			}
		})
	}
}
