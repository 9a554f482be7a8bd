package catalog

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// Module is one module of a provider. It is stored as text, a line a type, and a line is decoded
// only when asked for:
//
//	kind+name TAB python,token,flags,aliases,message TAB property TAB property ...
//
// A property is name,python,shape,flags,constant,message. Defaults are left empty.
type Module struct {
	Provider *Provider
	// Path is the Python spelling, with slashes: "", "s3", "lambda_", "apps/v1".
	Path string

	lines  map[string]string // by kind and name
	folded func() map[string]string
	types  sync.Map
}

func decodeModule(p *Provider, path, text string) *Module {
	m := &Module{Provider: p, Path: path, lines: make(map[string]string, strings.Count(text, "\n"))}
	for line := range strings.SplitSeq(text, "\n") {
		if key, rest, ok := strings.Cut(line, "\t"); ok && len(key) > 1 {
			m.lines[key] = rest
		}
	}
	m.folded = sync.OnceValue(func() map[string]string {
		folded := make(map[string]string, len(m.lines))
		for key := range m.lines {
			loose := key[:1] + Fold(key[1:])
			folded[loose] = max(folded[loose], key)
		}
		return folded
	})
	return m
}

// Find returns a type by its exact name, or nil. A nil module has no types.
func (m *Module) Find(kind Kind, name string) *Type {
	if m == nil {
		return nil
	}
	key := string(kind) + name
	line, ok := m.lines[key]
	if !ok {
		return nil
	}
	t, ok := m.types.Load(key)
	if !ok {
		t, _ = m.types.LoadOrStore(key, decodeType(m, kind, name, line))
	}
	return t.(*Type)
}

// FindFolded is Find for a name in any language's spelling.
func (m *Module) FindFolded(kind Kind, name string) *Type {
	if t := m.Find(kind, name); t != nil || m == nil {
		return t
	}
	if key, ok := m.folded()[string(kind)+Fold(name)]; ok {
		return m.Find(kind, key[1:])
	}
	return nil
}

// Names returns the sorted names of one kind.
func (m *Module) Names(kind Kind) []string {
	var names []string
	for key := range m.lines {
		if key[0] == byte(kind) {
			names = append(names, key[1:])
		}
	}
	slices.Sort(names)
	return names
}

func decodeType(m *Module, kind Kind, name, line string) *Type {
	records := strings.Split(line, "\t")
	head := fields(records[0], 5)
	t := &Type{
		Module: m, Kind: kind, Name: name, Python: cmp.Or(head[0], usualPython(kind, name)), Token: head[1],
		HasDict: strings.Contains(head[2], "t"), Deprecated: strings.Contains(head[2], "d"),
		Aliases: strings.Fields(head[3]), Message: head[4],
	}
	for _, record := range records[1:] {
		f := fields(record, 6)
		p := &Property{
			Name: f[0], Python: f[1], Shape: cmp.Or(Shape(f[2]), String), Constant: f[4], Message: f[5],
			Required: strings.Contains(f[3], "r"), HasDefault: strings.Contains(f[3], "="), Deprecated: strings.Contains(f[3], "d"),
		}
		if p.Python == "" {
			p.Python = Snake(p.Name)
		}
		if strings.Contains(f[3], "o") {
			t.Outputs = append(t.Outputs, p)
		} else {
			t.Inputs = append(t.Inputs, p)
		}
	}
	return t
}

func fields(record string, n int) []string {
	parts := strings.SplitN(record, ",", n)
	return append(parts, make([]string, n-len(parts))...)
}

// encodeModule writes types in the stored form, with or without the provider's prose.
func encodeModule(types []*Type, prose bool) string {
	message := func(text string) string {
		if !prose {
			return ""
		}
		return plainText(text)
	}
	lines := make([]string, 0, len(types))
	for _, t := range types {
		records := []string{fmt.Sprintf("%c%s", t.Kind, t.Name), record(
			unless(t.Python, usualPython(t.Kind, t.Name)), t.Token, flag(t.HasDict, "t")+flag(t.Deprecated, "d"),
			strings.Join(t.Aliases, " "), message(t.Message))}
		for i, p := range slices.Concat(t.Inputs, t.Outputs) {
			flags := flag(i >= len(t.Inputs), "o") + flag(p.Required, "r") + flag(p.HasDefault, "=") + flag(p.Deprecated, "d")
			records = append(records, record(p.Name, unless(p.Python, Snake(p.Name)), unless(string(p.Shape), string(String)),
				flags, p.Constant, message(p.Message)))
		}
		lines = append(lines, strings.Join(records, "\t")+"\n")
	}
	slices.Sort(lines)
	return strings.Join(lines, "")
}

var separators = strings.NewReplacer(",", " ", "\t", " ", "\n", " ")

func record(fields ...string) string {
	for i := range len(fields) - 1 {
		fields[i] = separators.Replace(fields[i])
	}
	return strings.TrimRight(strings.Join(fields, ","), ",")
}

func flag(set bool, letter string) string {
	if set {
		return letter
	}
	return ""
}

func unless(value, usual string) string { return flag(value != usual, value) }

func usualPython(kind Kind, name string) string {
	switch kind {
	case Function:
		return Snake(name)
	case Enum:
		return name
	}
	return name + "Args"
}

// Snake spells a wire name as Python SDKs do. A catalog stores only the names that differ from it.
func Snake(name string) string {
	const start, upper, acronym, lower = 0, 1, 2, 3
	var out []rune
	state := start
	for _, c := range name {
		isUpper := unicode.IsUpper(c)
		switch {
		case state == lower && isUpper:
			out = append(out, '_')
		case state == acronym && !isUpper && !unicode.IsDigit(c) && c != 's':
			out = slices.Insert(out, len(out)-1, '_')
		}
		switch {
		case isUpper && (state == upper || state == acronym), unicode.IsDigit(c) && state == acronym:
			state = acronym
		case isUpper:
			state = upper
		default:
			state = lower
		}
		out = append(out, unicode.ToLower(c))
	}
	return string(out)
}
