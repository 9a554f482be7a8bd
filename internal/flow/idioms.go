package flow

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// An idiom says how a library call moves values, so that both directions of search can cross it.
type idiom struct {
	edges []edge
	// open says that the result may also come from outside the program.
	open bool
	// optional says that the result may be null unless a second argument is given.
	optional bool
	// harmless says that it only counts, prints or exports what it is given.
	harmless bool
}

// An edge carries what lies at take within one operand to give within another. In both, "*" is
// each element, "1" is the second of a pair, and "k" is the key that the first argument names.
type edge struct {
	from, to   operand
	take, give string
}

type operand int

const (
	receiver operand = iota
	first
	second
	afterFirst
	everyArgument
	callbackParam
	callbackResult
	result
)

var (
	same      = &idiom{edges: []edge{{from: first, to: result}}}
	unchanged = &idiom{edges: []edge{{from: receiver, to: result}}}
	eachParam = edge{from: receiver, take: "*", to: callbackParam}
	harmless  = &idiom{harmless: true, open: true}

	fieldDefault = &idiom{edges: []edge{{from: first, to: result}, {from: callbackResult, to: result}}}
)

// methodIdioms are known by name alone, and apply only where the name is not the project's own.
var methodIdioms = byName(map[string]*idiom{
	"apply ApplyT applyValue Apply then let": {edges: []edge{{from: receiver, to: callbackParam}, {from: callbackResult, to: result}}},
	"map Select":                             {edges: []edge{eachParam, {from: callbackResult, to: result, give: "*"}}},
	"flatMap SelectMany":                     {edges: []edge{eachParam, {from: callbackResult, to: result}}},
	"forEach ForEach some every":             {edges: []edge{eachParam}, open: true},
	"filter Where":                           {edges: []edge{eachParam, {from: receiver, to: result}}},
	"find First":                             {edges: []edge{eachParam, {from: receiver, take: "*", to: result}}},
	"concat":                                 {edges: []edge{{from: receiver, to: result}, {from: everyArgument, to: result}}},
	"values":                                 {edges: []edge{{from: receiver, take: "*", to: result, give: "*"}}},
	"items entries":                          {edges: []edge{{from: receiver, take: "*", to: result, give: "*1"}}},
	"get getOrDefault GetValueOrDefault":     {edges: []edge{{from: receiver, take: "k", to: result}, {from: second, to: result}}, optional: true},
	"keys":                                   harmless,
	"copy slice stream toList ToList ToArray ToStringOutput ToStringPtrOutput ToStringMapOutput ToMapOutput orElseThrow": unchanged,
})

// functionIdioms are known by the end of their qualified name.
var functionIdioms = byName(map[string]*idiom{
	`list tuple sorted reversed dict copy.copy copy.deepcopy types.MappingProxyType structuredClone Object.freeze Array.from string
	maps.Clone slices.Clone Output.secret Output.from_input Output.unsecret Output.of Output.ofSecret Output.Create Output.CreateSecret
	Map.copyOf List.copyOf pulumi.output pulumi.secret pulumi.all pulumi.String pulumi.StringPtr pulumi.StringRef pulumi.StringPtrFromPtr
	pulumi.Int pulumi.IntPtr pulumi.IntRef pulumi.Float64 pulumi.Float64Ptr pulumi.Bool pulumi.BoolPtr pulumi.BoolRef pulumi.Any
	pulumi.ToMap pulumi.ToStringMap pulumi.ToStringArray pulumi.ToSecret pulumi.ToOutput pulumi.Map pulumi.StringMap`: same,
	"typing.cast":              {edges: []edge{{from: second, to: result}}},
	"Output.all":               {edges: []edge{{from: everyArgument, to: result, give: "*"}}},
	"append":                   {edges: []edge{{from: first, to: result}, {from: afterFirst, to: result, give: "*"}}},
	"Object.assign":            {edges: []edge{{from: everyArgument, to: result}}},
	"Object.values":            {edges: []edge{{from: first, take: "*", to: result, give: "*"}}},
	"enumerate Object.entries": {edges: []edge{{from: first, take: "*", to: result, give: "*1"}}},
	"dataclasses.field pydantic.Field attr.ib attrs.field":                                                                                                fieldDefault,
	"os.getenv os.environ.get os.Getenv System.getenv Environment.GetEnvironmentVariable":                                                                 {edges: []edge{{from: second, to: result}}, open: true, optional: true},
	`len print println out.println Console.WriteLine Object.keys console.log fmt.Println fmt.Printf log.Printf log.info log.debug log.warn pulumi.export`: harmless,
})

func byName(groups map[string]*idiom) map[string]*idiom {
	idioms := map[string]*idiom{}
	for names, idiom := range groups {
		for name := range strings.FieldsSeq(names) {
			idioms[name] = idiom
		}
	}
	return idioms
}

func findIdiom(call *model.Node, name string) *idiom {
	if call.Argument(-1, "key") != nil { // sorted(x, key=f) hands each element to f
		return nil
	}
	for rest := name; rest != ""; rest = rest[strings.IndexAny(rest+".", "./"):] {
		rest = strings.TrimLeft(rest, "./")
		if idiom := functionIdioms[rest]; idiom != nil && (rest == name || strings.Contains(rest, ".")) {
			return idiom
		}
	}
	switch {
	case call.X.Kind != model.Member:
		return nil
	case strings.EqualFold(call.X.Text, "export"): // ctx.Export
		return harmless
	}
	return methodIdioms[call.X.Text]
}

// operands returns the expressions of a call that fill a role.
func operands(call *model.Node, role operand) []*model.Node {
	if role == receiver {
		return []*model.Node{call.X.X}
	}
	var nodes []*model.Node
	for i, item := range call.Items {
		switch {
		case item.Y != nil && item.Text != "default":
		case role == first && i == 0, role == second && i == 1, role == afterFirst && i > 0, role == everyArgument:
			nodes = append(nodes, item.X)
		}
	}
	return nodes
}

// within returns the path that leads through steps to rest.
func within(steps string, call *model.Node, rest *Path) *Path {
	for _, step := range slices.Backward([]byte(steps)) {
		rest = &Path{Key: string(step), Any: step != '1', Rest: rest, by: call}
	}
	return rest
}

// beyond returns what is left of a path after steps, if it leads through them.
func beyond(steps string, path *Path) (*Path, bool) {
	for _, step := range steps {
		if path == nil || step == '1' && !path.matches("1") {
			return nil, false
		}
		path = path.Rest
	}
	return path, true
}

func (s *search) idiomResult(call *model.Node, idiom *idiom, path *Path, c Context) []Source {
	if idiom == nil {
		return nil
	}
	var sources []Source
	if idiom.open {
		sources = unknown(call, c)
	}
	for _, e := range idiom.edges {
		rest, ok := beyond(e.give, path)
		switch {
		case e.to != result:
		case !ok:
			sources = append(sources, unknown(call, c)...)
		case e.from == callbackResult:
			sources = append(sources, s.callbackResults(call, rest, c)...)
		case e.take == "k" && call.Argument(0, "") != nil:
			sources = append(sources, s.lookUp(call.X.X, call.Argument(0, ""), rest, c)...)
		case e.from == second && idiom.optional && operands(call, second) != nil:
			sources = s.fallback(sources, operands(call, second)[0], rest, c)
		default:
			for _, value := range operands(call, e.from) {
				if value.Parent.Kind == model.Spread {
					sources = append(sources, s.back(value, path, c)...)
				} else {
					sources = append(sources, s.back(value, within(e.take, call, rest), c)...)
				}
			}
		}
	}
	if idiom.optional && operands(call, second) == nil {
		sources = append(sources, absent(call, c)...)
	}
	return sources
}

// callbacks returns the functions that a call is handed, and whether it is known what they all are.
func (p *Program) callbacks(call *model.Node) (functions []*model.Scope, known bool) {
	for i, item := range call.Items {
		if item.Text == "default_factory" || i == 0 && item.Y == nil {
			known = true
			for _, source := range p.Sources(item.X) {
				if source.IsA(model.Func) {
					functions = append(functions, source.Scope)
				} else {
					known = false
				}
			}
		}
	}
	return functions, known
}

func (s *search) callbackResults(call *model.Node, path *Path, c Context) []Source {
	if s.callee(call).idiom == fieldDefault && call.Argument(-1, "default_factory") == nil {
		return nil
	}
	functions, known := s.callbacks(call)
	var sources []Source
	for _, function := range functions {
		sources = append(sources, s.results(call, function, path, c)...)
	}
	if !known {
		sources = append(sources, unknown(call, c)...)
	}
	return sources
}

func (s *search) idiomParam(call *model.Node, idiom *idiom, param *model.Node, path *Path, c Context) []Source {
	for _, e := range idiom.edges {
		if e.to == callbackParam && param == param.Scope.Params[0] {
			return s.back(call.X.X, within(e.take, call, path), c)
		}
	}
	return unknown(param, c)
}
