package analyzers

import (
	"errors"
	"go/token"
	"strings"
	"time"

	"golang.org/x/tools/go/analysis"

	"github.com/pulumi-migrate/pulumi-migrate/analyzers/deprecatedproperty"
	"github.com/pulumi-migrate/pulumi-migrate/analyzers/deprecatedresource"
	"github.com/pulumi-migrate/pulumi-migrate/analyzers/removedkubernetesapi"
	"github.com/pulumi-migrate/pulumi-migrate/analyzers/retiredimage"
	"github.com/pulumi-migrate/pulumi-migrate/analyzers/retiredservertype"
	"github.com/pulumi-migrate/pulumi-migrate/analyzers/spotpercentageconflict"
	"github.com/pulumi-migrate/pulumi-migrate/analyzers/stringlabels"
	"github.com/pulumi-migrate/pulumi-migrate/internal/engine"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/golang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/yaml"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// All returns an Analyzer for each rule that applies to Go, named like the rule without its
// hyphens. They suggest only safe fixes, because drivers apply whatever is suggested.
func All() []*analysis.Analyzer {
	var all []*analysis.Analyzer
	for _, r := range []*rule.Rule{
		stringlabels.Rule, retiredservertype.Rule, retiredimage.Rule, deprecatedproperty.Rule,
		deprecatedresource.Rule, removedkubernetesapi.Rule, spotpercentageconflict.Rule,
	} {
		all = append(all, &analysis.Analyzer{
			Name: strings.ReplaceAll(r.Name, "-", ""), Doc: r.Page, Requires: []*analysis.Analyzer{golang.Analyzer}, RunDespiteErrors: true,
			Run: func(pass *analysis.Pass) (any, error) { return nil, run(pass, r) },
		})
	}
	return all
}

// Names returns the names that settings and comments may use: the rules', and that of upgrade's findings.
func Names() []string {
	names := []string{"upgrade"}
	for _, r := range Rules() {
		names = append(names, r.Name)
	}
	return names
}

func run(pass *analysis.Pass, r *rule.Rule) error {
	tree := &project.Tree{Edited: map[string]*source.File{}, RuleNames: Names()}
	models, tokens := map[string]*model.File{}, map[string]*token.File{}
	config := engine.Config{Tree: tree, Rules: []*rule.Rule{r}, Today: time.Now()}
	for i, file := range pass.ResultOf[golang.Analyzer].([]*model.File) {
		tree.Edited[file.Path], models[file.Path], tokens[file.Path] = file.File, file, pass.Fset.File(pass.Files[i].FileStart)
		config.Paths = append(config.Paths, file.Path)
	}
	config.Read = func(text *source.File) (*model.File, error) {
		if file := models[text.Path]; file != nil {
			return file, nil
		}
		if model.LanguageOf(text.Path) == model.YAML {
			return yaml.Read(text)
		}
		if model.LanguageOf(text.Path) == model.Go {
			return golang.Read(text)
		}
		return nil, errors.New("an Analyzer reads only Go and YAML")
	}
	result, err := engine.Run(config)
	if err != nil {
		return err
	}
	offered := map[*engine.Fix]bool{}
	for _, f := range result.Findings {
		file := tokens[f.File.Path]
		diagnostic := analysis.Diagnostic{Pos: file.Pos(f.Start), End: file.Pos(f.End), Category: f.Rule, Message: f.Message}
		if f.Fix != nil && f.Fix.Safety == rule.Safe && !offered[f.Fix] {
			offered[f.Fix], diagnostic.SuggestedFixes = true, []analysis.SuggestedFix{suggestion(f.Fix, tokens)}
		}
		pass.Report(diagnostic)
	}
	if len(result.Errors) > 0 {
		return result.Errors[0]
	}
	return nil
}

func suggestion(fix *engine.Fix, tokens map[string]*token.File) analysis.SuggestedFix {
	suggested := analysis.SuggestedFix{Message: fix.Title}
	for file, edits := range fix.Edits {
		for _, edit := range edits {
			suggested.TextEdits = append(suggested.TextEdits, analysis.TextEdit{
				Pos: tokens[file.Path].Pos(edit.Start), End: tokens[file.Path].Pos(edit.End), NewText: []byte(edit.Text),
			})
		}
	}
	return suggested
}
