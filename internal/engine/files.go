package engine

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
)

// maxBatch bounds how many models of one project are held at once.
const maxBatch = 128

// batch is files of one project that one goroutine judges together.
type batch struct {
	project  *project.Project
	settings *project.Settings
	root     string
	paths    []string
	*outcome
}

func (r *run) findFiles() ([]*batch, error) {
	type key struct {
		project  *project.Project
		settings *project.Settings
	}
	tree, open := r.Config.Tree, map[key]*batch{}
	var batches []*batch
	var invalid error
	add := func(root, top, path string, named bool) {
		settings, err := tree.Settings(filepath.Dir(path))
		if err != nil {
			invalid = err
		}
		if r.scope[path] != "" || (!named || r.ForceExclude) && settings.Excludes(path) {
			return
		}
		r.scope[path], r.Sources = root, append(r.Sources, path)
		k := key{tree.ProjectOf(path), settings}
		if open[k] == nil || len(open[k].paths) == maxBatch && !r.Once {
			open[k] = &batch{project: k.project, settings: settings, root: top}
			batches = append(batches, open[k])
		}
		open[k].paths = append(open[k].paths, path)
	}
	for _, given := range r.Paths {
		path, isDir, err := r.resolve(given)
		switch {
		case err != nil:
			r.Fail(path, project.Cause(err))
		case isDir:
			if _, err := tree.Settings(path); err != nil {
				return nil, err
			}
			top := r.searchRoot(path)
			tree.Walk(path, func(file string, err error) {
				if err != nil {
					r.Fail(file, err)
				} else {
					add(path, top, file, false)
				}
			})
		case r.ForceExclude && r.isSkipped(path):
		case model.LanguageOf(path) == "":
			r.Fail(path, errors.New("not in a language that pulumi-migrate reads"))
		default:
			add(filepath.Dir(path), r.searchRoot(filepath.Dir(path)), path, true)
		}
	}
	return batches, invalid
}

// resolve returns the real path of what was given, so that a link is written through and stays a link.
func (r *run) resolve(given string) (path string, isDir bool, err error) {
	if r.Config.Tree.Edited[given] != nil {
		return given, false, nil
	}
	absolute, err := filepath.Abs(given)
	if err != nil {
		return given, false, err
	}
	if path, err = filepath.EvalSymlinks(absolute); err != nil {
		return absolute, false, err
	}
	info, err := os.Stat(path)
	return path, err == nil && info.IsDir(), err
}

// isSkipped reports whether a walk of the repository would have passed a named file by.
func (r *run) isSkipped(path string) bool {
	top := r.searchRoot(filepath.Dir(path))
	for _, dir := range project.Ancestors(filepath.Dir(path)) {
		if dir != top && project.Within(dir, top) && r.Config.Tree.IsForeign(dir) {
			return true
		}
	}
	return !project.IsSource(path)
}

// searchRoot is where other projects that share a module are looked for: the repository, if there is one.
func (r *run) searchRoot(dir string) string {
	if repository := r.Config.Tree.Nearest(dir, ".git"); repository != "" {
		return filepath.Dir(repository)
	}
	return dir
}
