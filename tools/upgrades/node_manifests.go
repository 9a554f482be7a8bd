package main

import (
	"encoding/json"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

func isTypeScriptSource(name string) bool {
	return slices.Contains([]string{".ts", ".tsx", ".mts", ".cts"}, path.Ext(name))
}

func isNodeManifest(name string) bool {
	return isPackageJSON(name) || path.Base(name) == "tsconfig.json"
}

func isPackageJSON(name string) bool {
	return path.Base(name) == "package.json"
}

// packageJSON is the part of a manifest that npm resolves.
type packageJSON struct {
	Name         string            `json:"name,omitempty"`
	Dependencies map[string]string `json:"dependencies,omitempty"`
	Dev          map[string]string `json:"devDependencies,omitempty"`
	Peer         map[string]string `json:"peerDependencies,omitempty"`
	Optional     map[string]string `json:"optionalDependencies,omitempty"`
	Overrides    map[string]any    `json:"overrides,omitempty"`
}

// readPackageJSON takes a file that does not parse, such as a template, for an empty one.
func readPackageJSON(text string) packageJSON {
	var p packageJSON
	_ = json.Unmarshal([]byte(text), &p)
	return p
}

// keeping returns the manifest with some of its dependencies, and no name, so that projects share a resolution.
func (p packageJSON) keeping(keep func(name, version string) bool) packageJSON {
	p.Name = ""
	for _, section := range []*map[string]string{&p.Dependencies, &p.Dev, &p.Peer, &p.Optional} {
		*section = maps.Clone(*section)
		maps.DeleteFunc(*section, func(name, version string) bool { return !keep(name, version) })
	}
	return p
}

func (p packageJSON) pulumiOnly() packageJSON {
	return p.keeping(func(name, _ string) bool { return namesPulumi(name) })
}

func nodeProjects(t tree) []string {
	return t.folders(func(name string) bool {
		if !isPackageJSON(name) {
			return false
		}
		p := readPackageJSON(t[name]).pulumiOnly()
		return len(p.Dependencies)+len(p.Dev)+len(p.Peer)+len(p.Optional) > 0
	})
}

// workspacePackages gives the folder of each package that the repository itself defines.
func workspacePackages(t tree) map[string]string {
	dirs := map[string]string{}
	for _, name := range t.only(isPackageJSON).names() {
		dirs[readPackageJSON(t[name]).Name] = path.Dir(name)
	}
	// A generated SDK is built before use, so its namesake in the registry serves better.
	maps.DeleteFunc(dirs, func(name, _ string) bool { return name == "" || strings.HasPrefix(name, "@pulumi/") })
	return dirs
}

// fromRegistry matches a version that the registry serves, and no path, URL or workspace.
var fromRegistry = regexp.MustCompile(`^(npm:[^:]+|[^:/]*)$`)

func registryManifest(t tree, project string) packageJSON {
	local := workspacePackages(t)
	p := readPackageJSON(t[path.Join(project, "package.json")])
	maps.DeleteFunc(p.Overrides, func(_ string, value any) bool {
		version, ok := value.(string)
		return !ok || !fromRegistry.MatchString(version)
	})
	return p.keeping(func(name, version string) bool { return local[name] == "" && fromRegistry.MatchString(version) })
}
