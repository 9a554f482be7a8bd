package project

import "github.com/pulumi-migrate/pulumi-migrate/internal/manifest"

// CoreRequirements returns what a file's manifests ask of the core SDK, where a provider cannot bring its own.
func (t *Tree) CoreRequirements(path string) (all []manifest.Requirement) {
	for _, d := range t.declarationsOf(path) {
		all = append(all, d.Core...)
	}
	return all
}

// PinnedUnderCore names the core SDK's own dependencies that the manifests of a source file hold to one version.
func (t *Tree) PinnedUnderCore(path string) (names []string) {
	for _, d := range t.declarationsOf(path) {
		names = append(names, d.PinnedUnderCore...)
	}
	return names
}
