package engine

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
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
		if isData(path) {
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

// takeSurvey returns nil unless the batch is a whole project that shares no code with another.
func (j *judgement) takeSurvey() *rule.Survey {
	tree := j.Config.Tree
	// For a file that is named outright, parsing it is cheaper than looking around.
	if len(j.scope) == 1 || !project.Within(j.project.Dir, j.scope[j.paths[0]]) || len(j.project.Files()) != len(j.paths) {
		return nil
	}
	isOutside := func(path string) bool { return !j.project.Holds(path) }
	var files []*source.File
	for _, path := range j.paths {
		text := j.texts[path]
		if text == nil {
			continue
		}
		if files = append(files, text); model.LanguageOf(path) != model.TypeScript {
			continue
		}
		if slices.ContainsFunc(tree.ImportedFolders(text), func(dir string) bool { return isOutside(filepath.Join(dir, "module")) }) ||
			j.project.File == "" && slices.ContainsFunc(tree.Importers(j.root, path), isOutside) {
			return nil
		}
	}
	return rule.NewSurvey(tree, files)
}
