package flow

import (
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/memo"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
)

// This file finds the keys that the fields of Go structs have in JSON and YAML.

type tagKey string

// tagOf returns the JSON or YAML key in the struct tag of the field that a member may read, or "".
func (p *Program) tagOf(member *model.Node) string {
	file := member.File
	if member.Kind != model.Member || !file.Traits.HasDetachedMethods || member.IsCalled() {
		return ""
	}
	root := member.Root()
	if root.Binding == nil || !isOwn(root) && len(root.Binding.Types) == 0 {
		return ""
	}
	return Noted(p, file, tagKey(member.Text), func() string {
		paths := p.Mentioning(p.taggedFiles(p.Tree.ProjectOf(file.Path)), member.Text)
		return lists.FirstNonZero(paths, func(path string) string { return p.tagIn(path, member.Text) })
	})
}

var tagMarks = []string{`json:"`, `yaml:"`, `json:\"`, `yaml:\"`}

// taggedFiles returns the files of a project's code that may have struct tags.
func (p *Program) taggedFiles(own *project.Project) []string {
	return memo.In(p.tagged, own, func() []string {
		return lists.Filter(p.CodeOf(own), func(path string) bool { return p.HoldsAny(path, &tagMarks) })
	})
}

func (p *Program) tagIn(path, field string) string {
	if p.File(path) == nil {
		return ""
	}
	for class := range p.File(path).All(model.Class) {
		b := class.Scope.Bindings[field]
		if b != nil && b.Tag != "" {
			return b.Tag
		}
	}
	return ""
}
