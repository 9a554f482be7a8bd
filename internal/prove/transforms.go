package prove

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/change"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/library"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// This file finds the transforms that see a resource, and follows what they do with its inputs and its type.

// transform is a function that is registered as a resource transform or transformation.
type transform struct {
	*flow.Program
	// args is the parameter in which the function receives the resource.
	args *model.Node
	// isLegacy marks the older kind, a transformation, which sees inputs as the program wrote them.
	isLegacy bool
}

// registrations has the folded names of the options and functions that register transforms. The value is true for stack-wide transforms.
var registrations = map[string]bool{
	"transformations": false, "transforms": false, "resourcetransformations": true, "resourcetransforms": true,
	"registerstacktransformation": true, "registerresourcetransform": true, "registerstacktransform": true,
}

// registrationWords has a substring of every name in registrations, so a file without that substring registers no transform.
var registrationWords = []string{"ransform"}

// registered lists the transform registrations of one file or program.
type registered struct {
	stackWide, attached []registration
	complete            flow.Answer
}

// registration is an expression whose value is a transform, or a list of transforms.
type registration struct {
	*model.Node
	isLegacy bool
}

type (
	fileTransformsKey    struct{}
	programTransformsKey struct{}
	siteTransformsKey    struct{ site *model.Node }
)

// registeredAround returns the registrations of the programs that run a file.
func (p *prover) registeredAround(file *model.File) registered {
	return flow.Noted(p.Program, file, programTransformsKey{}, func() registered {
		all := registered{complete: flow.Yes}
		for _, path := range p.CodeHolding(file.Path, &registrationWords) {
			registrar := p.File(path)
			if registrar == nil || registrar.UnreadMentions(registrationWords[0]) {
				all.complete = flow.Unknown(nil, "a file that may register a transform could not be read")
				continue
			}
			own := flow.Noted(p.Program, registrar, fileTransformsKey{}, func() registered { return p.registeredIn(registrar) })
			all.stackWide = append(all.stackWide, own.stackWide...)
			all.attached = append(all.attached, own.attached...)
		}
		return all
	})
}

func (p *prover) registeredIn(file *model.File) (found registered) {
	for n := range file.All(model.Entry, model.Call) {
		name, value := n.Text, n.Value()
		if n.Kind == model.Call {
			name, value = n.Callee().Text, n.Argument(0, "t")
			if n.Callee().Binding.FirstValue().Is(model.Member) { // the function may be imported under another name
				name = n.Callee().Binding.FirstValue().Text
			}
		}
		isStackWide, registers := registrations[catalog.Fold(name)]
		r := registration{value, strings.Contains(name, "ransformation")}
		switch {
		case !registers || value == nil || n.Kind == model.Entry && !p.mayBeOptions(n.Parent):
		case isStackWide:
			found.stackWide = append(found.stackWide, r)
		default:
			found.attached = append(found.attached, r)
		}
	}
	return found
}

// mayBeOptions reports whether holder may be resource options. An SDK's inputs, such as those of a Helm chart, and a plain dict are not.
func (p *prover) mayBeOptions(holder *model.Node) bool {
	if holder == nil || holder.Kind == model.Object && holder.File.Traits.TakesKeywords() {
		return holder.Has(model.Partial)
	}
	if holder.Parent.Is(model.Entry) {
		site := p.Site(holder.Parent.Parent)
		if site != nil && site.Args == holder {
			return false
		}
	}
	return p.Site(holder) == nil
}

// transformsOf returns the transforms that may see a resource, and whether the code of all such transforms was found.
func (p *prover) transformsOf(site *flow.Site) ([]transform, flow.Answer) {
	around := p.registeredAround(site.Node.File)
	if !site.IsResource() || around.stackWide == nil && around.attached == nil {
		return nil, around.complete.Unless(!site.IsResource())
	}
	f := flow.Noted(p.Program, site.Node.File, siteTransformsKey{site.Node}, func() *transformFinder {
		f := &transformFinder{complete: around.complete}
		for _, r := range around.stackWide {
			f.add(p, p.Sources(r.Node), r.isLegacy, 0)
		}
		f.addAttached(p, site, around.attached)
		return f
	})
	transforms := slices.Clone(f.transforms)
	for i := range transforms {
		transforms[i].Program = p.Program // the cached list is shared between goroutines, and a Program must not be
	}
	return transforms, f.complete
}

type transformFinder struct {
	transforms []transform
	complete   flow.Answer
}

// addAttached adds the transforms in the options of a resource and its parents. If those options cannot be read
// in full, it adds every transform that the program attaches to any resource.
func (f *transformFinder) addAttached(p *prover, site *flow.Site, attached []registration) {
	for option, isLegacy := range map[string]bool{"transformations": true, "transforms": false} {
		if !slices.ContainsFunc(attached, func(r registration) bool { return r.isLegacy == isLegacy }) {
			continue
		}
		s := p.newOptionSearch(option, true)
		s.site(site)
		f.add(p, s.values, isLegacy, 0)
		for _, r := range attached {
			if r.isLegacy == isLegacy && !s.complete.IsYes() && !s.complete.IsOutside() {
				f.add(p, p.Sources(r.Node), isLegacy, 0)
			}
		}
	}
	slices.SortStableFunc(f.transforms, func(a, b transform) int { return a.args.Start - b.args.Start })
}

// add records the transform functions among a registration's possible values. bound is the number of arguments already bound to each function.
func (f *transformFinder) add(p *prover, values []flow.Source, isLegacy bool, bound int) {
	for _, value := range values {
		switch {
		case value.Absent:
		case value.IsA(model.Func):
			position := bound
			if !isLegacy {
				position += value.File.Traits.NamePosition // skip the context parameter, in languages that pass one
			}
			f.addFunction(value.Scope, position, isLegacy)
		case value.IsA(model.List):
			f.add(p, p.Trace(value.Node, flow.Each(nil), flow.Context{}, flow.Visitor{}), isLegacy, bound)
		case value.IsA(model.Call) && p.boundFunction(value.Node) != nil && bound == 0:
			given := slices.DeleteFunc(slices.Clone(value.Items), (*model.Node).IsKeyed)
			f.add(p, p.Sources(p.boundFunction(value.Node)), isLegacy, max(len(given)-1, 0))
		default:
			f.complete = f.complete.And(value.Gap().Because("the code of a transform could not be analysed"))
		}
	}
}

// addFunction records a transform function, which receives the resource in the parameter at position.
func (f *transformFinder) addFunction(function *model.Scope, position int, isLegacy bool) {
	f.complete = f.complete.And(flow.DecoratorsAreKnown(function).Because("the code of a transform could not be analysed"))
	if position >= len(function.Params) || function.Params[position].Has(model.Variadic) {
		f.complete = f.complete.And(flow.Unknown(function.Node, "a transform does not take the resource as a named parameter"))
		return
	}
	f.transforms = append(f.transforms, transform{args: function.Params[position], isLegacy: isLegacy})
}

// boundFunction returns the function whose first arguments a call binds, as partial and bind do, or nil.
func (p *prover) boundFunction(call *model.Node) *model.Node {
	binders := call.File.Traits.Library.Names[library.Binder]
	switch {
	case binders[p.CalleeName(call)]:
		return call.Argument(0, "")
	case binders[call.Callee().Text]:
		return call.Receiver()
	}
	return nil
}

// What the SDKs call the parts of a transform's argument.
var (
	resourceFields = []string{"resource", "Resource"}
	typeFields     = []string{"type", "type_", "Type"}
	inputFields    = []string{"props", "Props", "Args", "args"}
)

// sees returns the supposition that the transform is called for a resource of the given type.
func (t transform) sees(resource *catalog.Type) flow.Supposition {
	isType := func(s flow.Source) bool {
		return s.Node == t.args && s.Rest.Len() == 1 && slices.Contains(typeFields, s.Rest.Key)
	}
	given := flow.Supposition{IsSubject: func(n *model.Node) bool { return slices.ContainsFunc(t.Sources(n), isType) }}
	if resource != nil {
		given.Text = resource.Token
	}
	return given
}

// skips reports whether some code of the transform does not run for a type of resource.
func (t transform) skips(code *model.Node, resource *catalog.Type) bool {
	return code != nil && t.RulesOut(code, t.sees(resource))
}

// isHandedBack reports whether a use only passes a transform's argument or result back to the SDK, which is harmless.
func (p *prover) isHandedBack(use flow.Use) bool {
	isStored := use.Kind == flow.Escaped && use.Node.Has(model.Target)
	isResult := use.Kind == flow.Escaped && use.Node.Is(model.Call) && strings.HasSuffix(use.Node.Callee().Text, "Result") && p.isCore(use.Node)
	return use.Kind == flow.Hidden || isStored || isResult
}

func (p *prover) transformsSpare(c change.Change) flow.Answer {
	return flow.Every(p.targets(c), func(to target) flow.Answer {
		transforms, answer := p.transformsOf(to.Site)
		for _, t := range transforms {
			for _, path := range pathsInTransform(to, c) {
				answer = answer.And(p.passesOn(t, path, to.Type, c.Keys))
			}
		}
		return answer
	})
}

// pathsInTransform returns the paths by which a transform may name an input: as the program spells it, in snake_case and in camelCase.
func pathsInTransform(to target, c change.Change) []*flow.Path {
	written := []*flow.Path{to.written}
	if to.written == nil {
		outer, _, _ := strings.Cut(to.path, ".")
		written = []*flow.Path{flow.Field(outer, nil), flow.Field(c.Keys[len(c.Keys)-1], nil)}
	}
	return lists.FlatMap(written, func(path *flow.Path) []*flow.Path {
		return []*flow.Path{respelled(path, strings.Clone), respelled(path, catalog.Snake), respelled(path, camelCase)}
	})
}

func respelled(path *flow.Path, spell func(string) string) *flow.Path {
	if path == nil {
		return nil
	}
	return &flow.Path{Key: spell(path.Key), Any: path.Any, Rest: respelled(path.Rest, spell)}
}

func camelCase(key string) string {
	words := strings.FieldsFunc(key, func(c rune) bool { return c == '_' })
	for i, word := range words {
		words[i] = catalog.Title(word)
		if i == 0 {
			words[i] = catalog.LowerFirst(word)
		}
	}
	return strings.Join(words, "")
}

// passesOn answers whether a transform leaves the input at path untouched, and sets none of the given keys beside that input.
func (p *prover) passesOn(t transform, path *flow.Path, resource *catalog.Type, keys []string) flow.Answer {
	answer := flow.Yes
	path.Last().Holder = t.args
	for _, field := range inputFields {
		trail := &keyTrail{prover: p, key: path.Last()}
		uses, _ := p.Uses(t.args, flow.Field(field, path), trail.visitor())
		trail.end(uses, p.isHandedBack)
		objections := trail.readings
		if keys != nil {
			objections = append(objections, trail.gaps...)
		}
		for _, rival := range trail.rivals {
			objections = append(objections, p.isFreeOf(rival, keys).Unless(keys == nil))
		}
		for _, objection := range objections {
			answer = answer.And(t.blamed(objection, path.Last().Key).Unless(t.skips(objection.At, resource)))
		}
	}
	return answer
}

// blamed rewords an objection that was found in the transform's code, so that it names the transform and the input.
func (t transform) blamed(objection flow.Answer, key string) flow.Answer {
	file := t.args.File
	objection.Reason = fmt.Sprintf("the transform at %s:%d may change `%s` or depend on it",
		filepath.Base(file.Path), file.Line(t.args.Start), cmp.Or(key, "an input"))
	if objection.At != nil && objection.At.File == file && file.Line(objection.At.Start) == file.Line(t.args.Start) {
		objection.At = nil // the reason already names that line
	}
	return objection
}

// treatsAlike answers whether no transform of a resource can tell its new type from its old one.
func (p *prover) treatsAlike(site *flow.Site, to *catalog.Type) flow.Answer {
	transforms, answer := p.transformsOf(site)
	for _, t := range transforms {
		for _, field := range typeFields {
			uses, _ := p.Uses(t.args, flow.Field(field, nil), flow.Visitor{})
			for _, use := range uses {
				if use.Kind != flow.Shown && !p.isHandedBack(use) && !t.decidesAlike(use.Node, site.Type, to) {
					answer = answer.And(flow.Unknown(use.Node, "a transform checks the resource's type"))
				}
			}
		}
		for _, field := range resourceFields {
			uses, _ := p.Uses(t.args, flow.Field(field, nil), flow.Visitor{})
			isTest := func(use flow.Use) bool { return seesType(use) && !p.isHandedBack(use) }
			answer = answer.And(flow.Unknown(t.args, "a transform checks the resource's class").Unless(!slices.ContainsFunc(uses, isTest)))
		}
	}
	return answer
}

func (t transform) decidesAlike(test *model.Node, from, to *catalog.Type) bool {
	if test.IsCalled() {
		test = test.Parent
	}
	before, isKnownBefore := t.Decide(test, t.sees(from))
	after, isKnownAfter := t.Decide(test, t.sees(to))
	return isKnownBefore && isKnownAfter && before == after || t.skips(test, from) && t.skips(test, to)
}

// transformationsPassOn answers whether no legacy transformation looks at the value that lies at a path within a site's inputs.
func (p *prover) transformationsPassOn(site *flow.Site, path *flow.Path) flow.Answer {
	transforms, answer := p.transformsOf(site)
	for _, t := range transforms {
		if !t.isLegacy {
			continue
		}
		uses, _ := p.Uses(t.args, flow.Field(inputFields[0], path.Bare()), flow.Visitor{})
		for _, use := range uses {
			if use.Kind != flow.Tested && use.Kind != flow.Changed && !p.isHandedBack(use) && !t.skips(use.Node, site.Type) {
				answer = answer.And(use.Gap().Because("a transformation uses this input"))
			}
		}
	}
	return answer
}
