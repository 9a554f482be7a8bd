package model

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// ProjectFiles are the names of the file that defines a project, in the order in which Pulumi looks for them.
var ProjectFiles = []string{"Pulumi.json", "Pulumi.yaml", "Pulumi.yml"}

// DataExtensions are those of YAML and JSON, in either of which Pulumi's own files may be written.
var DataExtensions = []string{".yaml", ".yml", ".json"}

func hasDataExtension(path string) bool { return slices.Contains(DataExtensions, filepath.Ext(path)) }

// dotnetOutputs end the names of JSON files that a build of an assembly named Pulumi.* leaves behind.
var dotnetOutputs = []string{".deps", ".runtimeconfig", ".dgspec", ".sourcelink"}

// IsData reports whether a file is YAML or JSON that is not Pulumi's. It may be anything, so it is never an error.
func IsData(path string) bool {
	return hasDataExtension(path) && !IsProjectFile(path) && StackName(path) == ""
}

// IsProjectFile reports whether path defines a project, or is the Main.yaml that may hold its program.
func IsProjectFile(path string) bool {
	name := filepath.Base(path)
	return name == "Main.yaml" || slices.Contains(ProjectFiles, name)
}

// StackName returns "dev" for Pulumi.dev.yaml, .yml or .json, and "" for a file that is no stack's.
func StackName(path string) string {
	rest, isPulumis := strings.CutPrefix(filepath.Base(path), "Pulumi.")
	if !isPulumis || !hasDataExtension(rest) {
		return ""
	}
	name := strings.TrimSuffix(rest, filepath.Ext(rest))
	if strings.HasSuffix(rest, ".json") && slices.Contains(dotnetOutputs, filepath.Ext("."+name)) {
		return ""
	}
	return name
}

// MentionsPulumi reports whether a text may be Pulumi code, or a manifest that asks for Pulumi.
func MentionsPulumi(text string) bool { return source.HoldsName(text, "pulumi") }
