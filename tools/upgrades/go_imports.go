package main

import (
	"go/parser"
	"go/token"
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/mod/module"
)

// goImport is an import path, which starts at offset.
type goImport struct {
	path         string
	offset, line int
}

func goImports(source string) []goImport {
	positions := token.NewFileSet()
	file, _ := parser.ParseFile(positions, "", source, parser.ImportsOnly)
	var all []goImport
	for _, spec := range file.Imports {
		at := positions.PositionFor(spec.Path.Pos(), false)
		all = append(all, goImport{strings.Trim(spec.Path.Value, "\"`"), at.Offset + 1, at.Line})
	}
	return all
}

func importsByFile(t tree) map[string][]string {
	all := map[string][]string{}
	for name, source := range t.only(isGoSource) {
		for _, i := range goImports(source) {
			all[name] = append(all[name], i.path)
		}
	}
	return all
}

// rewriteImports keeps every line in its place, and returns the imports that it changed.
func rewriteImports(source string, rewrite func(path string) string) (string, []goImport) {
	var changed []goImport
	for _, i := range slices.Backward(goImports(source)) {
		now := rewrite(i.path)
		if now != i.path {
			source = source[:i.offset] + now + source[i.offset+len(i.path):]
			changed = append(changed, i)
		}
	}
	return source, changed
}

// moveImports raises the major versions in import paths as they rise from one tree's go.mod to another's.
// The problems are the imports that it moved, since an upgraded copy should have none left.
func moveImports(t, from, to tree) (tree, []problem) {
	moved, dirs := maps.Clone(t), from.folders(isGoMod)
	var stale []problem
	for _, project := range goProjects(from) {
		moves := majorMoves(pulumiModules(from, project), pulumiModules(to, project))
		for _, name := range t.only(isGoSource).names() {
			if nearest(dirs, name) != project {
				continue
			}
			var changed []goImport
			moved[name], changed = rewriteImports(t[name], func(path string) string {
				old := providingModule(moves, path)
				return moves[old] + path[len(old):]
			})
			for _, i := range changed {
				stale = append(stale, problem{name, i.line, 1, "still imports the old major version: " + i.path})
			}
		}
	}
	return moved, stale
}

// majorMoves gives every old and new module its new path. The modules of one repository move together,
// because azure-native has one for each service, and some of those have no successor.
func majorMoves(old, now map[string]string) map[string]string {
	moves := map[string]string{}
	for path := range now {
		moves[path] = path
	}
	for path := range old {
		moves[path] = path
		prefix, major := splitMajor(path)
		target := highestMajor(now, path)
		if target > major && (now[path] == "" || target > highestMajor(old, path)) {
			moves[path] = prefix + "/v" + strconv.Itoa(target)
		}
	}
	return moves
}

// highestMajor looks among the modules that share a repository with a path. It is 0 if there is none.
func highestMajor(modules map[string]string, path string) int {
	highest := 0
	for other := range modules {
		if repositoryOf(other) == repositoryOf(path) {
			_, major := splitMajor(other)
			highest = max(highest, major)
		}
	}
	return highest
}

func splitMajor(path string) (string, int) {
	prefix, suffix, _ := module.SplitPathVersion(path)
	major, _ := strconv.Atoi(strings.TrimPrefix(suffix, "/v"))
	return prefix, max(major, 1)
}

func repositoryOf(path string) string {
	parts := strings.Split(path, "/")
	return strings.Join(parts[:min(3, len(parts))], "/")
}

// providingModule returns the longest of the modules that an import path is in, or "".
func providingModule(modules map[string]string, path string) string {
	longest := ""
	for candidate := range modules {
		if strings.HasPrefix(path+"/", candidate+"/") && len(candidate) > len(longest) {
			longest = candidate
		}
	}
	return longest
}
