package fixers

import (
	"fmt"

	python "github.com/pulumi-migrate/pulumi-migrate/internal/lang/python/layout"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

var layouts = map[model.Language]func(before, after *source.File) (string, error){
	model.Python: python.Keep,
	model.Go:     func(before, after *source.File) (string, error) { return KeepFormatted(before.Text, after.Text), nil },
}

// KeepLayout returns after, laid out as the language's formatter would wherever before was. No token changes.
// If the formatter's settings cannot be read, it returns after as it is, and an error to tell the user.
func KeepLayout(before, after *source.File) (*source.File, error) {
	keep := layouts[model.LanguageOf(before.Path)]
	if keep == nil {
		return after, nil
	}
	text, err := keep(before, after)
	if err != nil {
		return after, fmt.Errorf("its fixes were not laid out for the formatter: %w", err)
	}
	return after.WithText(text), nil
}
