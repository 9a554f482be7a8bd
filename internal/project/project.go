package project

import (
	"hash/maphash"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// Project is the nearest folder above a file with a Pulumi.yaml, else with a manifest, else the
// file's own folder alone.
type Project struct {
	Dir string
	// File is the path of Pulumi.yaml, or "".
	File string
	// Manifests are those that make the folder a project, if it has no Pulumi.yaml.
	Manifests []string
	alone     bool
	// Files lists the sources in and below the folder.
	Files func() []string
}

// ProjectOf returns the project of a file.
func (t *Tree) ProjectOf(path string) *Project {
	dir := filepath.Dir(path)
	return t.projects.get(dir, func() *Project {
		p := &Project{Dir: dir, alone: true}
		if p.File = t.Nearest(dir, "Pulumi.yaml", "Pulumi.yml"); p.File != "" {
			p.Dir, p.alone = filepath.Dir(p.File), false
		} else if p.Manifests = t.Manifests(dir, ""); p.Manifests != nil {
			p.Dir, p.alone = filepath.Dir(p.Manifests[0]), false
		}
		if p.Dir != dir {
			return t.ProjectOf(filepath.Join(p.Dir, "Pulumi.yaml"))
		}
		p.Files = sync.OnceValue(func() []string { return t.sources(dir, p.alone) })
		return p
	})
}

// Holds reports whether a file is one of Files, or would be but for .gitignore.
func (p *Project) Holds(path string) bool {
	return filepath.Dir(path) == p.Dir || !p.alone && Within(path, p.Dir)
}

func (t *Tree) sources(dir string, alone bool) []string {
	var paths []string
	if !alone {
		t.Walk(dir, func(path string, _ error) { paths = append(paths, path) })
		return paths
	}
	for _, entry := range t.Entries(dir) {
		if !entry.IsDir() && IsSource(entry.Name()) {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths
}

type indexKey struct {
	dir      string
	alone    bool
	language model.Language
}

// wordIndex lists the files that hold each word. Words are hashed: a collision only costs a parse.
type wordIndex struct {
	paths []string
	files map[uint64][]int32
}

var wordSeed = maphash.MakeSeed()

func (t *Tree) index(key indexKey) wordIndex {
	return t.indexes.get(key, func() wordIndex {
		index := wordIndex{files: map[uint64][]int32{}}
		for _, path := range t.sources(key.dir, key.alone) {
			if Family(model.LanguageOf(path)) != key.language {
				continue
			}
			file, err := t.Text(path)
			if err != nil || IsGenerated(file.Text) {
				continue
			}
			id := int32(len(index.paths))
			index.paths = append(index.paths, path)
			for word := range source.Words(file.Text) {
				hash := maphash.String(wordSeed, word)
				if ids := index.files[hash]; len(ids) == 0 || ids[len(ids)-1] != id {
					index.files[hash] = append(ids, id)
				}
			}
		}
		return index
	})
}

func (index wordIndex) holding(word string) []int32 {
	return index.files[maphash.String(wordSeed, word)]
}

// Family returns one language for those whose files can use each other's names.
func Family(language model.Language) model.Language {
	if language == model.Kotlin {
		return model.Java
	}
	return language
}

// Mentioning returns the project's files in a language that hold a word. It parses none of them.
func (t *Tree) Mentioning(p *Project, language model.Language, word string) []string {
	index := t.index(indexKey{p.Dir, p.alone, Family(language)})
	var paths []string
	for _, id := range index.holding(word) {
		paths = append(paths, index.paths[id])
	}
	return paths
}

// Mentions reports whether a file holds a word, by its project's index.
func (t *Tree) Mentions(path, word string) bool {
	return slices.Contains(t.Mentioning(t.ProjectOf(path), model.LanguageOf(path), word), path)
}

// IsBelow reports whether a file lies in a folder of its project that has one of the names.
func (p *Project) IsBelow(path string, names ...string) bool {
	top := p.Dir
	if p.alone {
		top = filepath.Dir(top)
	}
	return slices.ContainsFunc(split(strings.TrimPrefix(filepath.Dir(path), top)), func(folder string) bool { return slices.Contains(names, folder) })
}

// IsTest reports whether a file is a test or a doc, by its path within its project.
func (p *Project) IsTest(path string) bool {
	if p.IsBelow(path, "test", "tests", "__tests__", "spec", "mocks", "__mocks__", "doc", "docs") {
		return true
	}
	stem := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	hasEnding := func(ending string) bool { return strings.HasSuffix(stem, ending) }
	return model.StackName(path) == "" && (strings.HasPrefix(stem, "test_") || slices.ContainsFunc([]string{"_test", ".test", ".spec", "conftest", "Test", "Tests"}, hasEnding))
}

// ModuleWords returns words of which an import of the file at path must hold one.
func ModuleWords(path string) []string {
	var found []string
	for _, name := range []string{strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), filepath.Base(filepath.Dir(path))} {
		if words := slices.Collect(source.Words(name)); len(words) > 0 && name != "index" && name != "__init__" {
			found = append(found, words[len(words)-1])
		}
	}
	return found
}
