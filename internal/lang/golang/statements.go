package golang

import (
	"go/ast"
	"go/token"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

func (r *reader) statements(list []ast.Stmt) {
	for _, statement := range list {
		r.statement(statement)
	}
}

func (r *reader) statement(n ast.Stmt) {
	switch n := n.(type) {
	case nil:
	case *ast.DeclStmt:
		r.declaration(n.Decl)
	case *ast.ExprStmt:
		r.expression(n.X)
	case *ast.AssignStmt:
		r.assignment(n)
	case *ast.ReturnStmt:
		r.returns(n)
	case *ast.IfStmt:
		if !r.defaulting(n) {
			r.InScope(r.span(n), func() {
				r.statement(n.Init)
				r.New(model.Test, r.span(n.Cond), "", r.expression(n.Cond))
				r.statements([]ast.Stmt{n.Body, n.Else})
			})
		}
	case *ast.RangeStmt:
		r.Loops = append(r.Loops, r.span(n))
		r.InScope(r.span(n), func() { r.rangeLoop(n) })
	case *ast.ForStmt:
		r.Loops = append(r.Loops, r.span(n))
		r.InScope(r.span(n), func() { r.parts(n, model.Test) })
	case *ast.SwitchStmt, *ast.CaseClause:
		r.InScope(r.span(n), func() { r.parts(n, model.Compare) })
	default:
		r.InScope(r.span(n), func() { r.parts(n, model.Other) })
	}
}

// parts reads the statements right below n, and has a node of the given kind consume its expressions.
func (r *reader) parts(n ast.Node, kind model.Kind) *model.Node {
	consumer := r.New(kind, r.span(n), "")
	ast.Inspect(n, func(child ast.Node) bool {
		if child == n {
			return true
		}
		switch child := child.(type) {
		case ast.Stmt:
			r.statement(child)
		case ast.Expr:
			consumer.Items = append(consumer.Items, r.expression(child))
		default:
			return true
		}
		return false
	})
	return consumer
}

// values reads the right side of an assignment to count names. Only a call's first result is followed.
func (r *reader) values(count int, expressions []ast.Expr) []*model.Node {
	var values []*model.Node
	for _, expression := range expressions {
		values = append(values, r.expression(expression))
	}
	for len(values) > 0 && len(values) < count {
		values = append(values, r.New(model.Other, values[0].Span, ""))
	}
	return values
}

func (r *reader) assignment(n *ast.AssignStmt) {
	for i, value := range r.values(len(n.Lhs), n.Rhs) {
		if i >= len(n.Lhs) {
			break
		}
		switch name, isName := n.Lhs[i].(*ast.Ident); {
		case isName && name.Name == "_":
		case isName && n.Tok == token.DEFINE:
			r.Define(r.local(name, n.End()), value)
		case n.Tok == token.ASSIGN:
			r.Assign(r.expression(n.Lhs[i]), value)
		default:
			r.Assign(r.expression(n.Lhs[i]), r.New(model.Other, r.span(n), "", r.expression(n.Lhs[i]), value))
		}
	}
}

func (r *reader) returns(n *ast.ReturnStmt) {
	values := r.values(0, n.Results)
	if len(values) == 0 && len(r.results) > 0 {
		values = append(values, r.New(model.Name, r.span(n), r.results[0].Name).With(model.Implicit))
	}
	if len(values) == 0 {
		return
	}
	// What comes with an error is never used.
	isZero := values[0].Kind == model.Null || values[0].Kind == model.String && values[0].Text == ""
	comesWithError := len(values) > 1 && values[len(values)-1].Kind != model.Null
	if !isZero || !comesWithError {
		r.Return(values[0])
	}
	r.New(model.Other, r.span(n), "", values[1:]...)
}

// defaulting reads `if v == "" { v = value }`, and reports whether n was that.
func (r *reader) defaulting(n *ast.IfStmt) bool {
	condition, ok := n.Cond.(*ast.BinaryExpr)
	if !ok || condition.Op != token.EQL || n.Init != nil || n.Else != nil || len(n.Body.List) != 1 {
		return false
	}
	assignment, ok := n.Body.List[0].(*ast.AssignStmt)
	name, isName := condition.X.(*ast.Ident)
	if empty := r.Slice(r.span(condition.Y)); !ok || !isName || empty != `""` && empty != "nil" ||
		assignment.Tok != token.ASSIGN || len(assignment.Lhs) != 1 || r.Slice(r.span(assignment.Lhs[0])) != name.Name {
		return false
	}
	r.AssignDefault(r.span(n), r.expression(assignment.Lhs[0]), r.expression(name), r.expression(assignment.Rhs[0]))
	return true
}

func (r *reader) rangeLoop(n *ast.RangeStmt) {
	span := r.span(n.X)
	collection := r.Temporary(r.expression(n.X))
	define := func(target ast.Expr, flags model.Flags) {
		if name, ok := target.(*ast.Ident); ok && name.Name != "_" {
			r.Define(r.local(name, n.Body.Pos()), r.Index(span, collection(span), nil).With(flags))
		}
	}
	define(n.Key, model.Keys)
	define(n.Value, 0)
	r.statement(n.Body)
}
