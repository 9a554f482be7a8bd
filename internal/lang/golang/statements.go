package golang

import (
	"go/ast"
	"go/token"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

func (r *reader) statement(n ast.Stmt) {
	switch n := n.(type) {
	case nil:
		return
	case *ast.DeclStmt:
		r.declaration(n.Decl)
	case *ast.ExprStmt:
		r.expression(n.X)
	case *ast.AssignStmt:
		r.assignment(n)
	case *ast.IncDecStmt:
		r.Alter(r.span(n), func() *model.Node { return r.expression(n.X) })
	case *ast.ReturnStmt:
		r.returns(n)
	case *ast.DeferStmt:
		r.defers = true
		r.parts(n, model.Other)
	case *ast.IfStmt:
		r.branch(n)
	case *ast.RangeStmt:
		r.Loops = append(r.Loops, r.span(n))
		r.InScope(r.span(n), func() { r.rangeLoop(n) })
	case *ast.ForStmt:
		r.InScope(r.span(n), func() { r.forLoop(n) })
	case *ast.BranchStmt:
		r.HasGoto = r.HasGoto || n.Tok == token.GOTO
	case *ast.SwitchStmt, *ast.CaseClause:
		r.InScope(r.span(n), func() { r.Switch(r.span(n), r.parts(n, model.Compare).DetachItems()...) })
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

// minTuple is the number of results from which a function is read as returning one tuple of them. With two, the second is nearly always an
// error or a flag, also in the SDKs, so the first stands for the call, and the second is not followed.
const minTuple = 3

// values reads the right side of an assignment to count names.
func (r *reader) values(count int, expressions []ast.Expr) []*model.Node {
	values := lists.Map(expressions, r.expression)
	if len(values) == 1 && count >= minTuple {
		span, tuple := values[0].Span, r.Temporary(values[0])
		values = nil
		for i := range count {
			values = append(values, r.Position(span, tuple(span), i).With(model.Implicit))
		}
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
		name, isName := n.Lhs[i].(*ast.Ident)
		_, isThroughPointer := n.Lhs[i].(*ast.StarExpr)
		switch {
		case isName && name.Name == "_":
			continue
		case isThroughPointer: // it sets some other variable, so the pointer counts as passed to unknown code
			r.Assign(r.expression(n.Lhs[i]), r.Opaque(r.span(n), r.expression(n.Lhs[i]), value))
		case isName && n.Tok == token.DEFINE:
			r.Define(r.local(name, n.End()), value)
		case n.Tok == token.ASSIGN:
			r.Assign(r.expression(n.Lhs[i]), value)
		default: // x += value
			r.Assign(r.expression(n.Lhs[i]), r.Opaque(r.span(n), r.expression(n.Lhs[i]), value))
		}
	}
}

func (r *reader) returns(n *ast.ReturnStmt) {
	values := r.values(0, n.Results)
	if len(values) == 0 { // a bare return gives the named results
		values = lists.Map(r.results, func(name *ast.Ident) *model.Node { return r.New(model.Name, r.span(n), name.Name).With(model.Implicit) })
	}
	if len(values) == 0 {
		return
	}
	// Deferred code may read the named results, and change them.
	if r.defers && r.results != nil && n.Results != nil {
		values = lists.Map(values, func(value *model.Node) *model.Node { return r.Opaque(value.Span, value) })
	}
	// What comes with an error is never used.
	last := len(values) - 1
	isOnlyError := last > 0 && r.returnsError && values[last].Kind != model.Null && lists.All(values[:last], (*model.Node).IsBlank)
	switch {
	case isOnlyError:
		r.Opaque(r.span(n), values[last])
	case len(values) >= minTuple:
		r.Return(r.New(model.List, r.span(n), "", values...).With(model.Tuple))
	default:
		r.Return(values[0])
		r.Opaque(r.span(n), values[1:]...)
	}
}

// branch reads an if statement.
func (r *reader) branch(n *ast.IfStmt) {
	tested, assignment := r.defaulting(n)
	if assignment != nil {
		r.AssignDefault(r.span(n), r.expression(assignment.Lhs[0]), r.expression(tested), r.expression(assignment.Rhs[0]))
		return
	}
	otherwise := source.Span{Start: r.span(n.Body).End, End: r.span(n).End}
	if len(n.Body.List) > 0 {
		_, returns := n.Body.List[len(n.Body.List)-1].(*ast.ReturnStmt)
		if returns {
			otherwise = r.After(r.span(n.Body))
		}
	}
	r.InScope(r.span(n), func() {
		r.statement(n.Init)
		r.Branch(r.span(n.Cond), r.expression(n.Cond), r.span(n.Body), otherwise)
		r.statement(n.Body)
		r.statement(n.Else)
	})
}

// defaulting returns the variable and the assignment in `if v == "" { v = value }`, or nil for both.
func (r *reader) defaulting(n *ast.IfStmt) (*ast.Ident, *ast.AssignStmt) {
	comparison, isBinary := n.Cond.(*ast.BinaryExpr)
	isPlainIf := n.Init == nil && n.Else == nil && len(n.Body.List) == 1
	if !isPlainIf || !isBinary || comparison.Op != token.EQL {
		return nil, nil
	}
	tested, isName := comparison.X.(*ast.Ident)
	testsForBlank := isName && slices.Contains([]string{`""`, "nil"}, r.written(comparison.Y))
	assignment, ok := n.Body.List[0].(*ast.AssignStmt)
	setsOneTarget := ok && assignment.Tok == token.ASSIGN && len(assignment.Lhs) == 1
	if !testsForBlank || !setsOneTarget || r.written(assignment.Lhs[0]) != tested.Name {
		return nil, nil
	}
	return tested, assignment
}

func (r *reader) forLoop(n *ast.ForStmt) {
	var once source.Span
	if n.Init != nil {
		once = r.span(n.Init)
	}
	r.Loop(r.span(n), once)
	r.statement(n.Init)
	if n.Cond != nil {
		r.New(model.Test, r.span(n), "", r.expression(n.Cond))
	}
	if n.Post != nil {
		r.InBlock(r.span(n.Post), func() { r.statement(n.Post) })
	}
	r.statement(n.Body)
}

func (r *reader) rangeLoop(n *ast.RangeStmt) {
	span := r.span(n.X)
	collection := r.Temporary(r.expression(n.X))
	define := func(target ast.Expr, flags model.Flags) {
		name, isName := target.(*ast.Ident)
		if target == nil || isName && name.Name == "_" {
			return
		}
		element := r.Index(span, collection(span), nil).With(flags)
		if isName && n.Tok == token.DEFINE {
			r.Define(r.local(name, n.Body.Pos()), element)
		} else {
			r.Assign(r.expression(target), element)
		}
	}
	define(n.Key, model.Keys)
	define(n.Value, 0)
	r.statement(n.Body)
}
