package golang

import (
	"go/ast"
	"go/token"
	"strconv"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

var predeclared = map[string]model.Kind{"true": model.Bool, "false": model.Bool, "nil": model.Null}

func (r *reader) expression(n ast.Expr) *model.Node {
	span := r.span(n)
	switch n := n.(type) {
	case *ast.Ident:
		kind, ok := predeclared[n.Name]
		if ok {
			return r.New(kind, span, n.Name)
		}
		return r.New(model.Name, span, n.Name)
	case *ast.BasicLit:
		text, err := strconv.Unquote(n.Value)
		if err == nil && n.Kind == token.STRING {
			return r.New(model.String, span, text)
		}
		return r.New(model.Number, span, n.Value)
	case *ast.ParenExpr:
		return r.expression(n.X)
	case *ast.StarExpr:
		return r.expression(n.X)
	case *ast.UnaryExpr:
		literal, ok := n.X.(*ast.BasicLit)
		if ok && n.Op == token.SUB {
			return r.New(model.Number, span, "-"+literal.Value)
		}
		if n.Op == token.AND {
			return r.address(n.X)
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

// address reads &operand as the operand itself, since a pointer leads to the same values.
func (r *reader) address(operand ast.Expr) *model.Node {
	value := r.expression(operand)
	if value.Is(model.Name, model.Member, model.Index) {
		r.Addressed = append(r.Addressed, value)
	}
	return value
}

func (r *reader) call(n *ast.CallExpr) *model.Node {
	callee := r.expression(n.Fun)
	isMake := callee.Kind == model.Name && callee.Text == "make"
	if isMake && len(n.Args) > 0 {
		return r.emptyContainer(n)
	}
	isNew := callee.Kind == model.Name && callee.Text == "new"
	if isNew && len(n.Args) == 1 && r.isArgsType(n.Args[0]) {
		return r.zeroArgs(r.span(n), n.Args[0])
	}
	var arguments []*model.Node
	for i, argument := range n.Args {
		value := r.expression(argument)
		if n.Ellipsis.IsValid() && i == len(n.Args)-1 {
			value = r.Spread(value.Span, value)
		}
		arguments = append(arguments, r.Positional(value))
	}
	call := r.Call(r.span(n), callee, r.between(n.Lparen, n.End()), arguments)
	if !decodesIntoLast(callee, n.Args) {
		return call
	}
	last := call.Items[len(call.Items)-1]
	r.Extend(last.Value(), call)
	last.X = r.Opaque(last.Span)
	return r.Opaque(call.Span)
}

// emptyContainer reads make(T).
func (r *reader) emptyContainer(n *ast.CallExpr) *model.Node {
	typ := r.annotation(n.Args[0])
	r.Opaque(r.span(n), lists.Map(n.Args[1:], r.expression)...) // its length and capacity
	kind := model.Object
	if typ.Text == "list" || strings.HasSuffix(typ.Text, "Array") {
		kind = model.List
	}
	return r.Over(kind, r.span(n), "", typ).With(model.Implicit)
}

// decodesIntoLast reports whether a call hands its result to its last argument: cfg.RequireObject("key", &out).
func decodesIntoLast(callee *model.Node, arguments []ast.Expr) bool {
	isDecoder := strings.HasSuffix(callee.Text, "Object") || callee.Text == "Unmarshal"
	if !isDecoder || len(arguments) < 2 {
		return false
	}
	last, isUnary := arguments[len(arguments)-1].(*ast.UnaryExpr)
	if !isUnary || last.Op != token.AND {
		return false
	}
	// A literal receives nothing: it holds the inputs of a call such as s3.NewBucketObject.
	_, isLiteral := last.X.(*ast.CompositeLit)
	return !isLiteral
}

// composite reads a literal of a type that is written on it, or implied by the literal around it.
func (r *reader) composite(n *ast.CompositeLit, typ ast.Expr) *model.Node {
	written := r.annotation(typ)
	literal := r.Over(model.Object, r.span(n), "", written)

	// With no types to ask, the SDKs' own maps and lists are known by their names: StringMap, StringArray.
	isMap := written != nil && strings.HasSuffix(written.Text, "Map")
	isArray := written != nil && strings.HasSuffix(written.Text, "Array")
	if isArray && len(n.Elts) == 0 {
		literal.Kind = model.List
	}
	var elementType ast.Expr
	switch typ := typ.(type) {
	case *ast.MapType:
		elementType = typ.Value
		isMap = true
	case *ast.ArrayType:
		elementType = typ.Elt
		literal.Kind = model.List
	}

	for _, item := range n.Elts {
		pair, isKeyed := item.(*ast.KeyValueExpr)
		switch {
		case isKeyed && literal.Kind == model.Object:
			entry := r.Entry(r.span(pair), r.key(pair.Key, isMap), r.element(pair.Value, elementType))
			literal.Items = append(literal.Items, entry)
		case isKeyed: // an array's index
			literal.Items = append(literal.Items, r.element(pair.Value, elementType))
		case literal.Kind == model.List || len(literal.Items) == 0:
			literal.Kind = model.List
			literal.Items = append(literal.Items, r.element(item, elementType))
		}
	}
	return literal
}

// element reads a value within a literal, where another literal may leave its type out.
func (r *reader) element(n ast.Expr, implied ast.Expr) *model.Node {
	inner, ok := n.(*ast.CompositeLit)
	if ok && inner.Type == nil {
		return r.composite(inner, implied)
	}
	return r.expression(n)
}

// key reads a bare word as a variable in a map, and as a field's name in a struct.
func (r *reader) key(n ast.Expr, isMap bool) *model.Node {
	_, isName := n.(*ast.Ident)
	if isName && !isMap {
		return r.Key(r.span(n))
	}
	return r.expression(n)
}
