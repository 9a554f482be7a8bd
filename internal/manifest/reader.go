package manifest

import (
	"cmp"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/memo"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// Disk is the file system as a run sees it. Paths are absolute.
type Disk interface {
	Entries(dir string) []fs.DirEntry
	Exists(path string) bool
	IsDir(path string) bool
	Read(path string) (*source.File, error)
	// Enclosing returns a folder and those above it, up to the top of its repository.
	Enclosing(dir string) []string
}

// Ecosystem is the manifests and lock files of one family of languages.
type Ecosystem struct {
	// Name is stored in the record of an upgrade.
	Name string
	// Series is how a manifest asks for the releases from FLOOR on, and below the major version NEXT.
	Series string
	// OneVersion says that all packages share one version of an SDK, so that each of them narrows it.
	OneVersion bool
	// MajorInPath says that an import names the major version, and that several can be used at once.
	MajorInPath bool

	// isManifest looks at a file's name alone.
	isManifest func(name string) bool
	// find returns a folder's manifests, where their names alone cannot tell.
	find    func(r *Reader, dir string) []string
	declare func(c *collector, manifests []string)
	locks   []*lockFormat
}

// The ecosystems.
var (
	Python = &Ecosystem{
		Name: "python", Series: ">=FLOOR,<NEXT", OneVersion: true,
		isManifest: isPythonManifest, find: findPython, declare: declarePython, locks: pythonLocks,
	}
	Node   = &Ecosystem{Name: "nodejs", Series: "^FLOOR", isManifest: named("package.json"), declare: declareNode, locks: nodeLocks}
	Go     = &Ecosystem{Name: "go", MajorInPath: true, isManifest: named("go.mod"), declare: declareGo}
	JVM    = &Ecosystem{Name: "java", Series: "[FLOOR,NEXT)", isManifest: named("pom.xml", "build.gradle", "build.gradle.kts"), declare: declareJVM}
	DotNet = &Ecosystem{Name: "dotnet", Series: "[FLOOR,NEXT)", isManifest: isDotNetManifest, declare: declareDotNet, locks: nugetLocks}

	// Ecosystems lists them all.
	Ecosystems = []*Ecosystem{Python, Node, Go, JVM, DotNet}
	// ByLanguage gives the ecosystem of each language but YAML, which has none.
	ByLanguage = map[model.Language]*Ecosystem{
		model.Python: Python, model.TypeScript: Node, model.Go: Go, model.Java: JVM, model.Kotlin: JVM, model.CSharp: DotNet,
	}
	// ByRuntime gives it for each runtime of a Pulumi project.
	ByRuntime = map[string]*Ecosystem{"python": Python, "nodejs": Node, "bun": Node, "go": Go, "java": JVM, "dotnet": DotNet}
)

func named(names ...string) func(string) bool {
	return func(name string) bool { return slices.Contains(names, name) }
}

// The files that are no manifest by themselves, and that one may draw on.
var (
	supportingNames      = []string{"go.work", "gradle.properties", "pnpm-workspace.yaml", ".yarnrc.yml", "settings.gradle.kts"}
	supportingExtensions = []string{".txt", ".in", ".pip", ".props", ".targets", ".gradle", ".versions.toml"}
)

// IsKnownName reports whether a file of this name is a manifest or a lock file.
func IsKnownName(name string) bool {
	return slices.ContainsFunc(Ecosystems, func(e *Ecosystem) bool { return e.isManifest(name) || e.lockFormatOf(name) != nil })
}

// MayBeRead reports whether a file of this name can have a say in a version.
func MayBeRead(name string) bool {
	hasExtension := func(extension string) bool { return strings.HasSuffix(name, extension) }
	return IsKnownName(name) || slices.Contains(supportingNames, name) || slices.ContainsFunc(supportingExtensions, hasExtension)
}

// Reader reads each file once, however many goroutines ask.
type Reader struct {
	disk         Disk
	manifests    memo.Map[folderKey, []string]
	nearest      memo.Map[folderKey, *Declaration]
	declarations memo.Map[folderKey, *Declaration]
	projects     memo.Map[string, *Project]
	texts        memo.Map[string, parsed[*source.File]]
	*lasting
}

// lasting is what a reader shares with those that On makes.
type lasting struct {
	documents memo.Map[*source.File, parsed[*value]]
	locks     memo.Map[*source.File, parsed[lock]]
	goFiles   memo.Map[*source.File, parsed[goFile]]
	// matches holds the paths that each pattern of a workspace's members matches.
	matches memo.Map[string, []string]
}

// parsed is what a file holds, or what keeps it from parsing.
type parsed[T any] struct {
	content T
	problem *Problem
}

// NewReader returns a Reader that has read nothing yet.
func NewReader(disk Disk) *Reader {
	return &Reader{disk: disk, lasting: &lasting{}}
}

// On returns a reader of a disk that has the same files, some with other texts.
func (r *Reader) On(disk Disk) *Reader { return &Reader{disk: disk, lasting: r.lasting} }

type folderKey struct {
	dir       string
	ecosystem *Ecosystem
}

// Manifests returns the paths of a folder's own manifests.
func (r *Reader) Manifests(dir string, e *Ecosystem) []string {
	return r.manifests.Get(folderKey{dir, e}, func() []string { return r.find(dir, e) })
}

// AllManifests returns the paths of a folder's own manifests, of every ecosystem.
func (r *Reader) AllManifests(dir string) []string {
	return lists.FlatMap(Ecosystems, func(e *Ecosystem) []string { return r.find(dir, e) })
}

func (r *Reader) find(dir string, e *Ecosystem) []string {
	if e.find != nil {
		return e.find(r, dir)
	}
	return r.filesIn(dir, e.isManifest)
}

func (r *Reader) filesIn(dir string, wanted func(name string) bool) []string {
	return FilesAmong(dir, r.disk.Entries(dir), wanted)
}

// FilesAmong returns the paths of those entries of a folder that are files whose names are wanted.
func FilesAmong(dir string, entries []fs.DirEntry, wanted func(name string) bool) []string {
	files := lists.Filter(entries, func(entry fs.DirEntry) bool { return !entry.IsDir() && wanted(entry.Name()) })
	return lists.Map(files, func(entry fs.DirEntry) string { return filepath.Join(dir, entry.Name()) })
}

// Nearest returns the declaration of the nearest folder that has a manifest or a lock file, or nil.
func (r *Reader) Nearest(dir string, e *Ecosystem) *Declaration {
	return r.nearest.Get(folderKey{dir, e}, func() *Declaration {
		return lists.FirstNonZero(r.disk.Enclosing(dir), func(home string) *Declaration {
			return r.declarations.Get(folderKey{home, e}, func() *Declaration { return r.declare(home, e) })
		})
	})
}

func (r *Reader) declare(dir string, e *Ecosystem) *Declaration {
	manifests := r.Manifests(dir, e)
	if manifests == nil && r.locksIn(dir, e) == nil {
		return nil
	}
	c := &collector{Reader: r, Declaration: &Declaration{Dir: dir, Root: dir, ecosystem: e}, visited: map[visit]bool{}}
	if manifests != nil {
		e.declare(c, manifests)
	}
	return c.Declaration
}

// nearestFile returns the closest file with one of the names in a folder or above it, or "".
func (r *Reader) nearestFile(dir string, names ...string) string {
	return lists.FirstNonZero(r.disk.Enclosing(dir), func(ancestor string) string { return cmp.Or(r.filesIn(ancestor, named(names...))...) })
}

// A parser reads one syntax.
type parser func(*source.File) (*value, *Problem)

func (r *Reader) text(path string) (*source.File, *Problem) {
	result := r.texts.Get(path, func() parsed[*source.File] {
		file, problem := r.readText(path)
		return parsed[*source.File]{file, problem}
	})
	return result.content, result.problem
}

func (r *Reader) readText(path string) (*source.File, *Problem) {
	file, err := r.disk.Read(path)
	if err != nil {
		return nil, &Problem{File: &source.File{Path: path}, Cause: "this file cannot be read: " + err.Error()}
	}
	if !strings.Contains(file.Text, "\r") {
		return file, nil
	}
	// pip and others end a line at any CR, so even one could hide a requirement in a comment.
	for line := range strings.Lines(file.Text) {
		if strings.Contains(strings.TrimRight(line, "\r\n"), "\r") {
			return nil, &Problem{File: file, Cause: source.ErrCarriageReturns.Error(), IsRefusal: true}
		}
	}
	return file, nil
}

func (r *Reader) document(path string, parse parser) (*value, *Problem) {
	return readOnce(r, &r.documents, path, parse)
}

// readOnce parses a file, unless known holds the outcome already.
func readOnce[T any](r *Reader, known *memo.Map[*source.File, parsed[T]], path string, parse func(*source.File) (T, *Problem)) (content T, problem *Problem) {
	file, problem := r.text(path)
	if problem != nil {
		return content, problem
	}
	result := known.Get(file, func() parsed[T] {
		content, problem := parse(file)
		return parsed[T]{content, problem}
	})
	return result.content, result.problem
}

// relativeTo resolves a path that a file in dir gives, with either kind of slash.
func relativeTo(dir, path string) string {
	path = filepath.FromSlash(strings.ReplaceAll(path, `\`, "/"))
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}

// memberPath returns how a workspace's files name one of its folders. The top itself is ".".
func memberPath(root, dir string) string {
	relative, _ := filepath.Rel(root, dir) // both are absolute
	return filepath.ToSlash(relative)
}
