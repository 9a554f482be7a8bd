package facts

import (
	"slices"
	"strings"
	"sync"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
)

// Successors returns what is known to replace deprecated resources and properties.
var Successors = load[SuccessorRows]("successors.yaml")

// SuccessorRows is successors.yaml.
type SuccessorRows []Successor

// Successor is one row; successors.yaml explains its fields.
type Successor struct {
	Schedule            `yaml:",inline"`
	Of                  []string
	Input, Output, When string
	Use, Declare        string
	Values              map[string]string
	SDK, Safety         string
	Effect, Next, Note  string
	Source              string
}

// Find returns the row for a type itself, for one of its inputs or for one of its outputs, or nil.
func (rows SuccessorRows) Find(t *catalog.Type, input, output string) *Successor {
	id := t.ID()
	for i, row := range rows {
		if row.Input == input && row.Output == output && slices.Contains(row.Of, id) {
			return &rows[i]
		}
	}
	return nil
}

// Converted returns what a value becomes under the successor, and whether that is known.
func (s *Successor) Converted(value string) (string, bool) {
	if s.Values["*"] == "location" {
		return Location(value), strings.Contains(value, "-dc")
	}
	converted, ok := s.Values[value]
	return converted, ok
}

// Renamed returns the module-qualified name of a type's successor. "*" in Use is the name without its V2.
func (s *Successor) Renamed(t *catalog.Type) string {
	return strings.Replace(s.Use, "*", strings.TrimSuffix(t.Name, "V2"), 1)
}

// HasDatedRows reports whether a row says when something of a provider's goes, which its catalog may not know yet.
func HasDatedRows(provider string) bool { return datedProviders()[provider] }

var datedProviders = sync.OnceValue(func() map[string]bool {
	providers := map[string]bool{}
	for _, row := range *Successors() {
		for _, id := range row.Of {
			provider, _, _ := strings.Cut(id, ":")
			providers[provider] = providers[provider] || !row.Gone.IsZero()
		}
	}
	return providers
})

// MayBeDeprecated reports whether a catalog or a dated row may call a provider's property deprecated.
func MayBeDeprecated(provider string, p *catalog.Property) bool {
	if p.Deprecated || !HasDatedRows(provider) {
		return p.Deprecated
	}
	return slices.ContainsFunc(*Successors(), func(row Successor) bool { return row.Output == p.Name || strings.HasSuffix(row.Input, p.Name) })
}
