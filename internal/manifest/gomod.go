package manifest

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/golang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// goFile is a go.mod or a go.work.
type goFile struct {
	*source.File
	// sdks are those of requires that are Pulumi's SDKs. Each module of a workspace looks through those of all the others.
	requires, sdks []*modfile.Require
	replaces       []*modfile.Replace
	uses           []string // folders
}

func (c *collector) goFile(path string) goFile {
	content, problem := readOnce(c.Reader, &c.goFiles, path, parseGoFile)
	c.note(path, problem)
	return content
}

func parseGoFile(file *source.File) (goFile, *Problem) {
	content := goFile{File: file}
	if filepath.Base(file.Path) == "go.mod" {
		parsed, err := modfile.Parse(file.Path, []byte(file.Text), nil)
		if err != nil {
			return content, goProblem(file, err)
		}
		sdks := lists.Filter(parsed.Require, func(require *modfile.Require) bool { return goProvider(require.Mod.Path) != "" })
		return goFile{File: file, requires: parsed.Require, sdks: sdks, replaces: parsed.Replace}, nil
	}
	parsed, err := modfile.ParseWork(file.Path, []byte(file.Text), nil)
	if err != nil {
		return content, goProblem(file, err)
	}
	uses := lists.Map(parsed.Use, func(use *modfile.Use) string { return relativeTo(filepath.Dir(file.Path), use.Path) })
	return goFile{File: file, replaces: parsed.Replace, uses: uses}, nil
}

func goProblem(file *source.File, err error) *Problem {
	list, ok := errors.AsType[modfile.ErrorList](err)
	if ok {
		return invalid(file, list[0].Pos.Byte, "in a "+filepath.Base(file.Path))
	}
	return nil
}

func declareGo(c *collector, manifests []string) {
	own := c.goFile(manifests[0])
	modules := []goFile{own}
	var work goFile
	path := c.nearestFile(c.Dir, "go.work")
	if path != "" {
		work = c.goFile(path)
	}
	if !slices.Contains(work.uses, c.Dir) {
		work = goFile{}
	}
	for _, dir := range work.uses {
		c.Root = filepath.Dir(work.Path)
		path := filepath.Join(dir, "go.mod")
		if dir != c.Dir && c.disk.Exists(path) {
			modules = append(modules, c.goFile(path))
		}
	}

	var seen []string
	for i, file := range modules {
		for _, require := range file.sdks {
			if slices.Contains(seen, require.Mod.Path) {
				continue
			}
			seen = append(seen, require.Mod.Path)
			if !isPublicGoModule(require.Mod.Path) {
				c.notePrivate(goProvider(require.Mod.Path))
			}
			s := scope{group: require.Mod.Path} // each module has a version of its own
			if require.Indirect || i > 0 {
				s.role = Limits
			}
			c.add(file.requirement(require.Syntax, require.Mod), s)
			c.selectGoVersion(require.Mod, work, modules)
		}
	}
}

// selectGoVersion adds what overrides a requirement: a higher one in the workspace, or a replacement.
func (c *collector) selectGoVersion(selected module.Version, work goFile, modules []goFile) {
	s := scope{role: Overrides, group: selected.Path}
	var higher []Requirement
	for _, file := range modules {
		for _, require := range file.sdks {
			if require.Mod.Path == selected.Path && version.Of(selected.Version).Before(version.Of(require.Mod.Version)) {
				selected = require.Mod
				higher = []Requirement{s.apply(file.requirement(require.Syntax, require.Mod))}
			}
		}
	}
	for _, file := range append([]goFile{work}, modules...) {
		replace := file.replacement(selected)
		if replace != nil {
			c.goReplacement(file, replace, s)
			return
		}
	}
	c.Requirements = append(c.Requirements, higher...)
}

// replacement prefers a directive for the very version to one for all.
func (f goFile) replacement(selected module.Version) *modfile.Replace {
	var found *modfile.Replace
	for _, replace := range f.replaces {
		if replace.Old == selected {
			return replace
		}
		if replace.Old == (module.Version{Path: selected.Path}) {
			found = replace
		}
	}
	return found
}

func (c *collector) goReplacement(file goFile, replace *modfile.Replace, s scope) {
	left, right := file.line(replace.Syntax).cut("=>")
	provider := goProvider(replace.Old.Path)
	if !isPublicGoModule(replace.New.Path) {
		c.notePrivate(provider)
	}
	if replace.New.Version == "" || strings.HasPrefix(replace.New.Version, "v0.0.0-") {
		c.add(unresolvedAt(provider, right), s)
		return
	}
	replacement := goRequirement(provider, right, replace.New)
	// A fork need not have the release that an upgrade would ask for.
	replacement.Editable = replace.New.Path == replace.Old.Path
	c.add(replacement, s)
	if replacement.Editable {
		replaced := goRequirement(provider, left, replace.Old)
		replaced.Range = replacement.Range
		c.add(replaced, scope{role: Selects, group: s.group})
	}
}

func (f goFile) line(syntax *modfile.Line) *value {
	return scalar(f.File, source.Span{Start: syntax.Start.Byte, End: syntax.End.Byte})
}

func (f goFile) requirement(syntax *modfile.Line, required module.Version) Requirement {
	return goRequirement(goProvider(required.Path), f.line(syntax), required)
}

// goRequirement finds a module's path, and then its version, in the text that gives them.
func goRequirement(provider string, written *value, required module.Version) Requirement {
	start := strings.Index(written.text, required.Path)
	if start < 0 {
		return unresolvedAt(provider, written) // it is quoted, with escapes
	}
	end := start + len(required.Path)
	rest := written.from(end)
	number := scalar(rest.file, insideQuotes(rest.file, rest.span, strings.Trim(rest.text, "\"` \t")))
	requirement := requirementAt(provider, number)
	requirement.Module = written.part(start, end).span
	if strings.HasPrefix(required.Version, "v0.0.0-") { // a commit, or a stand-in for a module that is replaced
		requirement.Range = version.Unpinned
		requirement.Unresolved = true
	}
	return requirement
}

// GoMajor returns the major version in a module's path. It is 1 for a path that has none.
func GoMajor(path string) int {
	_, suffix, _ := module.SplitPathVersion(path)
	return max(version.Of(strings.TrimPrefix(suffix, "/"))[0], 1)
}

// SplitModule returns the provider's module that a Go module is, where each has one of its own as in azure-native, or "".
func (r Requirement) SplitModule() string {
	_, rest, isSplit := strings.Cut(r.File.Slice(r.Module), "-sdk/")
	name, _, _ := strings.Cut(rest, "/")
	if !isSplit || golang.IsMajor(name) {
		return ""
	}
	return name
}

// ModuleIn returns the path that a Go module has in a major version.
func (r Requirement) ModuleIn(major int) string { return golang.InMajor(r.File.Slice(r.Module), major) }

// IsIndirect reports whether it is of a Go module that only other modules need.
func (r Requirement) IsIndirect() bool { return r.IsModule() && r.Role == Limits }

// IsModule reports whether it is a line of go.mod or go.work.
func (r Requirement) IsModule() bool { return r.Module != source.Span{} }

// IsRequireLine is false of a replace directive.
func (r Requirement) IsRequireLine() bool {
	return r.IsModule() && (r.Role == Asks || r.Role == Limits)
}

// DeleteModule takes such a line out.
func (r Requirement) DeleteModule() source.Edit {
	return source.Delete(r.File.LineStart(r.Module.Start), r.File.NextLine(r.Module.Start))
}

// MoveModule moves such a line to a release.
func (r Requirement) MoveModule(release version.Version) []source.Edit {
	edits := []source.Edit{source.Replace(r.Module, r.ModuleIn(release[0]))}
	if r.Text() != "" {
		edits = append(edits, source.Replace(r.Constraint, "v"+release.String()))
	}
	return edits
}

// AddModule asks for a release on a line of its own, after such a line.
func (r Requirement) AddModule(release version.Version) source.Edit {
	start := r.File.LineStart(r.Module.Start)
	line := r.File.Text[start:r.Module.Start] + r.ModuleIn(release[0]) + " v" + release.String()
	end := r.File.LineEnd(r.Module.Start)
	return source.Replace(source.Span{Start: end, End: end}, r.File.Newline(end)+line)
}

// splitAt holds the first release of each Go module that has left some of its packages to modules of their own.
var splitAt = map[string]string{"google.golang.org/genproto": "v0.0.0-20230530153820-e85fd2cbaebc"}

// Unsplit is a module that is older than such a release.
type Unsplit struct {
	// Release is the module's path and that release, and Edit makes a go.mod require it.
	Release string
	source.Edit
}

// UnsplitModules returns such modules of a go.mod. One that only other modules require shows in the text of go.sum, which may be "".
func UnsplitModules(goMod *source.File, goSum string) (all []Unsplit) {
	content, _ := parseGoFile(goMod) // one that does not parse requires nothing
	for path, split := range splitAt {
		isOld := func(release string) bool { return semver.Compare(release, split) < 0 }
		require := lists.Find(content.requires, func(require *modfile.Require) bool { return require.Mod.Path == path })
		summed := summedReleases(goSum, path)
		switch {
		case require != nil && isOld(require.Mod.Version):
			all = append(all, Unsplit{path + " " + split, source.Replace(content.requirement(require.Syntax, require.Mod).Constraint, split)})
		case require == nil && summed != nil && lists.All(summed, isOld):
			end := len(strings.TrimRight(goMod.Text, "\r\n"))
			newline := goMod.Newline(0)
			all = append(all, Unsplit{path + " " + split, source.Insert(end, newline+newline+"require "+path+" "+split+" // indirect")})
		}
	}
	return all
}

// summedReleases returns the releases of a module that a go.sum lists.
func summedReleases(goSum, path string) (releases []string) {
	for line := range strings.Lines(goSum) {
		words := strings.Fields(line)
		if len(words) > 1 && words[0] == path {
			releases = append(releases, strings.TrimSuffix(words[1], "/go.mod"))
		}
	}
	return releases
}

// EngineModule holds Pulumi's engine and code generators. It builds only with a core SDK of about its own version.
const EngineModule = "github.com/pulumi/pulumi/pkg/v3"

// EngineRequirements returns the lines of a go.mod that ask for it directly.
func EngineRequirements(goMod *source.File) []Requirement {
	content, _ := parseGoFile(goMod) // one that does not parse requires nothing
	direct := lists.Filter(content.requires, func(require *modfile.Require) bool { return require.Mod.Path == EngineModule && !require.Indirect })
	return lists.Map(direct, func(require *modfile.Require) Requirement { return content.requirement(require.Syntax, require.Mod) })
}

// HasMajorInPath reports whether a language's import paths hold an SDK's major version.
func HasMajorInPath(language model.Language) bool {
	ecosystem := ByLanguage[language]
	return ecosystem != nil && ecosystem.MajorInPath
}
