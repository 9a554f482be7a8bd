package golang

import (
	"go/ast"
	"go/token"
	"path"
	"slices"
	"strings"

	"golang.org/x/mod/module"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

type reader struct {
	*model.Build
	tokens *token.File
	inFunction
}

// inFunction is what is known of the function that is being read.
type inFunction struct {
	results      []*ast.Ident // its named results
	returnsError bool         // its last result is an error
	defers       bool         // a defer statement has been read
}

func (r *reader) span(n ast.Node) source.Span { return r.between(n.Pos(), n.End()) }

func (r *reader) written(n ast.Node) string { return r.Slice(r.span(n)) }

func (r *reader) between(from, to token.Pos) source.Span {
	start := r.tokens.Offset(from)
	return source.Span{Start: start, End: max(start, r.tokens.Offset(to))}
}

func (r *reader) file(tree *ast.File) *model.File {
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
		binding := r.DeclareAs(r.functionName(decl), r.span(decl.Name))
		r.Define(binding, r.function(decl, decl.Recv, decl.Type, decl.Body))
	case *ast.GenDecl:
		var repeated []*ast.Ident // the constants whose values one with no value of its own repeats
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
				r.variables(spec)
				if spec.Values != nil {
					repeated = spec.Names
				} else if decl.Tok == token.CONST {
					r.repeat(spec, repeated)
				}
			}
		}
	}
}

// functionName returns "Type.Method" for a method.
func (r *reader) functionName(decl *ast.FuncDecl) string {
	receivers := fields(decl.Recv)
	if len(receivers) != 1 {
		return decl.Name.Name
	}
	return strings.TrimPrefix(r.written(receivers[0].Type), "*") + "." + decl.Name.Name
}

func (r *reader) variables(spec *ast.ValueSpec) {
	values := r.values(len(spec.Names), spec.Values)
	for i, name := range spec.Names {
		binding := r.Annotate(r.local(name, spec.End()), r.annotation(spec.Type))
		switch {
		case values != nil:
			r.Define(binding, values[i])
		case r.isArgsType(spec.Type) && !binding.IsGlobal():
			r.Define(binding, r.zeroArgs(r.span(name), spec.Type))
		}
	}
}

// repeat records that constants with no values are made from earlier ones. They need not be equal, since iota may count on.
func (r *reader) repeat(spec *ast.ValueSpec, earlier []*ast.Ident) {
	for _, name := range earlier {
		r.Opaque(r.span(spec), r.New(model.Name, r.span(spec), name.Name).With(model.Implicit))
	}
}

// isArgsType reports whether a type is, by its name, a struct of inputs from another package, and no pointer to one.
func (r *reader) isArgsType(typ ast.Expr) bool {
	name, isQualified := typ.(*ast.SelectorExpr)
	return isQualified && strings.HasSuffix(name.Sel.Name, "Args")
}

// zeroArgs makes the value of such a struct in which no field is set.
func (r *reader) zeroArgs(span source.Span, typ ast.Expr) *model.Node {
	return r.Over(model.Object, span, "", r.annotation(typ)).With(model.Implicit)
}

// local declares a name that, inside a function, is visible only after its declaration.
func (r *reader) local(name *ast.Ident, from token.Pos) *model.Binding {
	binding := r.Declare(r.span(name))
	isNew := binding.At == r.span(name) // := may name a variable again
	if isNew && !binding.IsGlobal() {
		binding.VisibleFrom = r.tokens.Offset(from)
	}
	return binding
}

func (r *reader) imports(decl *ast.GenDecl, spec *ast.ImportSpec) {
	importPath := strings.Trim(spec.Path.Value, "\"`")
	imported := model.ImportDecl{
		Statement: r.span(decl),
		Item:      r.span(spec),
		Value:     r.New(model.Import, r.span(spec.Path), importPath),
		Aliased:   spec.Name != nil,
	}
	name := packageName(importPath)
	if imported.Aliased {
		name = spec.Name.Name
	}
	if name != "." {
		imported.Binding = r.DeclareAs(name, imported.Item)
		imported.Binding.Private = true
	}
	r.Import(imported)
}

// packageName guesses a package's name from its path, since the package is not loaded.
func packageName(importPath string) string {
	// In .../go/kubernetes/apps/v1 the last part is the package; in .../yaml/v3 it is the module's version.
	prefix, _, ok := module.SplitPathVersion(importPath)
	// Helm's v2 and v3, which were written by hand, are both named helm.
	isHelm := strings.HasSuffix(importPath, "/kubernetes/helm/v2") || strings.HasSuffix(importPath, "/kubernetes/helm/v3")
	if ok && (isHelm || !strings.Contains(importPath, "/go/")) {
		importPath = prefix
	}
	return strings.ReplaceAll(path.Base(importPath), "-", "")
}

func (r *reader) function(n ast.Node, receiver *ast.FieldList, signature *ast.FuncType, body *ast.BlockStmt) *model.Node {
	outer := r.inFunction
	r.inFunction = inFunction{}
	defer func() { r.inFunction = outer }()
	return r.Open(model.Func, r.span(n), "", func(*model.Node) {
		// A receiver is read like a parameter, but takes no argument.
		r.parameters(receiver)
		if len(r.Current.Params) == 1 {
			r.Current.Receiver = r.Current.Params[0]
			r.Current.Params = nil
		}
		r.parameters(signature.Params)
		r.resultsOf(signature)
		// A parameter may share its name with a package that its own type names.
		for _, binding := range r.Current.Bindings {
			binding.VisibleFrom = r.tokens.Offset(signature.End())
		}
		if body != nil {
			for _, statement := range body.List {
				r.statement(statement)
			}
		}
	})
}

// resultsOf declares the current function's result type, and its named results.
func (r *reader) resultsOf(signature *ast.FuncType) {
	var types []*model.Node
	for _, field := range fields(signature.Results) {
		types = append(types, slices.Repeat([]*model.Node{r.annotation(field.Type)}, max(len(field.Names), 1))...)
		for _, name := range field.Names {
			result := r.local(name, signature.End())
			if r.isArgsType(field.Type) {
				r.Define(result, r.zeroArgs(r.span(name), field.Type))
			}
			r.results = append(r.results, name)
		}
	}
	r.returnsError = len(types) > 0 && types[len(types)-1].Text == "error"
	switch {
	case len(types) >= minTuple:
		r.Returns(r.New(model.Generic, r.span(signature.Results), "tuple", types...))
	case len(types) > 0:
		r.Returns(types[0])
	}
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
			r.annotation(field.Type) // so that its names count as used
			r.Param(r.span(field), nil)
		}
		for _, name := range field.Names {
			param := r.NamedParam(r.span(name), r.annotation(field.Type), nil)
			_, variadic := field.Type.(*ast.Ellipsis)
			if variadic {
				param.With(model.Variadic)
			}
		}
	}
}

func (r *reader) annotation(n ast.Expr) *model.Node {
	if n == nil {
		return nil
	}
	return r.expression(n).AsType()
}
