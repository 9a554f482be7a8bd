// Package golang reads Go into the model, as a go/analysis Analyzer.
package golang

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"reflect"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// Analyzer yields the model of each file in a package. It needs no types, so it also reads
// code that an SDK upgrade has broken.
var Analyzer = &analysis.Analyzer{
	Name:             "pulumimodel",
	Doc:              "read a package into pulumi-migrate's model",
	RunDespiteErrors: true,
	ResultType:       reflect.TypeFor[[]*model.File](),
	Run:              run,
}

func run(pass *analysis.Pass) (any, error) {
	var files []*model.File
	for _, tree := range pass.Files {
		tokens := pass.Fset.File(tree.FileStart)
		content, err := pass.ReadFile(tokens.Name())
		if err != nil {
			return nil, err
		}
		r := &reader{Build: model.NewBuild(&source.File{Path: tokens.Name(), Text: string(content)}, Traits), tokens: tokens}
		files = append(files, r.file(tree))
	}
	return files, nil
}

// Read runs Analyzer on one file, with a Pass of its own: loading the package would take seconds.
func Read(text *source.File) (*model.File, error) {
	fset := token.NewFileSet()
	tree, err := parser.ParseFile(fset, text.Path, text.Text, parser.ParseComments|parser.SkipObjectResolution|parser.AllErrors)
	var rejected scanner.ErrorList
	errors.As(err, &rejected)
	if tooDeep(tree) || len(rejected) > 0 && strings.Contains(rejected[len(rejected)-1].Msg, "max nesting depth") {
		return nil, model.ErrTooDeep
	}
	result, err := Analyzer.Run(&analysis.Pass{
		Analyzer: Analyzer, Fset: fset, Files: []*ast.File{tree},
		ReadFile: func(string) ([]byte, error) { return []byte(text.Text), nil },
	})
	if err != nil {
		return nil, err
	}
	file := result.([]*model.File)[0]
	file.File = text
	for _, problem := range rejected {
		file.Unread = append(file.Unread, source.Span{Start: text.LineStart(problem.Pos.Offset), End: text.LineEnd(problem.Pos.Offset)})
	}
	return file, nil
}

func tooDeep(tree *ast.File) (deep bool) {
	depth := 0
	ast.Inspect(tree, func(n ast.Node) bool {
		if deep = deep || depth > model.MaxDepth; n == nil {
			depth--
		} else if !deep {
			depth++
		}
		return !deep
	})
	return deep
}
