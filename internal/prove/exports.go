package prove

import (
	"path/filepath"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// isReadByNoStack answers whether no program in the repository may read an exported value through a StackReference.
func (p *prover) isReadByNoStack(export flow.Use) flow.Answer {
	name := p.exportedName(export.Node)
	for _, referrer := range p.StackReferrers(export.Node.File.Path) {
		if name == "" || len(p.MentioningAround(referrer, name)) > 0 {
			return flow.Unknown(export.Node, "the value is also exported, and %s may read it through a StackReference", filepath.Base(referrer))
		}
	}
	return flow.Yes
}

// exportedName returns the name of the stack output that a call or an exported variable creates, or "" if the name is not known.
func (p *prover) exportedName(n *model.Node) string {
	if n.Parent.Is(model.Assign) && n.File.Traits.ExportsOutputs && n.Parent.Binding != nil {
		name := strings.TrimPrefix(n.Parent.Binding.Name, model.Export)
		if name == "default" { // each key of a default export is an output
			return ""
		}
		return name
	}
	if !n.Is(model.Call) {
		return ""
	}
	name, _ := p.Constant(n.Argument(0, "name"))
	return name
}
