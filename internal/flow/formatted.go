package flow

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/library"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
)

// Hole stands for a part of a template whose text is not known.
const Hole = "…"

// maxTemplateDepth bounds how many templates are filled in, one inside the other.
const maxTemplateDepth = 8

// formatted returns the text of a template or of a call like Sprintf, or "" for any other node.
func (p *Program) formatted(n *model.Node, c Context) string { return filling{p, c, 0}.whole(n) }

// Fillings returns the texts of a template whose single hole may be any of several strings, as in a loop over
// names. The Source of each result is the string that fills the hole.
func (p *Program) Fillings(template Arrival) (values []Arrival) {
	if !template.IsA(model.Template) || strings.Count(template.Text, Hole) != 1 {
		return nil
	}
	for _, part := range template.Items {
		sources := p.Trace(part, nil, template.Context, Visitor{})
		for _, source := range sources {
			if len(sources) > 1 && source.IsA(model.String) {
				values = append(values, Arrival{Source: source, Text: p.formatted(template.Node, source.Context), IsPart: true})
			}
		}
	}
	return values
}

type filling struct {
	*Program
	Context
	level int
}

func (f filling) whole(n *model.Node) string {
	switch {
	case f.level > maxTemplateDepth:
		return ""
	case n.Kind == model.Call && f.calleeAt(whole, n).idiom == library.Stringifying && stringOperand(n) != nil:
		return booleanText(f.Trace(stringOperand(n), nil, f.Context, Visitor{}), n.File)
	case n.Kind == model.Call:
		return f.printed(n)
	case len(n.Items) == 2 && n.Items[0].End < n.Items[1].Start && isOperator(n.File.Text[n.Items[0].End:n.Items[1].Start], "+"):
		return f.part(n.Items[0]) + f.part(n.Items[1])
	case len(n.Items) > 0 && n.Items[0].Start == n.Start: // a tag, or another operator
		return f.tagged(n)
	}
	return f.interpolated(n)
}

func isOperator(between, operator string) bool { return strings.Trim(between, "() \t\r\n") == operator }

// part returns the text of a part of a template, or a Hole unless the part has exactly one possible text.
func (f filling) part(n *model.Node) string {
	sources := f.Trace(n, nil, f.Context, Visitor{})
	text, ok := onlyText(sources)
	if ok {
		return text
	}
	if len(sources) == 1 && sources[0].IsA(model.Template) {
		f.level++
		text := f.whole(sources[0].Node)
		if text != "" {
			return text
		}
	}
	return cmp.Or(booleanText(sources, n.File), Hole)
}

// booleanText returns the string that a file's language makes of a value which can only be one written boolean, and otherwise "".
func booleanText(sources []Source, in *model.File) string {
	isWritten := len(sources) == 1 && sources[0].IsA(model.Bool) && !sources[0].Has(model.Implicit)
	switch {
	case !isWritten:
		return ""
	case in.Traits.CapitalisesBooleans:
		return catalog.Title(sources[0].Text)
	}
	return sources[0].Text
}

// tagged reads pulumi.interpolate`...`.
func (f filling) tagged(n *model.Node) string {
	if len(n.Items) != 2 || n.Items[0].Text != "interpolate" {
		return ""
	}
	return f.part(n.Items[1])
}

// interpolated returns a template's text. The text between the parts is read from the source file, since the model keeps only the parts.
func (f filling) interpolated(n *model.Node) string {
	var text strings.Builder
	at := n.Start
	if !n.File.Traits.IsData { // a YAML scalar needs no quotes
		at += strings.IndexAny(n.Source(), "\"'`") + 1
	}
	for _, part := range n.Items {
		if part.Start < at || part.End > n.End {
			return ""
		}
		text.WriteString(strings.TrimRight(strings.TrimLeft(n.File.Text[at:part.Start], " }"), "${ "))
		text.WriteString(f.part(part))
		at = part.End
	}
	text.WriteString(strings.TrimLeft(n.File.Text[at:n.End], " }"))
	return strings.Trim(text.String(), "\"'`")
}

func (f filling) printed(call *model.Node) string {
	format := call.Argument(0, "")
	if !hasRole(call.Callee(), library.Printf) || !format.Is(model.String) || call.Receiver().Is(model.String) {
		return ""
	}
	pieces := strings.Split(format.Text, "%")
	text := pieces[0]
	for i, piece := range pieces[1:] {
		operand := call.Argument(i+1, "")
		isPlainVerb := piece != "" && strings.Contains("svd", piece[:1])
		if operand == nil || !isPlainVerb {
			return text + Hole
		}
		text += f.part(operand) + piece[1:]
	}
	return text
}

// pieces returns the possible values of a source that is one piece of a split string, such as an image's "publisher:offer:sku", or nil.
func (p *Program) pieces(piece Source) (values []Arrival) {
	if !piece.Is(model.Call) || piece.Rest.Len() != 1 || !hasRole(piece.Callee(), library.TextSplitter) {
		return nil
	}
	whole, separator := piece.Receiver(), piece.Argument(0, "")
	if p.CalleeName(piece.Node) == "strings.Split" {
		whole, separator = piece.Argument(0, ""), piece.Argument(1, "")
	}
	position, err := strconv.Atoi(piece.Rest.Key)
	if err != nil || whole == nil || !separator.Is(model.String) {
		return nil
	}
	for _, source := range p.Trace(whole, nil, piece.Context, Visitor{}) {
		value := Arrival{Source: source, IsPart: true}
		parts := strings.Split(source.Text, separator.Text)
		if source.IsA(model.String) && position < len(parts) {
			value.Text = parts[position]
		}
		values = append(values, value)
	}
	return values
}
