package golang

import (
	"cmp"
	"go/ast"
	"go/token"
	"path"
	"reflect"
	"strings"

	"golang.org/x/mod/module"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

type reader struct {
	*model.Build
	tokens  *token.File
	results []*ast.Ident // the named results of the function being read
}

func (r *reader) span(n ast.Node) source.Span { return r.between(n.Pos(), n.End()) }

func (r *reader) between(from, to token.Pos) source.Span {
	start := r.tokens.Offset(from)
	return source.Span{Start: start, End: max(start, r.tokens.Offset(to))}
}

func (r *reader) file(tree *ast.File) *model.File {
	r.Package = tree.Name.Name
	for _, group := range tree.Comments {
		for _, comment := range group.List {
			r.Comments = append(r.Comments, r.span(comment))
		}
	}
	for _, decl := range tree.Decls {
		r.declaration(decl)
	}
	return r.Finish()
}

func (r *reader) declaration(decl ast.Decl) {
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		name := decl.Name.Name
		if decl.Recv != nil && len(decl.Recv.List) == 1 {
			name = strings.TrimPrefix(r.Slice(r.span(decl.Recv.List[0].Type)), "*") + "." + name
		}
		r.Define(r.DeclareAs(name, r.span(decl.Name)), r.function(decl, decl.Recv, decl.Type, decl.Body))
	case *ast.GenDecl:
		for _, spec := range decl.Specs {
			switch spec := spec.(type) {
			case *ast.ImportSpec:
				r.imports(decl, spec)
			case *ast.TypeSpec:
				definition := r.annotation(spec.Type)
				if definition.Kind == model.Class {
					definition.Text = spec.Name.Name
				}
				r.Define(r.Declare(r.span(spec.Name)), definition)
			case *ast.ValueSpec:
				values := r.values(len(spec.Names), spec.Values)
				for i, name := range spec.Names {
					if binding := r.Annotate(r.local(name, spec.End()), r.annotation(spec.Type)); values != nil {
						r.Define(binding, values[i])
					}
				}
			}
		}
	}
}

// local declares a name that, inside a function, is visible only after its declaration.
func (r *reader) local(name *ast.Ident, from token.Pos) *model.Binding {
	binding := r.Declare(r.span(name))
	if !binding.IsGlobal() && binding.At == r.span(name) {
		binding.VisibleFrom = r.tokens.Offset(from)
	}
	return binding
}

func (r *reader) imports(decl *ast.GenDecl, spec *ast.ImportSpec) {
	imported := strings.Trim(spec.Path.Value, "\"`")
	d := model.ImportDecl{Statement: r.span(decl), Item: r.span(spec), Value: r.New(model.Import, r.span(spec.Path), imported), Aliased: spec.Name != nil}
	name := path.Base(imported)
	// In .../apps/v1 the last part is the package; in .../yaml/v3 it is the module's version.
	if prefix, _, ok := module.SplitPathVersion(imported); ok && !strings.Contains(imported, "/go/") {
		name = path.Base(prefix)
	}
	if spec.Name != nil {
		name = spec.Name.Name
	}
	if name != "." {
		d.Binding = r.DeclareAs(strings.ReplaceAll(name, "-", ""), d.Item)
		d.Binding.Private = true
	}
	r.Import(d)
}

func (r *reader) function(n ast.Node, receiver *ast.FieldList, signature *ast.FuncType, body *ast.BlockStmt) *model.Node {
	outer := r.results
	r.results = nil
	defer func() { r.results = outer }()
	return r.Open(model.Func, r.span(n), "", func(*model.Node) {
		if r.parameters(receiver); len(r.Current.Params) == 1 {
			r.Current.Receiver, r.Current.Params = r.Current.Params[0], nil
		}
		r.parameters(signature.Params)
		for _, field := range fields(signature.Results) {
			if annotation := r.annotation(field.Type); r.Current.ResultType == nil {
				r.Returns(annotation)
			}
			for _, name := range field.Names {
				r.local(name, signature.End())
				r.results = append(r.results, name)
			}
		}
		// A parameter may share its name with a package that its own type names.
		for _, binding := range r.Current.Bindings {
			binding.VisibleFrom = r.tokens.Offset(signature.End())
		}
		if body != nil {
			r.statements(body.List)
		}
	})
}

func fields(list *ast.FieldList) []*ast.Field {
	if list == nil {
		return nil
	}
	return list.List
}

func (r *reader) parameters(list *ast.FieldList) {
	for _, field := range fields(list) {
		if field.Names == nil {
			r.annotation(field.Type)
			r.Param(r.span(field), nil)
		}
		for _, name := range field.Names {
			param := r.NamedParam(r.span(name), r.annotation(field.Type), nil)
			if _, variadic := field.Type.(*ast.Ellipsis); variadic {
				param.With(model.Variadic)
			}
		}
	}
}

func (r *reader) annotation(n ast.Expr) *model.Node {
	if n == nil {
		return nil
	}
	annotation := r.expression(n)
	annotation.Walk(func(part *model.Node) { part.With(model.InType) })
	return annotation
}

func (r *reader) structure(n *ast.StructType) *model.Node {
	return r.Open(model.Class, r.span(n), "", func(class *model.Node) {
		for _, field := range fields(n.Fields) {
			if field.Names == nil {
				class.Items = append(class.Items, r.annotation(field.Type))
			}
			for _, name := range field.Names {
				r.Annotate(r.Declare(r.span(name)), r.annotation(field.Type)).Tag = wireName(field)
			}
			if field.Tag != nil {
				r.tag(r.span(field.Tag))
			}
		}
	})
}

// wireName returns the key that a field's tag gives it in JSON or YAML, or "".
func wireName(field *ast.Field) string {
	if field.Tag == nil {
		return ""
	}
	tag := reflect.StructTag(strings.Trim(field.Tag.Value, "`"))
	name, _, _ := strings.Cut(cmp.Or(tag.Get("json"), tag.Get("yaml")), ",")
	return name
}

// tag reads each value of a struct tag as a string that some library will use.
func (r *reader) tag(span source.Span) {
	offset := span.Start
	for i, part := range strings.Split(r.Slice(span), `"`) {
		if i%2 == 1 {
			value := source.Span{Start: offset - 1, End: min(offset+len(part)+1, span.End)}
			r.New(model.Other, value, "", r.New(model.String, value, part))
		}
		offset += len(part) + 1
	}
}
