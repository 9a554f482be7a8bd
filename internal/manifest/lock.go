package manifest

import (
	"path/filepath"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// lockFormat is one package manager's lock file.
type lockFormat struct {
	isNamed func(name string) bool
	read    func(*source.File) (lock, *Problem)
}

// lock is what a lock file holds of providers' SDKs.
type lock interface {
	// versions returns those that a member of the workspace gets of a provider.
	versions(m member, provider string) []*value
	// lists reports whether a folder below the lock file is among what it locks.
	lists(m member) bool
}

// member is a project, seen from a lock file.
type member struct {
	*Declaration
	// path leads from the lock file's folder to the project's.
	path string
}

func (e *Ecosystem) lockFormatOf(name string) *lockFormat {
	return lists.Find(e.locks, func(format *lockFormat) bool { return format.isNamed(name) })
}

func (r *Reader) locksIn(dir string, e *Ecosystem) []string {
	return r.filesIn(dir, func(name string) bool { return e.lockFormatOf(name) != nil })
}

// LockFiles returns the paths of the nearest lock files, without reading them. They may be another project's.
func (r *Reader) LockFiles(d *Declaration) []string {
	for _, dir := range r.disk.Enclosing(d.Dir) {
		paths := r.locksIn(dir, d.ecosystem)
		if paths != nil {
			return paths
		}
	}
	return nil
}

// Locked returns the versions of a provider that a project's lock files hold for it.
func (r *Reader) Locked(d *Declaration, provider string) (locked []Requirement, problems []*Problem) {
	for _, path := range r.LockFiles(d) {
		dir := filepath.Dir(path)
		m := member{d, memberPath(dir, d.Dir)}
		isOwn := slices.Contains([]string{d.Dir, d.Root}, dir)
		content, problem := readOnce(r, &r.locks, path, d.ecosystem.lockFormatOf(filepath.Base(path)).read)
		switch {
		case problem != nil && isOwn:
			problems = append(problems, problem)
		case problem == nil && (isOwn || content.lists(m)):
			for _, found := range content.versions(m, provider) {
				locked = append(locked, requirementAt(provider, found))
			}
		}
	}
	// An SDK from a folder or a URL is locked without a version.
	return slices.DeleteFunc(locked, func(r Requirement) bool { return r.Unresolved || r.IsSilent() }), problems
}

// present returns a value as a list of one, or of none if it is absent.
func present(v *value) []*value {
	if v == nil {
		return nil
	}
	return []*value{v}
}

// entryOf returns the first entry of a table whose key is the package of a provider, or nil.
func entryOf(table *value, provider string, providerOf func(name string) string) *value {
	return lists.Find(table.list(), func(entry *value) bool { return catalog.FoldsAlike(providerOf(entry.key), provider) })
}

// sectionedLock is NuGet's or Pipenv's. It lists the packages of one project, for each framework or category.
type sectionedLock struct {
	sections   *value
	providerOf func(name string) string
	versionKey string
}

func (sectionedLock) lists(member) bool { return false }

func (l sectionedLock) versions(_ member, provider string) []*value {
	return lists.MapNonZero(l.sections.list(), func(section *value) *value { return entryOf(section, provider, l.providerOf).get(l.versionKey) })
}
