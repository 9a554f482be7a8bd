// Package csharp holds what is particular to C#. Its reader, which needs cgo, is in a folder below.
package csharp

import (
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/library"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// Traits describes C#.
var Traits = &model.Traits{
	Language:             model.CSharp,
	CommentMark:          "//",
	Family:               model.CSharp,
	Extensions:           []string{".cs"},
	CheckedExtensions:    []string{".cs"},
	IsCompiled:           true,
	HasBareFields:        true,
	HasFieldsInClassBody: true,
	CapitalisesBooleans:  true,
	HasContainerMethods:  true,
	HasUnqualifiedSDKs:   true,
	ConvertsMaps:         true,
	StringType:           "string",
	EntryMark:            "Deployment.RunAsync",
	Lockers:              []model.Locker{{File: "packages.lock.json", Command: "dotnet restore --force-evaluate"}},
	Checkers:             []model.Tool{{Command: "dotnet build"}},
	Library: library.New(library.Calls{
		library.Same: "Output.Create Output.CreateSecret", library.Unchanged: ".ToList .ToArray", library.Applying: ".Apply",
		library.Mapping: ".Select", library.FlatMapping: ".SelectMany", library.Filtering: ".Where", library.Finding: ".First",
		library.LookUp: ".GetValueOrDefault", library.Getenv: "Environment.GetEnvironmentVariable",
		library.Showing: "Console.WriteLine", library.Formatting: ".Format", library.Exporting: ".RegisterOutputs",
	}, library.Names{
		library.ConfigMaker: "Pulumi.Config", library.ContainerType: "Enumerable", library.PlainBase: "Stack",
		library.CorePrefix: "CustomResourceOptions. ComponentResourceOptions. Pulumi.CustomResourceOptions. Pulumi.ComponentResourceOptions.",
	}),
}
