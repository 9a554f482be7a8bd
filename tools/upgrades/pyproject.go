package main

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// constraints is a table of Poetry or Pipenv, whose values are versions or tables with one.
type constraints map[string]any

type pyproject struct {
	Project struct {
		Name         string
		Python       string `toml:"requires-python"`
		Dependencies []string
		Optional     map[string][]string `toml:"optional-dependencies"`
	}
	Groups map[string][]any `toml:"dependency-groups"`
	Tool   struct {
		Poetry struct {
			Name         string
			Dependencies constraints
			Dev          constraints `toml:"dev-dependencies"`
			Group        map[string]struct{ Dependencies constraints }
		}
	}
}

// readPyproject takes a file that does not parse, such as a template, for an empty one.
func readPyproject(text string) pyproject {
	var p pyproject
	_ = toml.Unmarshal([]byte(text), &p)
	return p
}

func (p pyproject) requirements() []string {
	all := p.Project.Dependencies
	for _, extra := range p.Project.Optional {
		all = append(all, extra...)
	}
	for _, group := range p.Groups {
		for _, entry := range group {
			all = append(all, fmt.Sprint(entry))
		}
	}
	for _, group := range p.Tool.Poetry.Group {
		all = append(all, group.Dependencies.requirements()...)
	}
	all = append(all, p.Tool.Poetry.Dev.requirements()...)
	return append(all, p.Tool.Poetry.Dependencies.requirements()...)
}

var minorVersion = regexp.MustCompile(`^[\s>=^~]*3\.(\d+)`)

// python returns the version to resolve for: one that old pins have wheels for, unless the project needs a later one.
func (p pyproject) python() string {
	poetry, _ := p.Tool.Poetry.Dependencies["python"].(string)
	minor, _ := strconv.Atoi(firstGroup(minorVersion, p.Project.Python+poetry))
	return fmt.Sprintf("3.%d", max(minor, 11))
}

func pipfileRequirements(text string) []string {
	var file struct {
		Packages constraints
		Dev      constraints `toml:"dev-packages"`
	}
	_ = toml.Unmarshal([]byte(text), &file)
	return append(file.Packages.requirements(), file.Dev.requirements()...)
}

func (c constraints) requirements() []string {
	var all []string
	for name, value := range c {
		details, isTable := value.(map[string]any)
		if isTable {
			value = details["version"]
		}
		version, ok := value.(string)
		if ok && name != "python" {
			all = append(all, name+specifier(version))
		}
	}
	return all
}

// specifier spells a constraint of Poetry as pip does. Of alternatives it takes the last, as pip has none.
func specifier(constraint string) string {
	alternatives := strings.Split(constraint, "|")
	constraint = strings.TrimSpace(alternatives[len(alternatives)-1])
	switch {
	case constraint == "" || constraint == "*":
		return ""
	case constraint[0] >= '0' && constraint[0] <= '9':
		return "==" + constraint
	case constraint[0] != '^' && constraint[0] != '~' || strings.HasPrefix(constraint, "~="):
		return constraint
	}
	version := strings.TrimSuffix(strings.TrimSpace(constraint[1:]), ".*")
	parts := strings.Split(version, ".")
	fixed := min(2, len(parts))
	if constraint[0] == '^' {
		fixed = 1
		for fixed < len(parts) && parts[fixed-1] == "0" {
			fixed++
		}
	}
	return ">=" + version + ",==" + strings.Join(parts[:fixed], ".") + ".*"
}
