// Package rule is what a rule is made of. Rules see the model and the flow, never a syntax tree.
package rule

import (
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/memo"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
)

// Rule finds one kind of problem.
type Rule struct {
	Name string
	// Page is its Markdown documentation. The first paragraph is the summary.
	Page string
	// Languages are the only ones that it judges. With none, it judges all.
	Languages []model.Language
	// Wants must be true of every file in which Check would report something. It sees only text.
	Wants func(*Candidate) bool
	// ReadsOutputs adds each file that may run with Pulumi code, since it may be handed a resource.
	ReadsOutputs bool
	// Check judges one file. What it says of a place must not depend on which file led there.
	Check func(*Pass)
	// CheckInputs judges what one site is given, wherever that is written. Either check may be nil.
	CheckInputs func(*Pass, []*flow.Input)
	// CheckPart, if set, judges what any file's values become in other files. Only a run over a part of a repository calls it.
	CheckPart func(*Pass)
}

// Judge runs a rule's checks on the file of a pass.
func (r *Rule) Judge(pass *Pass) {
	if r.CheckInputs != nil {
		for _, site := range pass.Sites(pass.File) {
			r.CheckInputs(pass, pass.Inputs(site))
		}
	}
	if r.Check != nil {
		r.Check(pass)
	}
}

// Summary returns the page's first paragraph.
func (r *Rule) Summary() string {
	first, _, _ := strings.Cut(strings.ReplaceAll(r.Page, "\r", ""), "\n\n")
	return strings.Join(strings.Fields(first), " ")
}

// Concerns reports whether a file must be parsed for the rule.
func (r *Rule) Concerns(c *Candidate) bool {
	return (r.Languages == nil || slices.Contains(r.Languages, c.Language)) && r.Wants(c)
}

// Pass is one rule's view of one file.
type Pass struct {
	*flow.Program
	File     *model.File
	Settings *project.Settings
	Today    time.Time
	// IsPartial says that the run was given only a part of the file's repository.
	IsPartial bool
	Report    func(Finding)
	// Keep tells --verbose why something that looks like a finding is none.
	Keep func(n *model.Node, reason string)
	// Consult records that the verdict rests on a family of facts, so that their age can be told.
	Consult func(family string)
	// Memo lasts as long as the Program, and belongs to the rule.
	Memo map[any]any
	// Round is equal for the passes of one rule whose findings all reach the same report.
	Round any
}

// Once reports whether the rule meets key for the first time in this Program.
func (p *Pass) Once(key any) bool {
	_, seen := p.Memo[key]
	if !seen {
		p.Memo[key] = nil
	}
	return !seen
}

type claim struct {
	round    any
	settings *project.Settings
	node     *model.Node
}

// Claim reports whether no pass on any core has taken a node yet, so that code which many projects
// share is judged once. What is then reported must depend on the node alone.
func (p *Pass) Claim(n *model.Node) bool {
	taken := flow.Noted(p.Program, n.File, claim{p.Round, p.Settings, n}, func() *atomic.Bool { return new(atomic.Bool) })
	return !taken.Swap(true)
}

// IsInTest reports whether n is written in a test or a doc, where it orders nothing and may be asserted on.
func (p *Pass) IsInTest(n *model.Node) bool { return p.Tree.ProjectOf(n.File.Path).IsTest(n.File.Path) }

// Remembered computes a value once for each key.
func Remembered[V any](p *Pass, key any, compute func() V) V { return memo.Typed(p.Memo, key, compute) }
