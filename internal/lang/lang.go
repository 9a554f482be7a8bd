// Package lang picks the reader for a file.
package lang

import (
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/csharp"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/golang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/java"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/kotlin"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/python"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/typescript"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/yaml"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

var readers = map[model.Language]flow.Reader{
	model.Python: python.Read, model.TypeScript: typescript.Read, model.Go: golang.Read, model.YAML: yaml.Read,
	model.Java: java.Read, model.Kotlin: kotlin.Read, model.CSharp: csharp.Read,
}

// Read builds the model of a file in any language.
func Read(text *source.File) (*model.File, error) {
	read := readers[model.LanguageOf(text.Path)]
	if read == nil {
		return nil, errors.New("not in a language that is read")
	}
	if strings.ContainsRune(text.Text, 0) && !utf8.ValidString(text.Text) {
		return nil, errors.New("not a text file")
	}
	return read(text)
}
