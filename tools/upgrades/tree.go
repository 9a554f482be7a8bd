package main

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// tree holds the sources and manifests of a repository, by relative path.
type tree map[string]string

func readTree(root string) (tree, error) {
	t := tree{}
	err := walk(root, func(name string, entry fs.DirEntry) error {
		judged := slices.ContainsFunc(languages, func(l language) bool { return l.isSource(name) || l.isManifest(name) })
		if !judged || !entry.Type().IsRegular() {
			return nil
		}
		content, err := os.ReadFile(filepath.Join(root, name))
		t[name] = strings.TrimPrefix(string(content), "\ufeff")
		return err
	})
	return t, err
}

func (t tree) write(root string) error {
	for name, text := range t {
		err := writeFile(filepath.Join(root, name), []byte(text))
		if err != nil {
			return err
		}
	}
	return nil
}

func (t tree) names() []string {
	return slices.Sorted(maps.Keys(t))
}

func (t tree) only(keep func(name string) bool) tree {
	kept := maps.Clone(t)
	maps.DeleteFunc(kept, func(name, _ string) bool { return !keep(name) })
	return kept
}

// with returns the files of both trees, and the other's where both have one.
func (t tree) with(other tree) tree {
	both := maps.Clone(t)
	maps.Copy(both, other)
	return both
}

func (t tree) lines(name string) []string {
	return strings.Split(t[name], "\n")
}

// folders lists the folders of the files that are chosen.
func (t tree) folders(choose func(name string) bool) []string {
	var dirs []string
	for name := range t.only(choose) {
		dirs = append(dirs, path.Dir(name))
	}
	slices.Sort(dirs)
	return slices.Compact(dirs)
}

// nearest returns the innermost of the folders that holds a file, or "".
func nearest(dirs []string, name string) string {
	for name != "." {
		name = path.Dir(name)
		if slices.Contains(dirs, name) {
			return name
		}
	}
	return ""
}

func namesPulumi(text string) bool {
	return strings.Contains(strings.ToLower(text), "pulumi")
}
