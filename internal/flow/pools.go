package flow

import (
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// Objects that hold each other, such as components and their registry, give a value more paths than a search can list.
// But where a container goes does not depend on what lies within it. So a search that only asks which sites a value may
// reach follows each key of each container once, for all that it holds. Its cost is bounded by the size of the code.

// pool gathers all that lies within one step of a path.
type pool struct {
	// standIn is followed in the place of each path that starts with the step. Its Rest stands for any of rests.
	standIn *Path
	rests   []*Path
	// takers are the places where the program takes the step, and so gets each of rests. The calls that
	// led there are forgotten, or the search would follow each of rests again for each of those calls.
	takers []*model.Node
}

// pools are those of one search.
type pools struct {
	byStep map[Path]*pool
	// standIns holds the stand-in of each path that has joined a pool.
	standIns map[*Path]*Path
}

// pooled adds an interned path to the pool of its first step, and returns the path to follow in its place.
func (t *useSearch) pooled(path *Path) *Path {
	isOfKnownContainer := path != nil && (path.Holder != nil || path.by != nil)
	isInDocument := isOfKnownContainer && path.Holder != nil && path.Holder.File.Traits.IsData // its keys name a setting, and cannot loop
	if !isOfKnownContainer || isInDocument || path.Rest == nil {
		return path
	}
	if t.pools.standIns[path] == nil {
		t.join(t.poolOf(*path), path)
	}
	return t.pools.standIns[path]
}

func (t *useSearch) poolOf(step Path) *pool {
	step.Rest = nil
	p := t.pools.byStep[step]
	if p == nil {
		p = &pool{}
		t.pools.byStep[step] = p
		step.Rest = &Path{Any: true, pool: p}
		p.standIn = t.interned(&step)
		t.pools.standIns[p.standIn] = p.standIn
	}
	return p
}

func (t *useSearch) join(p *pool, path *Path) {
	t.pools.standIns[path] = p.standIn
	p.rests = append(p.rests, path.Rest)
	for _, taker := range p.takers {
		t.forward(taker, path.Rest, nil)
	}
}

// takeFrom follows each path of a pool from the place where the program takes it out, now and whenever the pool grows.
func (t *useSearch) takeFrom(p *pool, n *model.Node) {
	if slices.Contains(p.takers, n) {
		return
	}
	p.takers = append(p.takers, n)
	for _, rest := range p.rests {
		t.forward(n, rest, nil)
	}
}
