package flow

import (
	"strconv"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// Path leads from a container to a value inside it, outermost step first. nil is the value itself.
type Path struct {
	Key string
	// Any stands for every key or position.
	Any bool
	// Holder is the literal, call, class or import that has the value at this step, where that is known.
	Holder *model.Node
	Rest   *Path

	isKey        bool        // leads to a map's key, not to its value
	iterated     bool        // leads to a map's keys, or to a list's elements
	isUnfollowed bool        // stands for the rest of a path, which was not kept
	pool         *pool       // holds the paths that the step stands for, if it stands for several
	tag          string      // the key that stands for Key in JSON or YAML
	by           any         // identifies what selects the key, so that two look-ups by the same selector agree
	key          *model.Node // the expression that gives the key, if there is one
}

// unfollowed replaces the rest of a path that a forward search has stopped tracking.
var unfollowed = &Path{Any: true, isUnfollowed: true}

// isKept reports whether a path leads all the way to the value, and was not cut short. Visitors are shown only such paths.
func (p *Path) isKept() bool { return p == nil || !p.Last().isUnfollowed }

// withoutLoop cuts a path short if its first step occurs again. Objects that may contain each other, such as a
// component and its project, would otherwise give endless paths.
func (p *Path) withoutLoop() *Path {
	if p == nil || p.Holder == nil {
		return p
	}
	for step := p.Rest; step != nil; step = step.Rest {
		if step.Holder == p.Holder && step.Key == p.Key {
			first := *p
			first.Rest = unfollowed
			return &first
		}
	}
	return p
}

// instances counts the steps that lead into an instance of a class.
func (p *Path) instances() (count int) {
	for ; p != nil; p = p.Rest {
		if p.Holder.Is(model.Class) {
			count++
		}
	}
	return count
}

// Field is the path to a named part, and on to rest.
func Field(key string, rest *Path) *Path { return &Path{Key: key, Rest: rest} }

// Each is the path to every element or value, and on to rest.
func Each(rest *Path) *Path { return &Path{Any: true, Rest: rest} }

// Len is the number of steps.
func (p *Path) Len() (n int) {
	for ; p != nil; p = p.Rest {
		n++
	}
	return n
}

// Last returns the innermost step of a path, which must not be nil.
func (p *Path) Last() *Path {
	for p.Rest != nil {
		p = p.Rest
	}
	return p
}

// Bare returns a copy of the path that has only the keys, without their holders.
func (p *Path) Bare() *Path {
	if p == nil {
		return nil
	}
	return &Path{Key: p.Key, Any: p.Any, Rest: p.Rest.Bare()}
}

// hasSameKeys reports whether two paths lead to the same part of a value, whatever selects their steps.
func (p *Path) hasSameKeys(other *Path) bool {
	if p == other || p == nil || other == nil {
		return p == other
	}
	isSameStep := p.Key == other.Key && p.Any == other.Any && p.isKey == other.isKey && p.iterated == other.iterated && p.tag == other.tag
	return isSameStep && p.Rest.hasSameKeys(other.Rest)
}

// equals reports whether all the steps of two paths are equal.
func (p *Path) equals(other *Path) bool {
	if p == other || p == nil || other == nil {
		return p == other
	}
	first := *p
	first.Rest = other.Rest
	return first == *other && p.Rest.equals(other.Rest)
}

// comparable returns a value that is equal for paths whose steps are all equal.
func (p *Path) comparable() any {
	if p == nil {
		return nil
	}
	type steps struct {
		first Path
		rest  any
	}
	first := *p
	first.Rest = nil
	return steps{first, p.Rest.comparable()}
}

// isPosition reports whether a path starts with one position in a list.
func (p *Path) isPosition() bool {
	return isField(p) && p.Key != "" && strings.Trim(p.Key, "0123456789") == ""
}

// countsFromEnd reports whether a key is a negative index, whose position is not known since the list's length may not be.
func countsFromEnd(key string) bool { return strings.HasPrefix(key, "-") }

func (p *Path) matches(key string) bool { return !p.isKey && (p.Any || p.Key == key) }

// Then returns the path with more steps at its end.
func (p *Path) Then(more *Path) *Path { return p.replacing(nil, more) }

// WithoutLast returns the path to the value's container. The path must have a step.
func (p *Path) WithoutLast() *Path { return p.Before(p.Last()) }

// Before returns the steps that come before end, which is a step of the path.
func (p *Path) Before(end *Path) *Path { return p.replacing(end, nil) }

// keys returns the key of each step, or false if any step stands for every key.
func (p *Path) keys() ([]string, bool) {
	var keys []string
	for ; p != nil; p = p.Rest {
		if p.Any {
			return nil, false
		}
		keys = append(keys, p.Key)
	}
	return keys, true
}

// maxPosition is the index from which a list's items are no longer told apart.
const maxPosition = 16

// position returns the step that leads to the i-th item of a list.
func position(list *model.Node, i int, rest *Path) *Path {
	isFixed := !list.Has(model.Partial|model.Implicit) && 0 <= i && i < maxPosition
	for j := 0; isFixed && j < i; j++ {
		isFixed = list.Items[j].Kind != model.Spread
	}
	return &Path{Key: strconv.Itoa(i), Any: !isFixed, Holder: list, Rest: rest}
}

// replacing returns a copy of p, with more in the place of end and the steps after it.
func (p *Path) replacing(end, more *Path) *Path {
	if p == end {
		return more
	}
	step := *p
	step.Rest = p.Rest.replacing(end, more)
	return &step
}
