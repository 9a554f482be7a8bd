package project

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// Importers returns the files below root, in other folders, that may import a module, directly or
// through others. It reads imports from text, and errs towards too many.
func (t *Tree) Importers(root, module string) []string {
	language := model.LanguageOf(module)
	return t.importers.get(graphKey{root, filepath.Dir(module), language}, func() (files []string) {
		graph := t.importGraph(root, language).importers
		seen := map[string]bool{}
		for queue := []string{module}; len(queue) > 0; queue = queue[1:] {
			for _, key := range importKeys(queue[0], root) {
				if !seen[key] {
					seen[key] = true
					queue, files = append(queue, graph[key]...), append(files, graph[key]...)
				}
			}
		}
		slices.Sort(files)
		return slices.Compact(files)
	})
}

// importKeys returns what an import that reaches a file is filed under.
func importKeys(file, root string) []string {
	dir := filepath.Dir(file)
	switch model.LanguageOf(file) {
	case model.Go:
		return []string{filepath.Base(dir)}
	case model.Python: // a package's submodules are its attributes
		return slices.DeleteFunc(Ancestors(dir), func(ancestor string) bool { return !Within(ancestor, root) })
	}
	return []string{dir}
}

// MayMeet reports whether a file may run in one program with a module: beside it, as one of its
// importers, or imported by either.
func (t *Tree) MayMeet(root, module, file string) bool {
	language := model.LanguageOf(module)
	if language != model.Python && language != model.TypeScript || filepath.Dir(file) == filepath.Dir(module) {
		return true
	}
	folders := t.meetings.get(graphKey{root, filepath.Dir(module), language}, func() map[string]bool {
		folders, queue := map[string]bool{}, []string{filepath.Dir(module)}
		for _, importer := range t.Importers(root, module) {
			queue = append(queue, filepath.Dir(importer))
		}
		for ; len(queue) > 0; queue = queue[1:] {
			if !folders[queue[0]] {
				folders[queue[0]], queue = true, append(queue, t.importGraph(root, language).imported[queue[0]]...)
			}
		}
		return folders
	})
	return slices.ContainsFunc(importKeys(file, root), func(key string) bool { return folders[key] })
}

type graphKey struct {
	root, dir string
	language  model.Language
}

// importGraph holds, by import key, the files that import from there and the folders that are imported from there.
type importGraph struct{ importers, imported map[string][]string }

func (t *Tree) importGraph(root string, language model.Language) importGraph {
	return t.graphs.get(graphKey{root: root, language: language}, func() importGraph {
		graph := importGraph{map[string][]string{}, map[string][]string{}}
		for _, file := range t.sources(root, false) {
			if model.LanguageOf(file) != language {
				continue
			}
			text, err := t.Text(file)
			if err != nil {
				continue
			}
			for _, folder := range t.ImportedFolders(text) {
				graph.importers[folder] = append(graph.importers[folder], file)
				for _, key := range importKeys(file, root) {
					graph.imported[key] = append(graph.imported[key], folder)
				}
			}
		}
		return graph
	})
}

// ImportedFolders returns the other folders that a file may import from. For Go, it returns their names.
func (t *Tree) ImportedFolders(file *source.File) (folders []string) {
	dir := filepath.Dir(file.Path)
	add := func(target string) {
		if !t.IsDir(target) {
			target = filepath.Dir(target)
		}
		if target != dir {
			folders = append(folders, target)
		}
	}
	switch model.LanguageOf(file.Path) {
	case model.TypeScript:
		for rest := file.Text; ; {
			at := strings.Index(rest, "./")
			if at < 1 {
				return folders
			}
			start := len(strings.TrimRight(rest[:at], "."))
			end := at + max(strings.IndexAny(rest[at:], "\"'`\n"), 2)
			if start > 0 && strings.ContainsRune("\"'`", rune(rest[start-1])) && isImportAt(rest[:start-1]) {
				add(filepath.Join(dir, rest[start:end]))
			}
			rest = rest[end:]
		}
	case model.Python:
		for line := range strings.Lines(file.Text) {
			if line = strings.TrimLeft(line, " \t"); strings.HasPrefix(line, "from ") || strings.HasPrefix(line, "import ") {
				t.pythonTargets(dir, line, add)
			}
		}
	case model.Go:
		head, _, _ := strings.Cut(file.Text, "\nfunc ")
		for i, part := range strings.Split(head, `"`) {
			if i%2 == 1 {
				folders = append(folders, path.Base(part))
			}
		}
	}
	return folders
}

func isImportAt(before string) bool {
	before = strings.TrimRight(before, " \t\r\n(")
	return strings.HasSuffix(before, "from") || strings.HasSuffix(before, "import") || strings.HasSuffix(before, "require")
}

func (t *Tree) pythonTargets(dir, line string, add func(string)) {
	names := strings.FieldsFunc(line, func(c rune) bool { return strings.ContainsRune(" ,\t\r\n", c) })[1:]
	if line[0] == 'f' {
		names = names[:min(1, len(names))]
	}
	for _, name := range names {
		plain := strings.TrimLeft(name, ".")
		top, _, _ := strings.Cut(plain, ".")
		if dots := len(name) - len(plain); dots > 0 {
			add(filepath.Join(dir, strings.Repeat("../", dots-1), top))
			continue
		}
		for _, base := range t.pythonBases(dir) {
			if target := base + string(filepath.Separator) + top; t.IsDir(target) || t.Exists(target+".py") {
				add(target)
			}
		}
	}
}

// pythonBases returns the folders that an absolute import in dir may start from.
func (t *Tree) pythonBases(dir string) []string {
	return t.bases.get(dir, func() (bases []string) {
		for _, ancestor := range Ancestors(dir) {
			if bases = append(bases, ancestor); t.IsDir(filepath.Join(ancestor, "src")) {
				bases = append(bases, filepath.Join(ancestor, "src"))
			}
		}
		return bases
	})
}
