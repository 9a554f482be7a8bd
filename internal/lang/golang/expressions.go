package golang

import (
	"go/ast"
	"go/token"
	"strconv"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

var predeclared = map[string]model.Kind{"true": model.Bool, "false": model.Bool, "nil": model.Null}

func (r *reader) expression(n ast.Expr) *model.Node {
	span := r.span(n)
	switch n := n.(type) {
	case *ast.Ident:
		if kind, ok := predeclared[n.Name]; ok {
			return r.New(kind, span, n.Name)
		}
		return r.New(model.Name, span, n.Name)
	case *ast.BasicLit:
		if text, err := strconv.Unquote(n.Value); err == nil && n.Kind == token.STRING {
			return r.New(model.String, span, text)
		}
		return r.New(model.Number, span, n.Value)
	case *ast.ParenExpr:
		return r.expression(n.X)
	case *ast.StarExpr:
		return r.expression(n.X)
	case *ast.UnaryExpr:
		if literal, ok := n.X.(*ast.BasicLit); ok && n.Op == token.SUB {
			return r.New(model.Number, span, "-"+literal.Value)
		}
		if n.Op == token.AND {
			return r.expression(n.X)
		}
	case *ast.TypeAssertExpr:
		return r.Cast(span, r.expression(n.X), r.annotation(n.Type))
	case *ast.SelectorExpr:
		return r.Over(model.Member, span, n.Sel.Name, r.expression(n.X))
	case *ast.IndexExpr:
		return r.Index(span, r.expression(n.X), r.expression(n.Index))
	case *ast.BinaryExpr:
		if n.Op != token.LAND && n.Op != token.LOR {
			return r.Binary(span, n.Op.String(), r.expression(n.X), r.expression(n.Y))
		}
		return r.parts(n, model.Test)
	case *ast.CallExpr:
		return r.call(n)
	case *ast.CompositeLit:
		return r.composite(n, n.Type)
	case *ast.FuncLit:
		return r.function(n, nil, n.Type, n.Body)
	case *ast.MapType:
		return r.New(model.Generic, span, "map", r.expression(n.Key), r.expression(n.Value))
	case *ast.ArrayType:
		return r.New(model.Generic, span, "list", r.expression(n.Elt))
	case *ast.Ellipsis:
		return r.New(model.Generic, span, "list", r.annotation(n.Elt))
	case *ast.StructType:
		return r.structure(n)
	case *ast.InterfaceType:
		if len(fields(n.Methods)) == 0 {
			return r.New(model.Name, span, "any")
		}
	}
	return r.parts(n, model.Other)
}

func (r *reader) call(n *ast.CallExpr) *model.Node {
	callee := r.expression(n.Fun)
	if callee.Kind == model.Name && callee.Text == "make" && len(n.Args) > 0 {
		made := r.Over(model.Object, r.span(n), "", r.annotation(n.Args[0])).With(model.Implicit)
		if made.X.Text == "list" || strings.HasSuffix(made.X.Text, "Array") {
			made.Kind = model.List
		}
		return made
	}
	var arguments []*model.Node
	for i, argument := range n.Args {
		value := r.expression(argument)
		if n.Ellipsis.IsValid() && i == len(n.Args)-1 {
			value = r.Over(model.Spread, value.Span, "", value)
		}
		arguments = append(arguments, r.Positional(value))
	}
	call := r.Call(r.span(n), callee, r.between(n.Lparen, n.End()), arguments)
	// cfg.RequireObject("key", &out) hands its result to its last argument.
	isDecoder := strings.HasSuffix(callee.Text, "Object") || callee.Text == "Unmarshal"
	if isDecoder && len(n.Args) > 1 {
		if out, ok := n.Args[len(n.Args)-1].(*ast.UnaryExpr); ok && out.Op == token.AND {
			last := call.Items[len(call.Items)-1]
			r.Extend(last.X, call)
			last.X = r.New(model.Other, last.Span, "")
			return r.New(model.Other, call.Span, "")
		}
	}
	return call
}

// composite reads a literal of a type that is written on it, or implied by the literal around it.
func (r *reader) composite(n *ast.CompositeLit, typ ast.Expr) *model.Node {
	var element ast.Expr
	literal := r.Over(model.Object, r.span(n), "", r.annotation(typ))
	isMap := literal.X != nil && strings.HasSuffix(literal.X.Text, "Map")
	switch typ := typ.(type) {
	case *ast.MapType:
		element, isMap = typ.Value, true
	case *ast.ArrayType:
		element, literal.Kind = typ.Elt, model.List
	}
	if len(n.Elts) == 0 && literal.X != nil && strings.HasSuffix(literal.X.Text, "Array") {
		literal.Kind = model.List
	}
	value := func(e ast.Expr) *model.Node {
		if inner, ok := e.(*ast.CompositeLit); ok && inner.Type == nil {
			return r.composite(inner, element)
		}
		return r.expression(e)
	}
	for _, item := range n.Elts {
		pair, keyed := item.(*ast.KeyValueExpr)
		switch {
		case keyed && literal.Kind == model.Object:
			literal.Items = append(literal.Items, r.Entry(r.span(pair), r.key(pair.Key, isMap), value(pair.Value)))
		case keyed:
			literal.Items = append(literal.Items, value(pair.Value))
		case literal.Kind == model.List || len(literal.Items) == 0:
			literal.Kind, literal.Items = model.List, append(literal.Items, value(item))
		}
	}
	return literal
}

func (r *reader) key(n ast.Expr, isMap bool) *model.Node {
	if _, isName := n.(*ast.Ident); isName && !isMap {
		return r.Key(r.span(n))
	}
	return r.expression(n)
}
