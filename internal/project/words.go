package project

import (
	"hash/maphash"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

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
		for _, path := range t.ProjectOf(filepath.Join(key.dir, "Pulumi.yaml")).Files() {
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

func (t *Tree) sources(dir string, alone bool) []string {
	if alone {
		return t.filesIn(dir, IsSource)
	}
	var paths []string
	t.Walk(dir, func(path string, _ error) { paths = append(paths, path) })
	return paths
}
