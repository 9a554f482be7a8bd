package flow

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/memo"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// Components hand their fields to each other, so a search backwards comes to one field by many routes. Once it has left the
// instance that it started in, the route no longer says which instance the field belongs to. So the values of such a field are
// found once for each search, and every later route takes that summary.

// summaryKey is a part of a field, as one class and one stack see it.
type summaryKey struct {
	field    *model.Binding
	path     *Path
	instance *model.Scope
	stack    any
}

// summaries are those of one search.
type summaries struct {
	// start is the context that the search began in, whose decisions hold throughout.
	start   Context
	sources map[summaryKey][]Source
	paths   map[Path]*Path
}

// field returns the values of a field. instance is the class that reads the field from itself, or nil.
func (s *search) field(b *model.Binding, path *Path, instance *model.Scope, c Context) []Source {
	if s.summaries == nil || !c.isInAnyInstance {
		return s.binding(b, b.Defs, path, c.inInstance(instance))
	}
	stack, _ := c.picked(theStack{})
	key := summaryKey{b, s.summaries.canonical(path), instance, stack}
	summary, isKnown := s.summaries.sources[key]
	if !isKnown {
		s.summaries.sources[key] = nil // a route that comes back to the field adds nothing
		general := s.summaries.start.inInstance(instance)
		general.Dormant, general.isInAnyInstance = false, true
		if stack != nil {
			general = general.with(theStack{}, stack)
		}
		summary = s.summaries.distinct(s.binding(b, b.Defs, path, general))
		s.summaries.sources[key] = summary
	}
	return inContext(slices.Clone(summary), c)
}

// maxRoutes is how many sources a search goes on from one by one, each with the decisions that led to it.
const maxRoutes = 8

// merged returns sources that were found in a context. If there are many, it drops the repeats and forgets the routes to them.
func (s *search) merged(sources []Source, c Context) []Source {
	if s.summaries == nil || len(sources) <= maxRoutes {
		return sources
	}
	return inContext(s.summaries.distinct(sources), c)
}

// inContext gives each source a context that came before its own, and so allows for every route from there.
func inContext(sources []Source, c Context) []Source {
	for i, source := range sources {
		sources[i].Context = c.dormant(source.Dormant)
	}
	return sources
}

// canonical returns one pointer for all paths with the same keys.
func (m *summaries) canonical(path *Path) *Path {
	if m.paths == nil {
		m.sources, m.paths = map[summaryKey][]Source{}, map[Path]*Path{}
	}
	if path == nil {
		return nil
	}
	step := Path{Key: path.Key, Any: path.Any, isKey: path.isKey, iterated: path.iterated, tag: path.tag, Rest: m.canonical(path.Rest)}
	return memo.In(m.paths, step, func() *Path { return new(step) })
}

// distinct drops the sources that differ from an earlier one only in the route to them.
func (m *summaries) distinct(sources []Source) []Source {
	seen := make(map[Source]bool, len(sources))
	return slices.DeleteFunc(sources, func(source Source) bool {
		source.Rest, source.Context = m.canonical(source.Rest), Context{Dormant: source.Dormant}
		wasSeen := seen[source]
		seen[source] = true
		return wasSeen
	})
}
