// Package lang is the registry of languages. It builds without cgo; the readers are listed in lang/readers.
package lang

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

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

// All returns the languages, in no order.
func All() []model.Language { return slices.Collect(maps.Keys(registry)) }

var byExtension = indexExtensions()

func indexExtensions() map[string]*Language {
	index := map[string]*Language{}
	for _, language := range registry {
		for _, extension := range language.Extensions {
			index[extension] = language
		}
	}
	return index
}

// Of returns the language of a file, or nil for one that is not read.
func Of(path string) *Language { return byExtension[filepath.Ext(path)] }

// NameOf returns the name of a file's language, or "" for one that is not read.
func NameOf(path string) model.Language {
	language := Of(path)
	if language != nil {
		return language.Language
	}
	return ""
}

// IsSource reports whether a file is in a language that is read, and is not what a build made of another.
func IsSource(path string) bool {
	language := Of(path)
	isBuilt := func(ending string) bool { return strings.HasSuffix(path, ending) }
	return language != nil && !slices.ContainsFunc(language.BuiltEndings, isBuilt)
}

// IsTypeChecked reports whether a compiler refuses a file when its types are wrong.
func IsTypeChecked(path string) bool {
	language := Of(path)
	return language != nil && slices.Contains(language.CheckedExtensions, filepath.Ext(path))
}

// IsOfFamily reports whether a file is in one of the languages whose files can use each other's names.
func IsOfFamily(path string, family model.Language) bool {
	language := Of(path)
	return language != nil && language.Family == family
}

// Named returns one of the languages that are read.
func Named(language model.Language) *Language { return registry[language] }
