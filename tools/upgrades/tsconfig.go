package main

import (
	"encoding/json"
	"path"

	"github.com/tidwall/jsonc"
)

// tsconfig is the judge's own configuration, for the top of the checkout.
func tsconfig(t tree, project string, files []string) (string, error) {
	config, err := json.Marshal(map[string]any{
		"files": files,
		"compilerOptions": map[string]any{
			"noEmit": true, "strict": true, "skipLibCheck": true, "experimentalDecorators": true,
			"target": "esnext", "module": "preserve", "moduleResolution": "bundler", "moduleDetection": "force", "jsx": "preserve",
			"types": []string{"node"}, "typeRoots": []string{fromTop(project, "node_modules/@types")},
			"paths": importPaths(t, project),
		},
	})
	return string(config), err
}

// importPaths leads to the repository's own packages, and keeps the aliases of the nearest tsconfig.json.
func importPaths(t tree, project string) map[string][]string {
	paths := map[string][]string{}
	for name, dir := range workspacePackages(t) {
		paths[name] = []string{fromTop(dir, "index.ts"), fromTop(dir, "src/index.ts")}
		paths[name+"/*"] = []string{fromTop(dir, "*"), fromTop(dir, "src/*")}
	}
	configured := t.folders(func(name string) bool { return path.Base(name) == "tsconfig.json" })
	dir := nearest(configured, path.Join(project, "file"))
	var own struct {
		CompilerOptions struct {
			BaseURL string
			Paths   map[string][]string
		}
	}
	_ = json.Unmarshal(jsonc.ToJSON([]byte(t[path.Join(dir, "tsconfig.json")])), &own)
	base := path.Join(dir, own.CompilerOptions.BaseURL)
	if own.CompilerOptions.BaseURL != "" {
		paths["*"] = []string{fromTop(base, "*")}
	}
	for alias, targets := range own.CompilerOptions.Paths {
		paths[alias] = []string{}
		for _, target := range targets {
			paths[alias] = append(paths[alias], fromTop(base, target))
		}
	}
	return paths
}

func fromTop(dir, name string) string {
	return "./" + path.Join(dir, name)
}
