package rule

import (
	"cmp"
	"fmt"

	"github.com/pulumi-migrate/pulumi-migrate/fixers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/change"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/prove"
)

// Fix is some edits, and the changes that they make. Findings that must be mended together share one.
// A rule states each change, and the prover says how safe they are. An edit of no stated change is unsafe.
type Fix struct {
	fixers.Change
	Title string
	// Effect is what `pulumi up` will do, and Next the command to run if it is not `pulumi preview`.
	Effect, Next string

	claim prove.Claim
	// class is nil until it is asked for, and again once more is stated.
	class *prove.Class
}

// NewFix returns a fix that makes some changes, as yet with no edit.
func NewFix(title string, changes ...change.Change) *Fix {
	return &Fix{Title: title, claim: prove.Claim{Changes: changes}}
}

// State adds a change.
func (f *Fix) State(c change.Change) {
	f.claim.Changes = append(f.claim.Changes, c)
	f.class = nil
}

// Include adds the edits and the changes of another fix.
func (f *Fix) Include(other *Fix) {
	f.Add(&other.Change)
	f.claim.Changes = append(f.claim.Changes, other.claim.Changes...)
	f.claim.Doubt = cmp.Or(f.claim.Doubt, other.claim.Doubt)
	f.class = nil
}

// Require adds conditions of the rule's own. They can only make the fix unsafe.
func (f *Fix) Require(conditions ...flow.Answer) {
	for _, answer := range conditions {
		if !answer.IsYes() {
			f.Distrust("%s", cmp.Or(answer.String(), "the fix could not be proven safe"))
		}
	}
}

// Distrust makes the fix unsafe. The first reason stays.
func (f *Fix) Distrust(format string, arguments ...any) {
	f.claim.Doubt = cmp.Or(f.claim.Doubt, fmt.Sprintf(format, arguments...))
	f.class = nil
}

// Sites returns the resources and the functions that the fix reaches.
func (f *Fix) Sites(program *flow.Program) []*flow.Site {
	return lists.FlatMap(f.claim.Changes, func(c change.Change) []*flow.Site { return prove.Receivers(program, c) })
}

// Class returns the prover's verdict. Ask for it when all the edits are made.
func (f *Fix) Class(program *flow.Program) prove.Class {
	if f.class == nil {
		f.claim.Edits = f.Spans
		f.class = new(prove.Judge(program, f.claim))
	}
	return *f.class
}
