package project

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/pelletier/go-toml/v2"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// SettingsFile is the name of the file that settings are read from.
const SettingsFile = "pulumi-migrate.toml"

// Settings are a settings file's values, with the command line's on top.
type Settings struct {
	Select            []string            `toml:"select"`
	Ignore            []string            `toml:"ignore"`
	Exclude           []string            `toml:"exclude"`
	PerPathIgnores    map[string][]string `toml:"per-path-ignores"`
	Targets           []string            `toml:"targets"`
	Latest            *bool               `toml:"latest"`
	KubernetesVersion string              `toml:"kubernetes-version"`
	ServerTypes       map[string]string   `toml:"server-types"`

	dir string
	err error
}

// Settings returns those for a folder: the nearest file's, and the flags.
func (t *Tree) Settings(dir string) (*Settings, error) {
	path := t.settingsFiles.get(dir, func() string { return t.Nearest(dir, SettingsFile) })
	s := t.settings.get(path, func() *Settings {
		s := &Settings{dir: filepath.Dir(path)}
		if path != "" {
			if err := s.read(path, t.RuleNames); err != nil {
				return &Settings{err: &FileError{path, err}}
			}
		}
		s.override(t.Flags)
		return s
	})
	return s, s.err
}

// FileError is a problem with one file.
type FileError struct {
	Path string
	Err  error
}

func (e *FileError) Error() string { return e.Path + ": " + e.Err.Error() }

func (s *Settings) read(path string, rules []string) error {
	file, err := ReadText(path)
	if err != nil {
		return err
	}
	err = toml.NewDecoder(strings.NewReader(file.Text)).DisallowUnknownFields().Decode(s)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		key := unknown.Errors[0].Key()[0]
		return fmt.Errorf("line %d: unknown key %q; the nearest valid key is %q", line, key, spelling.Nearest(key, settingKeys()))
	}
	if invalid, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := invalid.Position()
		return fmt.Errorf("line %d: %s", line, strings.TrimPrefix(invalid.Error(), "toml: "))
	}
	return cmp.Or(err, s.Validate(rules))
}

func settingKeys() []string {
	var keys []string
	for field := range reflect.TypeFor[Settings]().Fields() {
		if field.IsExported() {
			keys = append(keys, field.Tag.Get("toml"))
		}
	}
	return keys
}

// Validate checks the values that the TOML types do not.
func (s *Settings) Validate(rules []string) error {
	for _, name := range slices.Concat(append(slices.Collect(maps.Values(s.PerPathIgnores)), s.Select, s.Ignore)...) {
		if !slices.Contains(rules, name) {
			return fmt.Errorf("unknown rule %q; the nearest is %q", name, spelling.Nearest(name, rules))
		}
	}
	for _, pattern := range slices.AppendSeq(slices.Clone(s.Exclude), maps.Keys(s.PerPathIgnores)) {
		if !doublestar.ValidatePattern(pattern) {
			return fmt.Errorf("%q is not a valid path pattern", pattern)
		}
	}
	for _, target := range s.Targets {
		if _, _, err := ParseTarget(target); err != nil {
			return err
		}
	}
	if _, parts := version.Parse(s.KubernetesVersion); parts < 2 && s.KubernetesVersion != "" {
		return fmt.Errorf("%q is not a Kubernetes version, such as 1.31", s.KubernetesVersion)
	}
	for old, successor := range s.ServerTypes {
		if successor == "" || strings.Trim(successor, "abcdefghijklmnopqrstuvwxyz0123456789-") != "" {
			return fmt.Errorf("server-types.%s: %q is not the name of a server type", old, successor)
		}
	}
	return nil
}

func (s *Settings) override(flags Settings) {
	if flags.Select != nil {
		s.Select, s.Ignore = flags.Select, nil
	}
	s.Ignore, s.Targets = append(s.Ignore, flags.Ignore...), append(s.Targets, flags.Targets...)
	s.Latest, s.KubernetesVersion = cmp.Or(flags.Latest, s.Latest), cmp.Or(flags.KubernetesVersion, s.KubernetesVersion)
}

// ParseTarget reads NAME@VERSION. A version that leaves out parts means the newest that starts so.
func ParseTarget(text string) (provider string, pin version.Range, err error) {
	provider, number, _ := strings.Cut(text, "@")
	if _, parts := version.Parse(number); parts == 0 || provider == "" || strings.Trim(number, "v.0123456789") != "" {
		return "", pin, fmt.Errorf("%q is not NAME@VERSION, such as aws@7 or hcloud@1.20.1", text)
	}
	newest := version.ParseRange(number).High
	return provider, version.Exactly(newest), nil
}

func (s *Settings) target(provider string) (version.Range, bool) {
	for _, text := range slices.Backward(s.Targets) {
		if name, pin, _ := ParseTarget(text); catalog.Fold(name) == provider {
			return pin, true
		}
	}
	return version.Range{}, false
}

// Selects reports whether a rule runs at all.
func (s *Settings) Selects(rule string) bool {
	return (s.Select == nil || slices.Contains(s.Select, rule)) && !slices.Contains(s.Ignore, rule)
}

// Excludes reports whether a file is left out.
func (s *Settings) Excludes(path string) bool {
	return slices.ContainsFunc(s.Exclude, func(pattern string) bool { return s.matches(pattern, path) })
}

// Ignores reports whether a rule is switched off for a file.
func (s *Settings) Ignores(rule, path string) bool {
	for pattern, rules := range s.PerPathIgnores {
		if slices.Contains(rules, rule) && s.matches(pattern, path) {
			return true
		}
	}
	return !s.Selects(rule)
}

// matches is as in .gitignore: a pattern with no slash matches at any depth, and a folder covers what it holds.
func (s *Settings) matches(pattern, path string) bool {
	relative, _ := filepath.Rel(s.dir, path)
	if pattern = strings.TrimSuffix(pattern, "/"); !strings.Contains(pattern, "/") {
		pattern = "**/" + pattern
	}
	pattern = strings.TrimPrefix(strings.TrimPrefix(pattern, "./"), "/")
	return doublestar.MatchUnvalidated(pattern, filepath.ToSlash(relative)) || doublestar.MatchUnvalidated(pattern+"/**", filepath.ToSlash(relative))
}
