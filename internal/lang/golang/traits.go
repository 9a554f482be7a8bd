package golang

import (
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/library"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// Traits describes Go.
var Traits = &model.Traits{
	Language:               model.Go,
	CommentMark:            "//",
	Family:                 model.Go,
	Extensions:             []string{".go"},
	CheckedExtensions:      []string{".go"},
	ConstructorPrefix:      "New",
	IsCompiled:             true,
	HasPointers:            true,
	ReadOfID:               "ID()",
	Interpolation:          `%[4]s.ToStringOutput().ApplyT(func(%[2]s string) string { return %[1]q + %[2]s + %[3]q }).(%[5]s.StringOutput)`,
	HasDetachedMethods:     true,
	NamePosition:           1, // after the context
	RefusesUnusedVariables: true,
	CorePackage:            "/go/pulumi",
	StringMapNames:         map[string]string{"Map": "StringMap", "MapInput": "StringMapInput", "ToMap": "ToStringMap"},
	EntryMark:              "package main",
	StringWrapper:          "String",
	StringType:             "string",
	ImportsWholePackages:   true,
	Installers:             []model.Tool{{File: "vendor/modules.txt", Command: "go mod tidy && go mod vendor"}, {File: "go.mod", Command: "go mod tidy"}},
	Lockers:                []model.Locker{{File: "go.sum", Beside: "go.mod", Command: "go mod tidy"}, {File: "vendor/modules.txt", Command: "go mod vendor"}},
	Checkers:               []model.Tool{{Command: "go vet ./..."}},
	Library: library.New(library.Calls{
		library.Same: `string maps.Clone slices.Clone pulumi.String pulumi.StringPtr pulumi.StringRef pulumi.StringPtrFromPtr
		pulumi.Int pulumi.IntPtr pulumi.IntRef pulumi.IntPtrFromPtr pulumi.Bool pulumi.BoolPtr pulumi.BoolRef pulumi.BoolPtrFromPtr
		pulumi.Float64 pulumi.Float64Ptr pulumi.Float64Ref pulumi.Float64PtrFromPtr pulumi.Any
		pulumi.ToMap pulumi.ToStringMap pulumi.ToStringArray pulumi.ToSecret pulumi.ToOutput pulumi.Map pulumi.StringMap`,
		library.Unchanged: ".ToStringOutput .ToStringPtrOutput .ToStringMapOutput .ToMapOutput .Elem", library.Finding: ".Index",
		library.Applying: ".ApplyT", library.Getenv: "os.Getenv", library.Exporting: ".RegisterResourceOutputs",
		library.Decoding: "json.Unmarshal yaml.Unmarshal yaml.v3.Unmarshal yaml.v2.Unmarshal",
		library.Blind:    "pulumi.Parent pulumi.DependsOn pulumi.DeletedWith", library.Showing: "fmt.Println fmt.Printf log.Printf",
		library.Stringifying: "fmt.Sprint", library.Formatting: ".Format fmt.Sprintf strings.Join pulumi.Sprintf",
		library.Carries(library.First.Gives("", ""), library.AfterFirst.Gives("", "*")): "append",
	}, library.Names{
		library.ConfigMaker: "config.New", library.MemberMethod: "ToStringOutput ToStringPtrOutput", library.PlainBase: "ResourceState",
		library.CorePrefix: "github.com/pulumi/pulumi/sdk/ append.",
	}),
}
