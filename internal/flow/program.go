// Package flow answers where a value comes from and where it goes, across the files of a workspace.
// The analysis fails closed: the answer is unknown for code that is not modelled, cannot be read, or exceeds the step budget.
package flow

import (
	"maps"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/memo"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/workspace"
)

// Each budget belongs to one question, so no answer depends on what was asked before it.
const (
	maxBackSteps    = 20_000
	maxForwardSteps = 200_000 // larger, since a forward search never repeats a step
	maxDeepSteps    = 2_000   // of those, with the value inside deepInstances nested instances or deepContainers containers
	deepInstances   = 3
	deepContainers  = 6
	maxKeySteps     = 400 // of the search for a table's key
	maxPathDepth    = 12  // containers around a value
	maxChain        = 500 // definitions on the way to one value
	maxReentries    = 3   // of one definition, on the way to one value
)

// Program is one goroutine's view of a snapshot. Its results are cached on the file models, where other
// goroutines find them. A Program keeps every model that it has used in memory.
type Program struct {
	*workspace.Snapshot
	// Problems holds the files that a value led to and that could not be read.
	Problems map[string]error

	files       map[string]*model.File
	notes       map[*model.File]*notes
	settings    map[*project.Project]*settings
	tagged      map[*project.Project][]string
	dottedNames map[dottedKey]*dottedName
	lastNoted   struct {
		file  *model.File
		notes *notes
	}
	// found holds the sources of the searches backwards that are under way.
	found []Source
	// open holds the questions that are being answered.
	open []openQuestion
	// inCycle says, for each layer, whether the answer being computed depends on a cycle.
	inCycle [layers]bool
}

// New starts a view of a snapshot.
func New(snapshot *workspace.Snapshot) *Program {
	return &Program{
		Snapshot:    snapshot,
		Problems:    map[string]error{},
		files:       map[string]*model.File{},
		notes:       map[*model.File]*notes{},
		settings:    map[*project.Project]*settings{},
		tagged:      map[*project.Project][]string{},
		dottedNames: map[dottedKey]*dottedName{},
	}
}

// File returns the model of a file, or nil if it cannot be read.
func (p *Program) File(path string) *model.File {
	return memo.In(p.files, path, func() *model.File {
		file, err := p.Model(path)
		if err != nil {
			p.Problems[path] = err
		}
		return file
	})
}

// Touched returns the files that the analysis has looked at.
func (p *Program) Touched() []string {
	paths := slices.Collect(maps.Keys(p.files))
	for file := range p.notes {
		paths = append(paths, file.Path)
	}
	return paths
}

// FilesAround reads the files that may run in one program with a file, and that contain a word. The answer is unknown,
// and points at about, if a file or a part of a file that contains the word could not be read.
func (p *Program) FilesAround(file *model.File, word string, about *model.Node) ([]*model.File, Answer) {
	return p.read(p.MentioningAround(file.Path, word), word, about)
}

func (p *Program) read(paths []string, word string, about *model.Node) (files []*model.File, complete Answer) {
	complete = Yes
	for _, path := range paths {
		file := p.File(path)
		if file != nil {
			files = append(files, file)
		}
		if file == nil || file.UnreadMentions(word) {
			complete = complete.And(unreadable(path, about))
		}
	}
	return files, complete
}
