package flow

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// Record is a literal, or a call's keywords, that a site takes as a value of a catalog type.
type Record struct {
	Site *Site
	Node *model.Node
	Type *catalog.Type
	// Parent is the input that it is the value of, or nil at the top.
	Parent *Input
	Inputs []*Input
	// Open says that it may have entries beyond Inputs.
	Open bool
	// Translated says that the Python SDK turns a dict's snake_case keys into wire names here.
	Translated bool
	// InUnion says that the slot also takes other shapes.
	InUnion bool
}

// Input is one entry of a Record.
type Input struct {
	*Record
	Entry *model.Node
	// Key is the entry's name, also where it is passed by position.
	Key string
	// Property is nil for a key that the type does not have.
	Property *catalog.Property
	Context  Context
}

// Path returns the wire names that lead from the site to the input, joined by dots.
func (in *Input) Path() string {
	name := in.Key
	if in.Property != nil {
		name = in.Property.Name
	}
	if in.Parent == nil {
		return name
	}
	return in.Parent.Path() + "." + name
}

// Find returns the record's input with a wire name, or nil.
func (r *Record) Find(name string) *Input {
	for _, in := range r.Inputs {
		if in.Property != nil && in.Property.Name == name {
			return in
		}
	}
	return nil
}

// Inputs returns all that a site sets, at any depth and wherever it is written.
func (p *Program) Inputs(site *Site) []*Input {
	p.walk(site)
	return site.inputs
}

// Records returns the literals that Inputs are entries of.
func (p *Program) Records(site *Site) []*Record {
	p.walk(site)
	return site.records
}

type walk struct {
	*Program
	site *Site
	seen map[walkKey]bool
}

type walkKey struct {
	node *model.Node
	t    *catalog.Type
}

func (p *Program) walk(site *Site) {
	if site.walked {
		return
	}
	site.walked = true
	w := &walk{p, site, map[walkKey]bool{}}
	top := Record{Site: site, Type: site.Type, Translated: site.IsResource() && !site.Type.IsProvider()}
	switch {
	case site.Args != nil:
		w.values(site.Args, nil, top, Context{})
	case site.Language == model.Python:
		w.record(Source{Node: site.Node}, top)
	}
}

func (w *walk) values(n *model.Node, path *Path, like Record, c Context) {
	sources := w.Trace(n, path, c, Visitor{})
	like.Open = slices.ContainsFunc(sources, func(s Source) bool { return s.Has(model.Partial) })
	for _, source := range sources {
		if w.isRecord(source) {
			w.record(source, like)
		}
	}
}

func (p *Program) isRecord(s Source) bool {
	return s.IsA(model.Object) || s.IsA(model.Call) && (s.gatheredBy != nil || p.callee(s.Node).record)
}

func (w *walk) record(source Source, like Record) {
	record := &like
	record.Node = source.Node
	// A Python class says for itself what it is, whatever slot it is in.
	if own := w.Site(source.Node); own != nil && own.Loose && own.Language == model.Python && own.Role == spelling.Inputs {
		if own.Type == nil || like.Parent == nil && own.Type != like.Type {
			return
		}
		record.Type, record.Translated, record.InUnion = own.Type, like.Translated && own.Type == like.Type, false
	}
	if key := (walkKey{source.Node, record.Type}); !w.seen[key] {
		w.seen[key] = true
		w.site.records = append(w.site.records, record)
		w.entries(record, source, 0)
		for _, in := range record.Inputs {
			if w.site.inputs = append(w.site.inputs, in); in.Property != nil {
				w.descend(in, in.Property.Shape, nil, false)
			}
		}
	}
}

func (w *walk) entries(record *Record, source Source, depth int) {
	for _, item := range source.Items {
		key := item.Text
		if source.Node == w.site.Node && !w.site.Loose {
			key = w.site.key(item)
		} else if item.Has(model.Computed) {
			key, _ = w.Constant(item.Y)
			record.Open = record.Open || key == ""
		}
		if source.gatheredBy != nil && item.Kind == model.Entry && !parameterFor(source.gatheredBy, source.Node, item).Has(model.Keywords) ||
			depth > 0 && record.Node == w.site.Node && slices.Contains(notInputs, key) {
			continue
		}
		if depth > 0 && record.Node == w.site.Node && key == "resource_name_" {
			key = "resource_name"
		}
		switch {
		case item.Kind == model.Spread:
			for _, part := range w.Trace(item.X, nil, source.Context, Visitor{}) {
				if w.isRecord(part) && depth < 8 {
					w.entries(record, part, depth+1)
				} else if !part.Absent {
					record.Open = true
				}
			}
		case key != "":
			property := spelling.Property(w.site.Language, record.Type.Inputs, key)
			if property == nil && w.site.Role == spelling.Get && record.Parent == nil {
				property = spelling.Property(w.site.Language, record.Type.Outputs, key)
			}
			if depth == 0 { // it overrides what a spread brought
				record.Inputs = slices.DeleteFunc(record.Inputs, func(in *Input) bool { return in.Key == key && in.Entry.Parent != item.Parent })
			}
			record.Inputs = append(record.Inputs, &Input{record, item, key, property, source.Context})
		}
	}
}

func (w *walk) descend(in *Input, shape catalog.Shape, path *Path, inUnion bool) {
	switch {
	case shape.IsUnion():
		for _, member := range shape.Members() {
			w.descend(in, member, path, true)
		}
	case shape.IsList() || shape.IsMap():
		w.descend(in, shape.Element(), Each(path), inUnion)
	default:
		t := w.TypeOf(shape, in.Type.Module, in.Entry.File)
		if t == nil || t.Kind != catalog.Nested {
			return
		}
		like := Record{Site: w.site, Type: t, Parent: in, Translated: in.Translated && !inUnion, InUnion: in.InUnion || inUnion}
		if in.Property.Shape.IsList() && path.Len() == 1 && slices.ContainsFunc(w.Sources(in.Entry.X), w.isRecord) {
			if !in.Site.Language.IsCompiled() {
				return
			}
			path = nil // builders take one element in the place of a list of one
		}
		w.values(in.Entry.X, path, like, in.Context)
	}
}

// Slot is what a catalog says of the place where a value is sent.
type Slot struct {
	// Property is the last one on the way, and Owner declares it.
	Owner    *catalog.Type
	Property *catalog.Property
	// Shape is what the value should be. It is "" if a key on the way is unknown.
	Shape catalog.Shape
	// Translated is as in Record.
	Translated bool
	// Mismatch says that a container on the way is not what its own slot takes.
	Mismatch bool
}

// Slot follows a Sent use's path through the catalog. The site's type must be known.
func (p *Program) Slot(use Use) Slot {
	site := use.Site
	slot := Slot{Translated: site.IsResource() && !site.Type.IsProvider()}
	current := site.Type
	for step := use.Path; step != nil; step = step.Rest {
		if own := p.Site(step.Holder); own != nil && own.Loose && own.Type != nil && site.Language == model.Python {
			slot.Mismatch = slot.Mismatch || current != own.Type && !slot.Shape.IsUnion() && slot.Shape != catalog.Any
			slot.Translated, current = slot.Translated && current == own.Type, own.Type
		}
		isList := step.Holder.Is(model.List)
		if slot.Shape.IsList() && step.Holder.Is(model.Object) && site.Language.IsCompiled() {
			current = p.TypeOf(slot.Shape.Element(), slot.Owner.Module, use.Node.File)
		}
		switch {
		case current != nil && !isList:
			property := spelling.Property(site.Language, current.Inputs, step.Key)
			if property == nil && site.Role == spelling.Get && current == site.Type {
				property = spelling.Property(site.Language, current.Outputs, step.Key)
			}
			if property == nil {
				return Slot{}
			}
			slot.Owner, slot.Property, slot.Shape = current, property, property.Shape
		case slot.Shape.IsList() && !step.Holder.Is(model.Object), slot.Shape.IsMap() && !isList:
			slot.Shape = slot.Shape.Element()
		case slot.Shape == catalog.Any || slot.Shape.IsUnion():
			slot.Shape, slot.Translated = catalog.Any, false
		default:
			return Slot{Owner: slot.Owner, Property: slot.Property, Shape: catalog.Any, Mismatch: true}
		}
		current = p.TypeOf(slot.Shape, slot.Owner.Module, use.Node.File)
	}
	return slot
}
