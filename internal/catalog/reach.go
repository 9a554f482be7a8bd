package catalog

import "sync"

// Reach is what can be set on a type, or read from it, at any depth.
type Reach struct {
	// Deprecated and StringMaps hold wire names.
	Deprecated, StringMaps map[string]bool
	// Foreign says that it also leads to another provider's types.
	Foreign bool
}

var reaches sync.Map // *Type to *Reach

// Reach sums a type up, so that a file can be passed over without being parsed.
func (t *Type) Reach() *Reach {
	reach, known := reaches.Load(t)
	if !known {
		r := &Reach{Deprecated: map[string]bool{}, StringMaps: map[string]bool{}}
		r.add(t, map[*Type]bool{})
		reach, _ = reaches.LoadOrStore(t, r)
	}
	return reach.(*Reach)
}

func (r *Reach) add(t *Type, seen map[*Type]bool) {
	if t == nil || seen[t] {
		return
	}
	seen[t] = true
	for i, p := range append(t.Inputs[:len(t.Inputs):len(t.Inputs)], t.Outputs...) {
		if p.Deprecated {
			r.Deprecated[p.Name] = true
		}
		if p.Shape == StringMap && i < len(t.Inputs) {
			r.StringMaps[p.Name] = true
		}
		for _, shape := range p.Shape.Innermost().Members() {
			if provider, qualified, ok := shape.Innermost().Reference(t.Module); ok && provider == t.Module.Provider.Name {
				r.add(t.Module.Provider.Find(Nested, qualified), seen)
			} else if ok {
				r.Foreign = true
			}
		}
	}
}
