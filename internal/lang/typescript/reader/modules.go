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
		r.Import(model.ImportDecl{Statement: n.Span(), Item: item.Span(), Value: value, Binding: r.declare(local), Aliased: aliased})
	}
	if clause := n.Find("import_require_clause"); clause.Exists() {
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
				add(item, item.Child(-1), r.Over(model.Member, name.Span(), name.Text(), r.module(path)), item.Field("alias").Exists())
			}
		}
	}
}

func (r *reader) export(n syntax.Node) {
	path, declaration := n.Field("source"), n.Field("declaration")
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
			if path.Exists() {
				value.Kind, value.X = model.Member, r.module(path)
			}
			r.publish(item.Child(-1).Text(), item, value)
		}
	case n.Find("namespace_export").Exists():
		r.publish(n.Find("namespace_export").Child(0).Text(), n, r.module(path))
	case path.Exists():
		r.Import(model.ImportDecl{Statement: n.Span(), Value: r.module(path), Exported: true})
	case n.Child(-1).Exists():
		r.publish("default", n, r.expression(n.Child(-1)))
	}
}

// publish offers a value to other files under a name that this file itself cannot see.
func (r *reader) publish(name string, at syntax.Node, value *model.Node) {
	r.Define(r.DeclareIn(r.Scope, model.Export+name, at.Span()), value)
}

// commonJS reads `exports.x = v` and `module.exports = v`, and reports whether it was one.
func (r *reader) commonJS(target, value syntax.Node) bool {
	switch object := target.Field("object").Text(); {
	case object == "exports" || object == "module.exports":
		r.publish(target.Field("property").Text(), target, r.expression(value))
	case target.Text() == "module.exports":
		exported := r.expression(value)
		if exported.Kind != model.Object {
			r.publish("default", target, exported)
			break
		}
		for _, entry := range exported.Items {
			if entry.Kind == model.Spread || entry.Has(model.Computed) {
				r.New(model.Other, entry.Span, "", entry.X) // under names that are not known
			} else {
				r.publish(entry.Text, target, entry.X)
			}
			entry.Kind, entry.X = model.Other, nil
		}
		exported.Items = nil
	default:
		return false
	}
	return true
}
