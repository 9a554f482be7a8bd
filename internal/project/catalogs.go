package project

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// ownFolder is the tool's folder in a repository. It is meant to be committed.
const ownFolder = ".pulumi-migrate"

func catalogsIn(dir string) string { return filepath.Join(dir, ownFolder, "catalogs") }

// IsCatalogFolder reports whether a folder is one that holds a repository's catalogs.
func IsCatalogFolder(dir string) bool { return dir == catalogsIn(filepath.Dir(filepath.Dir(dir))) }

// ownHomes returns the folders that contain a .pulumi-migrate folder, from dir up to the top of its repository.
func (t *Tree) ownHomes(dir string) []string {
	return lists.Filter(disk{t}.Enclosing(dir), func(home string) bool { return t.entry(home, ownFolder) != nil })
}

// CatalogFolders returns the catalog folders that apply to dir, nearest first, up to the top of its repository.
func (t *Tree) CatalogFolders(dir string) []catalog.Folder {
	return lists.Map(t.ownHomes(dir), func(home string) catalog.Folder {
		return t.catalogFolders.Get(home, func() catalog.Folder { return catalog.OpenFolder(catalogsIn(home), t.catalogFailure.record) })
	})
}

// CatalogHome returns the folder in which to add catalogs for dir. It is at the top of dir's repository or, outside a repository, in the
// nearest .pulumi-migrate, else beside the settings, else in dir.
func (t *Tree) CatalogHome(dir string) string {
	return catalogsIn(cmp.Or(t.FolderWith(dir, ".git", ownFolder, SettingsFile), dir))
}

// Releases returns the versions of a provider that have a catalog in a folder: embedded, or added to its repository.
func (t *Tree) Releases(dir, provider string) catalog.History {
	added := lists.FlatMap(t.CatalogFolders(dir), func(folder catalog.Folder) []catalog.Release { return folder.Releases(provider) })
	return catalog.Releases(provider).With(added...)
}

// UsesOnlyBuiltIn reports whether all that is known of a provider, as a file imports it, is built in: no installed SDK,
// schema, added catalog or team's row adds to it.
func (t *Tree) UsesOnlyBuiltIn(path, provider string, major int) bool {
	hasReleases := func(folder catalog.Folder) bool { return len(folder) > 0 }
	hasAdditions := t.RowFiles(Dir(path)) != nil || slices.ContainsFunc(t.CatalogFolders(Dir(path)), hasReleases)
	if hasAdditions || len(t.Schemas) > 0 || t.Adjust != nil {
		return false
	}
	known := t.ImportedSDK(path, provider, major).Catalog
	return known == nil || !known.Local
}

// CatalogError returns the error of an added catalog or rules file that could not be used, or nil. An error voids the run's results.
func (t *Tree) CatalogError() error {
	t.catalogFailure.lock.Lock()
	defer t.catalogFailure.lock.Unlock()
	if t.catalogFailure.first == nil {
		return nil
	}
	return t.catalogFailure.first
}

// failure keeps the error of the file whose path sorts first, so that the error does not depend on goroutine order.
type failure struct {
	lock  sync.Mutex
	first *FileError
}

func (f *failure) record(path string, err error) {
	f.lock.Lock()
	defer f.lock.Unlock()
	if f.first == nil || path < f.first.Path {
		f.first = &FileError{path, err}
	}
}

// CatalogRequest is the NAME@VERSION for which `catalog add` gets the newest release that a range allows.
func CatalogRequest(provider string, pin version.Range) string {
	if pin.High[0] == version.Any {
		return provider + "@" + catalog.Latest
	}
	return provider + "@" + strings.TrimSuffix(pin.High.Series(), ".x")
}

// AddFileCommand adds the catalog of a provider that cannot be downloaded by its name.
const AddFileCommand = "pulumi-migrate catalog add FILE"

// AddCommand is the command that adds the catalog for a range of a provider's versions.
func AddCommand(provider string, pin version.Range) string {
	// The name comes from the program, and the command is there to be pasted into a shell.
	if !catalog.IsProviderName(provider) {
		return AddFileCommand
	}
	return "pulumi-migrate catalog add " + CatalogRequest(provider, pin)
}

// AddSchemas makes the catalogs in some schema files override what projects install. If two describe one provider, the later wins.
func (t *Tree) AddSchemas(paths []string) error {
	t.Schemas = map[string]*catalog.Provider{}
	for _, path := range paths {
		provider, err := ReadSchema(path)
		if err != nil {
			return err
		}
		t.Schemas[catalog.Fold(provider.Name)] = provider
	}
	return nil
}

// ReadSchema reads the catalog in a schema file.
func ReadSchema(path string) (*catalog.Provider, error) {
	text, err := ReadText(path)
	if err != nil {
		return nil, InFile(path, err)
	}
	provider, err := catalog.FromSchema(text.Text)
	return provider, InFile(path, err)
}
