package rule

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// Candidate is a file that has not been parsed.
type Candidate struct {
	*source.File
	Language model.Language
	// IsProgram says that it may hold Pulumi code. Stack files and other data do not.
	IsProgram bool

	survey func() *Survey
}

// NewCandidate looks at a file's text. survey returns nil if the file's project cannot be surveyed.
func NewCandidate(file *source.File, survey func() *Survey) *Candidate {
	c := &Candidate{File: file, Language: model.LanguageOf(file.Path), survey: survey}
	if c.Language == model.YAML {
		c.IsProgram = model.IsProjectFile(file.Path) && c.Mentions("resources", "variables")
	} else {
		c.IsProgram = c.Mentions("ulumi")
	}
	return c
}

// Mentions reports whether the text holds any of the strings.
func (c *Candidate) Mentions(texts ...string) bool {
	return slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(c.Text, text) })
}

// Survey returns that of the file's project, or nil. Rules with no compiler behind them need the
// other languages parsed anyway, so only TypeScript has one.
func (c *Candidate) Survey() *Survey {
	if c.Language != model.TypeScript {
		return nil
	}
	return c.survey()
}

// ImportsPulumi reports whether a file imports Pulumi or a provider, or is a Pulumi YAML program.
func ImportsPulumi(file *model.File) bool {
	return file.ImportsAny("pulumi") || model.IsProjectFile(file.Path)
}
