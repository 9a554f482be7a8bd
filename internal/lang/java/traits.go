// Package java holds what is particular to Java. Its reader, which needs cgo, is in a folder below.
package java

import (
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/library"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// Traits describes Java. Kotlin shares them.
var Traits = &model.Traits{
	Language:             model.Java,
	CommentMark:          "//",
	Family:               model.Java,
	Extensions:           []string{".java"},
	CheckedExtensions:    []string{".java"},
	IsCompiled:           true,
	FloatEnding:          ".0",
	HasAccessors:         true,
	HasBareFields:        true,
	HasFieldsInClassBody: true,
	HasContainerMethods:  true,
	HasUnqualifiedSDKs:   true,
	StringType:           "String",
	EntryMark:            "Pulumi.run",
	Checkers:             []model.Tool{{File: "pom.xml", Command: "mvn compile"}, {Command: "gradle classes"}},
	Library: library.New(library.Calls{
		library.Same: "Output.of Output.ofSecret Map.copyOf List.copyOf", library.Unchanged: ".stream .toList .orElseThrow",
		library.Applying: ".applyValue .let", library.Keys: ".keySet", library.LookUp: ".getOrDefault",
		library.Getenv: "System.getenv", library.Blind: ".size .isEmpty", library.Showing: "out.println",
		library.Carries(library.CallbackResult.Gives("", "")): "lazy",
	}, library.Names{
		library.ConfigMethod: "config", library.ValueFunction: "Output.of", library.OutputWrapper: "of", library.MemberMethod: "getValue",
		library.CorePrefix: "com.pulumi.resources. com.pulumi.kotlin. CustomResourceOptions. ComponentResourceOptions.",
	}),
}
