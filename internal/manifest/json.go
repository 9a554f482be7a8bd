package manifest

import (
	"bytes"
	"errors"
	"io"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/tidwall/jsonc"

	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// keyFilter says whether to keep the member of an object at a depth, where the top's members are at 1.
type keyFilter func(depth int, key string) bool

func everyKey(int, string) bool { return true }

// parseJSON takes comments, but no trailing comma: that is more often a slip than Bun's dialect.
func parseJSON(file *source.File) (*value, *Problem) {
	// jsonc would blank trailing commas too, so commas are hidden from it.
	const hiddenComma = "\x00"
	text := jsonc.ToJSONInPlace([]byte(strings.ReplaceAll(file.Text, ",", hiddenComma)))
	return decodeJSON(file, bytes.ReplaceAll(text, []byte(hiddenComma), []byte(",")), everyKey)
}

// parseJSONC takes comments and trailing commas. Both become blanks, so that offsets stay true.
func parseJSONC(file *source.File, keep keyFilter) (*value, *Problem) {
	return decodeJSON(file, jsonc.ToJSONInPlace([]byte(file.Text)), keep)
}

// decodeJSON checks the whole text, and builds only what is kept: a lock file can be tens of megabytes.
func decodeJSON(file *source.File, text []byte, keep keyFilter) (*value, *Problem) {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(text), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	root, err := (&jsonReader{decoder, file, keep}).value()
	if err == nil {
		_, err = decoder.ReadToken()
		if errors.Is(err, io.EOF) {
			return root, nil
		}
	}
	offset := decoder.InputOffset()
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	if ok {
		offset = syntax.ByteOffset
	}
	return nil, invalid(file, min(int(offset), len(text)-1), "JSON")
}

type jsonReader struct {
	*jsontext.Decoder
	file *source.File
	keep keyFilter
}

func (r *jsonReader) value() (*value, error) {
	kind := r.PeekKind()
	if kind == '{' || kind == '[' {
		return r.collection(kind == '{')
	}
	raw, err := r.ReadValue()
	if err != nil {
		return nil, err
	}
	end := int(r.InputOffset())
	if raw.Kind() != '"' {
		return scalar(r.file, source.Span{Start: end - len(raw), End: end}), nil
	}
	text, _ := jsontext.AppendUnquote(nil, raw) // it fails only on bytes that are not UTF-8, and replaces them
	return scalar(r.file, source.Span{Start: end - len(raw) + 1, End: end - 1}).withText(string(text)), nil
}

func (r *jsonReader) collection(isObject bool) (*value, error) {
	_, err := r.ReadToken()
	start := int(r.InputOffset())
	collection := &value{file: r.file, span: source.Span{Start: start, End: start}}
	for err == nil && r.PeekKind() != '}' && r.PeekKind() != ']' {
		err = r.item(collection, isObject)
	}
	if err == nil {
		_, err = r.ReadToken()
	}
	return collection, err
}

func (r *jsonReader) item(collection *value, hasKey bool) error {
	key := ""
	if hasKey {
		token, err := r.ReadToken()
		if err != nil {
			return err
		}
		key = token.String()
		if !r.keep(r.StackDepth(), key) {
			_, err = r.ReadValue()
			return err
		}
	}
	item, err := r.value()
	if err != nil {
		return err
	}
	item.key = key
	collection.items = append(collection.items, item)
	return nil
}
