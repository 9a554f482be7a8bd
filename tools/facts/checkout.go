package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/pulumi-migrate/pulumi-migrate/tools/internal/run"
)

// checkout is a source on disk.
type checkout struct {
	name, licence, dir string
	// day is that of its last commit. What it dates later is a plan, however long ago that has become.
	day string
}

func (c *checkout) open() (err error) {
	if c.dir == "" {
		return fmt.Errorf("name a checkout of %s; -help lists the flags", c.name)
	}
	// Without --git-dir, a plain folder would get the date of a repository around it.
	c.day, err = run.In(c.dir, "git", "--git-dir=.git", "log", "-1", "--format=%cs")
	if err != nil {
		return fmt.Errorf("%s is no git checkout of %s: %w", c.dir, c.name, err)
	}
	return nil
}

// file is one file of a source.
type file struct {
	*checkout
	path string
}

func (f file) read() (string, error) {
	text, err := os.ReadFile(filepath.Join(f.dir, f.path))
	return string(text), err
}

func (f file) decodeJSON(value any) error {
	text, err := f.read()
	if err != nil {
		return err
	}
	err = json.Unmarshal([]byte(text), value)
	if err != nil {
		return f.changed("%v", err)
	}
	return nil
}

// changed is the error for a file that is not as this command expects it.
func (f file) changed(format string, arguments ...any) error {
	return fmt.Errorf("%s has changed its shape: %s", filepath.Join(f.dir, f.path), fmt.Sprintf(format, arguments...))
}
