// Package flow answers where a value comes from and where it goes, across the files of a project.
// Every search is bounded: one that runs out of steps ends in "unknown".
package flow

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

const (
	maxSteps     = 32_000 // of one search
	minSteps     = 1000   // what a search still gets in a program where many ran out
	maxKeySteps  = 200    // of the search for a table's key
	maxPathDepth = 24     // containers around a value
	maxUnsifted  = 4      // files that are cheaper to parse than to sift by their imports
	maxChain     = 500    // definitions on the way to one value
	maxReentries = 3      // of one definition, on the way to one value
)

// Reader builds the model of a file.
type Reader func(*source.File) (*model.File, error)

// Program is one project and whatever its values lead to. Files are read on demand.
// It is not safe for concurrent use.
type Program struct {
	Tree *project.Tree
	Home *project.Project
	// Root bounds the search for other projects that import a shared module.
	Root string
	// Problems holds the files that a value led to and that could not be read.
	Problems map[string]error

	read                 Reader
	stepLimit, longSteps int
	moduleFiles          map[string]*model.File
	sources              map[*model.Node][]Source
	files                map[string]*model.File
	modules              map[*model.Node]string
	classes              map[*model.Node]*model.Scope
	callees              map[*model.Node]*callee
	callers              map[*model.Scope]*callers
	readers              map[readersKey]map[*model.Binding][]*model.Node
	words                map[*model.File]map[string][]*model.Node
	symbols              map[*model.Node]*Symbol
	sites                map[*model.Node]*Site
	siteList             map[*model.File][]*Site
	stacks               map[*project.Project]*stacks
}

// New starts the analysis of a project.
func New(tree *project.Tree, home *project.Project, root string, read Reader) *Program {
	return &Program{
		Tree: tree, Home: home, Root: root, Problems: map[string]error{}, read: read, stepLimit: maxSteps, moduleFiles: map[string]*model.File{}, sources: map[*model.Node][]Source{},
		files: map[string]*model.File{}, modules: map[*model.Node]string{}, callees: map[*model.Node]*callee{}, classes: map[*model.Node]*model.Scope{},
		callers: map[*model.Scope]*callers{}, readers: map[readersKey]map[*model.Binding][]*model.Node{},
		words: map[*model.File]map[string][]*model.Node{}, symbols: map[*model.Node]*Symbol{},
		sites: map[*model.Node]*Site{}, siteList: map[*model.File][]*Site{}, stacks: map[*project.Project]*stacks{},
	}
}

// spent halves what later searches get after each few long ones, so that a tangled program costs a bounded time.
func (p *Program) spent(steps int) {
	if steps > minSteps {
		p.longSteps += steps
	}
	if p.longSteps > 2*p.stepLimit {
		p.longSteps, p.stepLimit = 0, max(p.stepLimit/2, minSteps)
	}
}

// File returns the model of a file, or nil if it is generated or cannot be read.
func (p *Program) File(path string) *model.File {
	if file, known := p.files[path]; known {
		return file
	}
	text, err := p.Tree.Text(path)
	if err != nil {
		p.files[path], p.Problems[path] = nil, err
		return nil
	}
	return p.Load(text)
}

// Load is File for text that is already at hand.
func (p *Program) Load(text *source.File) *model.File {
	file, known := p.files[text.Path]
	if known || project.IsGenerated(text.Text) {
		return file
	}
	err := Guarded(func() (err error) {
		file, err = p.read(text)
		return err
	})
	if p.files[text.Path] = file; err != nil {
		p.Problems[text.Path] = err
	}
	return file
}

// Touched returns the files that the analysis has looked at.
func (p *Program) Touched() []string {
	paths := make([]string, 0, len(p.files))
	for path := range p.files {
		paths = append(paths, path)
	}
	return paths
}

// Mentioning returns the files that may use a word that from declares, from included.
// complete is false if one of them could not be read whole.
func (p *Program) Mentioning(from *model.File, word string) (files []*model.File, complete bool) {
	own := p.Tree.ProjectOf(from.Path)
	paths := p.Tree.Mentioning(own, from.Language, word)
	if len(paths) > maxUnsifted {
		paths = slices.DeleteFunc(paths, func(path string) bool { return !p.Tree.MayMeet(own.Dir, from.Path, path) })
	}
	if own != p.Home {
		paths = append(paths, p.Tree.Mentioning(p.Home, from.Language, word)...)
	}
	if p.isShared(from) {
		for _, path := range p.Tree.Importers(p.Root, from.Path) {
			if p.Tree.Mentions(path, word) {
				paths = append(paths, path)
			}
		}
	}
	paths = append(paths, from.Path)
	slices.Sort(paths)
	complete = true
	for _, path := range slices.Compact(paths) {
		file := p.File(path)
		if file != nil {
			files = append(files, file)
		}
		complete = complete && p.Problems[path] == nil && (file == nil || !file.UnreadMentions(word))
	}
	return files, complete
}

// isShared reports whether other projects may import a file.
func (p *Program) isShared(file *model.File) bool {
	own := p.Tree.ProjectOf(file.Path)
	return (own != p.Home || own.File == "") && !isEntryPoint(file) && project.Within(file.Path, p.Root)
}

func isEntryPoint(file *model.File) bool {
	return filepath.Base(file.Path) == "__main__.py" || file.Package == "main"
}

// IsLibrary reports whether a file may have users that no analysis of ours can see.
func (p *Program) IsLibrary(file *model.File) bool {
	own := p.Tree.ProjectOf(file.Path)
	return own.File == "" && !p.Tree.Exists(filepath.Join(own.Dir, "__main__.py")) && !isEntryPoint(file)
}

// named returns the nodes of a file that may stand for something that another scope declares.
func (p *Program) named(file *model.File, word string) []*model.Node {
	if p.words[file] == nil {
		words := map[string][]*model.Node{}
		for _, n := range file.Nodes {
			if n.Kind == model.Member || n.Kind == model.Name && n.Binding == nil {
				words[n.Text] = append(words[n.Text], n)
			} else if n.Kind == model.Import {
				words[""] = append(words[""], n)
			}
		}
		p.words[file] = words
	}
	return p.words[file][word]
}

// Guarded runs work, and turns a panic into an error that owns up to it.
func Guarded(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = errors.New(strings.TrimSpace(fmt.Sprint("this is a bug in pulumi-migrate, not in the file: ", cause)))
		}
	}()
	return work()
}
