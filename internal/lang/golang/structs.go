package golang

import (
	"cmp"
	"go/ast"
	"reflect"
	"strconv"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

func (r *reader) structure(n *ast.StructType) *model.Node {
	return r.Open(model.Class, r.span(n), "", func(class *model.Node) {
		for _, field := range fields(n.Fields) {
			if field.Names == nil { // embedded, and so a base
				class.Items = append(class.Items, r.annotation(field.Type))
			}
			for _, name := range field.Names {
				binding := r.Annotate(r.Declare(r.span(name)), r.annotation(field.Type))
				binding.Tag = wireName(field)
			}
			if field.Tag != nil {
				r.tag(r.span(field.Tag))
			}
		}
	})
}

// wireName returns the key that a field's tag gives it in JSON or YAML, or "".
func wireName(field *ast.Field) string {
	if field.Tag == nil {
		return ""
	}
	text, _ := strconv.Unquote(field.Tag.Value) // the parser has accepted the literal
	tag := reflect.StructTag(text)
	name, _, _ := strings.Cut(cmp.Or(tag.Get("json"), tag.Get("yaml")), ",")
	return name
}

// tag reads each value of a struct tag as a string that some library will use.
func (r *reader) tag(span source.Span) {
	offset := span.Start
	for i, part := range strings.Split(r.Slice(span), `"`) {
		isBetweenQuotes := i%2 == 1
		if isBetweenQuotes {
			value := source.Span{Start: offset - 1, End: min(offset+len(part)+1, span.End)}
			r.Opaque(value, r.New(model.String, value, part))
		}
		offset += len(part) + 1
	}
}
