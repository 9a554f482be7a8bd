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
}

// NewCandidate looks at a file's text.
func NewCandidate(file *source.File) *Candidate {
	c := &Candidate{File: file, Language: model.LanguageOf(file.Path)}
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

// Programs is the Wants of a rule that any use of a provider may concern.
func Programs(c *Candidate) bool { return c.IsProgram }

// ImportsPulumi reports whether a file imports Pulumi or a provider, or is a Pulumi YAML program.
func ImportsPulumi(file *model.File) bool {
	return file.ImportsAny("pulumi") || model.IsProjectFile(file.Path)
}
