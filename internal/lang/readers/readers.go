// Package readers picks the reader for a file. It needs cgo.
package readers

import (
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang"
	csharp "github.com/pulumi-migrate/pulumi-migrate/internal/lang/csharp/reader"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/golang"
	java "github.com/pulumi-migrate/pulumi-migrate/internal/lang/java/reader"
	kotlin "github.com/pulumi-migrate/pulumi-migrate/internal/lang/kotlin/reader"
	python "github.com/pulumi-migrate/pulumi-migrate/internal/lang/python/reader"
	typescript "github.com/pulumi-migrate/pulumi-migrate/internal/lang/typescript/reader"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/yaml"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

var byLanguage = map[model.Language]func(*source.File) (*model.File, error){
	model.Python:     python.Read,
	model.TypeScript: typescript.Read,
	model.Go:         golang.Read,
	model.YAML:       yaml.Read,
	model.Java:       java.Read,
	model.Kotlin:     kotlin.Read,
	model.CSharp:     csharp.Read,
}

// Read builds the model of a file in any language.
func Read(text *source.File) (*model.File, error) {
	read := byLanguage[lang.NameOf(text.Path)]
	if read == nil {
		return nil, errors.New("not in a language that is read")
	}
	if strings.ContainsRune(text.Text, 0) && !utf8.ValidString(text.Text) {
		return nil, errors.New("not a text file")
	}
	return read(text)
}
