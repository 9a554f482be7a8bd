package manifest

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
)

// pythonProjectFiles describe a package, in the order in which they are read.
var pythonProjectFiles = []string{"pyproject.toml", "setup.cfg", "setup.py"}

// requirementFolders hold requirement files of any name.
var requirementFolders = []string{"requirements", "reqs"}

func isPythonManifest(name string) bool {
	return name == "Pipfile" || slices.Contains(pythonProjectFiles, name) || isRequirementsName(name)
}

func hasRequirementsExtension(name string) bool {
	isProse := strings.HasPrefix(strings.ToLower(name), "readme")
	return !isProse && slices.Contains([]string{".txt", ".in", ".pip", ".lock"}, filepath.Ext(name))
}

func isRequirementsName(name string) bool {
	if !hasRequirementsExtension(name) {
		return false
	}
	name = strings.ToLower(name)
	return strings.Contains(name, "requirements") || strings.HasPrefix(name, "constraints") || strings.HasPrefix(name, "reqs")
}

func findPython(r *Reader, dir string) []string {
	paths := lists.Filter(r.filesIn(dir, isPythonManifest), func(path string) bool { return !r.onlyConfiguresTools(path) })
	for _, entry := range r.disk.Entries(dir) {
		if slices.Contains(requirementFolders, entry.Name()) && r.disk.IsDir(filepath.Join(dir, entry.Name())) {
			paths = append(paths, r.filesIn(filepath.Join(dir, entry.Name()), hasRequirementsExtension)...)
		}
	}
	return paths
}

// onlyConfiguresTools reports whether a file that may describe a package does not. One that cannot be read may.
func (r *Reader) onlyConfiguresTools(path string) bool {
	switch filepath.Base(path) {
	case "pyproject.toml":
		root, problem := r.document(path, parseTOML)
		return problem == nil && !describesPackage(root)
	case "setup.cfg":
		root, problem := r.document(path, parseINI)
		return problem == nil && root.get("options") == nil && root.get("options.extras_require") == nil
	case "setup.py":
		file, problem := r.text(path)
		return problem == nil && !strings.Contains(file.Text, "setuptools") && !strings.Contains(file.Text, "distutils")
	}
	return false
}

func declarePython(c *collector, manifests []string) {
	for _, path := range manifests {
		c.pythonManifest(path, scope{})
	}
	c.uvWorkspace()
}

func (c *collector) pythonManifest(path string, s scope) {
	name := filepath.Base(path)
	switch name {
	case "pyproject.toml":
		c.pyproject(c.load(path, parseTOML), s)
	case "Pipfile":
		c.pipfile(c.load(path, parseTOML))
	case "setup.cfg":
		root := c.load(path, parseINI)
		c.setupOption(root.get("options", "install_requires"), s)
		for _, extra := range root.get("options.extras_require").list() {
			c.setupOption(extra, s.within(extra.key))
		}
	case "setup.py":
		c.setupScript(c.load(path, pythonSyntax.parse), s)
	default:
		// A requirements.txt always applies, also from a folder of such files. Each other file is one more way to install the project,
		// and NAME.in is the same way as the NAME.txt that is compiled from it.
		stem := strings.TrimSuffix(memberPath(c.Dir, path), filepath.Ext(name))
		if filepath.Base(stem) != "requirements" {
			s = s.within(stem)
		}
		c.requirementsFile(path, s)
	}
}

// localLibrary reads the dependencies of a package that is installed from a folder.
func (c *collector) localLibrary(dir string, s scope) {
	if !c.isFirstVisit(dir, scope{role: s.role}) {
		return
	}
	for _, name := range pythonProjectFiles {
		path := filepath.Join(dir, name)
		if c.disk.Exists(path) && !c.onlyConfiguresTools(path) {
			c.pythonManifest(path, s)
		}
	}
}

// pythonSource reads a dependency that comes from a path or a URL. name may be "".
func (c *collector) pythonSource(name string, location *value, s scope) {
	path := strings.TrimPrefix(strings.TrimPrefix(location.text, "file:"), "//")
	for _, root := range []string{"/${PROJECT_ROOT}", "${PROJECT_ROOT}", "{root:uri}", "${PWD}"} { // PDM, Hatch, pip
		rest, ok := strings.CutPrefix(path, root)
		if ok {
			path = "." + rest
		}
	}
	path, _, _ = strings.Cut(path, "#")
	path, _, _ = strings.Cut(path, "[")
	provider := PythonProvider(name)
	c.notePrivate(provider)
	if provider != "" {
		c.add(archiveRequirement(provider, filepath.Base(path), location), s)
	}
	// pip starts from where it runs, and other tools from the file.
	for _, base := range []string{filepath.Dir(location.file.Path), c.Dir} {
		dir := relativeTo(base, path)
		if c.disk.IsDir(dir) {
			c.localLibrary(dir, s)
			return
		}
	}
}

// archiveRequirement takes the version from a name such as pulumi_aws-6.83.0-py3-none-any.whl.
func archiveRequirement(provider, filename string, location *value) Requirement {
	name, number := archiveParts(filename)
	if !catalog.FoldsAlike(PythonProvider(name), provider) {
		return unresolvedAt(provider, location)
	}
	return requirementAt(provider, location.withText(number))
}

func archiveParts(filename string) (name, number string) {
	stem := strings.TrimSuffix(strings.TrimSuffix(filename, ".whl"), ".tar.gz")
	parts := strings.Split(stem, "-")
	if stem == filename || len(parts) < 2 {
		return "", ""
	}
	return parts[0], parts[1]
}

// pythonEntry reads a dependency as Poetry and Pipenv write it: a constraint, a table, or a list of tables.
func (c *collector) pythonEntry(name string, entry *value, s scope) {
	if len(entry.items) > 0 && entry.items[0].key == "" {
		for _, alternative := range entry.items {
			c.pythonEntry(name, alternative, s)
		}
		return
	}
	for _, condition := range []string{"python", "platform", "markers", "sys_platform"} {
		s = s.within(entry.get(condition).str())
	}
	location := cmp.Or(entry.get("path"), entry.get("git"), entry.get("url"), entry.get("file"))
	if location != nil {
		c.pythonSource(name, location, s)
		return
	}
	provider := PythonProvider(name)
	constraint := cmp.Or(entry.get("version"), entry)
	c.noteOther(name, constraint)
	switch {
	case provider == "":
	case entry.isScalar, entry.get("version") != nil:
		c.add(requirementAt(provider, constraint), s)
	default:
		c.add(silentAt(provider, entry), s)
	}
}

// noteOther keeps the constraint on a distribution that is no provider's SDK.
func (c *collector) noteOther(name string, constraint *value) {
	provider := PythonProvider(name)
	if provider == "" || provider == Core {
		c.Others = append(c.Others, requirementAt(normalized(name), constraint))
	}
}
