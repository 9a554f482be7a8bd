package catalog

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/index"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// Installed reads the generated Python package in dir, or returns nil if there is none.
func Installed(name, dir string, v version.Version) *Provider {
	_, err := os.Stat(filepath.Join(dir, "_utilities.py"))
	if err != nil {
		return nil
	}
	top, err := os.Open(dir)
	if err != nil {
		return nil
	}
	defer func() { _ = top.Close() }()
	sdk := installedSDK{provider: name, dir: dir}
	p := newProvider(name, v, sdk.modules(top, v), func(path string) string {
		text, _ := sdk.module(path) // an unreadable module has no types, so nothing is reported about it
		return text
	})
	p.Local = true
	return p
}

type installedSDK struct{ provider, dir string }

// modules lists the package's modules. The list is cached by the stamps of the top folder and its __init__.py, which every install rewrites.
func (s installedSDK) modules(top *os.File, v version.Version) []string {
	key := fmt.Sprintln("modules", v, stamp(top, ".", "__init__.py"))
	paths, _ := index.Text(key, func() (string, error) { // listing does not fail
		return strings.Join(pythonModules(os.DirFS(s.dir), ""), "\n"), nil
	})
	return strings.Split(paths, "\n")
}

// module returns a module in the stored form. It is cached by the content of its files.
func (s installedSDK) module(path string) (string, error) {
	scan := func() (string, error) {
		types, err := readPythonModule(os.DirFS(s.dir), s.provider, path)
		return encodeModule(types, true), err
	}
	if !index.IsOn() {
		return scan()
	}
	digest, err := digestOfModule(filepath.Join(s.dir, path))
	if err != nil {
		return "", err
	}
	return index.Text(fmt.Sprintln("module", s.provider, path, digest), scan)
}

// digestOfModule hashes the files that declare a module's types. They can be megabytes, so, as in git's index, the digest is cached until a
// file's stamp changes.
func digestOfModule(dir string) (string, error) {
	folder, err := os.Open(dir)
	if err != nil {
		return "", err
	}
	defer func() { _ = folder.Close() }()
	names, err := folder.Readdirnames(-1)
	if err != nil {
		return "", err
	}
	names = slices.DeleteFunc(names, func(name string) bool { return !holdsTypes(name) })
	slices.Sort(names)
	return index.Text("digest "+stamp(folder, names...), func() (string, error) {
		digest := sha256.New()
		for _, name := range names {
			content, err := os.ReadFile(filepath.Join(dir, name))
			if err != nil {
				return "", err
			}
			fmt.Fprintln(digest, name, len(content))
			digest.Write(content)
		}
		return fmt.Sprintf("%x", digest.Sum(nil)), nil
	})
}
