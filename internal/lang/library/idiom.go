package library

// An Idiom says how a library call moves values, so that both directions of search can cross it.
// A call that has none is unknown.
type Idiom struct {
	Edges []Edge
	// IsOptional says that the result may be null unless a second argument is given.
	IsOptional bool
	// DoesMore says that the edges are not all that the call does. They then lead to findings, and prove nothing.
	DoesMore bool
}

// An Edge carries what lies at Take within one operand to Give within another. In both, "*" is each
// element, a digit is a position, "K" is each key, and "k" is the key that the first argument names.
type Edge struct {
	From, To   Operand
	Take, Give string
	// Iterates says that the elements of a map are its keys.
	Iterates bool
	// Shifts says that the elements of a list may get other positions.
	Shifts bool
}

// An Operand is a part of a call.
type Operand int

// The operands. Those before CallbackParam are written in the call.
const (
	Receiver Operand = iota
	First
	Second
	Third
	AfterFirst
	EveryArgument
	CallbackParam
	CallbackResult
	Result
)

// Gives returns the edge from an operand to the call's result.
func (o Operand) Gives(take, give string) Edge {
	return Edge{From: o, To: Result, Take: take, Give: give}
}

// Yields returns the edge from what a loop over an operand gives, where that is a map's keys.
func (o Operand) Yields(give string) Edge {
	return Edge{From: o, To: Result, Take: "*", Give: give, Iterates: true}
}

// Carries returns the idiom that has nothing but some edges.
func Carries(edges ...Edge) *Idiom { return &Idiom{Edges: edges} }

// The idioms that several languages have, or that flow asks for.
var (
	Same      = Carries(First.Gives("", ""))
	Unchanged = Carries(Receiver.Gives("", ""))
	// Applying hands its callback what an Output holds.
	Applying = Carries(Edge{From: Receiver, To: CallbackParam}, CallbackResult.Gives("", ""))
	// FieldDefault declares a field, with a value or a function that makes one. It holds only with FieldKeywords.
	FieldDefault = Carries(First.Gives("", ""), CallbackResult.Gives("", ""))

	eachParam   = Edge{From: Receiver, Take: "*", To: CallbackParam}
	Mapping     = Carries(eachParam, CallbackResult.Gives("", "*"))
	FlatMapping = Carries(eachParam, Edge{From: CallbackResult, To: Result, Shifts: true})
	Visiting    = Carries(eachParam)
	Filtering   = Carries(eachParam, Edge{From: Receiver, To: Result, Shifts: true})
	Slicing     = Carries(Receiver.Gives("*", "*"))
	Finding     = &Idiom{Edges: []Edge{eachParam, Receiver.Gives("*", "")}, IsOptional: true}
	Keys        = Carries(Receiver.Gives("K", "*"))
	Pairs       = Carries(Receiver.Gives("K", "*0"), Receiver.Gives("*", "*1"))
	LookUp      = &Idiom{Edges: []Edge{Receiver.Gives("k", ""), Second.Gives("", "")}, IsOptional: true}

	// Popping also takes the key out of its receiver.
	Popping = Carries(LookUp.Edges...)
	// Getenv may also give what comes from outside the program.
	Getenv = &Idiom{Edges: []Edge{Second.Gives("", "")}, IsOptional: true}
	// Sorting also compares its elements, so their order depends on them.
	Sorting = Carries(First.Yields("*"))
	// Rearranging gives the same elements, as a callback orders them or without their duplicates, and may change its operand.
	Rearranging       = &Idiom{Edges: Sorting.Edges, DoesMore: true}
	RearrangingMethod = &Idiom{Edges: []Edge{Receiver.Gives("*", "*")}, DoesMore: true}
	// Stringifying gives the text of its one operand, and so a string as it is.
	Stringifying = Carries()
	// Assigning also changes its first argument, so it holds only where that is written in the call.
	Assigning = Carries(EveryArgument.Gives("", ""))
	// Decoding gives the document in the file that its first argument reads.
	Decoding = Carries()
	// Blind and TypeTest look at nothing inside their operands.
	Blind, TypeTest = Carries(), Carries()
	// These are where a value ends.
	Showing, Formatting, Exporting = Carries(), Carries(), Carries()
)
