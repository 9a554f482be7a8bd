package engine

import (
	"slices"
	"sync"

	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
)

// Some rules start from a resource, and report wherever its inputs are written. A run over a whole repository finds every
// resource. A run over a part must follow the values in its files to the resources outside that part.

// isPartOfMore reports whether a file's values may reach code that the run was not asked to look at.
func (j *batchCheck) isPartOfMore(path string) bool {
	return j.round == nil && j.isPartial(path) && len(j.selected(followsInputs))+len(j.selected(checksParts)) > 0
}

// isPartial reports whether the run was given only a part of a file's repository.
func (j *batchCheck) isPartial(path string) bool {
	root := j.snapshot.Root(path)
	return !slices.ContainsFunc(j.walked, func(dir string) bool { return project.Within(root, dir) })
}

func followsInputs(r *rule.Rule) bool { return r.CheckInputs != nil }

func checksParts(r *rule.Rule) bool { return r.CheckPart != nil }

// followLeads checks the inputs that a file passes to sites outside the run, and keeps the findings that are located in the run's files.
func (j *batchCheck) followLeads(file *model.File) {
	own := len(j.raw)
	for _, r := range j.selected(checksParts) {
		r.CheckPart(j.pass(r, file))
	}
	for _, lead := range j.program.Leads(file) {
		site := lead.Site
		if j.scope[site.Node.File.Path] != "" {
			continue
		}
		candidate := rule.NewCandidate(site.Node.File.File)
		inputs := sync.OnceValue(func() []*flow.Input { return j.program.InputsIn(site, lead.Context) })
		for _, r := range j.selected(func(r *rule.Rule) bool { return followsInputs(r) && r.Concerns(candidate) }) {
			r.CheckInputs(j.pass(r, site.Node.File), inputs())
		}
	}
	led := slices.DeleteFunc(j.raw[own:], func(f rawFinding) bool { return j.scope[f.File.Path] == "" })
	j.raw = j.raw[:own+len(led)]
}
