package flow

import (
	"slices"
	"strconv"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// This file follows what libraries put between an SDK and its inputs: a class that is passed as a
// value, arguments that are spread from a helper, and the SDK's types in their own annotations.

// Given is the inputs that a site receives along one route through the program.
type Given struct {
	Site    *Site
	Records []*Record
	// InSight answers whether Records covers every value that the site's top-level inputs can be.
	InSight Answer
}

// GivenTo returns a site's records, as Records does, but also looks into arguments that are spread from a list.
func (p *Program) GivenTo(site *Site) Given { return p.givenIn(site, Context{}) }

func (p *Program) givenIn(site *Site, c Context) Given {
	args, path := site.Args, (*Path)(nil)
	list, position := site.spreadArguments()
	if list != nil && args == nil {
		args, path = list, Field(strconv.Itoa(position), nil)
	}
	if args == nil || site.traits().TakesKeywords() && path != nil {
		given := Given{site, p.walkIn(site, c).records, Yes}
		if args != nil {
			given.InSight = Unknown(args, "the arguments are spread from a list")
		}
		return given
	}
	records := p.walkFrom(site, func(w *walk) { w.values(args, path, site.topRecord(), c) }).records
	return Given{site, records, p.IsAmong(records, args, path, c)}
}

// spreadArguments returns the list that is spread where the site's inputs would stand, and their position in it.
func (s *Site) spreadArguments() (list *model.Node, position int) {
	position = s.argsPosition()
	for i, item := range s.Node.Items[:min(position+1, len(s.Node.Items))] {
		if item.Kind == model.Spread && !item.Has(model.Keywords) {
			return item.Value(), position - i
		}
	}
	return nil, 0
}

// IsAmong answers whether every value at a path within n is one of the given records, a scalar, or absent.
func (p *Program) IsAmong(records []*Record, n *model.Node, path *Path, c Context) Answer {
	for _, source := range p.Trace(n, path, c, Visitor{}) {
		isListed := slices.ContainsFunc(records, func(r *Record) bool { return r.Node == source.Node })
		isScalar := source.IsA(model.String, model.Template, model.Number, model.Bool)
		if !source.Absent && !isListed && !isScalar {
			return source.Gap()
		}
	}
	return Yes
}

// GivenThrough returns the inputs of each call of a class or a function that a reference passes on as a value.
// The answer is whether all such calls were found.
func (p *Program) GivenThrough(r Reference) (all []Given, complete Answer) {
	uses, complete := p.Uses(r.Node, nil, Visitor{})
	var calls []*model.Node
	for _, use := range uses {
		switch use.Kind {
		case Called:
			calls = append(calls, use.Node)
		case Extended:
			complete = complete.And(p.isMadeOnlyBySuper(use.Node.Scope))
		}
	}
	for _, call := range lists.Distinct(calls) {
		site := p.Site(call)
		if site != nil {
			all = append(all, p.GivenTo(site))
			continue
		}
		// The call also constructs other classes, so pair the class that each caller passes with the same caller's inputs.
		for _, source := range p.Sources(call.Callee()) {
			symbol := p.symbolOf(source)
			if symbol != nil && symbol.Type == r.Type {
				all = append(all, p.givenIn(newSite(symbol, call), source.Context))
			}
		}
	}
	return all, complete
}

// isMadeOnlyBySuper answers whether a subclass has its own constructor, whose super call is then a site.
func (p *Program) isMadeOnlyBySuper(subclass *model.Scope) Answer {
	if subclass.Constructors == nil || subclass.GeneratedConstructor() != nil {
		return Unknown(subclass.Node, "a subclass inherits the constructor")
	}
	return Yes
}

// GivenUnder returns the literals that are declared to be of an SDK's input type, where a reference
// is a part of an annotation. They need not reach any site.
func (p *Program) GivenUnder(r Reference) Given {
	site := &Site{Symbol: r.Symbol, Node: r.Node, Loose: true}
	literals := lists.Filter(p.declaredBy(r.Node), func(source Source) bool { return source.IsA(model.Object) && p.Site(source.Node) == nil })
	found := p.walkFrom(site, func(w *walk) {
		for _, literal := range literals {
			// The record is open, since a type such as Partial<X> allows missing keys.
			w.record(literal, Record{Site: site, Type: r.Type, Open: true})
		}
	})
	return Given{site, found.records, Yes}
}

// declaredBy returns the values that have the type declared, which is written within an annotation.
func (p *Program) declaredBy(declared *model.Node) []Source {
	path := p.PathWithin(declared)
	gives := func(annotation *model.Node) bool {
		isDeclared := func(d Declared) bool { return d.Node == declared }
		return annotation != nil && annotation.Contains(declared.Span) && slices.ContainsFunc(p.TypesAt(annotation, path), isDeclared)
	}
	for scope := declared.Scope; scope != nil; scope = scope.Parent {
		for _, b := range scope.Bindings {
			if slices.ContainsFunc(b.Types, gives) {
				return p.TraceBinding(b, path, Visitor{})
			}
		}
	}
	for function := range declared.File.All(model.Func) {
		if gives(function.Scope.ResultType) {
			return p.TraceResults(function.Scope, path, Visitor{})
		}
	}
	return nil
}

// PropertyReads returns the properties that a member may read from any of its base's possible values. If no value is a site's result, it
// uses annotations that name an SDK type: the read's Site is then Loose, and the site's Node is the annotation.
func (p *Program) PropertyReads(member *model.Node) []OutputRead {
	var declared []OutputRead
	visitor := Visitor{Annotation: func(a Annotation) {
		types := p.typesWithMember(a.Node, a.Path, member.Text, maxInheritance)
		declared = append(declared, lists.MapNonZero(types, func(d Declared) OutputRead { return p.declaredRead(d, member) })...)
	}}
	reads := p.outputReads(p.Trace(member.Base(), nil, Context{}, visitor), member)
	if reads == nil {
		return declared
	}
	return reads
}

func (p *Program) declaredRead(d Declared, member *model.Node) OutputRead {
	symbol := p.symbolAt(nearby, d.Node)
	if symbol == nil || symbol.Type == nil {
		return OutputRead{}
	}
	return p.readWithin(&Site{Symbol: symbol, Node: d.Node, Loose: true}, d.Rest, member)
}
