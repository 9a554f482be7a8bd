package reader

import (
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/syntax"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

func (r *reader) imports(n syntax.Node) {
	from := n.Field("module_name")
	if n.Find("wildcard_import").Exists() {
		r.Import(model.ImportDecl{Statement: n.Span(), Value: r.New(model.Import, from.Span(), from.Text())})
	}
	for _, item := range n.Children() {
		if item.Role() != "name" {
			continue
		}
		name := item
		local := item.Child(0) // `import a.b` declares a
		decl := model.ImportDecl{Statement: n.Span(), Item: item.Span(), Aliased: item.Type() == "aliased_import"}
		if decl.Aliased {
			name = item.Field("name")
			local = item.Field("alias")
		}
		switch {
		case from.Exists():
			decl.Value = r.Over(model.Member, name.Span(), name.Text(), r.New(model.Import, from.Span(), from.Text()))
		case decl.Aliased:
			decl.Value = r.New(model.Import, name.Span(), name.Text())
		default:
			decl.Value = r.New(model.Import, name.Span(), local.Text())
		}
		decl.Binding = r.Declare(local.Span())
		r.Import(decl)
	}
}
