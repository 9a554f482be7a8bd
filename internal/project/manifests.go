package project

import (
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// Dependency is a provider's SDK as a manifest asks for it.
type Dependency struct {
	Provider string // folded
	Range    version.Range
	File     *source.File
	// Name and Constraint are where the package and its versions are written.
	Name, Constraint source.Span
}

type manifestFormat struct {
	file     string // a name, or an extension
	language model.Language
	pattern  func() *regexp.Regexp // captures the package, the provider and the constraint
}

func lazily(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

var (
	pipPattern = lazily(`(?im)(?:^[ \t]*|["'])(pulumi(?:verse)?[-_.]([\w.-]+))(?:\[[^\]]*\])?` +
		`(?:["']?[ \t]*=[ \t]*(?:\{[^}\n]*?version[ \t]*=[ \t]*)?["']|[ \t]*\(?)((?:[ \t,|]*[<>=!~^]*[ \t]*[\d*][\w.*+]*)*)`)
	gradlePattern = lazily(`["']((?:com\.pulumi:|org\.virtuslab:pulumi-)([\w-]+?)(?:-kotlin)?):([^"']+)["']`)
	nugetPattern  = lazily(`(?i)Include="(Pulumi(?:verse)?\.(\w+))"\s*(?:Version="|>\s*<Version>)([^"<]+)`)

	manifestFormats = []manifestFormat{
		{"requirements.txt", model.Python, pipPattern},
		{"pyproject.toml", model.Python, pipPattern},
		{"package.json", model.TypeScript, lazily(`"(@pulumi(?:verse)?/([\w-]+))"\s*:\s*"([^"]*)"`)},
		{"go.mod", model.Go, lazily(`(?m)^(?:require)?[ \t]*(github\.com/[\w-]+/pulumi-([\w-]+?)(?:-sdk|/sdk)\S*)[ \t]+(v\S+)[ \t\r]*(?://.*)?$`)},
		{"pom.xml", model.Java, lazily(`<groupId>(?:com\.pulumi|org\.virtuslab)</groupId>\s*<artifactId>((?:pulumi-)?([\w-]+?)(?:-kotlin)?)</artifactId>\s*<version>([^<]+)`)},
		{"build.gradle", model.Java, gradlePattern},
		{"build.gradle.kts", model.Java, gradlePattern},
		{".csproj", model.CSharp, nugetPattern},
		{"Directory.Packages.props", model.CSharp, nugetPattern},
	}
)

func formatOf(name string) *manifestFormat {
	for i, format := range manifestFormats {
		if name == format.file || filepath.Ext(name) == format.file {
			return &manifestFormats[i]
		}
	}
	return nil
}

// Manifests returns the manifests of the nearest folder that has any for the language, or for
// any language if it is "".
func (t *Tree) Manifests(dir string, language model.Language) []string {
	for _, ancestor := range Ancestors(dir) {
		var paths []string
		for _, name := range t.manifestNames(ancestor) {
			if language == "" || formatOf(name).language == Family(language) {
				paths = append(paths, filepath.Join(ancestor, name))
			}
		}
		if paths != nil {
			return paths
		}
	}
	return nil
}

func (t *Tree) manifestNames(dir string) []string {
	return t.manifestsIn.get(dir, func() (names []string) {
		for _, entry := range t.Entries(dir) {
			if formatOf(entry.Name()) != nil {
				names = append(names, entry.Name())
			}
		}
		return names
	})
}

// Dependencies returns what the nearest manifests say of a provider.
func (t *Tree) Dependencies(dir string, language model.Language, provider string) []Dependency {
	paths := t.Manifests(dir, language)
	if language == model.CSharp {
		paths = append(paths, t.Nearest(dir, "Directory.Packages.props"))
	}
	var found []Dependency
	for _, path := range paths {
		for _, dependency := range t.manifests.get(path, func() []Dependency { return readManifest(path, formatOf(filepath.Base(path)), 3) }) {
			if dependency.Provider == catalog.Fold(provider) {
				found = append(found, dependency)
			}
		}
	}
	return found
}

func readManifest(path string, format *manifestFormat, includes int) []Dependency {
	file, err := ReadText(path)
	if err != nil {
		return nil
	}
	dependencies := parseManifest(file, format)
	for line := range strings.Lines(file.Text) {
		if words := strings.Fields(line); includes > 0 && len(words) > 1 && (words[0] == "-r" || words[0] == "-c") {
			dependencies = append(dependencies, readManifest(filepath.Join(filepath.Dir(path), words[1]), format, includes-1)...)
		}
	}
	return dependencies
}

func parseManifest(file *source.File, format *manifestFormat) []Dependency {
	var dependencies []Dependency
	for _, at := range format.pattern().FindAllStringSubmatchIndex(file.Text, -1) {
		before := file.Text[file.LineStart(at[2]):at[2]]
		if strings.Contains(before, "#") || strings.HasPrefix(strings.TrimSpace(before), "//") ||
			strings.LastIndex(file.Text[:at[2]], "<!--") > strings.LastIndex(file.Text[:at[2]], "-->") {
			continue
		}
		constraint := withVariable(file, source.Span{Start: at[6], End: at[7]})
		dependencies = append(dependencies, Dependency{
			Provider: catalog.Fold(file.Text[at[4]:at[5]]), Range: version.ParseRange(file.Slice(constraint)),
			File: file, Name: source.Span{Start: at[2], End: at[3]}, Constraint: constraint,
		})
	}
	return dependencies
}

// withVariable follows a version such as ${aws.version} to where the same file sets it.
func withVariable(file *source.File, constraint source.Span) source.Span {
	name, ok := strings.CutPrefix(file.Slice(constraint), "$")
	if !ok {
		return constraint
	}
	definition, err := regexp.Compile(`\b` + regexp.QuoteMeta(strings.Trim(name, "{}()")) + `(?:>|\s*=\s*["'])([^<"']+)`)
	if err != nil {
		return constraint
	}
	if at := definition.FindStringSubmatchIndex(file.Text); at != nil {
		return source.Span{Start: at[2], End: at[3]}
	}
	return constraint
}
