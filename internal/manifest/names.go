package manifest

import (
	"cmp"
	"slices"
	"strings"
)

// notProviders are the packages that are named like a provider's SDK, and are none.
var notProviders = []string{"policy", "automation", "fsharp", "kotlin", "esc-sdk"}

// providerAfter returns the provider in a package's name that starts with one of the prefixes, or "".
// The core SDK counts as the provider Core.
func providerAfter(name string, prefixes ...string) string {
	for _, prefix := range prefixes {
		provider, ok := strings.CutPrefix(strings.ToLower(name), prefix)
		if ok && !slices.Contains(notProviders, provider) {
			return provider
		}
	}
	return ""
}

// coreIf returns Core for the bare name that the core SDK has in an index, and "" for any other.
func coreIf(name string) string {
	if strings.EqualFold(name, Core) {
		return Core
	}
	return ""
}

var pythonSeparators = strings.NewReplacer("_", "-", ".", "-")

// normalized spells the name of a Python distribution as indexes compare it.
func normalized(name string) string { return pythonSeparators.Replace(strings.ToLower(name)) }

// PythonProvider returns the provider of a Python distribution, or "".
func PythonProvider(name string) string {
	return cmp.Or(providerAfter(normalized(name), "pulumi-", "pulumiverse-"), coreIf(name))
}

// NodeScopes are those of providers' npm packages.
var NodeScopes = []string{"@pulumi/", "@pulumiverse/"}

func nodeProvider(name string) string {
	provider := providerAfter(name, NodeScopes...)
	if strings.ContainsAny(provider, "/@>") {
		return ""
	}
	return provider
}

// nodeProviderAfter is nodeProvider for the keys of a lock file that put a prefix before the package's name.
func nodeProviderAfter(prefix string) func(key string) string {
	return func(key string) string {
		name, ok := strings.CutPrefix(key, prefix)
		if ok {
			return nodeProvider(name)
		}
		return ""
	}
}

func nugetProvider(name string) string {
	return cmp.Or(providerAfter(name, "pulumi.", "pulumiverse."), coreIf(name))
}

// kotlinGroup publishes the Kotlin SDKs.
const kotlinGroup = "org.virtuslab"

func mavenProvider(group, artifact string) string {
	switch group {
	case "com.pulumi":
		return providerAfter(artifact, "")
	case kotlinGroup:
		return providerAfter(strings.TrimSuffix(artifact, "-kotlin"), "pulumi-")
	}
	return ""
}

// goProvider reads host/owner/pulumi-NAME/sdk and host/owner/pulumi-NAME-sdk, with whatever follows.
func goProvider(module string) string {
	segments := strings.Split(module, "/")
	if len(segments) < 3 {
		return ""
	}
	if strings.HasPrefix(module+"/", "github.com/pulumi/pulumi/sdk/") {
		return Core
	}
	repository, isSDK := strings.CutSuffix(segments[2], "-sdk")
	if !isSDK && !slices.Contains(segments[3:], "sdk") {
		return ""
	}
	return providerAfter(repository, "pulumi-")
}
