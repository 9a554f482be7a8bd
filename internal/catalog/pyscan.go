package catalog

import (
	"strings"
)

// pythonFile is a generated file, scanned line by line: the generator's layout is regular,
// and a real parser would take seconds on one large module.
type pythonFile struct {
	shapes shapeReader
	blocks []*pythonBlock
}

// pythonBlock is a top-level class or function.
type pythonBlock struct {
	name                                       string
	function, inputType, outputType, typedDict bool
	hasInternalInit                            bool
	token, deprecation                         string
	aliases                                    []string
	declared                                   []*Property // parameters, named as in Python
	getters                                    []*Property
	members                                    []*Property
	wireNames                                  map[string]string
}

type pythonScanner struct {
	*pythonFile
	block       *pythonBlock
	decorators  string
	warning     string    // a module-level warning, which precedes what it deprecates
	getter      *Property // whose decorators have been seen
	tested      *Property // by the last "if x is ..."
	inSignature bool
	tokenIsNext bool
}

func scanPython(text string, shapes shapeReader) *pythonFile {
	s := &pythonScanner{pythonFile: &pythonFile{shapes: shapes}, block: &pythonBlock{}}
	for text != "" {
		var line string
		line, text = cutLogicalLine(text)
		code := strings.TrimSpace(line)
		switch {
		case code == "" || code[0] == '#' || strings.HasPrefix(code, `"""`):
		case line[0] != ' ' || strings.HasSuffix(code, "(TypedDict):"):
			s.topLevel(code)
		case s.inSignature:
			s.parameter(code)
		default:
			s.statement(code)
		}
	}
	return s.pythonFile
}

// cutLogicalLine takes one line, and with it the rest of a triple-quoted string that it opens.
func cutLogicalLine(text string) (line, rest string) {
	line, rest, _ = strings.Cut(text, "\n")
	if strings.Count(line, `"""`)%2 == 0 {
		return line, rest
	}
	end := len(line)
	for {
		i := strings.Index(text[end:], `"""`)
		if i < 0 {
			return text, ""
		}
		end += i + 1
		if text[end-2] != '\\' {
			break
		}
	}
	tail, rest, _ := strings.Cut(text[end:], "\n")
	return text[:end+len(tail)], rest
}

func (s *pythonScanner) topLevel(code string) {
	keyword, rest, _ := strings.Cut(code, " ")
	switch {
	case code[0] == '@':
		s.decorators += code
	case strings.HasPrefix(code, "warnings.warn("):
		s.warning = tripleQuoted(code)
	case keyword == "class" || keyword == "def":
		name, parameters, _ := strings.Cut(strings.TrimSuffix(rest, ":"), "(")
		s.block = &pythonBlock{
			name: name, function: keyword == "def", typedDict: strings.HasPrefix(parameters, "TypedDict"),
			inputType: strings.Contains(s.decorators, "input_type"), outputType: strings.Contains(s.decorators, "output_type"),
		}
		if !s.block.inputType && !s.block.outputType {
			s.block.deprecation = s.warning
		}
		s.blocks, s.decorators, s.inSignature = append(s.blocks, s.block), "", false
		if s.block.function {
			s.block.wireNames = map[string]string{}
			s.parameter(parameters + code[len(code)-1:])
		}
	}
}

func (s *pythonScanner) parameter(code string) {
	s.inSignature = !strings.HasSuffix(code, ":")
	name, rest, ok := strings.Cut(code, ": ")
	if !ok {
		return
	}
	annotation, _, optional := strings.Cut(rest, " = ")
	shape, _ := s.shapes.read(strings.TrimRight(annotation, ",):"))
	s.block.declared = append(s.block.declared, &Property{Name: name, Python: name, Shape: shape, Required: !optional})
}

func (s *pythonScanner) statement(code string) {
	b := s.block
	switch {
	case s.tokenIsNext:
		b.token, s.tokenIsNext = strings.Trim(code, `'",`), false
	case strings.HasPrefix(code, "@pulumi.getter"):
		s.getter = &Property{Name: between(code, `name="`, `"`)}
	case strings.HasPrefix(code, "@_utilities.deprecated(") && s.getter != nil:
		s.getter.Deprecated, s.getter.Message = true, tripleQuoted(code)
	case strings.HasPrefix(code, "def "):
		s.method(code)
	case strings.HasPrefix(code, "if ") && b.inputType:
		s.tested = named(b.declared, between(code, "if ", " is "))
	case strings.HasPrefix(code, "warnings.warn(") && s.tested != nil:
		s.tested.Deprecated, s.tested.Message = true, tripleQuoted(code)
	case strings.HasPrefix(code, "pulumi.set(__self__, ") && strings.HasSuffix(code, "')"):
		if p := named(b.declared, between(code, `"`, `"`)); p != nil {
			p.Constant = between(code, "'", "'")
		}
	case strings.HasPrefix(code, "super(") && strings.HasSuffix(code, ".__init__("):
		s.tokenIsNext = true
	case strings.HasPrefix(code, "alias_opts = "):
		for _, alias := range strings.Split(code, `type_="`)[1:] {
			b.aliases = append(b.aliases, between(alias, "", `"`))
		}
	case strings.HasPrefix(code, "__args__['") && b.function:
		b.wireNames[code[strings.LastIndexByte(code, ' ')+1:]] = between(code, "'", "'")
	case strings.Contains(code, "pulumi.runtime.invoke(") && b.function:
		b.token = between(code, "'", "'")
	default:
		s.assignment(code)
	}
}

func (s *pythonScanner) assignment(code string) {
	name, _, ok := strings.Cut(code, " = ")
	switch {
	case !ok:
	case s.block.inputType:
		if p := named(s.block.declared, name); p != nil {
			p.HasDefault = true
		}
	case name == strings.ToUpper(name):
		s.block.members = append(s.block.members, &Property{Name: name, Python: name, Shape: String, Constant: between(code, `"`, `"`)})
	}
}

func (s *pythonScanner) method(code string) {
	name := between(code, "def ", "(")
	s.tested = nil
	switch {
	case s.getter != nil:
		p := s.getter
		s.getter, s.tested, p.Python = nil, p, name // older SDKs warn in the getter's body
		if p.Name == "" {
			p.Name = name
		}
		_, annotation, _ := strings.Cut(code, " -> ")
		var optional bool
		p.Shape, optional = s.shapes.read(strings.TrimSuffix(annotation, ":"))
		p.Required = !optional
		s.block.getters = append(s.block.getters, p)
	case name == "_internal_init":
		s.block.hasInternalInit = true
	case name == "__init__" && s.block.inputType:
		s.inSignature = !strings.HasSuffix(code, ":")
	}
}

func between(text, before, after string) string {
	_, rest, ok := strings.Cut(text, before)
	if !ok {
		return ""
	}
	inner, _, _ := strings.Cut(rest, after)
	return inner
}

func tripleQuoted(code string) string {
	start, end := strings.Index(code, `"""`)+3, strings.LastIndex(code, `"""`)
	if start > end {
		return ""
	}
	return strings.NewReplacer(`\"`, `"`, `\n`, " ", `\\`, `\`).Replace(code[start:end])
}
