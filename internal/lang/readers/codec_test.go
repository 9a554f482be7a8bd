package readers_test

import (
	"reflect"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/readers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// A field that is added to the model and not to the codec fails this test, once any fixture sets it.
func TestEveryModelIsTheSameAfterEncodingAndDecoding(t *testing.T) {
	var programs []fixture.Files
	for _, c := range fixture.Cases(t, "*") {
		programs = append(programs, c.Before)
	}
	for _, c := range fixture.MustCases(t, "*.txtar") {
		programs = append(programs, c.Files)
	}
	compared := map[model.Language]bool{}
	for _, files := range programs {
		for name, content := range files {
			text := &source.File{Path: name, Text: content}
			parsed, err := readers.Read(text)
			if err != nil || parsed.Traits.IsData {
				continue
			}
			compared[parsed.Language] = true
			decoded := model.Decode(model.Encode(parsed), text, lang.Of(name).Traits)
			if !reflect.DeepEqual(parsed, decoded) {
				t.Fatalf("the model of %s has changed:\n%s", name, content)
			}
		}
	}
	if len(compared) != 6 {
		t.Errorf("only these languages were compared: %v", compared)
	}
}
