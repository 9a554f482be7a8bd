package flow

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/library"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// maxDefaults bounds a chain of `a or b` defaults, since each default starts a new search.
const maxDefaults = 16

// NeverNull answers whether a value is sure not to be null. Evidence is a literal, a template, an
// Output, a required setting, a library call that cannot give null, or an annotation that excludes it.
func (p *Program) NeverNull(n *model.Node) Answer { return p.neverNull(n, 0) }

func (p *Program) neverNull(n *model.Node, level int) Answer {
	if n.Is(model.String, model.Number, model.Bool, model.Template, model.Object, model.List) || p.isTestedForNull(n) {
		return Yes
	}
	answer := Yes
	// Reading a field of a null raises an error and yields no null, so only whole values count, unless a read is written with ?.
	isWhole := map[*model.Node]bool{}
	passesNull := false
	e := &nullEvidence{Program: p}
	sources, complete := p.AllSources(n, nil, Visitor{
		Node: func(step *model.Node, path *Path) {
			isWhole[step] = isWhole[step] || path == nil
			passesNull = passesNull || step.Is(model.Member, model.Index) && strings.Contains(step.Source(), "?.")
			// In Go, each field of a missing struct is null too.
			if path == nil || step.File.Traits.HasPointers {
				answer = answer.And(e.hasValue(step, path))
			}
			e.isUnwrapped = e.isUnwrapped || step.Kind == model.Param && p.isApplied(step.Scope)
		},
		SettlesType: e.excludesNull,
		Settles: func(step *model.Node, path *Path) bool {
			if path == nil && !e.isUnwrapped && p.isTestedForNull(step) {
				return true
			}
			fallback := p.defaultOf(step)
			if path == nil && fallback != nil && level < maxDefaults {
				answer = answer.And(p.neverNull(fallback, level+1))
				return true
			}
			return path == nil && step.Kind == model.Call && e.callGivesValue(step)
		},
	})
	for _, source := range sources {
		isLeftOut := isMissing(source) && !n.File.Traits.RaisesOnMissingKey
		switch {
		case source.Absent && (isWhole[source.Node] || passesNull || isLeftOut):
			answer = answer.And(No(source.Node, "the value may be unset"))
		case !source.Absent && !e.isValue(source):
			answer = answer.And(source.Gap())
		}
	}
	return answer.And(complete)
}

// hasValue is unknown for a key that may be missing, and for a variable that may not be set yet, in a language where those give a null.
func (e *nullEvidence) hasValue(n *model.Node, path *Path) Answer {
	if n.File.Traits.RaisesOnMissingKey {
		return Yes
	}
	isUnknown := func(key Source) bool { return !key.IsA(model.String, model.Number) }
	if n.Is(model.Index) && n.Key() != nil && slices.ContainsFunc(e.Sources(n.Key()), isUnknown) {
		return Unknown(n, "the map or the list may have no value for this key")
	}
	b := n.Binding
	isLocal := n.Is(model.Name) && b != nil && !b.IsField() && n.Scope.Function() == b.Scope.Function()
	if !isLocal || n.File.Traits.IsData || slices.ContainsFunc(b.Defs, isGivenAtStart) || isSetOnEveryPath(n) {
		return Yes
	}
	isDeclaredSet := func(annotation *model.Node) bool {
		return e.excludesNull(Annotation{Node: annotation, Path: path, Binding: b})
	}
	return Unknown(n, "the variable may not be set yet").Unless(slices.ContainsFunc(b.Types, isDeclaredSet))
}

// nullEvidence decides which types, calls and sources prove that a value is not null.
type nullEvidence struct {
	*Program
	// isUnwrapped says that the value was taken out of an Output. An Output is never null itself, but may contain a null.
	isUnwrapped bool
}

// isApplied reports whether a function is given to an Output's apply.
func (p *Program) isApplied(function *model.Scope) bool {
	isApply := func(call *model.Node) bool { return p.calleeAt(whole, call).idiom == library.Applying }
	return p.takesArguments(function) && slices.ContainsFunc(p.callersAt(whole, function).calls, isApply)
}

// defaultOf returns the fallback that n uses in place of a null, as in `a or b`, or nil.
func (p *Program) defaultOf(n *model.Node) *model.Node {
	if n.Kind == model.Choice && n.Has(model.Fallback) {
		return n.Default()
	}
	if n.Kind != model.Call {
		return nil
	}
	target := p.calleeAt(whole, n)
	switch {
	case target.config != nil:
		return target.config.fallback
	case target.idiom == library.Getenv: // an environment variable is a string whenever it is set
		return n.Argument(1, "default")
	}
	return nil
}

func (e *nullEvidence) excludesNull(a Annotation) bool {
	// The model does not record the "?" that makes a type nullable in a compiled language, so look in the source text.
	if a.Node.File.Traits.IsCompiled && strings.Contains(a.Node.File.Text[a.Node.Start:min(a.Node.End+1, len(a.Node.File.Text))], "?") {
		return false
	}
	// `port: str = None` is common, so do not trust an annotation whose variable is given a null.
	if a.Binding != nil && a.Path == nil && slices.ContainsFunc(a.Binding.Defs, givesNull) {
		return false
	}
	types := e.TypesAt(a.Node, a.Path)
	return len(types) > 0 && !slices.ContainsFunc(types, e.mayBeNull)
}

func givesNull(def *model.Node) bool {
	value := def.Value()
	if value.Kind == model.Param {
		value = value.Default()
	}
	if value.Is(model.Call) { // field(default=None)
		return value.Argument(0, "default").Is(model.Null) || value.Argument(-1, "default").Is(model.Null)
	}
	return value.Is(model.Null)
}

func (e *nullEvidence) mayBeNull(d Declared) bool {
	switch {
	case !e.isUnwrapped && d.IsWrappedIn("Output") && !d.isWithin(library.OptionalType) && !d.isWithin(library.UnionType):
		return false
	case d.IsLoose(), d.isWithin(library.OptionalType), !d.Is(model.Name, model.Member, model.Generic, model.String):
		return true
	case d.Rest == nil && d.File.Traits.HasPointers && isPointerOrInput(d.Node):
		return true
	case d.Rest != nil: // only a resource's attributes are known
		symbol := e.symbolAt(nearby, d.Node)
		if e.isUnwrapped || symbol == nil {
			return true
		}
		return symbol.IsRecord() || symbol.Type != nil && symbol.Type.Kind != catalog.Resource
	}
	// A type name that the program defines, and that is not a class, may be a type variable or an unresolved alias.
	return d.Kind == model.Name && isOwn(d.Node) && e.ClassOf(d.Node) == nil
}

// isPointerOrInput reports whether a type in Go is a pointer or one of the SDKs' Input interfaces, whose zero value is nil.
func isPointerOrInput(written *model.Node) bool {
	return strings.HasSuffix(written.Text, "Input") || strings.HasSuffix(written.File.Text[:written.Start], "*")
}

func (e *nullEvidence) callGivesValue(call *model.Node) bool {
	target := e.calleeAt(whole, call)
	if target.config != nil {
		return !target.config.isOptional
	}
	if e.isUnwrapped && hasRole(call.Callee(), library.OutputWrapper) {
		return false
	}
	if byEnding(namesOf(library.ValueFunction, call), target.name) || target.symbol != nil || target.class != nil {
		return true
	}
	isLibraryMethod := call.Receiver() != nil && target.functions == nil && !target.isUnsure
	return isLibraryMethod && hasRole(call.Callee(), library.ValueMethod)
}

// isValue reports whether a source is known not to be null.
func (e *nullEvidence) isValue(s Source) bool {
	switch {
	case s.Settled:
		return true
	case s.Lost != "", s.Kind == model.Bool && s.Has(model.Implicit): // `a and b` may evaluate to a, which may be null
		return false
	case s.Kind == model.Call && s.Rest != nil:
		return e.isValueWithin(s.Node, s.Rest)
	case s.Kind == model.Name && s.Rest != nil:
		return isUndefined(s.Node)
	case s.Kind == model.Import:
		return s.File.Traits.IsLibraryValue != nil && s.File.Traits.IsLibraryValue(qualified(s))
	case s.Kind == model.Other: // the result of an operator
		return s.Rest == nil && s.Text != ""
	}
	return s.Rest == nil && !s.Is(model.Name, model.Call, model.Config, model.Param) || s.gatheredBy != nil
}

// isUndefined reports whether nothing can define a name, so that reading a field of the name raises an error.
// The providers' own examples are full of undefined names.
func isUndefined(name *model.Node) bool {
	file := name.File
	isWildcard := func(decl *model.ImportDecl) bool { return decl.Binding == nil }
	mayBeDefinedUnseen := len(file.Unread) > 0 || slices.ContainsFunc(file.Imports, isWildcard) || isReflective(name.Scope)
	isUnbound := name.Binding == nil && !strings.HasPrefix(name.Text, file.Traits.SpecialMark)
	return isUnbound && !mayBeDefinedUnseen
}

func isReflective(scope *model.Scope) bool {
	return scope != nil && (scope.ReachedBy != nil || isReflective(scope.Parent))
}

// isValueWithin reports whether a part of a library call's result is sure to be there.
func (e *nullEvidence) isValueWithin(call *model.Node, path *Path) bool {
	name := e.CalleeName(call)
	if namesOf(library.Splitter, call)[name] || hasRole(call.Callee(), library.Splitter) {
		return path.Len() <= 2 && e.callGivesValue(call)
	}
	site := e.Site(call)
	switch {
	case site == nil:
		// A part of an Output is an Output.
		readsStack := hasRole(call.Callee(), library.StackReader) && e.callGivesValue(call)
		return !e.isUnwrapped && (readsStack || strings.Contains(name, "Output.") || strings.HasSuffix(name, "StackReference"))
	case site.Loose:
		return false
	case site.GivesOutputs() && (!e.isUnwrapped || path.Key == "id"):
		return true
	case site.Type == nil:
		return false
	}
	output := spelling.Property(site.Language, site.Type.Outputs, path.Key)
	if output == nil || !output.Required {
		return false
	}
	_, _, isObject := output.Shape.Innermost().Reference(site.Type.Module)
	return path.Rest == nil || !isObject && output.Shape.Innermost() != catalog.Any
}
