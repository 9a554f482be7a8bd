package flow

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// Source is where a search backwards ended.
type Source struct {
	*model.Node
	Context
	// Rest is the part of Node that is meant, when the search could not look inside it.
	Rest *Path
	// Absent says that there may be no value: a null, a missing key, an unset setting.
	Absent bool

	cut        bool         // the search gave up here
	gatheredBy *model.Scope // Node is a call, and stands for the keywords that this function gathers
}

// IsA reports whether the value is wholly a node of one of the kinds.
func (s Source) IsA(kinds ...model.Kind) bool { return s.Rest == nil && !s.Absent && s.Is(kinds...) }

// Visitor sees what a search passes through, with the path from there to the value.
type Visitor struct {
	Node    func(*model.Node, *Path)
	Binding func(*model.Binding, *Path)
}

type search struct {
	*Program
	Visitor
	stepsLeft int
	// active holds the questions that are being answered, outermost first.
	active []activeKey
}

func (p *Program) newSearch(visitor Visitor) *search {
	return &search{Program: p, Visitor: visitor, stepsLeft: p.stepLimit}
}

// enter guards against cycles. The same question has no new answers; one that has come round with
// another path or caller too often is given up.
func (s *search) enter(key activeKey, c Context, follow func() []Source) []Source {
	entries := 0
	for _, other := range s.active {
		if other.node == key.node {
			if entries++; other == key {
				return nil
			}
		}
	}
	if entries >= maxReentries || len(s.active) > maxChain {
		return gaveUp(key.node, c)
	}
	s.active = append(s.active, key)
	sources := follow()
	s.active = s.active[:len(s.active)-1]
	return sources
}

// keys returns what a key may be, with a small share of the steps and unseen by the visitor.
func (s *search) keys(key *model.Node, c Context) []Source {
	share := min(s.stepsLeft, maxKeySteps)
	quiet := &search{Program: s.Program, stepsLeft: share, active: s.active}
	keys := quiet.enter(activeKey{node: key}, c, func() []Source { return quiet.back(key, nil, c) })
	s.stepsLeft -= share - quiet.stepsLeft
	return keys
}

type activeKey struct {
	node   *model.Node
	path   *Path
	caller any
}

// Sources returns what n may be. The caller must not change the result.
func (p *Program) Sources(n *model.Node) []Source {
	if !n.Is(model.Name, model.Member, model.Index, model.Call) {
		return p.Trace(n, nil, Context{}, Visitor{})
	}
	sources, known := p.sources[n]
	if !known {
		sources = slices.Clip(p.Trace(n, nil, Context{}, Visitor{}))
		p.sources[n] = sources
	}
	return sources
}

// Trace returns what may be at a path within n, in a context.
func (p *Program) Trace(n *model.Node, path *Path, c Context, visitor Visitor) []Source {
	s, limit := p.newSearch(visitor), p.stepLimit
	defer func() { p.spent(limit - s.stepsLeft) }()
	return s.back(n, path, c)
}

// TraceBinding is Trace for everything that is ever given to a binding.
func (p *Program) TraceBinding(b *model.Binding, path *Path, c Context, visitor Visitor) []Source {
	s, limit := p.newSearch(visitor), p.stepLimit
	defer func() { p.spent(limit - s.stepsLeft) }()
	sources := s.binding(b, b.Defs, path, c)
	for _, entry := range p.initializers(b) {
		sources = append(sources, s.through(entry, path, c)...)
	}
	return sources
}

// Constant returns the one string that n can be.
func (p *Program) Constant(n *model.Node) (string, bool) {
	if n == nil {
		return "", false
	}
	if sources := p.Sources(n); len(sources) == 1 && sources[0].IsA(model.String, model.Number) {
		return sources[0].Text, true
	}
	return "", false
}

func found(n *model.Node, path *Path, c Context) []Source {
	return []Source{{Node: n, Rest: path, Context: c}}
}

func absent(n *model.Node, c Context) []Source { return []Source{{Node: n, Context: c, Absent: true}} }

// unknown is a Source that no caller can mistake for a literal.
func unknown(n *model.Node, c Context) []Source { return found(n, Each(nil), c) }

func gaveUp(n *model.Node, c Context) []Source {
	return []Source{{Node: n, Rest: Each(nil), Context: c, cut: true}}
}

func (s *search) back(n *model.Node, path *Path, c Context) []Source {
	if s.stepsLeft--; s.stepsLeft < 0 || path.Len() > maxPathDepth {
		return gaveUp(n, c)
	}
	if s.Node != nil {
		s.Node(n, path)
	}
	switch n.Kind {
	case model.Null:
		return absent(n, c)
	case model.Name:
		return s.name(n, path, c)
	case model.Member:
		return s.back(n.X, Field(n.Text, path), c)
	case model.Index:
		return s.index(n, path, c)
	case model.Choice:
		return s.choice(n, path, c)
	case model.Param:
		return s.param(n, path, c)
	case model.Call:
		return s.call(n, path, c)
	case model.Config:
		return s.setting(n, configRead{key: n.Text}, path, c)
	}
	if path == nil {
		return found(n, nil, c)
	}
	switch n.Kind {
	case model.Object:
		return s.object(n, path, c)
	case model.List:
		return s.elements(n, path, c)
	case model.Import:
		return s.module(n, path, c)
	case model.Class, model.Self:
		return s.member(n, n.Scope, path, c)
	}
	return found(n, path, c)
}

func (s *search) name(n *model.Node, path *Path, c Context) []Source {
	b, defs := n.Binding, Reaching(n)
	if b == nil {
		if b = s.elsewhere(n); b == nil {
			return found(n, path, c)
		}
		defs = b.Defs
	}
	if len(defs) == 0 {
		s.binding(b, nil, path, c)
		return unknown(n, c)
	}
	return s.binding(b, defs, path, c)
}

func (s *search) binding(b *model.Binding, defs []*model.Node, path *Path, c Context) []Source {
	if s.Binding != nil {
		s.Binding(b, path)
	}
	caller, _ := c.picked(b.Scope.Function())
	var sources []Source
	isSet := false
	for _, def := range defs {
		values := s.enter(activeKey{def, path, caller}, c, func() []Source { return s.back(def.X, path, c) })
		if def.Has(model.Partial) {
			values = slices.DeleteFunc(values, isMissing)
			isSet = isSet || len(values) > 0 && path != nil && !path.Any
		}
		sources = append(sources, values...)
	}
	if isSet {
		sources = slices.DeleteFunc(sources, isMissing)
	}
	return sources
}

// isMissing reports whether a source is a key that its container lacks.
func isMissing(s Source) bool { return s.Absent && s.Kind != model.Null }

func (s *search) index(n *model.Node, path *Path, c Context) []Source {
	if n.Y == nil {
		return s.back(n.X, &Path{Any: true, Rest: path, by: n, iterated: n.Has(model.Iterated)}, c)
	}
	return s.lookUp(n.X, n.Y, path, c)
}

// lookUp follows table[key]. The rows that no present key selects are dormant.
func (s *search) lookUp(table, key *model.Node, path *Path, c Context) []Source {
	keys := s.keys(key, c)
	var sources []Source
	allKnown := len(keys) > 0
	for _, k := range keys {
		if k.IsA(model.String, model.Number) && !strings.HasPrefix(k.Text, "-") {
			sources = append(sources, s.back(table, Field(k.Text, path), k.Context)...)
		} else {
			allKnown = false
		}
	}
	if allKnown && key.Is(model.String, model.Number) {
		return sources
	}
	return append(sources, s.back(table, &Path{Any: true, Rest: path, by: key.Source()}, c.dormant(allKnown))...)
}

func (s *search) choice(n *model.Node, path *Path, c Context) []Source {
	var sources []Source
	if n.Has(model.Fallback) {
		return s.fallback(s.back(n.Items[0], path, c), n.Items[1], path, c)
	}
	var condition any
	if n.Y != nil {
		condition = "if " + n.Y.Source()
	}
	for i, item := range n.Items {
		if c, ok := c.choose(condition, i); ok {
			sources = append(sources, s.back(item, path, c)...)
		}
	}
	return sources
}

// fallback puts a default in the place of each value that is unset.
func (s *search) fallback(values []Source, fallback *model.Node, path *Path, c Context) []Source {
	var sources []Source
	used, open := false, false
	for _, value := range values {
		if value.Absent || value.IsA(model.String) && value.Text == "" {
			sources, used = append(sources, s.back(fallback, path, value.Context)...), true
			continue
		}
		sources, open = append(sources, value), open || !value.IsA(model.String, model.Number, model.Object, model.List)
	}
	if !used || open {
		sources = append(sources, s.back(fallback, path, c.dormant(!open))...)
	}
	return sources
}

func (s *search) object(n *model.Node, path *Path, c Context) []Source {
	if method := s.method(n, path); method != nil {
		return s.binding(method, method.Defs, path.Rest, c)
	}
	sources := s.entries(n, path, c)
	// A field that an initializer leaves out has its class's default.
	if n.X != nil && n.File.Language != model.Go && len(sources) == 1 && sources[0].Absent {
		if class := s.classOf(n.X); class != nil {
			return s.member(n, class, path, c)
		}
	}
	return sources
}

// entries looks a key up in a literal, or among a call's keywords. Later entries override earlier ones.
func (s *search) entries(n *model.Node, path *Path, c Context) []Source {
	if path.iterated {
		return unknown(n, c)
	}
	var sources []Source
	for _, item := range slices.Backward(n.Items) {
		key, known := item.Text, !item.Has(model.Computed)
		switch {
		case item.Kind == model.Spread:
			values := s.back(item.X, path, c)
			always := !path.Any && len(values) > 0 && !slices.ContainsFunc(values, func(v Source) bool { return v.Absent || v.Rest != nil })
			if sources = append(sources, slices.DeleteFunc(values, isMissing)...); always {
				return sources
			}
		case item.Y == nil && !item.Has(model.Partial):
		case path.Any:
			if c, ok := c.choose(path.by, rowOf(path, item, key)); ok {
				sources = append(sources, s.through(item, path.Rest, c)...)
			}
		default:
			if !known {
				key, known = s.constantKey(item.Y)
			}
			if !known || key == path.Key || sameSetting(n, key, path.Key) {
				if sources = append(sources, s.through(item, path.Rest, c)...); known {
					return sources
				}
			}
		}
	}
	if path.Any {
		return sources
	}
	return append(sources, absent(n, c)...)
}

func (s *search) constantKey(key *model.Node) (string, bool) {
	if key == nil {
		return "", false
	}
	if keys := s.keys(key, Context{}); len(keys) == 1 && keys[0].IsA(model.String, model.Number) {
		return keys[0].Text, true
	}
	return "", false
}

func (s *search) through(entry *model.Node, path *Path, c Context) []Source {
	if s.Node != nil {
		s.Node(entry, path)
	}
	s.visitField(s.Visitor, entry, path)
	return s.back(entry.X, path, c)
}

// rowOf identifies a table's row: by its key where an expression selects it, so that parallel
// tables agree, and by itself where a loop does.
func rowOf(path *Path, item *model.Node, key string) any {
	if _, byExpression := path.by.(string); byExpression {
		return key
	}
	return item
}

func (s *search) elements(n *model.Node, path *Path, c Context) []Source {
	if !path.Any && strings.Trim(path.Key, "0123456789") != "" {
		return found(n, path, c)
	}
	var sources []Source
	for i, item := range n.Items {
		if item.Kind == model.Spread {
			sources = append(sources, s.back(item.X, &Path{Any: true, Rest: path.Rest, by: path.by}, c)...)
		} else if step := position(n, i, nil); step.Any || path.matches(step.Key) {
			if c, ok := c.choose(path.by, rowOf(path, item, step.Key)); ok {
				sources = append(sources, s.back(item, path.Rest, c)...)
			}
		}
	}
	return sources
}

// member reads a field of a class, or of an instance of it, that n stands for.
func (s *search) member(n *model.Node, class *model.Scope, path *Path, c Context) []Source {
	var sources []Source
	if path.Any && n.Kind == model.Class { // an enum that is looped over
		for _, field := range sortedFields(class) {
			sources = append(sources, s.binding(field, field.Defs, path.Rest, c)...)
		}
		return sources
	}
	fields := s.fields(class, path.Key)
	for _, field := range fields {
		rest := path.Rest
		if rest != nil && rest.Key == "value" && s.isEnum(class) {
			rest = rest.Rest
		}
		sources = append(sources, s.binding(field, field.Defs, rest, c)...)
	}
	if len(sources) == 0 {
		return found(n, path, c)
	}
	return sources
}
