package project

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// SDK is a provider as one folder of a project uses it.
type SDK struct {
	Name string
	Pin  version.Range
	// Catalog is nil for a provider that no catalog knows.
	Catalog *catalog.Provider
}

// Exact reports whether the catalog is of the very version in use.
func (s *SDK) Exact() bool {
	return s.Catalog != nil && (s.Catalog.Local || s.Pin == version.Exactly(s.Catalog.Version))
}

// SameMajor reports whether the catalog describes the major version in use.
func (s *SDK) SameMajor() bool {
	return s.Exact() || s.Catalog != nil && (s.Pin.High[0] == version.Any || s.Pin.High[0] == s.Catalog.Version[0])
}

type sdkKey struct {
	dir      string
	language model.Language
	provider string
	major    int
}

// SDK finds the version of a provider that a file uses: the installed SDK's, else the lock file's,
// else the manifest's. major is the one in a Go import path, or 0.
func (t *Tree) SDK(path, provider string, major int) *SDK {
	key := sdkKey{filepath.Dir(path), model.LanguageOf(path), catalog.Fold(provider), major}
	return t.sdks.get(key, func() *SDK {
		sdk := &SDK{Name: provider}
		settings, _ := t.Settings(key.dir) // an error ends the run before any file is judged
		pin, targeted := settings.target(key.provider)
		if !targeted {
			pin, sdk.Catalog = t.pin(key, t.ProjectOf(path), provider)
		}
		sdk.Pin = pin
		if sdk.Catalog = cmp.Or(t.Schemas[key.provider], sdk.Catalog); sdk.Catalog == nil {
			sdk.Catalog = catalog.Embedded(provider, pin)
		}
		if t.Adjust != nil {
			t.Adjust(t, path, sdk)
		}
		if sdk.Catalog != nil {
			sdk.Name = sdk.Catalog.Name
		}
		return sdk
	})
}

func (t *Tree) pin(key sdkKey, p *Project, provider string) (version.Range, *catalog.Provider) {
	if key.language == model.Python {
		if installed := t.installedPython(p, key); installed != nil {
			return version.Exactly(installed.Version), installed
		}
	}
	if v, parts := version.Parse(t.resolved(key, provider)); parts > 0 {
		return version.Exactly(v), nil
	}
	for _, dependency := range t.Dependencies(key.dir, key.language, provider) {
		if dependency.Range != version.Unpinned && (key.major == 0 || dependency.Range.Low[0] == key.major) {
			return dependency.Range, nil
		}
	}
	if key.major > 0 {
		newest := version.Version{key.major, version.Any, version.Any}
		return version.Range{Low: newest, High: newest}, nil
	}
	return version.Unpinned, nil
}

// resolved returns the version that a package manager settled on, or "".
func (t *Tree) resolved(key sdkKey, provider string) string {
	for _, dir := range Ancestors(key.dir) {
		if key.language == model.TypeScript && t.Exists(filepath.Join(dir, "node_modules")) {
			if v := valueAfter(t.ManifestText(filepath.Join(dir, "node_modules", "@pulumi", provider, "package.json")), "{", `"version"`); v != "" {
				return v
			}
		}
	}
	manifests := t.Manifests(key.dir, key.language)
	if manifests == nil {
		return ""
	}
	home := filepath.Dir(manifests[0])
	switch key.language {
	case model.TypeScript:
		path := t.Nearest(home, "package-lock.json")
		text, name := t.ManifestText(path), "node_modules/@pulumi/"+provider+`": {`
		if member, _ := filepath.Rel(filepath.Dir(path), home); member != "." {
			if member = filepath.ToSlash(member); !strings.Contains(text, `"`+member+`": {`) {
				return "" // the lock file of another package
			}
			return cmp.Or(valueAfter(text, `"`+member+"/"+name, `"version"`), valueAfter(text, `"`+name, `"version"`))
		}
		return cmp.Or(valueAfter(text, `"`+name, `"version"`), valueAfter(text, "\n    \"@pulumi/"+provider+`": {`, `"version"`))
	case model.Python:
		path := t.Nearest(home, "uv.lock", "poetry.lock")
		member, _ := filepath.Rel(filepath.Dir(path), home)
		if text := t.ManifestText(path); member == "." || strings.Contains(text, `"`+filepath.ToSlash(member)+`"`) {
			return valueAfter(text, "\nname = \"pulumi-"+provider+`"`, "version")
		}
	}
	return ""
}

// ManifestText returns the text of a manifest or a lock file, or "" if it cannot be read.
func (t *Tree) ManifestText(path string) string {
	return t.locks.get(path, func() string {
		if file, err := ReadText(path); err == nil {
			return file.Text
		}
		return ""
	})
}

// valueAfter returns the quoted value of the first key after anchor. Lock files are written by
// tools, and can be megabytes long, so they are searched and not decoded.
func valueAfter(text, anchor, key string) string {
	_, text, _ = strings.Cut(text, anchor)
	_, text, _ = strings.Cut(text, key)
	_, text, _ = strings.Cut(text, `"`)
	value, _, _ := strings.Cut(text, `"`)
	return value
}

func (t *Tree) installedPython(p *Project, key sdkKey) *catalog.Provider {
	for _, site := range t.sitePackages(p, key.dir) {
		for _, entry := range t.Entries(site) {
			distribution, isInfo := strings.CutSuffix(entry.Name(), ".dist-info")
			name, number, _ := strings.Cut(strings.ToLower(distribution), "-")
			if prefix, provider, _ := strings.Cut(name, "_"); isInfo && strings.HasPrefix(prefix, "pulumi") && catalog.Fold(provider) == key.provider {
				dir := filepath.Join(site, name)
				return t.installed.get(dir, func() *catalog.Provider {
					return catalog.Installed(strings.ReplaceAll(provider, "_", "-"), dir, version.Of(number))
				})
			}
		}
	}
	return nil
}

func (t *Tree) sitePackages(p *Project, dir string) []string {
	var environments []string
	if text := t.ManifestText(p.File); strings.Contains(text, "virtualenv") {
		var settings struct {
			Runtime struct{ Options struct{ Virtualenv string } }
		}
		_ = yaml.Unmarshal([]byte(text), &settings) // a broken file is reported when it is checked
		if named := settings.Runtime.Options.Virtualenv; filepath.IsAbs(named) {
			environments = append(environments, named)
		} else if named != "" {
			environments = append(environments, filepath.Join(p.Dir, named))
		}
	}
	for _, home := range append([]string{p.Dir + "/."}, t.Manifests(dir, model.Python)...) {
		environments = append(environments, filepath.Join(filepath.Dir(home), ".venv"), filepath.Join(filepath.Dir(home), "venv"))
	}
	var sites []string
	for _, environment := range append(environments, os.Getenv("VIRTUAL_ENV")) {
		if environment == "" || !t.Exists(filepath.Clean(environment)) {
			continue
		}
		for _, python := range t.Entries(filepath.Join(environment, "lib")) {
			sites = append(sites, filepath.Join(environment, "lib", python.Name(), "site-packages"))
		}
		sites = append(sites, filepath.Join(environment, "Lib", "site-packages"))
	}
	return sites
}
