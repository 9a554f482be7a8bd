package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var tscVersion = versionOf("tsc")

func (b *bench) checkTypeScript(t tree, project string) ([]problem, error) {
	projects, sources := nodeProjects(t), t.only(isTypeScriptSource)
	files := sources.only(func(name string) bool { return nearest(projects, name) == project }).names()
	if len(files) == 0 {
		return nil, nil
	}
	// A project may import from the others, or rely on the packages of the one around it.
	modules := map[string]string{}
	for _, other := range projects {
		packages, err := b.nodePackages(t, other)
		if err != nil {
			return nil, err
		}
		modules[other], err = b.nodeModules(packages)
		if err != nil {
			return nil, err
		}
	}
	version, err := tscVersion()
	if err != nil {
		return nil, err
	}
	sources["tsconfig.json"], err = tsconfig(t, project, files)
	if err != nil {
		return nil, err
	}
	return remembered(b, "tsc", []any{version, modules, sources}, func(dir string) ([]problem, error) {
		err := sources.write(dir)
		for other, folder := range modules {
			err = errors.Join(err, os.MkdirAll(filepath.Join(dir, other), 0o755), os.Symlink(folder, filepath.Join(dir, other, "node_modules")))
		}
		if err != nil {
			return nil, err
		}
		problems, err := checkPastSyntaxErrors(dir, sources)
		return slices.DeleteFunc(problems, func(p problem) bool { return !slices.Contains(files, p.Path) }), err
	})
}

// checkPastSyntaxErrors empties the files that don't parse, since tsc checks no types while there is one.
func checkPastSyntaxErrors(dir string, sources tree) ([]problem, error) {
	unparsed, err := runTsc(dir, "--noCheck")
	if err != nil {
		return nil, err
	}
	for _, p := range unparsed {
		if sources[p.Path] == "" || !isTypeScriptSource(p.Path) {
			return nil, fmt.Errorf("tsc: %s:%d: %s", p.Path, p.Line, p.Message)
		}
		err = writeFile(filepath.Join(dir, p.Path), nil)
		if err != nil {
			return nil, err
		}
	}
	problems, err := runTsc(dir)
	return append(problems, unparsed...), err
}

func runTsc(dir string, flags ...string) ([]problem, error) {
	end, err := execute(dir, "tsc", append([]string{"--project", ".", "--pretty", "false"}, flags...)...)
	if err != nil {
		return nil, err
	}
	problems := parseTsc(end.stdout)
	if end.code != 0 && len(problems) == 0 {
		return nil, errors.New("tsc: " + brief(end.stdout+end.stderr))
	}
	return problems, nil
}

var (
	tscError = regexp.MustCompile(`(?m)^(\S.*?)\((\d+),(\d+)\): error TS\d+: (.*(?:\n .*)*)`)
	// tscImport is how tsc qualifies a type, with a long path into the cache.
	tscImport = regexp.MustCompile(`import\("[^"]*/node_modules/`)
)

func parseTsc(output string) []problem {
	var problems []problem
	for _, match := range tscError.FindAllStringSubmatch(output, -1) {
		line, _ := strconv.Atoi(match[2])
		column, _ := strconv.Atoi(match[3])
		message := tscImport.ReplaceAllString(strings.TrimSpace(match[4]), `import("`)
		problems = append(problems, problem{match[1], line, column, message})
	}
	return problems
}
