package manifest

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// parseXML returns the project element, or the document if it has none.
// An element's items are its attributes, then its children.
func parseXML(file *source.File) (*value, *Problem) {
	// Offsets must stay true, so each byte that is not UTF-8 becomes one other.
	decoder := xml.NewDecoder(strings.NewReader(asciiOnly(file.Text)))
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	decoder.Entity = xml.HTMLEntity
	open := []*value{{file: file}}
	for {
		start := int(decoder.InputOffset())
		token, err := decoder.Token()
		span := source.Span{Start: start, End: int(decoder.InputOffset())}
		parent := open[len(open)-1]
		if errors.Is(err, io.EOF) && len(parent.items) > 0 {
			return cmp.Or(attribute(parent, "project"), parent), nil
		}
		if err != nil {
			return nil, invalid(file, span.End-1, "XML")
		}
		switch token := token.(type) {
		case xml.StartElement:
			element := xmlElement(scalar(file, span), token)
			parent.items = append(parent.items, element)
			open = append(open, element)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			text := strings.TrimSpace(string(token))
			if text != "" {
				parent.text += text
				parent.span = insideQuotes(file, span, text)
			}
		}
	}
}

func asciiOnly(text string) string {
	plain := []byte(text)
	for i, c := range plain {
		if c > '~' {
			plain[i] = '_'
		}
	}
	return string(plain)
}

func xmlElement(tag *value, token xml.StartElement) *value {
	element := &value{file: tag.file, key: token.Name.Local, span: tag.span, isScalar: true}
	// The decoder gives no positions, but in a tag that it accepted the quoted texts are the attributes, in order.
	at := 0
	for _, attribute := range token.Attr {
		start := at + strings.IndexAny(tag.text[at:], `"'`) + 1
		end := start + strings.IndexByte(tag.text[start:], tag.text[start-1])
		item := tag.part(start, end).withText(strings.TrimSpace(attribute.Value))
		item.key = attribute.Name.Local
		element.items = append(element.items, item)
		at = end + 1
	}
	return element
}
