// Package lang is the registry of languages. It builds without cgo; the readers are listed in lang/readers.
package lang

import (
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/csharp"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/golang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/java"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/kotlin"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/modules"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/naming"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/python"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/typescript"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/yaml"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// Language is what is known of a language without reading a file.
type Language struct {
	*model.Traits
	Names *naming.Scheme
	// Modules is nil where files see each other's names with no import that names a file.
	Modules modules.Resolver
}

var registry = map[model.Language]*Language{
	model.Python:     {Traits: python.Traits, Names: python.Names, Modules: python.Modules{}},
	model.TypeScript: {Traits: typescript.Traits, Names: typescript.Names, Modules: typescript.Modules{}},
	model.Go:         {Traits: golang.Traits, Names: golang.Names, Modules: golang.Modules{}},
	model.Java:       {Traits: java.Traits, Names: java.Names},
	model.Kotlin:     {Traits: kotlin.Traits, Names: kotlin.Names},
	model.CSharp:     {Traits: csharp.Traits, Names: csharp.Names},
	model.YAML:       {Traits: yaml.Traits, Names: yaml.Names},
}

// Of returns the language of a file, or nil for one that is not read.
func Of(path string) *Language { return registry[model.LanguageOf(path)] }

// Named returns one of the languages that are read.
func Named(language model.Language) *Language { return registry[language] }
