package engine

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

func (j *judgement) text(path string) (*source.File, error) {
	if text := j.texts[path]; text != nil {
		return text, nil
	}
	return j.Config.Tree.Text(path)
}

// readAhead reads the batch, and reports whether anything in it or around it speaks of Pulumi.
func (j *judgement) readAhead() (isPulumi bool) {
	tree := j.Config.Tree
	isPulumi = j.project.File != "" || !project.Within(j.project.Dir, j.scope[j.paths[0]]) || len(j.scope) == 1
	for _, manifest := range j.project.Manifests {
		isPulumi = isPulumi || strings.Contains(tree.ManifestText(manifest), "ulumi")
	}
	j.texts = make(map[string]*source.File, len(j.paths))
	for _, path := range j.paths {
		if model.IsData(path) {
			continue
		}
		text, err := tree.Text(path)
		if err != nil {
			j.out.problems[path] = err
			continue
		}
		j.texts[path], isPulumi = text, isPulumi || strings.Contains(text.Text, "ulumi")
	}
	return isPulumi
}
