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
	return t.importers.get(indexKey{filepath.Dir(module), false, language}, func() (files []string) {
		graph := t.importGraph(root, language)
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

func (t *Tree) importGraph(root string, language model.Language) map[string][]string {
	return t.graphs.get(indexKey{root, false, language}, func() map[string][]string {
		graph := map[string][]string{}
		for _, file := range t.sources(root, false) {
			if model.LanguageOf(file) != language {
				continue
			}
			if text, err := t.Text(file); err == nil {
				for _, key := range t.ImportedFolders(text) {
					graph[key] = append(graph[key], file)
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
