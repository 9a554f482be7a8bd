//go:build unix

package catalog

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/pulumi-migrate/pulumi-migrate/internal/index"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// smallSDK is a package with one enum, and a cache of its own.
type smallSDK struct {
	*testing.T
	dir string
}

func newSmallSDK(t *testing.T) smallSDK {
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	sdk := smallSDK{t, t.TempDir()}
	check(t, os.WriteFile(filepath.Join(sdk.dir, "_utilities.py"), nil, 0o666))
	check(t, os.Mkdir(filepath.Join(sdk.dir, "compute"), 0o777))
	sdk.declare("Size")
	return sdk
}

// declare keeps the file's time of modification, as a reproducible installation does.
func (s smallSDK) declare(enum string) {
	path := filepath.Join(s.dir, "compute", "_enums.py")
	check(s.T, os.WriteFile(path, []byte("class "+enum+"(str, Enum):\n    SMALL = \"small\"\n"), 0o666))
	check(s.T, os.Chtimes(path, time.Unix(1, 0), time.Unix(1, 0)))
}

func (s smallSDK) expect(enum string) {
	s.Helper()
	found := Installed("cloud", s.dir, version.Of("1.0.0")).Find(Enum, "compute/"+enum)
	if found == nil || len(found.Inputs) != 1 || found.Inputs[0].Constant != "small" {
		s.Errorf("%s is read as %+v", enum, found)
	}
}

// entries returns the text of each of the cache's files.
func (s smallSDK) entries() map[string]string {
	root, err := os.UserCacheDir()
	check(s.T, err)
	paths, err := filepath.Glob(filepath.Join(root, "pulumi-migrate", "[0-9a-f]*"))
	check(s.T, err)
	entries := map[string]string{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		check(s.T, err)
		entries[path] = string(text)
	}
	return entries
}

func TestADamagedCacheIsRebuilt(t *testing.T) {
	for name, damage := range map[string]func(string) string{
		"emptied":   func(string) string { return "" },
		"cut short": func(text string) string { return text[:len(text)-3] },
		"altered":   func(text string) string { return text[:len(text)-3] + "###" },
		"replaced":  func(string) string { return "junk\n" },
	} {
		t.Run(name, func(t *testing.T) {
			sdk := newSmallSDK(t)
			sdk.expect("Size")
			sound := sdk.entries()
			if len(sound) == 0 {
				t.Fatal("nothing was cached")
			}
			for path, text := range sound {
				check(t, os.WriteFile(path, []byte(damage(text)), 0o666))
				sdk.expect("Size")
				if sdk.entries()[path] != text {
					t.Errorf("%q was not rebuilt", text)
				}
			}
		})
	}
}

func TestTheCacheFollowsTheContent(t *testing.T) {
	sdk := newSmallSDK(t)
	sdk.expect("Size")
	// A file system's clock ticks coarsely, so write until the change can show.
	folder, err := os.Open(filepath.Join(sdk.dir, "compute"))
	check(t, err)
	defer func() { _ = folder.Close() }()
	before := stamp(folder, "_enums.py")
	for range 5000 {
		sdk.declare("Kind")
		if stamp(folder, "_enums.py") != before {
			break
		}
		time.Sleep(time.Millisecond)
	}
	sdk.expect("Kind")
}

func TestNothingIsCachedWhileTheCacheIsOff(t *testing.T) {
	sdk := newSmallSDK(t)
	index.Use(false)
	t.Cleanup(func() { index.Use(true) })
	sdk.expect("Size")
	entries := sdk.entries()
	if len(entries) != 0 {
		t.Errorf("the cache was written while it was off: %v", entries)
	}
}
