package upgrade

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/engine"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lacking"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// The second look reads the rewritten program against the target's catalog, as a type checker would.
// It knows nothing of successors, so a mistake in finding them does not come back here.

// secondLook is what it found beyond the findings of the rewrite.
type secondLook struct {
	*attempt
	first *engine.Result
	// reported holds the lines on which a finding is left.
	reported map[lineKey]bool

	findings []engine.Finding
	// refused are the edits that left something which the target lacks. The attempt's lock guards them.
	refused []withdrawal
}

type lineKey struct {
	path string
	line int
}

// withdrawal is an edit, by its place in the text as it was, and why it must not be made.
type withdrawal struct {
	placeKey
	reason string
}

func (a *attempt) lookAgain(first *engine.Result) (*secondLook, error) {
	look := &secondLook{attempt: a, first: first, reported: map[lineKey]bool{}}
	for _, finding := range first.Findings {
		look.reported[lineKey{finding.File.Path, finding.From().Line}] = true
	}
	config, err := a.configFor(look.check)
	if err != nil {
		return nil, err
	}
	config.Tree.Adjust = look.adjust
	config.Tree.Edited = map[string]*source.File{}
	for path, rewrite := range first.Rewrites {
		config.Tree.Edited[path] = rewrite.After
	}
	result, err := engine.Run(config)
	if err != nil {
		return nil, err
	}
	for _, problem := range result.Errors {
		first.Fail(problem.Path, problem.Err)
	}
	look.findings = result.Findings
	return look, nil
}

func (look *secondLook) adjust(_ *project.Tree, _ string, sdk *project.SDK) {
	if look.concerns(sdk) {
		sdk.Catalog = look.to
	}
}

func (look *secondLook) check(pass *rule.Pass) {
	isNoted := map[string]bool{}
	for _, gap := range lacking.In(pass.Program, pass.File) {
		if !look.isOfTarget(gap) || look.isReported(gap.Node) {
			continue
		}
		if !look.oldGaps[keyOf(gap)] {
			look.refuseEditsOf(gap)
			pass.Report(rule.Finding{Place: rule.AtName(gap.Node), Severity: rule.Error, Message: gap.String() + " in " + look.target()})
			continue
		}
		// A key that neither version has is no fault of the upgrade's. A name may be written by hand in both, or only in one.
		name := gap.Owner + "." + gap.Word
		if gap.Kind == lacking.Name && !isNoted[name] {
			isNoted[name] = true
			look.remark(&look.unlisted, gap.Node, "not followed: no catalog lists "+name)
		}
	}
}

// isOfTarget is false of other providers, and of what was not upgraded.
func (look *secondLook) isOfTarget(gap lacking.Gap) bool {
	symbol := gap.Symbol
	if !look.concerns(symbol.SDK) {
		return false
	}
	if hasMajorInPath(symbol.Language) {
		_, major, _ := spelling.Package(symbol.Language, symbol.Segments)
		return max(major, 1) == max(look.floor[0], 1)
	}
	return look.withoutCatalog[gap.Node.File.Path] == nil
}

// isReported reports whether a finding stands on a node's line, or on that of an input or a call which holds it.
func (look *secondLook) isReported(n *model.Node) bool {
	isOnLineOf := func(part *model.Node) bool {
		return look.reported[lineKey{part.File.Path, part.File.Line(part.NameSpan().Start)}]
	}
	if isOnLineOf(n) {
		return true
	}
	for outer := n.Parent; outer != nil; outer = outer.Parent {
		// Within what is gone, all is gone. Within what is only reported, keys may be missed: those are judged.
		isGone := outer.IsKeyed() && isOnLineOf(outer) || outer.Is(model.Call) && n.Kind != model.Entry && isOnLineOf(outer.Callee())
		if isGone {
			return true
		}
	}
	return false
}

// refuseEditsOf finds the edits that wrote what is lacking, or the name of the type that lacks it.
func (look *secondLook) refuseEditsOf(gap lacking.Gap) {
	for _, n := range []*model.Node{gap.Node, gap.Holder} {
		if n == nil {
			continue
		}
		places := look.editsThatWrote(n)
		look.lock.Lock()
		for _, place := range places {
			look.refused = append(look.refused, withdrawal{place, gap.String() + " in " + look.target()})
		}
		look.lock.Unlock()
		if len(places) > 0 {
			return
		}
	}
}

// editsThatWrote returns the edits among a node's changed lines whose text holds its last word.
func (look *secondLook) editsThatWrote(n *model.Node) (places []placeKey) {
	rewrite, isRewritten := look.first.Rewrites[n.File.Path]
	if !isRewritten {
		return nil
	}
	lines := linesBefore(rewrite, n.NameSpan().Start)
	for _, fixed := range look.first.Fixed {
		for file, edits := range fixed.Fix.Edits {
			for _, edit := range edits {
				isAmongLines := file.Path == n.File.Path && lines.Len() > 0 && lines.Contains(edit.Span)
				if isAmongLines && slices.Contains(slices.Collect(source.Words(edit.Text)), lastWord(n)) {
					places = append(places, placeKey{file.Path, edit.Span})
				}
			}
		}
	}
	return places
}

// lastWord is the name of a node, or of the type in a token.
func lastWord(n *model.Node) string { return n.Text[strings.LastIndexAny(n.Text, ":/.")+1:] }

// linesBefore returns the old lines that became those around an offset of the new text. It is empty where they did not change.
func linesBefore(rewrite engine.Rewrite, offset int) source.Span {
	shift := 0
	for _, hunk := range source.LineEdits(rewrite.Before.Text, rewrite.After.Text) {
		start := hunk.Start + shift
		if start <= offset && offset < start+len(hunk.Text) {
			return hunk.Span
		}
		shift += len(hunk.Text) - hunk.Len()
	}
	return source.Span{}
}

// withdraw takes a finding's fix away, if an earlier second look refused one of its edits.
func (a *attempt) withdraw(finding *rule.Finding) {
	if finding.Fix == nil {
		return
	}
	for file, span := range finding.Fix.Spans {
		i := slices.IndexFunc(a.withdrawn, func(w withdrawal) bool { return w.path == file.Path && w.span.Contains(span) })
		if i >= 0 {
			finding.Help = fmt.Sprintf("%s by hand. The rewrite was withdrawn: %s.", finding.Fix.Title, a.withdrawn[i].reason)
			finding.Fix = nil
			return
		}
	}
}
