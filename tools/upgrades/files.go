package main

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// walk visits the files and links of a checkout, by relative path, without what was installed or vendored.
func walk(root string, visit func(name string, entry fs.DirEntry) error) error {
	return fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == ".git" && !entry.IsDir():
			return nil
		case !entry.IsDir():
			return visit(name, entry)
		case name != "." && isForeign(filepath.Join(root, name)):
			return fs.SkipDir
		}
		return nil
	})
}

func isForeign(dir string) bool {
	switch filepath.Base(dir) {
	case ".git", "node_modules", "site-packages":
		return true
	case "vendor":
		return exists(filepath.Join(dir, "modules.txt"))
	}
	return exists(filepath.Join(dir, "pyvenv.cfg"))
}

// copyCheckout leaves out the links that lead outside, through which the original could be changed.
func copyCheckout(from, to string) error {
	from, err := filepath.EvalSymlinks(from)
	if err != nil {
		return err
	}
	return walk(from, func(name string, entry fs.DirEntry) error {
		source, target := filepath.Join(from, name), filepath.Join(to, name)
		if entry.Type().IsRegular() {
			content, err := os.ReadFile(source)
			if err != nil {
				return err
			}
			return writeFile(target, content)
		}
		final, err := filepath.EvalSymlinks(source)
		if err != nil || final == source || !isInside(from, final) {
			return nil
		}
		relative, err := filepath.Rel(filepath.Dir(source), final)
		if err != nil {
			return err
		}
		return errors.Join(os.MkdirAll(filepath.Dir(target), 0o755), os.Symlink(relative, target))
	})
}

// linkFiles fills a folder with hard links to the files of another.
func linkFiles(from, to string) error {
	return fs.WalkDir(os.DirFS(from), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() {
			return os.MkdirAll(filepath.Join(to, name), 0o755)
		}
		return os.Link(filepath.Join(from, name), filepath.Join(to, name))
	})
}

func writeFile(path string, content []byte) error {
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, content, 0o644))
}

func writeAtomically(path string, content []byte) error {
	err := os.MkdirAll(filepath.Dir(path), 0o755)
	if err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".partial")
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	err = errors.Join(err, file.Close())
	if err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func isInside(dir, path string) bool {
	relative, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(relative)
}
