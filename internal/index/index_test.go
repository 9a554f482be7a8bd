package index

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func useEmptyFolder(t *testing.T) {
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAnEntryServesOnlyItsOwnBuildWhileTheIndexIsOn(t *testing.T) {
	useEmptyFolder(t)
	var computed []string
	ask := func(occasion string) {
		_, err := Text("key", func() (string, error) {
			computed = append(computed, occasion)
			return "value", nil
		})
		must(t, err)
	}
	original := thisBuild
	t.Cleanup(func() {
		thisBuild = original
		Use(true)
	})

	ask("first")
	ask("again")
	Use(false)
	ask("off")
	Use(true)
	thisBuild = func() string { return "another" }
	ask("another build")
	if !slices.Equal(computed, []string{"first", "off", "another build"}) {
		t.Errorf("computed for %q", computed)
	}
}

func TestTextsThatJoinToTheSameHaveDifferentEntries(t *testing.T) {
	useEmptyFolder(t)
	if For("a", "bc") == For("ab", "c") {
		t.Error("they have one entry")
	}
}

// storeAged stores an entry of about 1,000 bytes that was last used some days ago.
func storeAged(t *testing.T, key string, days int) {
	entry := For(key)
	entry.Store([]byte(strings.Repeat("x", 900)))
	then := time.Now().AddDate(0, 0, -days)
	must(t, os.Chtimes(entry.path, then, then))
}

func kept(keys ...string) []string {
	return slices.DeleteFunc(keys, func(key string) bool {
		_, err := os.Stat(For(key).path)
		return err != nil
	})
}

func TestTrimKeepsWhatWasUsedLastAndFits(t *testing.T) {
	useEmptyFolder(t)
	storeAged(t, "read again", 20)
	storeAged(t, "older", 10)
	storeAged(t, "newer", 5)
	foreign := filepath.Join(folder(), "notes.txt")
	must(t, os.WriteFile(foreign, make([]byte, 5000), 0o600))
	For("read again").Load()

	trim(folder(), 2500, time.Now())
	got := kept("read again", "older", "newer")
	if !slices.Equal(got, []string{"read again", "newer"}) {
		t.Errorf("kept %q", got)
	}
	_, err := os.Stat(foreign)
	must(t, err)
}

func TestOldEntriesAreClearedOutOnceADay(t *testing.T) {
	useEmptyFolder(t)
	storeAged(t, "old", 31)
	storeAged(t, "recent", 29)
	if len(kept("old", "recent")) != 2 {
		t.Fatal("the index was trimmed twice in a day")
	}
	yesterday := time.Now().Add(-day - time.Hour)
	must(t, os.Chtimes(filepath.Join(folder(), trimmedName), yesterday, yesterday))
	storeAged(t, "new", 0)
	got := kept("old", "recent", "new")
	if !slices.Equal(got, []string{"recent", "new"}) {
		t.Errorf("kept %q", got)
	}
}
