package reader

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/syntax"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

func (r *reader) module(path syntax.Node) *model.Node {
	return r.New(model.Import, path.Span(), strings.Trim(path.Text(), "\"'`"))
}

func (r *reader) imports(n syntax.Node) {
	path := n.Field("source")
	add := func(item, local syntax.Node, value *model.Node, aliased bool) {
		r.Import(model.ImportDecl{
			Statement: n.Span(), Item: item.Span(), Value: value, Binding: r.declare(local), Aliased: aliased,
		})
	}
	clause := n.Find("import_require_clause")
	if clause.Exists() { // import x = require("m")
		add(clause, clause.Child(0), r.module(clause.Field("source")), true)
	}
	for _, part := range n.Find("import_clause").Children() {
		switch part.Type() {
		case "identifier":
			add(part, part, r.Over(model.Member, part.Span(), "default", r.module(path)).With(model.Implicit), true)
		case "namespace_import":
			add(part, part.Child(0), r.module(path), true)
		case "named_imports":
			for _, item := range part.Children() {
				name := item.Field("name")
				value := r.Over(model.Member, name.Span(), name.Text(), r.module(path))
				add(item, item.Child(-1), value, item.Field("alias").Exists())
			}
		}
	}
}

func (r *reader) export(n syntax.Node) {
	path := n.Field("source")
	declaration := n.Field("declaration")
	switch {
	case declaration.Exists():
		r.exporting = true
		r.statement(declaration)
		r.exporting = false
		if n.Find("default").Exists() {
			r.publish("default", n, r.Name(declaration.Field("name").Span()))
		}
	case n.Find("export_clause").Exists():
		for _, item := range n.Find("export_clause").Children() {
			name := item.Field("name")
			value := r.Name(name.Span())
			if path.Exists() { // the name is the other module's
				value.Kind = model.Member
				value.X = r.module(path)
			}
			r.publish(item.Child(-1).Text(), item, value)
		}
	case n.Find("namespace_export").Exists():
		r.publish(n.Find("namespace_export").Child(0).Text(), n, r.module(path))
	case path.Exists(): // export * from "m"
		r.Import(model.ImportDecl{Statement: n.Span(), Value: r.module(path), Exported: true})
	case n.Child(-1).Exists(): // export default value, or export = value
		r.publish("default", n, r.expression(n.Child(-1)))
	}
}

// publish offers a value to other files under a name that this file itself cannot see.
func (r *reader) publish(name string, at syntax.Node, value *model.Node) {
	r.Define(r.DeclareIn(r.Scope, model.Export+name, at.Span()), value)
}

// isCommonJSExport reports whether an assignment's target is `exports.x`, `module.exports.x` or `module.exports`.
func isCommonJSExport(target syntax.Node) bool {
	object := target.Field("object").Text()
	isOneName := object == "exports" || object == "module.exports"
	return isOneName || target.Text() == "module.exports"
}

func (r *reader) commonJSExport(target, value syntax.Node) {
	exported := r.expression(value)
	if target.Text() != "module.exports" {
		r.publish(target.Field("property").Text(), target, exported)
		return
	}
	if exported.Kind != model.Object {
		r.publish("default", target, exported)
		return
	}
	for _, entry := range exported.Items {
		hasUnknownName := entry.Kind == model.Spread || entry.Has(model.Computed)
		if hasUnknownName {
			r.Opaque(entry.Span, entry.Detach())
		} else {
			r.publish(entry.Text, target, entry.Detach())
		}
	}
	exported.Items = nil
}
