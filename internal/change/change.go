// Package change says what a fix does to a program, in terms that the prover can judge.
// Rules and rows state changes; only package prove says how safe they are.
package change

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// Operation is a kind of change. Each has a fixed list of obligations.
type Operation string

// The operations.
const (
	MoveType    Operation = "move-type"    // a resource gets another type
	MoveInput   Operation = "move-input"   // an input gets another name, or goes into an object
	Reshape     Operation = "reshape"      // an input keeps its name, and its value gets another shape
	Drop        Operation = "drop"         // an input is removed
	Split       Operation = "split"        // an input goes to a new resource
	Add         Operation = "add"          // an input that was left out is set
	SetValue    Operation = "set-value"    // a literal gets other text, wherever it goes
	RewriteRead Operation = "rewrite-read" // an output is read in another way
	ToDict      Operation = "to-dict"      // a call to an input class becomes a dict
	Flatten     Operation = "flatten"      // a resource's args object becomes its keywords
	Respell     Operation = "respell"      // a name or an annotation is written otherwise, and means the same
)

// Preview is what `pulumi preview` shows of a change, where that is known.
type Preview string

// The previews that a source can show.
const (
	Same   Preview = "same"
	Update Preview = "update"
)

// Evidence is what is known of how a provider takes a change. With none, a resource may be replaced.
type Evidence struct {
	// Preview counts only with a Source: the provider's code, or a run under Pulumi's engine.
	Preview Preview
	Source  string
	// Doubt, if set, is what speaks against the change.
	Doubt string
}

// Change is one operation on one place.
type Change struct {
	Operation Operation
	// At is the code that is edited.
	At *model.Node
	// Site is the resource or the function concerned. It is nil for a name, and for a value, whose uses say where it goes.
	Site *flow.Site
	// Path is the input or the output, in wire names that are joined by dots.
	Path string
	// Keys are the wire names that compete for the input's place in its object: its own, and its new or its old one.
	Keys []string
	// To is the new type of a MoveType.
	To *catalog.Type
	// Value is what a SetValue writes, and Read what a RewriteRead rewrites.
	Value Value
	Read  flow.OutputRead
	Evidence
	// IsForced says that no program works without it, because the SDK no longer has the old name.
	IsForced bool
}

// Value is new text for a literal.
type Value struct {
	Text string
	// IsMeant reports whether a use sends the literal to an input that is to get the new text.
	IsMeant func(flow.Use) bool
	// Alters names the outputs of such a resource that change with it.
	Alters []string
}

// OfInput returns a change to an input that is set. newKey is the name that takes its place in its object, if any.
func OfInput(operation Operation, in *flow.Input, newKey string, evidence Evidence) Change {
	path := in.Path()
	keys := []string{path[strings.LastIndexByte(path, '.')+1:]}
	if newKey != "" && newKey != keys[0] {
		keys = append(keys, newKey)
	}
	return Change{Operation: operation, At: in.Entry, Site: in.Site, Path: path, Keys: keys, Evidence: evidence}
}

// Adding returns the change that sets an input of a record in one of its literals. oldKeys are other names that it had.
func Adding(record *flow.Record, holder *model.Node, name string, oldKeys []string, evidence Evidence) Change {
	path := name
	if record.Parent != nil {
		path = record.Parent.Path() + "." + name
	}
	return Change{Operation: Add, At: holder, Site: record.Site, Path: path, Keys: append([]string{name}, oldKeys...), Evidence: evidence}
}

// Moving returns the change of a resource's type.
func Moving(site *flow.Site, to *catalog.Type, evidence Evidence) Change {
	return Change{Operation: MoveType, At: site.Node, Site: site, To: to, Evidence: evidence}
}

// Setting returns the change of a literal.
func Setting(literal *model.Node, value Value, evidence Evidence) Change {
	return Change{Operation: SetValue, At: literal, Value: value, Evidence: evidence}
}

// Rereading returns the change of a read. at is the code that is rewritten, which starts with the read.
func Rereading(read flow.OutputRead, at *model.Node) Change {
	return Change{Operation: RewriteRead, At: at, Site: read.Site, Path: read.Property.Name, Read: read}
}

// Converting returns a ToDict or a Flatten of a call to an input class.
func Converting(operation Operation, class *flow.Site, at *model.Node) Change {
	return Change{Operation: operation, At: at, Site: class}
}

// Respelling returns the change of how something is written.
func Respelling(at *model.Node) Change { return Change{Operation: Respell, At: at} }

// Forced returns the change with IsForced set.
func (c Change) Forced(isForced bool) Change {
	c.IsForced = isForced
	return c
}

// Holder returns the literal or the call whose entries an input's change edits.
func (c Change) Holder() *model.Node {
	if c.Operation == Add {
		return c.At
	}
	return c.At.Parent
}
