package workspace

import (
	"io/fs"
	"maps"
	"path/filepath"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/modules"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// contents is all that lies below a folder, whether or not a run would check it.
type contents struct {
	sources map[model.Language][]string // by family
	byName  map[string][]string
}

// allSources returns those of every language, in no order.
func (c *contents) allSources() []string {
	return slices.Concat(slices.Collect(maps.Values(c.sources))...)
}

func (s *Snapshot) contentsOf(dir string) *contents {
	return s.contents.Get(dir, func() *contents {
		c := &contents{sources: map[model.Language][]string{}, byName: map[string][]string{}}
		s.Tree.WalkAll(dir, func(path string, entry fs.DirEntry) {
			c.byName[entry.Name()] = append(c.byName[entry.Name()], path)
			if !entry.IsDir() && lang.IsSource(entry.Name()) {
				family := lang.Of(path).Family
				c.sources[family] = append(c.sources[family], path)
			}
		})
		return c
	})
}

// repository is a snapshot as the resolvers of imports see it, from one root.
type repository struct {
	*project.Tree
	snapshot *Snapshot
	root     string
}

func (s *Snapshot) repositoryOf(path string) repository { return repository{s.Tree, s, s.Root(path)} }

func (r repository) Text(path string) string {
	if !r.Exists(path) {
		return ""
	}
	return r.snapshot.anyText(path)
}

func (r repository) Named(name string) []string { return r.snapshot.contentsOf(r.root).byName[name] }

func (r repository) ProjectDir(path string) string { return r.ProjectOf(path).Dir }

func (r repository) Above(dir string) []string {
	// A program often reaches a folder beside its own, though no checkout says that they belong together.
	outermost := filepath.Dir(r.root)
	return slices.DeleteFunc(project.Ancestors(dir), func(above string) bool { return !project.Within(above, outermost) })
}

func (r repository) Remember(key any, compute func() any) any {
	return r.snapshot.remembered.Get([2]any{r.root, key}, compute)
}

// Module is where an import leads.
type Module struct {
	modules.Found
	// Files declare its names. A library has none.
	Files []string
}

type locationKey struct {
	dir, module string
	// self is the importing file, where it has the module's own name.
	self     string
	language model.Language
}

// Locate follows an import of a file.
func (s *Snapshot) Locate(from, module string) Module {
	language := lang.Of(from)
	if language.Modules == nil {
		return Module{}
	}
	key := locationKey{dir: project.Dir(from), module: module, language: language.Language}
	if source.HoldsWord(module, filepath.Base(language.Modules.LocationOf(from))) {
		key.self = from
	}
	return s.locations.Get(key, func() Module {
		found := language.Modules.Locate(s.repositoryOf(from), from, module)
		if found.Location == "" {
			return Module{Found: found}
		}
		return s.moduleAt(from, found.Location)
	})
}

// Child returns the module that is an attribute of another. Its Location is "" if there is none.
func (s *Snapshot) Child(from string, parent Module, name string) Module {
	location := lang.Of(from).Modules.Child(s.repositoryOf(from), parent.Location, name)
	if location == "" {
		return Module{}
	}
	return s.moduleAt(from, location)
}

// ModuleOf returns the module whose names a file declares.
func (s *Snapshot) ModuleOf(path string) Module {
	return s.moduleAt(path, lang.Of(path).Modules.LocationOf(path))
}

// moduleAt names a module by its real files, so that all the links to it agree.
func (s *Snapshot) moduleAt(from, location string) Module {
	resolver := lang.Of(from).Modules
	key := locationKey{dir: location, language: lang.Of(from).Language}
	return s.locations.Get(key, func() Module {
		files := lists.Map(resolver.Files(s.repositoryOf(from), location), s.realPath)
		module := Module{Found: modules.Found{Location: s.realPath(location)}, Files: files}
		if len(module.Files) == 1 {
			module.Location = resolver.LocationOf(module.Files[0])
		}
		return module
	})
}

// realPath resolves the links on the way to a file. It asks the disk only where a listing shows one.
func (s *Snapshot) realPath(path string) string {
	dir, name := filepath.Dir(path), filepath.Base(path)
	if dir == path {
		return path
	}
	if s.Tree.IsLink(path) {
		target, err := filepath.EvalSymlinks(path)
		if err == nil {
			return target
		}
	}
	return filepath.Join(s.realDirs.Get(dir, func() string { return s.realPath(dir) }), name)
}

// publishingMarks stand in the build files of JVM and .NET libraries.
var publishingMarks = []string{"maven-publish", "java-library", "distributionManagement", "PackageId", "IsPackable"}

// IsPublished reports whether a file belongs to a package that other repositories can install.
func (s *Snapshot) IsPublished(path string) bool {
	own, resolver := s.Tree.ProjectOf(path), lang.Of(path).Modules
	if resolver == nil {
		isOffered := func(manifest string) bool { return s.HoldsAny(manifest, &publishingMarks) }
		return len(own.Manifests) > 0 && (s.Mentions(path, "public") || slices.ContainsFunc(own.Manifests, isOffered))
	}
	return resolver.IsPublished(s.repositoryOf(path), own.Dir)
}
