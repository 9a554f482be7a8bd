package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
)

// finding is one that the command left. Its lines are those of the upgraded file.
type finding struct {
	Path    string
	Line    int
	EndLine int `json:"end_line"`
}

// upgraded is a copy of a repository after the command ran on it.
type upgraded struct {
	ending
	files    tree
	findings []finding
}

func (b *bench) upgrade(repository string, flags ...string) (u upgraded, err error) {
	copies := filepath.Join(b.work, "copies")
	err = os.MkdirAll(copies, 0o755)
	if err != nil {
		return u, err
	}
	dir, err := os.MkdirTemp(copies, filepath.Base(repository))
	if err != nil {
		return u, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	err = copyCheckout(repository, dir)
	if err != nil {
		return u, err
	}
	// Otherwise a repository around the work folder would lend its settings and ignore files.
	_, err = succeed(dir, "git", "init", "--quiet")
	if err != nil {
		return u, err
	}
	u.ending, err = execute(dir, b.binary, append([]string{"upgrade", "--format", "json"}, flags...)...)
	if err != nil {
		return u, err
	}
	u.findings, err = parseFindings(u.ending)
	if err != nil {
		return u, err
	}
	u.files, err = readTree(dir)
	return u, err
}

func parseFindings(end ending) ([]finding, error) {
	// A run that has nothing to do, or that refuses, may print no report.
	if end.stdout == "" {
		return nil, nil
	}
	var output struct{ Findings []finding }
	err := json.Unmarshal([]byte(end.stdout), &output)
	if err != nil {
		return nil, fmt.Errorf("the command's report: %w", err)
	}
	return output.Findings, nil
}
