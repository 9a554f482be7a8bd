package report

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/engine"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
)

const baselineVersion = 1

// Baseline counts the findings that a project has accepted. Its paths are relative to its own file.
type Baseline struct {
	dir    string
	counts map[baselineKey]int
}

type baselineKey struct {
	Path        string `json:"path"`
	Rule        string `json:"rule"`
	Fingerprint string `json:"fingerprint"`
}

type baselineEntry struct {
	baselineKey
	Count int `json:"count"`
}

type baselineFile struct {
	Version  int             `json:"version"`
	Findings []baselineEntry `json:"findings"`
}

func newBaseline(path string) *Baseline {
	return &Baseline{dir: filepath.Dir(path), counts: map[baselineKey]int{}}
}

func (b *Baseline) key(f engine.Finding) baselineKey {
	path := relative(b.dir, f.File.Path)
	return baselineKey{Path: path, Rule: f.Rule, Fingerprint: identity(path, f)}
}

// ReadBaseline opens the baseline at an absolute path.
func ReadBaseline(path string) (*Baseline, error) {
	text, err := project.ReadText(path)
	if err != nil {
		return nil, err
	}
	var file baselineFile
	err = json.Unmarshal([]byte(text.Text), &file)
	switch {
	// A newer format may not decode, and its version is then the better thing to report.
	case file.Version > baselineVersion:
		return nil, fmt.Errorf("its format version is %d, and this release reads up to %d", file.Version, baselineVersion)
	case err != nil:
		return nil, fmt.Errorf("not a baseline: %w", err)
	case file.Version < 1:
		return nil, errors.New("not a baseline: it has no format version")
	}
	b := newBaseline(path)
	for _, entry := range file.Findings {
		b.counts[entry.baselineKey] += entry.Count
	}
	return b, nil
}

// Filter returns the findings beyond those that the baseline counts.
func (b *Baseline) Filter(findings []engine.Finding) []engine.Finding {
	left := maps.Clone(b.counts)
	return slices.DeleteFunc(findings, func(f engine.Finding) bool {
		key := b.key(f)
		left[key]--
		return left[key] >= 0
	})
}

// WriteBaseline stores findings at an absolute path.
func WriteBaseline(path string, findings []engine.Finding) error {
	b := newBaseline(path)
	for _, f := range findings {
		b.counts[b.key(f)]++
	}
	file := baselineFile{Version: baselineVersion, Findings: []baselineEntry{}}
	for key, count := range b.counts {
		file.Findings = append(file.Findings, baselineEntry{key, count})
	}
	slices.SortFunc(file.Findings, func(a, b baselineEntry) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Rule, b.Rule), cmp.Compare(a.Fingerprint, b.Fingerprint))
	})
	var text bytes.Buffer
	if err := encodeJSON(&text, file); err != nil {
		return err
	}
	return engine.WriteFile(path, text.Bytes())
}
