package typescript

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"strings"

	"github.com/tailscale/hujson"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/modules"
)

// maxExtends ends a cycle of tsconfig files that extend each other.
const maxExtends = 8

// aliases is what a tsconfig.json, with those that it extends, says of imports that are not relative.
type aliases struct {
	paths any
	// pathsDir is the folder of the file that holds paths, and baseDir is baseUrl.
	pathsDir, baseDir string
}

type aliasesKey string

// aliasTargets returns the paths that the nearest tsconfig.json, or the nearest package.json, gives a module.
func aliasTargets(repository modules.Repository, dir, module string) (paths []string) {
	for _, above := range repository.Above(dir) {
		if strings.HasPrefix(module, "#") {
			for _, target := range mapped(readPackage(repository, above).Imports, module) {
				paths = append(paths, filepath.Join(above, target))
			}
		}
		config := filepath.Join(above, "tsconfig.json")
		if !repository.Exists(config) {
			continue
		}
		a := repository.Remember(aliasesKey(config), func() any { return readAliases(repository, config, 0) }).(aliases)
		for _, target := range mapped(a.paths, module) {
			paths = append(paths, filepath.Join(cmp.Or(a.baseDir, a.pathsDir), target))
		}
		if a.baseDir != "" {
			paths = append(paths, filepath.Join(a.baseDir, module))
		}
		break
	}
	return paths
}

func readAliases(repository modules.Repository, path string, depth int) (a aliases) {
	var config struct {
		Extends         any
		CompilerOptions struct {
			BaseURL string
			Paths   any
		}
	}
	plain, err := hujson.Standardize([]byte(repository.Text(path)))
	if err != nil || json.Unmarshal(plain, &config) != nil || depth > maxExtends {
		return a // tsc refuses it too
	}
	dir := filepath.Dir(path)
	for _, parent := range stringsIn(config.Extends) {
		inherited := readAliases(repository, filepath.Join(dir, strings.TrimSuffix(parent, ".json")+".json"), depth+1)
		a.override(inherited)
	}
	own := aliases{paths: config.CompilerOptions.Paths, pathsDir: dir}
	if config.CompilerOptions.BaseURL != "" {
		own.baseDir = filepath.Join(dir, config.CompilerOptions.BaseURL)
	}
	a.override(own)
	return a
}

func (a *aliases) override(with aliases) {
	a.baseDir = cmp.Or(with.baseDir, a.baseDir)
	if with.paths != nil {
		a.paths = with.paths
		a.pathsDir = with.pathsDir
	}
}
