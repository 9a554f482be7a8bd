package catalog

import (
	"archive/zip"
	"compress/flate"
	"embed"
	"io"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// Each archive is one version of one provider, with a member for each module.
//
//go:embed data/*.zip
var archives embed.FS

// Date is the day on which the embedded catalog was generated.
//
//go:embed data/date.txt
var Date string

const moduleSuffix = ".module"

// Release is an embedded version of a provider.
type Release struct {
	Version version.Version
	Load    func() *Provider
}

var releases = sync.OnceValue(func() map[string][]Release {
	all := map[string][]Release{}
	entries, _ := archives.ReadDir("data") // embedded, so it exists
	for _, entry := range entries {
		name, rest, _ := strings.Cut(entry.Name(), "@")
		v := version.Of(rest)
		all[Fold(name)] = append(all[Fold(name)], Release{v, sync.OnceValue(func() *Provider { return openArchive(entry.Name(), name, v) })})
	}
	for _, list := range all {
		slices.SortFunc(list, func(a, b Release) int { return a.Version.Compare(b.Version) })
	}
	return all
})

// Releases returns the embedded versions of a provider, oldest first.
func Releases(provider string) []Release { return releases()[Fold(provider)] }

// NewestOfEachMajor returns one embedded version of a provider for each major version, oldest first.
func NewestOfEachMajor(provider string) []Release {
	var newest []Release
	all := Releases(provider)
	for i, release := range all {
		if i == len(all)-1 || all[i+1].Version[0] != release.Version[0] {
			newest = append(newest, release)
		}
	}
	return newest
}

// Embedded returns the catalog that best describes a pin, or nil: one of the pinned minor version,
// else the newest of the highest major version allowed, else the nearest to it.
func Embedded(provider string, pin version.Range) *Provider {
	list := Releases(provider)
	if len(list) == 0 {
		return nil
	}
	best := list[0]
	for _, release := range list {
		pastPinnedMinor := best.Version[0] == pin.High[0] && best.Version[1] == pin.High[1] && pin.High.Before(release.Version)
		if release.Version[0] <= max(pin.High[0], list[0].Version[0]) && !pastPinnedMinor {
			best = release
		}
	}
	return best.Load()
}

func openArchive(file, name string, v version.Version) *Provider {
	stored := must(archives.Open("data/" + file))
	archive := must(zip.NewReader(stored.(io.ReaderAt), must(stored.Stat()).Size()))
	members := map[string]*zip.File{}
	var paths []string
	for _, member := range archive.File {
		path := strings.TrimSuffix(member.Name, moduleSuffix)
		members[path], paths = member, append(paths, path)
	}
	return newProvider(name, v, paths, func(path string) string {
		var text strings.Builder
		text.Grow(int(members[path].UncompressedSize64))
		must(io.Copy(&text, must(members[path].Open())))
		return text.String()
	})
}

// must is for embedded data, which a test reads whole.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// WriteArchive stores a generated Python package in the embedded form, without the provider's
// prose. Modules that keep refuses are left out, with the aliases that point into them.
func WriteArchive(w io.Writer, sdk fs.FS, provider string, keep func(module string) bool) error {
	archive := zip.NewWriter(w)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.BestCompression) })
	for _, path := range pythonModules(sdk, "") {
		if !keep(path) {
			continue
		}
		types, err := readPythonModule(sdk, provider, path)
		if err != nil {
			return err
		}
		for _, t := range types {
			t.Aliases = slices.DeleteFunc(t.Aliases, func(alias string) bool { return !keep(between(alias, ":", ":")) })
		}
		member, err := archive.Create(path + moduleSuffix)
		if err != nil {
			return err
		}
		if _, err := io.WriteString(member, encodeModule(types, false)); err != nil {
			return err
		}
	}
	return archive.Close()
}
