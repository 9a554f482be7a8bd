package flow

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// OutputRead is a place that reads an output of a resource, or a field of a function's result.
type OutputRead struct {
	Site *Site
	Node *model.Node
	// Owner declares Property: the site's type, or the nested type that mirrors a nested output.
	Owner    *catalog.Type
	Property *catalog.Property
}

// OutputReads returns the outputs that a file reads.
func (p *Program) OutputReads(file *model.File) []OutputRead {
	var reads []OutputRead
	for n := range file.All(model.Member) {
		if n.Has(model.Target|model.InType|model.Implicit) || n.Root().Kind == model.Import {
			continue
		}
		if sources := p.Sources(n.X); len(sources) > 0 && !slices.ContainsFunc(sources, func(s Source) bool { return !s.Absent && p.Site(s.Node) == nil }) {
			for _, source := range sources {
				if read, ok := p.outputRead(source, n); ok {
					reads = append(reads, read)
				}
			}
		}
	}
	return reads
}

func (p *Program) outputRead(base Source, n *model.Node) (OutputRead, bool) {
	site := p.Site(base.Node)
	if site == nil || site.Loose || site.Type == nil || base.Absent {
		return OutputRead{}, false
	}
	read := OutputRead{Site: site, Node: n, Owner: site.Type}
	properties := site.Type.Outputs
	for step := base.Rest; step != nil; step = step.Rest {
		property := spelling.Property(site.Language, properties, step.Key)
		if property == nil {
			return read, false
		}
		shape := property.Shape
		for (shape.IsList() || shape.IsMap()) && step.Rest != nil {
			shape, step = shape.Element(), step.Rest
		}
		if read.Owner = p.TypeOf(shape, read.Owner.Module, n.File); read.Owner == nil {
			return read, false
		}
		properties = read.Owner.Inputs
	}
	read.Property = spelling.Property(site.Language, properties, n.Text)
	return read, read.Property != nil
}

// Owner returns the site that a value is an output of, or nil. Go and Java read outputs by calling methods.
func (p *Program) Owner(value Source) *Site {
	if value.Absent {
		return nil
	}
	if site := p.Site(value.Node); site != nil || !value.Is(model.Call) || !value.X.Is(model.Member) {
		return site
	}
	if bases := p.Trace(value.X.X, nil, value.Context, Visitor{}); len(bases) > 0 {
		return p.Site(bases[0].Node)
	}
	return nil
}
