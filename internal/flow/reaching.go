package flow

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// Reaching returns the definitions that a reference may see. Within one function, a definition that surely ran
// hides earlier definitions, so the two values of a reused variable stay apart.
func Reaching(ref *model.Node) []*model.Node {
	b := ref.Binding
	if b == nil {
		return nil
	}
	last := lastSure(ref)
	if last == nil {
		return b.Defs
	}
	return slices.DeleteFunc(slices.Clone(b.Defs), func(def *model.Node) bool {
		switch {
		case def.Scope.Function() != last.Scope.Function():
			return false
		case def.Start < last.Start:
			return true
		case def.Has(model.Partial) && !isCopiedBefore(ref, def):
			// Inputs are sent later, so a change counts even after the reference.
			redefined := lastSure(def.Container())
			return redefined != nil && redefined.Start > ref.Start
		}
		return def.Start > ref.Start && !loopsBack(def, ref, last)
	})
}

// reaching is Reaching, computed once, and with only the last import of each module.
// Python defines a package's name anew with each `import package.module`, so a variable may have dozens of definitions.
func (p *Program) reaching(ref *model.Node) []*model.Node {
	if ref.Binding == nil || len(ref.Binding.Defs) < 2 {
		return Reaching(ref)
	}
	defs, _ := ask(p, ref, askReaching, func() []*model.Node {
		all := Reaching(ref)
		return lists.Filter(all, func(def *model.Node) bool { return def == all[len(all)-1] || !isSameImport(def, all[len(all)-1]) })
	})
	return defs
}

// isSameImport reports whether two definitions both give their variable one whole module.
func isSameImport(a, b *model.Node) bool {
	return a.Value().Is(model.Import) && b.Value().Is(model.Import) && a.Value().Text == b.Value().Text
}

// isCopiedBefore reports whether a reference copies its container, so that a later change to the container's own keys cannot reach the copy.
func isCopiedBefore(ref, change *model.Node) bool {
	return ref.Parent.Is(model.Spread) && change.Changed() == change.Container()
}

// lastSure returns the latest definition that has surely run when a reference is reached, or nil.
func lastSure(ref *model.Node) (last *model.Node) {
	b := ref.Binding
	if b == nil || len(b.Defs) < 2 {
		return nil
	}
	// Fields may be set in any order, and a data file has no order of execution.
	if b.IsField() || b.File.Traits.IsData || b.File.HasGoto {
		return nil
	}
	for _, def := range b.Defs {
		// A field's initializer runs later than the code around its class, as a function does.
		runsInOrder := def.Scope.Function() == ref.Scope.Function() && def.Scope.Class() == ref.Scope.Class()
		hasRun := def.Start <= ref.Start && ref.Start < def.End && runsInOrder
		isLatest := last == nil || def.Start >= last.Start
		if hasRun && isLatest && !def.Has(model.Partial) {
			last = def
		}
	}
	return last
}

// mayHaveNoValue reports whether a variable was declared with no value, and is set only under conditions, one of which has no else.
// defs are the definitions that the reference may see.
func mayHaveNoValue(ref *model.Node, defs []*model.Node) bool {
	if ref.File.Traits.RaisesOnMissingKey || ref.Binding == nil || ref.Binding.IsField() {
		return false
	}
	lacksElse := false
	for _, def := range defs {
		// The block of a definition that may not have run ends before the reference.
		if def.End > ref.Start || def.Has(model.Partial) || def.Scope.Function() != ref.Scope.Function() {
			return false
		}
		lacksElse = lacksElse || slices.ContainsFunc(def.Value().Guards(), func(guard model.Guard) bool {
			return !guard.Contains(ref.Span) && hasNoElse(ref.File, guard)
		})
	}
	return lacksElse
}

// staysNull reports whether a variable starts as a null, and nothing can set it.
func staysNull(b *model.Binding) bool {
	mayBeSetUnseen := b.Scope.ReachedBy != nil || b.File.UnreadMentions(b.Name) || slices.ContainsFunc(b.Refs, (*model.Node).IsAddressed)
	traits := b.File.Traits
	switch {
	case len(b.Defs) > 0 || b.IsField() || mayBeSetUnseen || traits.IsData:
		return false
	case traits.HasPointers: // the other files of a package can set a global
		return !b.IsGlobal() && slices.ContainsFunc(b.Types, isPointerOrInput)
	}
	// Elsewhere, to read a variable that is not set gives a null only if it neither raises nor fails to compile.
	return !traits.IsCompiled && !traits.RaisesOnMissingKey
}

// isGivenAtStart reports whether a definition holds wherever its variable is visible, even in code that is written before it.
func isGivenAtStart(def *model.Node) bool {
	return def.Value().Is(model.Param, model.Func, model.Class) || def.Value().Root().Is(model.Import)
}

// isSetOnEveryPath reports whether a definition has surely run when a reference is reached, or else one in each branch of an if.
func isSetOnEveryPath(ref *model.Node) bool {
	isInIf := func(def *model.Node) bool {
		isBranch := func(guard model.Guard) bool { return !guard.Condition.Is(model.Compare) || guard.Condition.Text != "" } // a switch has no operator
		return def.End <= ref.Start && slices.ContainsFunc(def.Value().Guards(), isBranch)
	}
	isSure := func(def *model.Node) bool { return def.Start <= ref.Start && ref.Start < def.End }
	defs := ref.Binding.Defs
	return slices.ContainsFunc(defs, isSure) || len(defs) > 1 && lists.All(defs, isInIf) && !mayHaveNoValue(ref, defs)
}

func hasNoElse(file *model.File, branch model.Guard) bool {
	return slices.ContainsFunc(file.Guards, func(other model.Guard) bool { return other.Condition == branch.Condition && other.Len() == 0 })
}

// loopsBack reports whether a loop's next iteration can bring the value of def to ref, without running the definition last again.
func loopsBack(def, ref, last *model.Node) bool {
	return slices.ContainsFunc(ref.File.Loops, func(loop source.Span) bool {
		return loop.Contains(ref.Span) && def.Start <= loop.End && last.Start <= loop.Start
	})
}
