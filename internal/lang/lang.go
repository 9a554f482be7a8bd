// Package lang is the registry of languages. It builds without cgo; the readers are listed in lang/readers.
package lang

import (
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/csharp"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/golang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/java"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/kotlin"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/modules"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/python"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/typescript"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/yaml"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// Language is what is known of a language without reading a file.
type Language struct {
	*model.Traits
	// Modules is nil where files see each other's names with no import that names a file.
	Modules modules.Resolver
}

var registry = map[model.Language]*Language{
	model.Python:     {python.Traits, python.Modules{}},
	model.TypeScript: {typescript.Traits, typescript.Modules{}},
	model.Go:         {golang.Traits, golang.Modules{}},
	model.Java:       {Traits: java.Traits},
	model.Kotlin:     {Traits: kotlin.Traits},
	model.CSharp:     {Traits: csharp.Traits},
	model.YAML:       {Traits: yaml.Traits},
}

// Of returns the language of a file, or nil for one that is not read.
func Of(path string) *Language { return registry[model.LanguageOf(path)] }
