package flow

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// An idiom says how a library call moves values, so that both directions of search can cross it.
// A call that has none is unknown.
type idiom struct {
	edges []edge
	// ends is what happens to an operand that no edge carries on. The default is that it escapes.
	ends UseKind
	// isBlind says that it looks at nothing inside its operands, other than along its edges.
	isBlind bool
	// isOpen says that the result may also come from outside the program.
	isOpen bool
	// isOptional says that the result may be null unless a second argument is given.
	isOptional bool
	// removes says that it takes the key that its first argument names out of its receiver.
	removes bool
	// decodes says that its result is the document in the file that its first argument reads.
	decodes bool
}

// An edge carries what lies at take within one operand to give within another. In both, "*" is each
// element, a digit is a position, "K" is each key, and "k" is the key that the first argument names.
type edge struct {
	from, to   operand
	take, give string
}

type operand int

const (
	receiver operand = iota
	first
	second
	third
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
	lookedUp  = []edge{{from: receiver, take: "k", to: result}, {from: second, to: result}}

	blind     = &idiom{isBlind: true, ends: Tested}
	shown     = &idiom{ends: Shown}
	exported  = &idiom{ends: Exported}
	formatted = &idiom{ends: Formatted}

	fieldDefault = &idiom{edges: []edge{{from: first, to: result}, {from: callbackResult, to: result}}}
)

// methodIdioms are known by name. They hold for the receiver that is being followed; an argument
// is followed only where the receiver is known too.
var methodIdioms = byName(map[string]*idiom{
	"apply ApplyT applyValue Apply then let": applying,

	"map Select":                 {edges: []edge{eachParam, {from: callbackResult, to: result, give: "*"}}},
	"flatMap SelectMany":         {edges: []edge{eachParam, {from: callbackResult, to: result}}},
	"forEach ForEach some every": {edges: []edge{eachParam}},
	"filter Where":               {edges: []edge{eachParam, {from: receiver, to: result}}},
	"find First":                 {edges: []edge{eachParam, {from: receiver, take: "*", to: result}}, isOptional: true},
	"concat":                     {edges: []edge{{from: receiver, to: result}, {from: everyArgument, to: result}}},
	"values":                     {edges: []edge{{from: receiver, take: "*", to: result, give: "*"}}},
	"keys keySet":                {edges: []edge{{from: receiver, take: "K", to: result, give: "*"}}},
	"items entries": {edges: []edge{
		{from: receiver, take: "K", to: result, give: "*0"}, {from: receiver, take: "*", to: result, give: "*1"},
	}},

	"get getOrDefault GetValueOrDefault": {edges: lookedUp, isOptional: true, ends: Keyed},
	"pop":                                {edges: lookedUp, removes: true, ends: Keyed},

	"size isEmpty":       blind,
	"format join Format": formatted,
	"Export export register_outputs registerOutputs RegisterOutputs RegisterResourceOutputs": exported,
	`copy slice stream toList ToList ToArray orElseThrow
	ToStringOutput ToStringPtrOutput ToStringMapOutput ToMapOutput`: unchanged,
})

// functionIdioms are known by the end of their qualified name.
var functionIdioms = byName(map[string]*idiom{
	`list tuple iter dict copy.copy copy.deepcopy types.MappingProxyType structuredClone Object.freeze string
	maps.Clone slices.Clone Output.secret Output.from_input Output.unsecret Output.of Output.ofSecret Output.Create Output.CreateSecret
	Map.copyOf List.copyOf pulumi.output pulumi.secret pulumi.all pulumi.String pulumi.StringPtr pulumi.StringRef pulumi.StringPtrFromPtr
	pulumi.Int pulumi.IntPtr pulumi.IntRef pulumi.Float64 pulumi.Float64Ptr pulumi.Bool pulumi.BoolPtr pulumi.BoolRef pulumi.Any
	pulumi.ToMap pulumi.ToStringMap pulumi.ToStringArray pulumi.ToSecret pulumi.ToOutput pulumi.Map pulumi.StringMap`: same,

	"reversed Array.from": {edges: []edge{{from: first, take: "*", to: result, give: "*"}}},
	"sorted":              sorting,
	"typing.cast":         {edges: []edge{{from: second, to: result}}},
	"next":                {edges: []edge{{from: first, take: "*", to: result}, {from: second, to: result}}},
	"Output.all":          {edges: []edge{{from: everyArgument, to: result, give: "*"}}},
	"append":              {edges: []edge{{from: first, to: result}, {from: afterFirst, to: result, give: "*"}}},
	"Object.values":       {edges: []edge{{from: first, take: "*", to: result, give: "*"}}},
	"Object.keys":         {edges: []edge{{from: first, take: "K", to: result, give: "*"}}},
	"enumerate":           {edges: []edge{{from: first, take: "*", to: result, give: "*1"}}},
	"Object.assign":       assigning,
	"Object.entries": {edges: []edge{
		{from: first, take: "K", to: result, give: "*0"}, {from: first, take: "*", to: result, give: "*1"},
	}},
	"zip": {edges: []edge{
		{from: first, take: "*", to: result, give: "*0"}, {from: second, take: "*", to: result, give: "*1"},
		{from: third, take: "*", to: result, give: "*2"},
	}},

	"dataclasses.field pydantic.Field attr.ib attrs.field": fieldDefault,
	"os.getenv os.environ.get os.Getenv System.getenv Environment.GetEnvironmentVariable": {
		edges: []edge{{from: second, to: result}}, isOpen: true, isOptional: true,
	},
	`json.load json.loads yaml.safe_load yaml.load yaml.full_load JSON.parse yaml.parse YAML.parse js-yaml.load
	json.Unmarshal yaml.Unmarshal yaml.v3.Unmarshal yaml.v2.Unmarshal`: {decodes: true},

	`len pulumi.Parent pulumi.DependsOn pulumi.DeletedWith pulumi.ResourceTransformationResult`: blind,
	"isinstance issubclass": {ends: Compared, isBlind: true},
	"pulumi.export":         exported,
	`print println out.println Console.WriteLine console.log fmt.Println fmt.Printf log.Printf log.info log.debug log.warn`: shown,
	`str repr String json.dumps yaml.dump yaml.safe_dump JSON.stringify fmt.Sprintf fmt.Sprint strings.Join
	pulumi.Sprintf pulumi.concat pulumi.jsonStringify Output.concat Output.format Output.json_dumps`: formatted,
})

var (
	// applying hands its callback what an Output holds.
	applying = &idiom{edges: []edge{{from: receiver, to: callbackParam}, {from: callbackResult, to: result}}}
	// sorting also compares its elements, so their order depends on them.
	sorting = &idiom{edges: []edge{{from: first, take: "*", to: result, give: "*"}}, ends: Compared}
	// assigning also changes its first argument, which is followed only where that is written in the call.
	assigning = &idiom{edges: []edge{{from: everyArgument, to: result}}}
)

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
	idiom, isFunction := byEnding(functionIdioms, strings.Replace(name, ".default.", ".", 1))
	switch {
	case idiom == assigning && !call.Argument(0, "").Is(model.Object):
		return nil
	case idiom == fieldDefault && !onlyDescribes(call):
		return nil
	case isFunction || call.Receiver() == nil:
		return idiom
	}
	return methodIdioms[call.Callee().Text]
}

// onlyDescribes is false of a field that has a pattern, a converter or another name.
func onlyDescribes(field *model.Node) bool {
	for _, argument := range field.Items {
		switch argument.Text {
		case "", "default", "default_factory", "description", "title", "repr", "compare", "init", "kw_only":
		default:
			return false
		}
	}
	return true
}

// byEnding looks up a qualified name, or an end of it that is still qualified.
func byEnding[V any](table map[string]V, name string) (value V, ok bool) {
	value, ok = table[name]
	for !ok {
		name = name[strings.IndexAny(name, "./")+1:]
		if !strings.Contains(name, ".") {
			return value, false
		}
		value, ok = table[name]
	}
	return value, true
}
