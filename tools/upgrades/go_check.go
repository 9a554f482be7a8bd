package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"

	"golang.org/x/tools/go/packages"
)

func (b *bench) checkGo(t tree, project string) ([]problem, error) {
	t, err := b.withReplacements(t, project)
	if err != nil {
		return nil, err
	}
	return remembered(b, "go", []any{runtime.Version(), project, t}, func(dir string) ([]problem, error) {
		t, err := withoutLostPackages(t, project, dir)
		if err != nil {
			return nil, err
		}
		problems, err := loadGo(t, project, dir)
		if err == nil || goOutage.MatchString(err.Error()) {
			return problems, err
		}
		t, err = withPulumiOnly(t, project)
		if err != nil {
			return nil, err
		}
		return loadGo(t, project, dir)
	})
}

// lostPrefix has no dot, so the go command takes such a path for one of the standard library.
const lostPrefix = "lost/"

// withoutLostPackages renames the imports that an SDK lacks. The go command would look for them in every
// module that their path could name, and download gigabytes.
func withoutLostPackages(t tree, project, scratch string) (tree, error) {
	versions, dirs := pulumiModules(t, project), t.folders(isGoMod)
	file, failure := readGoMod(t, project)
	if failure != nil {
		return nil, failure
	}
	folders := map[string]string{}
	for _, r := range file.Replace {
		folders[r.Old.Path] = r.New.Path
	}
	isLost := func(path string) bool {
		module := providingModule(versions, path)
		if module == "" {
			return highestMajor(versions, path) > 1 && strings.Contains(repositoryOf(path), "/pulumi/pulumi-")
		}
		if folders[module] == "" && failure == nil {
			folders[module], failure = download(module, versions[module], scratch)
		}
		return filepath.IsAbs(folders[module]) && !exists(folders[module]+path[len(module):])
	}
	renamed := tree{}
	for name, source := range t.only(func(name string) bool { return isGoSource(name) && nearest(dirs, name) == project }) {
		renamed[name], _ = rewriteImports(source, func(path string) string {
			if !isLost(path) {
				return path
			}
			// The checker names a package that it cannot find after the end of its path.
			prefix, major := splitMajor(path)
			if major > 99 {
				prefix = path
			}
			return lostPrefix + prefix
		})
	}
	return t.with(renamed), failure
}

// download fails for an SDK that cannot be had, since each of its imports would pass for a break.
func download(module, version, dir string) (string, error) {
	end, err := execute(dir, "go", "mod", "download", "-json", module+"@"+version)
	if err != nil {
		return "", err
	}
	var answer struct{ Dir, Error string }
	_ = json.Unmarshal([]byte(end.stdout), &answer)
	if answer.Dir == "" {
		return "", fmt.Errorf("give -replace %s=DIR, with a checkout of %s: %s", module, version, brief(cmp.Or(answer.Error, end.stderr)))
	}
	return answer.Dir, nil
}

// loadGo checks from source: the compiler stops at ten errors, and skips the importers of a broken package.
func loadGo(t tree, project, root string) ([]problem, error) {
	err := t.write(root)
	if err != nil {
		return nil, err
	}
	loaded, err := packages.Load(&packages.Config{
		Mode: packages.NeedName | packages.NeedImports | packages.NeedDeps | packages.NeedTypes | packages.NeedSyntax | packages.NeedModule,
		Dir:  filepath.Join(root, project), Env: environment(), Tests: true,
		ParseFile: func(positions *token.FileSet, name string, source []byte) (*ast.File, error) {
			file, err := parser.ParseFile(positions, name, source, parser.SkipObjectResolution)
			if file != nil && !isInside(root, name) {
				dropBodies(file)
			}
			return file, err
		},
	}, "./...")
	if err != nil {
		return nil, errors.New(brief(goProgress.ReplaceAllString(err.Error(), "")))
	}
	var problems []problem
	for p := range packages.Postorder(loaded) {
		for _, e := range p.Errors {
			if isUnavailable(p, e) {
				return nil, errors.New(brief(e.Msg))
			}
			found, ok := parseGoError(e, root)
			if ok && nearest(t.folders(isGoMod), found.Path) == project {
				problems = append(problems, found)
			}
		}
	}
	return problems, nil
}

// isUnavailable tells a package that could not be fetched, whose absence would pass for breaks.
func isUnavailable(p *packages.Package, e packages.Error) bool {
	isSDK := strings.HasPrefix(p.ID, "github.com/pulumi/")
	return e.Kind == packages.ListError && (goOutage.MatchString(e.Msg) || isSDK && strings.Contains(e.Msg, ": reading "))
}

func dropBodies(file *ast.File) {
	for _, declaration := range file.Decls {
		function, ok := declaration.(*ast.FuncDecl)
		if ok {
			function.Body = nil
		}
	}
}

var goPosition = regexp.MustCompile(`^(.+\.go):(\d+):(\d+)$`)

// parseGoError leaves out the go command's errors, which the checker repeats, and the checker's footnotes.
func parseGoError(e packages.Error, root string) (problem, bool) {
	position, inside := strings.CutPrefix(e.Pos, root+"/")
	match := goPosition.FindStringSubmatch(position)
	if !inside || match == nil || e.Kind == packages.ListError || strings.HasPrefix(e.Msg, "\t") {
		return problem{}, false
	}
	line, _ := strconv.Atoi(match[2])
	column, _ := strconv.Atoi(match[3])
	return problem{match[1], line, column, strings.ReplaceAll(e.Msg, "import "+lostPrefix, "import ")}, true
}
