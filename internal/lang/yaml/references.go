package yaml

import (
	"cmp"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// interpolation makes a string a Template of the references in it.
func (r *reader) interpolation(text *model.Node) *model.Node {
	written := text.Source()
	for at := 0; at < len(written); {
		before, rest, isOpened := strings.Cut(written[at:], "${")
		inside, _, isClosed := strings.Cut(rest, "}")
		if !isOpened || !isClosed {
			break
		}
		start := at + len(before) + len("${")
		at = start + len(inside)
		isEscaped := strings.HasSuffix(before, "$")
		if !isEscaped {
			text.Items = append(text.Items, r.reference(source.Span{Start: text.Start + start, End: text.Start + at}))
		}
	}
	text.Kind = model.Template
	// A lone reference is the value itself, of any type.
	if len(text.Items) == 1 && text.Text == "${"+text.Items[0].Source()+"}" {
		text.Kind = model.Choice
	}
	return text
}

// reference reads a.b[0]["c"].
func (r *reader) reference(span source.Span) *model.Node {
	var n *model.Node
	read := source.Span{Start: span.Start, End: span.Start}
	for range model.MaxDepth {
		if read.End >= span.End {
			break
		}
		step := firstStep(r.Text[read.End:span.End])
		read.End += len(step)
		switch {
		case n == nil:
			n = r.New(model.Name, read, step)
		case step[0] == '[':
			n = r.Index(read, n, r.New(model.String, read, strings.Trim(step, `[]"`)).With(model.Verbatim))
		default:
			n = r.Over(model.Member, read, step[len("."):], n)
		}
	}
	return cmp.Or(n, r.Opaque(span))
}

// firstStep returns the a, .b or [0] that a reference starts with.
func firstStep(reference string) string {
	if reference[0] == '[' {
		return strings.SplitAfterN(reference, "]", 2)[0]
	}
	next := strings.IndexAny(reference[1:], ".[")
	if next < 0 {
		return reference
	}
	return reference[:1+next]
}
