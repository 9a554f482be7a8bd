// Package rule is what a rule is made of. Rules see the model and the flow, never a syntax tree.
package rule

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/pulumi-migrate/pulumi-migrate/fixers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// Severity says how bad a finding is.
type Severity int

// The severities, mildest first.
const (
	Info Severity = iota
	Warning
	Error
)

// Severities names each Severity.
var Severities = []string{"info", "warning", "error"}

func (s Severity) String() string { return Severities[s] }

// Safety says what a fix may do to live infrastructure.
type Safety int

// The safety classes, safest first.
const (
	Safe Safety = iota
	Update
	Unsafe
)

var safeties = []string{"safe", "update", "unsafe"}

func (s Safety) String() string { return safeties[s] }

// Rule finds one kind of problem.
type Rule struct {
	Name string
	// Page is its Markdown documentation. The first paragraph is the summary.
	Page string
	// Wants must be true of every file in which Check would report something. It sees only text.
	Wants func(*Candidate) bool
	// Check judges one file. What it says of a place must not depend on which file led there.
	Check func(*Pass)
}

// Summary returns the page's first paragraph.
func (r *Rule) Summary() string {
	first, _, _ := strings.Cut(strings.ReplaceAll(r.Page, "\r", ""), "\n\n")
	return strings.Join(strings.Fields(first), " ")
}

// Pass is one rule's view of one file.
type Pass struct {
	*flow.Program
	File     *model.File
	Settings *project.Settings
	Today    time.Time
	Report   func(Finding)
	// Keep tells --verbose why something that looks like a finding is none.
	Keep func(n *model.Node, reason string)
	// Memo lasts as long as the Program, and belongs to the rule.
	Memo map[any]any
}

// Once reports whether the rule meets key for the first time.
func (p *Pass) Once(key any) bool {
	_, seen := p.Memo[key]
	if !seen {
		p.Memo[key] = nil
	}
	return !seen
}

// IsInTest reports whether n is written in a test or a doc, where it orders nothing and may be asserted on.
func (p *Pass) IsInTest(n *model.Node) bool { return p.Tree.ProjectOf(n.File.Path).IsTest(n.File.Path) }

// Remembered computes a value once for each key.
func Remembered[V any](p *Pass, key any, compute func() V) V {
	value, ok := p.Memo[key].(V)
	if !ok {
		value = compute()
		p.Memo[key] = value
	}
	return value
}

// Place is a span of a file.
type Place struct {
	File *model.File
	source.Span
}

// At is the whole of a node.
func At(n *model.Node) Place { return Place{n.File, n.Span} }

// AtName is an entry's key, or the last part of a dotted name.
func AtName(n *model.Node) Place { return Place{n.File, n.NameSpan()} }

// Related is another place that explains a finding.
type Related struct {
	Place
	Message string
}

// Finding is a problem at the text to edit.
type Finding struct {
	Place
	Severity      Severity
	Message, Help string
	Related       []Related
	Fix           *Fix
}

// UsedAt shows where the finding's value is used, unless that is where it is written.
func (f *Finding) UsedAt(place Place) {
	isShown := place.File == f.File && place.Contains(f.Span)
	if !isShown && !slices.ContainsFunc(f.Related, func(r Related) bool { return r.Place == place }) {
		f.Related = append(f.Related, Related{place, "used here"})
	}
}

// UsedBy is UsedAt for a site.
func (f *Finding) UsedBy(site *flow.Site) {
	if site.Node.File != f.File || !site.Node.Contains(f.Span) {
		f.UsedAt(At(site.Node.X))
	}
}

// Fix is a change and what it means. Findings that must be mended together share one.
type Fix struct {
	fixers.Change
	Safety Safety
	Title  string
	// Doubt is why an unsafe fix is so.
	Doubt string
	// Effect is what `pulumi up` will do, and Next the command to run if it is not `pulumi preview`.
	Effect, Next string
}

// Distrust makes the fix unsafe. The first reason stays.
func (f *Fix) Distrust(format string, arguments ...any) {
	if f.Safety = Unsafe; f.Doubt == "" {
		f.Doubt = fmt.Sprintf(format, arguments...)
	}
}
