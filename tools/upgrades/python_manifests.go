package main

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

func isPythonSource(name string) bool {
	return (path.Ext(name) == ".py" || path.Ext(name) == ".pyi") && !isPythonManifest(name)
}

var pythonManifest = regexp.MustCompile(`(^|/)([^/]*(requirements|constraints)[^/]*\.(txt|in)|requirements/[^/]+\.(txt|in)|pyproject\.toml|setup\.py|Pipfile|(uv|poetry|pdm|Pipfile)\.lock)$`)

func isPythonManifest(name string) bool {
	return pythonManifest.MatchString(name)
}

// pythonManifests lists the manifests that name Pulumi, by project.
func pythonManifests(t tree) map[string][]string {
	projects := map[string][]string{}
	for _, name := range t.only(isPythonManifest).names() {
		if !slices.ContainsFunc(requirements(t, name), isPulumiRequirement) {
			continue
		}
		dir := path.Dir(name)
		if path.Base(dir) == "requirements" {
			dir = path.Dir(dir)
		}
		projects[dir] = append(projects[dir], name)
	}
	return projects
}

func pythonProjects(t tree) []string {
	return slices.Sorted(maps.Keys(pythonManifests(t)))
}

// projectRequirements leaves out the packages that the repository itself defines.
func projectRequirements(t tree, project string) []string {
	var all []string
	for _, name := range pythonManifests(t)[project] {
		all = append(all, requirements(t, name)...)
	}
	local := localPackages(t)
	all = slices.DeleteFunc(all, func(r string) bool { return local[requirementName(r)] })
	slices.Sort(all)
	return slices.Compact(all)
}

var setupName = regexp.MustCompile(`\bname\s*=\s*["']([\w.-]+)["']`)

func localPackages(t tree) map[string]bool {
	local := map[string]bool{}
	for name, text := range t {
		switch path.Base(name) {
		case "pyproject.toml":
			p := readPyproject(text)
			local[requirementName(p.Project.Name)], local[requirementName(p.Tool.Poetry.Name)] = true, true
		case "setup.py":
			local[requirementName(firstGroup(setupName, text))] = true
		}
	}
	return local
}

var (
	// fromIndex matches a requirement that an index serves. Paths and URLs would run code that is not released.
	fromIndex       = regexp.MustCompile(`^([A-Za-z0-9][\w.-]*)\s*(\[[^\]]*\])?\s*([<>=!~(;][^@/]*)?$`)
	installRequires = regexp.MustCompile(`(?s)install_requires\s*=\s*\[((?:[^\[\]]|\[[^\]]*\])*)\]`)
	quoted          = regexp.MustCompile(`"[^"\n]*"|'[^'\n]*'`)
	include         = regexp.MustCompile(`^(?:-r|--requirement)[\s=]*(\S+)`)
	trailer         = regexp.MustCompile(`(^|\s)(#|--hash).*|\\$`)
	separators      = regexp.MustCompile(`[-_.]+`)
)

// requirements returns what a manifest asks of the index, as pip would spell it.
func requirements(t tree, name string) []string {
	var all []string
	switch {
	case path.Base(name) == "pyproject.toml":
		all = readPyproject(t[name]).requirements()
	case path.Base(name) == "Pipfile":
		all = pipfileRequirements(t[name])
	case path.Base(name) == "setup.py":
		for _, text := range quoted.FindAllString(firstGroup(installRequires, t[name]), -1) {
			all = append(all, text[1:len(text)-1])
		}
	case path.Ext(name) != ".lock":
		all = requirementLines(t, name, map[string]bool{})
	}
	return slices.DeleteFunc(all, func(r string) bool { return !fromIndex.MatchString(r) || path.Ext(r) == ".whl" })
}

func requirementLines(t tree, name string, seen map[string]bool) []string {
	if seen[name] {
		return nil
	}
	seen[name] = true
	var all []string
	for _, line := range t.lines(name) {
		line = strings.TrimSpace(trailer.ReplaceAllString(strings.TrimSpace(line), ""))
		all = append(all, line)
		other := firstGroup(include, line)
		if other != "" {
			all = append(all, requirementLines(t, path.Join(path.Dir(name), other), seen)...)
		}
	}
	return all
}

func requirementName(requirement string) string {
	return strings.ToLower(separators.ReplaceAllString(firstGroup(fromIndex, requirement), "-"))
}

func isPulumiRequirement(requirement string) bool {
	return namesPulumi(requirementName(requirement))
}

var lockEntry = regexp.MustCompile(`(?m)^name = "([^"]+)"\r?\nversion = "([^"]+)"|"([\w.-]+)": \{[^{}]*"version": "==([^"]+)"`)

// lockedPulumi returns the Pulumi pins of the nearest lock file. Without them `>=6` would mean the newest SDK.
func lockedPulumi(t tree, project string) []string {
	locks := t.only(func(name string) bool { return path.Ext(name) == ".lock" })
	dir := nearest(locks.folders(isPythonManifest), path.Join(project, "file"))
	var pins []string
	for _, name := range locks.names() {
		if path.Dir(name) != dir {
			continue
		}
		for _, entry := range lockEntry.FindAllStringSubmatch(t[name], -1) {
			pins = append(pins, entry[1]+entry[3]+"=="+entry[2]+entry[4])
		}
	}
	return slices.DeleteFunc(pins, func(pin string) bool { return !isPulumiRequirement(pin) })
}

func firstGroup(pattern *regexp.Regexp, text string) string {
	match := pattern.FindStringSubmatch(text)
	if match == nil {
		return ""
	}
	return match[1]
}
