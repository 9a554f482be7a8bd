package flow

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// Source is where a search backwards ended.
type Source struct {
	*model.Node
	Context
	// Rest is the path from Node to the value, when the search could not look inside Node.
	Rest *Path
	// Lost says why the search could not go on. Node is then where it stopped, and not the value.
	Lost string
	// Absent says that there may be no value: a null, a missing key, an unset setting.
	Absent bool
	// Settled says that the visitor needed to look no further than Node.
	Settled bool

	isOutside  bool         // Lost is set only because there may be callers outside the repository
	gatheredBy *model.Scope // Node is a call, and stands for the **kwargs that this function collects
}

// IsA reports whether the value is wholly a node of one of the kinds.
func (s Source) IsA(kinds ...model.Kind) bool {
	isWhole := s.Rest == nil && !s.Absent
	return isWhole && !s.Settled && s.Is(kinds...)
}

// isMissing reports whether a source is a key that its container lacks.
func isMissing(s Source) bool { return s.Absent && s.Kind != model.Null }

// Reasons that several searches give.
const (
	tooTangled  = "the code is too complex to analyse fully"
	notFollowed = "the value comes from code that was not analysed"
)

// mode is what a search backwards looks for.
type mode struct {
	depth depth
	// readsText makes the search follow str() and JSON inside strings. Set it to find a value's text, but not the value's type or keys.
	readsText bool
	// stopsAtMembers settles the search at a member of an SDK's enum. The member, not its import, is the text to edit.
	stopsAtMembers bool
	// isAside says that the search is for a key that another search needs.
	isAside bool
}

type search struct {
	*Program
	Visitor
	mode
	*trail
	stepsLeft int
	// start is the file that the question is about. Its project decides whose stacks a shared module reads.
	start *model.File
	// active holds the definitions that are being followed, outermost first.
	active []activeKey
	// tangledKeys are the key expressions that have exhausted their step budget, so that no such key is traced a second time.
	tangledKeys map[*model.Node]bool
	// routes is nil in a search whose sources must each keep the whole route to them.
	routes *routes
	// goesOnWith, if set, must accept each source, or the search gives up. It is for a question about all the sources.
	goesOnWith func(Source) bool
	// endless are the definitions that have reached maxReentries, as in a function that recurses into its argument's parts.
	endless []*model.Node
}

type activeKey struct {
	node   *model.Node
	path   *Path
	caller any
}

func (p *Program) newSearch(start *model.File, d depth, visitor Visitor) *search {
	return &search{Program: p, Visitor: visitor, mode: mode{depth: d}, trail: &trail{sharesBelow: maxPathDepth}, stepsLeft: maxBackSteps, start: start}
}

// mergingRoutes lets a search, which starts in a context, forget the routes to its sources where there are many.
func (s *search) mergingRoutes(start Context) *search {
	s.routes = &routes{start: start}
	return s
}

func (p *Program) newTextSearch(start *model.File) *search {
	s := p.newSearch(start, whole, Visitor{})
	s.readsText = true
	return s
}

// Sources returns the possible values of n. A source that is Lost stands for a value that could not be followed. That
// is enough for a finding, but a fix must use AllSources. The caller must not change the result.
func (p *Program) Sources(n *model.Node) []Source { return p.sourcesAt(whole, n) }

func (p *Program) sourcesAt(d depth, n *model.Node) []Source {
	if n.Is(model.String, model.Number, model.Template, model.Object, model.List, model.Func) {
		return []Source{{Node: n}}
	}
	trace := func() []Source {
		return p.newSearch(n.File, d, Visitor{}).mergingRoutes(Context{}).trace(n, nil, Context{})
	}
	if d == wide || !n.Is(model.Name, model.Member, model.Index, model.Call) {
		return trace()
	}
	q := askSources
	if d == nearby {
		q = askNearbySources
	}
	sources, ok := ask(p, n, q, trace)
	if ok {
		return sources
	}
	return []Source{lost(n, Context{}, "the value is defined in terms of itself")}
}

// Trace is Sources for a path within n, in a context.
func (p *Program) Trace(n *model.Node, path *Path, c Context, visitor Visitor) []Source {
	return p.newSearch(n.File, whole, visitor).mergingRoutes(c).trace(n, path, c)
}

// TraceBinding is Trace for everything that is ever given to a binding.
func (p *Program) TraceBinding(b *model.Binding, path *Path, visitor Visitor) []Source {
	s := p.newSearch(b.File, whole, visitor).mergingRoutes(Context{})
	start := s.mark()
	s.binding(b, b.Defs, path, Context{})
	for _, entry := range p.initializers(b) {
		s.through(entry, path, Context{})
	}
	return s.pop(start)
}

// TraceResults is Trace for everything that a function returns.
func (p *Program) TraceResults(function *model.Scope, path *Path, visitor Visitor) []Source {
	return lists.FlatMap(function.Returns, func(result *model.Node) []Source { return p.Trace(result.Value(), path, Context{}, visitor) })
}

// Constant returns the text of n, if n can only be one string or number.
func (p *Program) Constant(n *model.Node) (string, bool) { return p.constantAt(whole, n) }

func (p *Program) constantAt(d depth, n *model.Node) (string, bool) {
	switch {
	case n == nil:
		return "", false
	case n.Is(model.String, model.Number):
		return n.Text, true
	}
	return onlyText(p.sourcesAt(d, n))
}

func onlyText(sources []Source) (string, bool) {
	if len(sources) == 1 && sources[0].IsA(model.String, model.Number) {
		return sources[0].Text, true
	}
	return "", false
}

// enter runs follow, guarding against cycles. Re-entering with the same key yields nothing new. A node that is
// re-entered too often, with other paths or callers, is reported as lost.
func (s *search) enter(key activeKey, c Context, follow func()) {
	entries := 0
	for i, other := range s.active {
		if other.node != key.node {
			continue
		}
		if other.caller == key.caller && other.path.equals(key.path) {
			s.cutAt = min(s.cutAt, i)
			return
		}
		entries++
	}
	isEndless := entries > 0 && slices.Contains(s.endless, key.node)
	switch {
	case isEndless || len(s.active) > maxChain:
		s.addLost(key.node, c, tooTangled)
	case entries >= maxReentries:
		s.endless = append(s.endless, key.node)
		s.addLost(key.node, c, tooTangled)
	default:
		s.active = append(s.active, key)
		follow()
		s.active = s.active[:len(s.active)-1]
	}
}

// aside traces a key or a name in a separate search, which has a small step budget and no visitor.
func (s *search) aside(key *model.Node, c Context) []Source {
	if key.Is(model.String, model.Number) {
		return []Source{{Node: key, Context: c}}
	}
	if s.tangledKeys[key] {
		return []Source{lost(key, c, tooTangled)}
	}
	if s.tangledKeys == nil {
		s.tangledKeys = map[*model.Node]bool{}
	}
	share := min(s.stepsLeft, maxKeySteps)
	quiet := &search{
		Program: s.Program, mode: mode{depth: s.depth, isAside: true}, trail: s.trail,
		stepsLeft: share, start: s.start, active: s.active, tangledKeys: s.tangledKeys,
	}
	start := s.mark()
	quiet.enter(activeKey{node: key}, c, func() { quiet.back(key, nil, c) })
	s.stepsLeft -= share - max(quiet.stepsLeft, -1)
	s.tangledKeys[key] = share == maxKeySteps && quiet.stepsLeft < 0
	return s.pop(start)
}

// back adds the sources of the value at a path within n.
func (s *search) back(n *model.Node, path *Path, c Context) {
	s.stepsLeft--
	if s.stepsLeft < 0 || path.Len() > maxPathDepth {
		s.addLost(n, c, tooTangled)
		return
	}
	if s.Settles != nil && s.Settles(n, path) || s.stopsAtMembers && s.isMemberValue(n, path) {
		s.addSettled(n, c)
		return
	}
	s.visitNode(n, path)
	start := s.mark()
	switch n.Kind {
	case model.Null:
		s.addAbsent(n, c)
	case model.Name:
		s.name(n, path, c)
	case model.Member:
		s.back(n.Base(), &Path{Key: n.Text, Rest: path, tag: s.tagOf(n)}, c)
	case model.Index:
		s.index(n, path, c)
	case model.Choice:
		s.choice(n, path, c)
	case model.Param:
		s.param(n, path, c)
	case model.Call:
		s.call(n, path, c)
	case model.Config:
		s.setting(n, settingName{key: n.Text}, &configRead{}, path, c)
	case model.Import:
		s.module(n, path, c)
	default:
		s.literal(n, path, c)
	}
	if s.goesOnWith != nil && s.mark() > start && !s.goesOnWith(s.found[len(s.found)-1]) {
		s.stepsLeft = 0
	}
}

// literal looks a path up in a value that is written out.
func (s *search) literal(n *model.Node, path *Path, c Context) {
	switch {
	case path == nil:
		s.addValue(n, nil, c)
	case n.Kind == model.Object:
		s.object(n, path, c)
	case n.Kind == model.List:
		s.elements(n, path, c)
	case n.Is(model.Class, model.Self):
		s.member(n, n.Scope, path, c)
	case n.Kind == model.Compare && n.Text == model.Set:
		s.back(n.Items[0], path, c)
	case n.Kind == model.String && n.X != nil && s.readsText:
		s.back(n.X, path, c)
	default:
		s.addValue(n, path, c)
	}
}

func (s *search) name(n *model.Node, path *Path, c Context) {
	b, defs := n.Binding, s.reaching(n)
	if b == nil {
		b = s.elsewhere(n)
		if b == nil {
			s.addValue(n, path, c)
			return
		}
		defs = b.Defs
	}
	start := s.mark()
	s.binding(b, defs, path, c)
	sources := s.since(start)
	isSettled := len(sources) > 0 && sources[0].Settled && sources[0].Has(model.InType)
	switch {
	case len(defs) == 0 && len(sources) == 0 && staysNull(b):
		s.addAbsent(n, c)
	case len(defs) == 0 && len(sources) == 0:
		s.addLost(n, c, "no code that sets the value was found")
	case !isSettled && mayHaveNoValue(n, defs):
		s.addAbsent(n, c)
	}
}

func (s *search) definitions(b *model.Binding, defs []*model.Node, path *Path, c Context) {
	annotation := s.visitBinding(b, path)
	if annotation != nil {
		s.addSettled(annotation, c)
		return
	}
	if b.IsGlobal() { // any instance may have set it
		c = c.inInstance(nil)
	}
	caller := c.picked(b.Scope.Function())
	start := s.mark()
	isSetLater := false
	for _, def := range defs {
		own := s.mark()
		if b.IsField() { // one instance may be given a field of another, which is no cycle
			caller = c.picked(def.Scope.Function())
		}
		s.enter(activeKey{def, path, caller}, c, func() { s.through(def, path, c.passing(def.Value(), len(defs))) })
		if def.Has(model.Partial) {
			s.dropMissing(own)
			isSetLater = isSetLater || s.mark() > own && isField(path)
		}
	}
	// The literal lacks the key, but a separate statement sets the key. If that statement may not run, the key may still be missing.
	if isSetLater && !slices.ContainsFunc(defs, isConditionalChange) {
		s.dropMissing(start)
	}
}

func isField(path *Path) bool { return path != nil && !path.Any }

// isConditionalChange reports whether a change to a container is in a narrower block than the variable's first definition, and so may not run.
func isConditionalChange(def *model.Node) bool {
	return def.Has(model.Partial) && def.End < def.Binding.Defs[0].End
}

// through follows what an entry, an assignment or a return carries.
func (s *search) through(carrier *model.Node, path *Path, c Context) {
	s.visitNode(carrier, path)
	field := s.fieldOf(carrier)
	if field != nil {
		s.visitBinding(field, path)
	}
	s.back(carrier.Value(), path, c)
}

func (s *search) choice(n *model.Node, path *Path, c Context) {
	if n.Has(model.Fallback) {
		start := s.mark()
		s.back(n.Preferred(), path, c)
		s.orElse(start, isUnset, n.Default(), path, c)
		return
	}
	var condition any
	if n.Condition() != nil && s.depth == whole {
		condition = [2]any{"if", s.identityOf(n.Condition(), c)}
	}
	for i, item := range n.Items {
		c, ok := s.choose(c, condition, i)
		if ok {
			s.back(item, path, c.passing(item, len(n.Items)))
		}
	}
}

func isUnset(value Source) bool { return value.Absent || value.IsA(model.String) && value.Text == "" }

// orElse replaces each value after a mark that givesWay accepts with the sources of fallback.
func (s *search) orElse(start mark, givesWay func(Source) bool, fallback *model.Node, path *Path, c Context) {
	s.keep(start, s.merged(s.since(start), c))
	isUsed, mayBeUsed := false, false
	var traced Context // in which the fallback was last traced
	for _, value := range s.pop(start) {
		switch {
		case !givesWay(value):
			s.add(value)
			mayBeUsed = mayBeUsed || !value.IsA(model.String, model.Number, model.Object, model.List)
		case !isUsed || traced != value.Context:
			s.back(fallback, path, value.Context)
			traced, isUsed = value.Context, true
		}
	}
	if !isUsed || mayBeUsed {
		s.back(fallback, path, c.dormant(!mayBeUsed))
	}
}
