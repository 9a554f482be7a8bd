package manifest

import (
	"path"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

var pythonLocks = []lockFormat{
	{named("uv.lock", "poetry.lock", "pdm.lock"), readPackageList},
	{isPylock, readPackageList},
	{named("Pipfile.lock"), readPipfileLock},
}

func isPylock(name string) bool {
	return strings.HasPrefix(name, "pylock.") && strings.HasSuffix(name, ".toml")
}

// packageList is a lock file of uv, Poetry or PDM, or a pylock.toml. Each is an array of tables, one for a package.
type packageList struct {
	// sdks are the packages of providers, and folders the paths that packages are installed from.
	sdks    []*value
	folders map[string]bool
}

// packageKeys are those that are looked at. Most of a lock file is hashes.
var packageKeys = []string{"package", "packages", "name", "version", "source", "directory", "url", "path"}

// folderKeys are where each tool says that a package comes from a folder.
var folderKeys = [][]string{
	{"source", "editable"}, {"source", "virtual"}, {"source", "directory"}, {"source", "url"}, {"path"}, {"directory", "path"},
}

func readPackageList(file *source.File) (lock, *Problem) {
	root, problem := decodeTOML(file, func(_ int, key string) bool { return slices.Contains(packageKeys, key) })
	list := packageList{folders: map[string]bool{}}
	for _, entry := range slices.Concat(root.get("package").list(), root.get("packages").list()) {
		if PythonProvider(entry.get("name").str()) != "" {
			list.sdks = append(list.sdks, entry)
		}
		for _, keys := range folderKeys {
			if folder := entry.get(keys...).str(); folder != "" {
				list.folders[path.Clean(folder)] = true
			}
		}
	}
	return list, problem
}

func (l packageList) lists(m member) bool { return l.folders[m.path] }

// versions may give several, where the lock forks by platform or by Python's version.
func (l packageList) versions(_ member, provider string) []*value {
	var found []*value
	for _, entry := range l.sdks {
		if sameProvider(PythonProvider(entry.get("name").str()), provider) {
			found = append(found, present(entry.get("version"))...)
		}
	}
	return found
}
