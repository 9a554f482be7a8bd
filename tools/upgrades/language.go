package main

import (
	"cmp"
	"fmt"
	"slices"
)

// language is a package manager and a type checker. A project is the folder of a manifest that names Pulumi.
type language struct {
	name                 string
	isSource, isManifest func(name string) bool
	projects             func(t tree) []string
	// refusal returns why the package manager does not resolve a project, or "".
	refusal func(b *bench, t tree, project string) (string, error)
	check   func(b *bench, t tree, project string) ([]problem, error)
}

var languages = []language{
	{"Python", isPythonSource, isPythonManifest, pythonProjects, (*bench).uvRefusal, (*bench).checkPython},
	{"TypeScript", isTypeScriptSource, isNodeManifest, nodeProjects, (*bench).npmRefusal, (*bench).checkTypeScript},
	{"Go", isGoSource, isGoManifest, goProjects, (*bench).tidyRefusal, (*bench).checkGo},
}

// problem is a type checker's error. Lines and columns count from 1.
type problem struct {
	Path         string
	Line, Column int
	Message      string
}

// resolution is a package manager's verdict, and the Pulumi packages that it chose.
type resolution struct {
	Refusal string
	// Packages are exact requirements, by their place in an environment.
	Packages map[string]string
}

// own returns the part of a tree that is in the language.
func (l language) own(t tree) tree {
	return t.only(func(name string) bool { return l.isSource(name) || l.isManifest(name) })
}

// checkAll type-checks the sources of one tree against the manifests of another.
func (b *bench) checkAll(sources, manifests tree) ([]problem, error) {
	var all []problem
	for _, l := range languages {
		t := sources.only(l.isSource).with(manifests.only(l.isManifest))
		for _, project := range l.projects(t) {
			problems, err := l.check(b, t, project)
			if err != nil {
				return nil, fmt.Errorf("%s in %s: %w", l.name, project, err)
			}
			all = append(all, problems...)
		}
	}
	slices.SortFunc(all, func(x, y problem) int {
		return cmp.Or(cmp.Compare(x.Path, y.Path), x.Line-y.Line, x.Column-y.Column, cmp.Compare(x.Message, y.Message))
	})
	return slices.Compact(all), nil
}

// refusals gives the reason for each project that does not resolve.
func (b *bench) refusals(t tree) (map[string]string, error) {
	reasons := map[string]string{}
	for _, l := range languages {
		own := l.own(t)
		for _, project := range l.projects(own) {
			where := l.name + " in " + project
			reason, err := l.refusal(b, own, project)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", where, err)
			}
			if reason != "" {
				reasons[where] = reason
			}
		}
	}
	return reasons, nil
}

// mainLanguage names the language with the most breaks, or else with the most projects.
func mainLanguage(t tree, breaks map[place]bool) string {
	name, most := "", []int{0, 0}
	for _, l := range languages {
		weight := []int{0, len(l.projects(t))}
		for at := range breaks {
			if l.isSource(at.path) {
				weight[0]++
			}
		}
		if slices.Compare(weight, most) > 0 {
			name, most = l.name, weight
		}
	}
	return name
}
