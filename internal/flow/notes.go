package flow

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/pulumi-migrate/pulumi-migrate/internal/memo"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// depth says how far a search looks. A deeper search resolves names and callers only through shallower searches,
// so those answers never depend on the search that needs them.
type depth uint8

const (
	nearby depth = iota // stops at a parameter whose call is not known
	wide                // goes on to the callers that nearby searches find
	whole               // resolves calls through their callers too
)

// A layer is a set of questions that may ask each other. A question asks only questions of its own layer or a lower layer.
const (
	layerNames = iota
	layerCallers
	layerCallees
	layerValues
	layers
)

// question identifies a computation about a node, whose result ask caches.
type question struct {
	layer uint8
	name  uint8
}

var (
	askNearbySources = question{layerNames, 0}
	askNearbyCallee  = question{layerNames, 1}
	askNearbySymbol  = question{layerNames, 2}
	askLineage       = question{layerNames, 3}
	askAlias         = question{layerNames, 4}
	askModule        = question{layerNames, 5}
	askReaching      = question{layerNames, 6}
	askRefs          = question{layerNames, 7}
	askGuards        = question{layerNames, 8}
	askAsGiven       = question{layerNames, 9}
	askNearbyCallers = question{layerCallers, 0}
	askClassUses     = question{layerCallers, 1}
	askMethodReaders = question{layerCallers, 2}
	askPassedOn      = question{layerCallers, 3}
	askDescendants   = question{layerCallers, 4}
	askCallee        = question{layerCallees, 0}
	askCallers       = question{layerCallees, 1}
	askSymbol        = question{layerCallees, 2}
	askSources       = question{layerValues, 0}
	askSite          = question{layerValues, 1}
	askInputs        = question{layerValues, 2}
)

type openQuestion struct {
	node *model.Node
	question
}

// notes caches the analysis results for one file in one snapshot.
type notes struct {
	snapshot uint64
	// answers holds, by a node's ID, the latest answer about that node.
	answers []atomic.Pointer[answered]

	lock   sync.Mutex
	others map[any]any
}

// answered is the answer to one question about a node.
type answered struct {
	question
	value   any
	earlier *answered
}

// find returns the answer to a question among a and those before it, or nil.
func (a *answered) find(q question) *answered {
	for a != nil && a.question != q {
		a = a.earlier
	}
	return a
}

// keep caches an answer unless another goroutine got there first, and returns the cached answer, so that all goroutines share one.
func (book *notes) keep(n *model.Node, q question, value any) *answered {
	for {
		latest := book.answers[n.ID].Load()
		first := latest.find(q)
		if first != nil {
			return first
		}
		book.answers[n.ID].CompareAndSwap(latest, &answered{q, value, latest})
	}
}

// cyclic is cached as the answer to a question that depends on a cycle.
type cyclic struct{}

func (p *Program) notesOn(file *model.File) *notes {
	if file != p.lastNoted.file { // most questions are about the same file as the one before
		p.lastNoted.file, p.lastNoted.notes = file, memo.In(p.notes, file, func() *notes { return p.currentNotes(file) })
	}
	return p.lastNoted.notes
}

func (p *Program) currentNotes(file *model.File) *notes {
	for {
		stored := file.Notes.Load()
		current, ok := stored.(*notes)
		if ok && current.snapshot == p.ID {
			return current
		}
		file.Notes.CompareAndSwap(stored, &notes{snapshot: p.ID, answers: make([]atomic.Pointer[answered], len(file.Nodes)), others: map[any]any{}})
	}
}

// ask answers a question about a node, and caches the answer for all goroutines. A question that depends on itself has no answer, and neither has
// any question of the same layer that asks it. This is true wherever the cycle is entered, so the order of questions does not matter.
func ask[V any](p *Program, n *model.Node, q question, compute func() V) (value V, ok bool) {
	book := p.notesOn(n.File)
	known := book.answers[n.ID].Load().find(q)
	if known == nil && !slices.Contains(p.open, openQuestion{n, q}) {
		known = book.keep(n, q, p.answer(openQuestion{n, q}, func() any { return compute() }))
	}
	if known != nil {
		value, ok = known.value.(V)
	}
	p.inCycle[q.layer] = p.inCycle[q.layer] || !ok
	return value, ok
}

func (p *Program) answer(q openQuestion, compute func() any) any {
	outer := p.inCycle[q.layer]
	p.inCycle[q.layer] = false
	p.open = append(p.open, q)
	defer func() {
		p.open = p.open[:len(p.open)-1]
		p.inCycle[q.layer] = outer
	}()
	value := compute()
	if p.inCycle[q.layer] {
		return cyclic{}
	}
	return value
}

// Noted computes a value about a file, and caches the value for all goroutines as long as the file's model
// lives. The result must depend on nothing but the key and the snapshot.
func Noted[V any](p *Program, file *model.File, key any, compute func() V) V {
	book := p.notesOn(file)
	book.lock.Lock()
	value, known := book.others[key]
	book.lock.Unlock()
	if !known {
		computed := compute()
		book.lock.Lock()
		defer book.lock.Unlock()
		value = memo.In(book.others, key, func() any { return computed }) // another goroutine may have got there first
	}
	return value.(V)
}

type importsKey struct{}

func (p *Program) importsOf(file *model.File) []*model.Node {
	return Noted(p, file, importsKey{}, func() []*model.Node { return slices.Collect(file.All(model.Import)) })
}
