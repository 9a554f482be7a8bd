package main

import (
	"fmt"
	"maps"
	"strings"
)

// The rows in this file run on copies of the repository's Python and TypeScript files, without its
// manifests and stacks. Their targets are set for pulumi/examples.

// copies returns the files so many times over, each time in a folder of its own.
func (b *bench) copies(times int) (files, error) {
	originals, err := b.readPythonAndTypeScript()
	tree := files{}
	for name, text := range originals {
		for i := range times {
			tree[fmt.Sprint(i, "/", name)] = text
		}
	}
	return tree, err
}

func checkCopies(target float64, flags ...string) func(*bench) (trial, error) {
	return func(b *bench) (trial, error) {
		tree, err := b.copies(10)
		if err != nil {
			return trial{}, err
		}
		dir, err := b.write(tree)
		// With the cache, only the first of the copies would be parsed.
		return pair(b.check(dir, append(flags, "--no-cache")...), b.astGrep(dir), target), err
	}
}

func checkPlainCopies(b *bench) (trial, error) {
	tree, err := b.copies(10)
	if err != nil {
		return trial{}, err
	}
	withoutPulumi := strings.NewReplacer("pulumi", "plain", "Pulumi", "Plain")
	for name, text := range tree {
		tree[name] = withoutPulumi.Replace(text)
	}
	dir, err := b.write(tree)
	ripgrep := command{dir: dir, args: []string{"rg", "-c", "pulumi|cx11", "."}}
	return pair(b.check(dir), ripgrep, 1.5), err
}

func checkTenTimesTheFiles(b *bench) (trial, error) {
	return b.tenCopiesToOne(nil)
}

func checkTenTimesTheProject(b *bench) (trial, error) {
	return b.tenCopiesToOne(files{"Pulumi.yaml": "name: all\n"})
}

// tenCopiesToOne adds the files in atTop to both trees.
func (b *bench) tenCopiesToOne(atTop files) (trial, error) {
	checks := map[int]command{}
	for _, times := range []int{1, 10} {
		tree, err := b.copies(times)
		if err != nil {
			return trial{}, err
		}
		maps.Copy(tree, atTop)
		dir, err := b.write(tree)
		if err != nil {
			return trial{}, err
		}
		checks[times] = b.check(dir, "--no-cache")
	}
	return pair(checks[10], checks[1], 11), nil
}
