package rule

import (
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// Inputs maps the ID of a type to the wire name of the one input that takes some kind of value.
type Inputs = map[string]string

// StringsGivenTo returns the string literals that the file's sites give to such inputs, wherever they are written.
func (p *Pass) StringsGivenTo(inputs Inputs) (literals []*model.Node) {
	for _, site := range p.Sites(p.File) {
		input := inputs[site.Type.ID()]
		if input == "" {
			continue
		}
		for _, source := range p.Values(site, input, flow.Context{}) {
			if source.IsA(model.String) {
				literals = append(literals, source.Node)
			}
		}
	}
	return literals
}

// IsGivenTo reports whether a use gives its value to one of such inputs.
func (p *Pass) IsGivenTo(use flow.Use, inputs Inputs) bool {
	return use.Kind == flow.Sent && use.Site.Type != nil && p.IsInput(use, inputs[use.Site.Type.ID()])
}
