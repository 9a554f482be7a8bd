package project

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-git/go-git/v5/plumbing/format/gitignore"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

var (
	skippedFolders = []string{".git", ".hg", ".svn", ".pulumi", ".venv", ".tox", ".mypy_cache", ".gradle", ".terraform",
		"node_modules", "vendor", "site-packages", "__pycache__"}
	// A folder that holds one of these is a virtualenv or a generated SDK.
	foreignMarks = []string{"pyvenv.cfg", "pulumi-plugin.json"}
)

// Walk visits the files below root that have a reader, in order. It honours .gitignore and does
// not follow links. A folder that cannot be read is visited with its error.
func (t *Tree) Walk(root string, visit func(path string, err error)) {
	steps := t.walks.Get(root, func() (steps []walkStep) {
		// A folder that was asked for by name is read even if it is ignored.
		parts := split(root)
		excludesRoot := func(p gitignore.Pattern) bool { return p.Match(parts, true) == gitignore.Exclude }
		patterns := slices.DeleteFunc(t.patternsAbove(root), excludesRoot)
		t.walk(root, parts, patterns, func(path string, err error) { steps = append(steps, walkStep{path, err}) })
		return steps
	})
	for _, step := range steps {
		visit(step.path, step.err)
	}
}

type walkStep struct {
	path string
	err  error
}

// patternsAbove returns the patterns of the .gitignore files between a folder and the top of its checkout, outermost first.
func (t *Tree) patternsAbove(root string) (patterns []gitignore.Pattern) {
	checkout := t.Checkout(root)
	if checkout == "" {
		return nil
	}
	for _, dir := range slices.Backward(Ancestors(root)[1:]) {
		if Within(dir, checkout) {
			patterns = t.ignorePatterns(dir, patterns)
		}
	}
	return patterns
}

// walk visits what dir holds. parts is dir's path in the form that patterns match.
func (t *Tree) walk(dir string, parts []string, patterns []gitignore.Pattern, visit func(string, error)) {
	folder := t.list(dir)
	if folder.err != nil {
		visit(dir, Cause(folder.err))
	}
	patterns = t.ignorePatterns(dir, patterns)
	ignored := gitignore.NewMatcher(patterns)
	for _, entry := range folder.entries {
		name := entry.Name()
		isSourceFile := entry.Type().IsRegular() && lang.IsSource(name)
		if !entry.IsDir() && !isSourceFile {
			continue
		}
		path := filepath.Join(dir, name)
		parts := append(parts, name) // the next entry may reuse the array, since nothing keeps the slice
		switch {
		case ignored.Match(parts, entry.IsDir()):
			continue
		case isSourceFile:
			visit(path, nil)
		case !t.IsForeign(path):
			t.walk(path, parts, patterns, visit)
		}
	}
}

// WalkAll visits every file and folder below root that a program may read: also links, and what
// .gitignore lists. It leaves out only other people's code, and the hidden folders of tools.
func (t *Tree) WalkAll(root string, visit func(path string, entry fs.DirEntry)) {
	for _, entry := range t.Entries(root) {
		path := root + string(filepath.Separator) + entry.Name()
		switch {
		case !entry.IsDir():
			visit(path, entry)
		case !t.IsForeign(path) && !t.isToolFolder(path):
			visit(path, entry)
			t.WalkAll(path, visit)
		}
	}
}

// isToolFolder reports whether a hidden folder, such as a cache, is one that .gitignore names.
func (t *Tree) isToolFolder(path string) bool {
	dir, name := cut(path)
	return strings.HasPrefix(name, ".") && gitignore.NewMatcher(t.ignorePatterns(dir, nil)).Match(split(path), true)
}

// IsForeign reports whether a folder holds other people's code, or generated code.
func (t *Tree) IsForeign(dir string) bool {
	return slices.Contains(skippedFolders, filepath.Base(dir)) ||
		slices.ContainsFunc(t.Entries(dir), func(e fs.DirEntry) bool { return slices.Contains(foreignMarks, e.Name()) })
}

func (t *Tree) ignorePatterns(dir string, inherited []gitignore.Pattern) []gitignore.Pattern {
	if t.entry(dir, ".gitignore") == nil {
		return inherited
	}
	file, err := ReadText(filepath.Join(dir, ".gitignore"))
	if err != nil {
		return inherited
	}
	patterns := slices.Clip(inherited) // other folders inherit the same slice
	domain := split(dir)
	for line := range strings.Lines(file.Text) {
		line = strings.TrimRight(line, "\r\n")
		if strings.TrimSpace(line) != "" && line[0] != '#' {
			patterns = append(patterns, quickPattern{gitignore.ParsePattern(line, domain), plainPartOf(line)})
		}
	}
	return patterns
}

// quickPattern is a pattern that is tried only on paths which have its plain part. Most .gitignore files are long, and matching is slow.
type quickPattern struct {
	gitignore.Pattern
	plainPart string
}

func (p quickPattern) Match(path []string, isDir bool) gitignore.MatchResult {
	if !slices.ContainsFunc(path, func(name string) bool { return strings.Contains(name, p.plainPart) }) {
		return gitignore.NoMatch
	}
	return p.Pattern.Match(path, isDir)
}

// plainPartOf returns the longest word of a pattern that comes before any character class, and so is in each path that matches.
func plainPartOf(pattern string) (longest string) {
	pattern, _, _ = strings.Cut(pattern, "[")
	for word := range source.Words(pattern) {
		if len(word) > len(longest) {
			longest = word
		}
	}
	return longest
}

func split(path string) []string {
	return strings.FieldsFunc(path, func(c rune) bool { return c == filepath.Separator })
}

// generatedMarks are what generators write at the top of a file, in lower case.
var generatedMarks = []string{"<auto-generated", "@generated"}

// IsGenerated reports whether text says, as generators do, that a tool wrote it. It must say so in
// a comment, and of the file itself: prose about generated keys that are not to be edited is no such mark.
func IsGenerated(text string) bool {
	const headSize, tailSize = 400, 200
	var comments strings.Builder
	for line := range strings.Lines(text[:min(len(text), headSize)]) {
		line = strings.TrimSpace(line)
		if line != "" && strings.ContainsRune("#/*", rune(line[0])) {
			comments.WriteString(strings.ToLower(line) + " ")
		}
	}
	head := comments.String()
	holds := func(words string) bool { return strings.Contains(head, words) }
	warnsOff := holds("do not edit") && slices.ContainsFunc(generatedSubjects, holds)
	hasMark := slices.ContainsFunc(generatedMarks, holds)
	hasSourceMap := strings.Contains(text[max(0, len(text)-tailSize):], "//# sourceMappingURL=")
	return warnsOff || hasMark || hasSourceMap
}

var generatedSubjects = []string{
	"code generated", "file was generated", "file is generated", "generated file", "generated code",
	"auto-generated", "autogenerated", "automatically generated", "# generated", "/ generated", "* generated",
}

// IsLink reports whether path is a symbolic link.
func (t *Tree) IsLink(path string) bool {
	entry := t.entry(cut(path))
	return entry != nil && entry.Type() == fs.ModeSymlink
}

// HasForeignFolder reports whether a file lies in other people's code, by the folders between it and top.
func (t *Tree) HasForeignFolder(path, top string) bool {
	return slices.ContainsFunc(Ancestors(filepath.Dir(path)), func(dir string) bool { return dir != top && Within(dir, top) && t.IsForeign(dir) })
}
