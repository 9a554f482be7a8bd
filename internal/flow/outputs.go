package flow

import (
	"cmp"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// OutputRead is a place that reads an output of a resource, or a field of a function's result.
type OutputRead struct {
	Site *Site
	Node *model.Node
	// Owner is the type that declares Property: the site's type, or the type of a nested object.
	Owner    *catalog.Type
	Property *catalog.Property

	// holders are the properties from the site's type to Owner. The field is a pointer so that OutputRead stays comparable.
	holders *[]*catalog.Property
}

// IsOfInputs reports whether the read is from a value that is declared with an SDK's input type.
func (r OutputRead) IsOfInputs() bool { return r.Site.Loose && r.Site.IsRecord() }

// Holders returns the properties that lead from the site's type to the Owner.
func (r OutputRead) Holders() []*catalog.Property {
	if r.holders == nil {
		return nil
	}
	return *r.holders
}

// OutputReads returns the outputs that a file reads, under the names that isWanted accepts.
func (p *Program) OutputReads(file *model.File, isWanted func(name string) bool) (reads []OutputRead) {
	for n := range file.All(model.Member) {
		if n.Has(model.Target|model.InType|model.Implicit) || !isWanted(n.Text) || !p.mayBeOutput(n) {
			continue
		}
		isOfSite := func(s Source) bool { return s.Absent || p.Site(s.Node) != nil }
		search := p.newSearch(file, whole, Visitor{}).mergingRoutes(Context{})
		search.goesOnWith = isOfSite
		sources := search.trace(n.Base(), nil, Context{})
		if lists.All(sources, isOfSite) {
			reads = append(reads, p.outputReads(sources, n)...)
		}
	}
	return reads
}

// outputReads returns what the member n reads from each base that is a site's result, or a part of such a result.
func (p *Program) outputReads(bases []Source, n *model.Node) []OutputRead {
	return lists.MapNonZero(bases, func(base Source) OutputRead {
		site := cmp.Or(p.Site(base.Node), p.ExtendedSite(base, n.Text))
		if base.Absent || site == nil || site.Loose || site.Type == nil {
			return OutputRead{}
		}
		return p.readWithin(site, base.Rest, n)
	})
}

// ExtendedSite returns the super call of the SDK's resource from which an instance of the program's own class inherits a member, or nil.
func (p *Program) ExtendedSite(instance Source, member string) *Site {
	if instance.Rest != nil {
		member = instance.Rest.Key
	}
	class := p.classOfInstance(instance)
	if class == nil || len(class.Node.Bases()) == 0 || p.fields(class, member) != nil {
		return nil
	}
	return lists.FirstNonZero(p.BaseConstructions(class), p.Site)
}

// HoldersOf returns the sources of the value that a member is read from. A Go struct takes the members that it lacks from the values that it embeds.
func (p *Program) HoldersOf(member *model.Node) []Source {
	holders := p.Sources(member.Base())
	var embedded []Source
	for _, holder := range holders {
		if !holder.IsA(model.Object) || !holder.File.Traits.HasDetachedMethods {
			continue
		}
		class := p.ClassOf(holder.WrittenType())
		hasOwnMethod := p.detachedMethod(holder.WrittenType(), Field(member.Text, nil)) != nil
		if class == nil || class.Bindings[member.Text] != nil || hasOwnMethod {
			continue
		}
		for _, base := range class.Node.Bases() {
			embedded = append(embedded, p.Trace(member.Base(), Field(base.Text, nil), Context{}, Visitor{})...)
		}
	}
	return slices.Concat(holders, embedded)
}

// classOfInstance returns the program's own class that a source is an instance of, or is a part of an instance of, or nil.
func (p *Program) classOfInstance(instance Source) *model.Scope {
	switch {
	case instance.Absent || instance.Lost != "":
		return nil
	case instance.Is(model.Self):
		return instance.Scope
	case instance.Is(model.Call):
		return p.calleeAt(whole, instance.Node).class
	}
	return nil
}

// MayBeOwnInstance reports whether a value may be an instance of one of the program's own classes or structs, which has members of its own.
func (p *Program) MayBeOwnInstance(n *model.Node) (mayBe bool) {
	sources := p.Trace(n, nil, Context{}, Visitor{Annotation: func(a Annotation) {
		for _, declared := range p.TypesAt(a.Node, a.Path) {
			class := p.ClassOf(declared.Node)
			mayBe = mayBe || declared.Rest == nil && class != nil && !isInterface(class)
		}
	}})
	return mayBe || slices.ContainsFunc(sources, func(source Source) bool { return source.Rest == nil && p.classOfInstance(source) != nil })
}

// mayBeOutput is a cheap filter before the full search. It is false if a nearby search or an annotation shows that a member is not an output.
func (p *Program) mayBeOutput(member *model.Node) bool {
	// Only compiled languages read an output by calling a method.
	if member.Root().Kind == model.Import || member.IsCalled() && !member.File.Traits.IsCompiled {
		return false
	}
	holder := p.dottedNameOf(member.Base())
	if holder.mayHoldOutputs == unknown {
		holder.mayHoldOutputs = truthOf(p.mayHoldOutputs(member.Base()))
	}
	return holder.mayHoldOutputs == yes
}

func (p *Program) mayHoldOutputs(holder *model.Node) bool {
	for _, base := range p.sourcesAt(nearby, holder) {
		switch {
		case base.Absent:
		case base.Kind == model.Param:
			if !p.mayBeResource(base) {
				return false
			}
		case base.Kind != model.Call:
			return false
		case base.Lost == "" && p.Site(base.Node) == nil && !p.calleeAt(nearby, base.Node).needsMore:
			return false
		}
	}
	return true
}

// mayBeResource reports whether a parameter's annotation allows the value at the source's path to be of an SDK's type.
func (p *Program) mayBeResource(param Source) bool {
	b := bindingOf(param.Node)
	if b == nil || len(b.Types) == 0 {
		return true
	}
	return slices.ContainsFunc(p.TypesAt(b.Types[0], param.Rest), func(d Declared) bool {
		class := p.ClassOf(d.Node)
		isUnannotated := class != nil && (d.Rest != nil || isInterface(class))
		return d.IsLoose() || isUnannotated || p.symbolAt(nearby, d.Node) != nil
	})
}

// readWithin finds the property that a member reads from the value at a path within a site's result.
// The result is zero if there is none.
func (p *Program) readWithin(site *Site, path *Path, n *model.Node) OutputRead {
	read := OutputRead{Site: site, Node: n, Owner: site.Type, holders: new([]*catalog.Property)}
	for step := path; step != nil; step = step.Rest {
		property := site.propertyAmong(read.Owner.Parts(read.IsOfInputs()), step.Key)
		if property == nil {
			return OutputRead{}
		}
		shape := property.Shape
		if site.IsLaterKey(property, step.Key) {
			shape = property.Later.Shape
		}
		for (shape.IsList() || shape.IsMap()) && step.Rest != nil {
			shape = shape.Element()
			step = step.Rest
		}
		module := read.Owner.Module
		read.Owner = p.TypeOf(shape, module, n.File)
		if !read.IsOfInputs() {
			read.Owner = cmp.Or(shape.Result(module), read.Owner)
		}
		if read.Owner == nil {
			return OutputRead{}
		}
		*read.holders = append(*read.holders, property)
	}
	parts := read.Owner.Parts(read.IsOfInputs())
	read.Property = spelling.Property(site.Language, parts, n.Text)
	if read.Property == nil {
		read.Property = lists.Find(parts, func(p *catalog.Property) bool { return spelling.KeyIn(site.Language, read.Owner, p) == n.Text })
	}
	if read.Property == nil {
		return OutputRead{}
	}
	return read
}

// OutputUses returns the final uses of one of a site's outputs, and whether the list is complete.
func (p *Program) OutputUses(site *Site, wireName string) ([]Use, Answer) {
	output := site.Type.Output(wireName)
	if output == nil {
		return nil, Yes
	}
	return p.Uses(site.Node, &Path{Key: spelling.Key(site.Language, output), Holder: site.Node}, Visitor{})
}

// Owner returns the site that a value is an output of, or nil. Go and Java read outputs by calling methods.
func (p *Program) Owner(value Source) *Site {
	if value.Absent {
		return nil
	}
	site := p.Site(value.Node)
	if site != nil || value.Kind != model.Call || value.Receiver() == nil {
		return site
	}
	bases := p.Trace(value.Receiver(), nil, value.Context, Visitor{})
	if len(bases) > 0 {
		return p.Site(bases[0].Node)
	}
	return nil
}
