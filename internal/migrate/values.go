package migrate

import (
	"strconv"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/fixers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/golang/gotypes"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// This file checks and rewrites the value of an input whose shape changes.

// reshaping is a change between two outlines, as Outline gives them.
type reshaping struct {
	before, after string
	// row is the guide's row for the input, and held is the type of the objects that the input takes now. Either may be empty.
	row  Row
	held *catalog.Type
	// slot is the input in the target, or nil.
	slot *catalog.Property
}

const (
	listOf = "[]"
	mapOf  = "{}"
	object = "object"
	number = string(catalog.Number)
	text   = string(catalog.String)
)

func (r reshaping) tightensLabels() bool { return r.before == mapOf+"any" && r.after == mapOf+text }

// isLoose reports whether an outline's innermost type is `any` or a union.
func isLoose(outline string) bool {
	return strings.HasSuffix(outline, "any") || strings.HasSuffix(outline, "union")
}

func inWords(outline string) string {
	element, isMap := strings.CutPrefix(outline, mapOf)
	switch {
	case isMap && isLoose(element):
		return "a map"
	case isMap:
		return "a map of " + element + "s"
	case outline == listOf+text, outline == listOf+object:
		return "a list of " + strings.TrimPrefix(outline, listOf) + "s"
	case strings.HasPrefix(outline, listOf):
		return "a list"
	case outline == object:
		return "one object"
	case outline == "union":
		return "one of several shapes"
	}
	return "a " + outline
}

// inner takes off the containers that both outlines start with, and returns the path through them.
func (r reshaping) inner() (rest reshaping, path *flow.Path) {
	for {
		container := r.before[:len(listOf)]
		isShared := (container == listOf || container == mapOf) && strings.HasPrefix(r.after, container)
		if !isShared {
			return r, path
		}
		r.before = r.before[len(container):]
		r.after = r.after[len(container):]
		path = flow.Each(path)
	}
}

// suits reports whether a value already fits the new shape. inDoubt is the result for a value that cannot be analysed.
func (c *checker) suits(value *model.Node, shape reshaping, inDoubt bool) bool {
	shape, path := shape.inner()
	takesContainer := strings.HasPrefix(shape.after, listOf) || strings.HasPrefix(shape.after, mapOf)
	if isLoose(shape.after) && !takesContainer {
		return true
	}
	for _, source := range c.Trace(value, path, flow.Context{}, flow.Visitor{}) {
		written := c.writtenShape(source)
		switch {
		case source.Absent:
		case written == "":
			// An input that accepted several shapes may well have been given the shape that remains.
			if !inDoubt && !isLoose(shape.before) {
				return false
			}
		case !isTakenAs(source, written, shape.after):
			return false
		}
	}
	return true
}

var writtenShapes = map[model.Kind]string{
	model.String: text, model.Template: text, model.Number: number, model.Bool: "bool", model.List: listOf, model.Object: object,
}

// writtenShape returns the outermost shape of a literal, or "" for any other value.
func (c *checker) writtenShape(source flow.Source) string {
	// A stack's setting has no fixed shape: the shape depends on how the program reads it.
	if model.StackName(source.File.Path) != "" {
		return ""
	}
	if source.Rest != nil {
		return c.shapeOfOutput(source)
	}
	if c.isTypedLiteral(source.Node) {
		return object
	}
	return writtenShapes[source.Kind]
}

// shapeOfOutput returns "string" for a resource's ID, or for a string output that the upgrade does not change, and otherwise "".
func (c *checker) shapeOfOutput(source flow.Source) string {
	site := c.Site(source.Node)
	if site == nil || site.Type == nil || !site.IsResource() || source.Rest.Len() != 1 {
		return ""
	}
	output := spelling.Property(site.Language, site.Type.Outputs, source.Rest.Key)
	if catalog.Fold(source.Rest.Key) == "id" || output != nil && output.Shape == catalog.String && !c.MayBreakRead(output.Name) {
		return text
	}
	return ""
}

func (c *checker) isTypedLiteral(n *model.Node) bool {
	site := c.Site(n)
	return site != nil && site.Loose
}

func isTakenAs(source flow.Source, written, outline string) bool {
	switch {
	case written == object && strings.HasPrefix(outline, mapOf):
		return true
	case written == object && outline == listOf+object:
		return source.Has(model.Builder) // a builder's setter takes one element in the place of a list
	case written == number && outline == text:
		return source.File.Traits.IsData // the engine converts the number to a string
	}
	return strings.HasPrefix(outline, written)
}

// reshape rewrites a literal to another outline, and reports whether it could.
func (c *checker) reshape(value *model.Node, shape reshaping, fix *rule.Fix) bool {
	switch {
	case value.Has(model.Implicit | model.Partial):
		return false
	case shape.after == listOf+shape.before && c.canWrap(value):
		fix.Wrap(value)
		return true
	case value.Is(model.Choice) && !value.Has(model.Fallback):
		return lists.All(value.Items, func(branch *model.Node) bool { return branch.Is(model.Null) || c.reshape(branch, shape, fix) })
	case shape.before == listOf+shape.after && isListOfOne(value):
		fix.Unwrap(value)
		c.unwrapped[value] = true
		return true
	case shape.after == number && shape.before == text:
		return c.toNumber(value, shape, fix)
	}
	return shape.after == text && c.toString(value, shape.row, fix)
}

// toNumber rewrites a string of digits, or one that a row converts to digits.
func (c *checker) toNumber(value *model.Node, shape reshaping, fix *rule.Fix) bool {
	literal := c.withoutWrapper(value)
	digits, _ := shape.row.Converted(literal.Text)
	if shape.row.Set == nil {
		digits = literal.Text
	}
	// A compiled language has a type for each kind of number.
	lacksKind := value.File.Traits.IsCompiled && (shape.slot == nil || shape.slot.Numbers == 0)
	if !literal.Is(model.String) || !isWholeNumber(digits) || lacksKind || literal == value && value.File.Traits.HasPointers {
		return false
	}
	if shape.slot != nil && shape.slot.Numbers == catalog.Floats {
		digits += value.File.Traits.FloatEnding
	}
	fix.Set(literal, fixers.Piece{Text: digits})
	if literal != value {
		fix.SetWord(value.Callee(), gotypes.ScalarOf(shape.slot))
	}
	return true
}

// isWholeNumber reports whether a text is a plain unsigned integer. It rejects a leading zero, which some languages read as octal.
func isWholeNumber(written string) bool {
	n, err := strconv.ParseUint(written, 10, 53)
	return err == nil && strconv.FormatUint(n, 10) == written
}

// withoutWrapper returns the argument of a core SDK wrapper such as pulumi.String(x), or else the value itself.
func (c *checker) withoutWrapper(value *model.Node) *model.Node {
	if value.Kind == model.Call && len(value.Items) == 1 && c.IsCore(value.Callee()) {
		return value.Items[0].Value()
	}
	return value
}

func (c *checker) canWrap(value *model.Node) bool {
	isObject := value.Is(model.Object) || c.isTypedLiteral(value)
	isWrapped := c.withoutWrapper(value) != value && value.Callee().Text == value.File.Traits.StringWrapper
	return isObject || isWrapped || hasPlainObjects(value.File) && value.Is(model.String, model.Number)
}

func isListOfOne(value *model.Node) bool {
	return value.Kind == model.List && len(value.Items) == 1 && value.Items[0].Kind != model.Spread
}

// toString rewrites an integer or a boolean as a string, also inside a wrapper such as pulumi.Int, and reports whether it could.
func (c *checker) toString(value *model.Node, row Row, fix *rule.Fix) bool {
	literal := c.withoutWrapper(value)
	converted, isListed := row.Converted(literal.Text)
	if row.Set == nil {
		converted = literal.Text
		isListed = isWholeNumber(literal.Text) || literal.Is(model.Bool)
	}
	if !isListed || !literal.Is(model.Number, model.Bool) {
		return false
	}
	fix.ToString(literal, converted)
	if literal != value {
		fix.SetWord(value.Callee(), value.File.Traits.StringWrapper)
	}
	return true
}
