package manifest

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// Project is what a Pulumi.yaml says. Its paths are absolute, or "" where it names none.
type Project struct {
	Path, Name, Runtime           string
	MainDir, StackDir, Virtualenv string
	// IsCompiled says that a command makes the YAML program, which therefore is in no file.
	IsCompiled bool
	// Requirements come from `packages` and `plugins`, and from the `version` options of a YAML program.
	Requirements []Requirement
	// Problem is nil if the file parses.
	Problem *Problem
	// Private holds the providers whose plugins come from a path or a URL, or are generated from parameters.
	Private []string
}

// Of returns the requirements of one provider.
func (p *Project) Of(provider string) []Requirement { return only(provider, p.Requirements) }

// ParseProblem returns what keeps one of Pulumi's own YAML or JSON files from parsing, or nil.
func ParseProblem(file *source.File) *Problem {
	_, problem := parsePulumiFile(file)
	return problem
}

func parsePulumiFile(file *source.File) (*value, *Problem) {
	if filepath.Ext(file.Path) == ".json" {
		return decodeJSON(file, []byte(file.Text), everyKey)
	}
	root := plainYAML(file)
	if root != nil {
		return root, nil
	}
	return parseYAML(file)
}

// Project reads a Pulumi.yaml, Pulumi.yml or Pulumi.json.
func (r *Reader) Project(path string) *Project {
	return r.projects.Get(path, func() *Project {
		p := &Project{Path: path}
		root := r.pulumiFile(p, path)
		p.Name = root.get("name").str()
		p.Runtime = cmp.Or(root.get("runtime", "name"), root.get("runtime")).str()
		p.Virtualenv = p.resolve(root.get("runtime", "options", "virtualenv").str())
		p.IsCompiled = root.get("runtime", "options", "compiler").str() != ""
		p.StackDir = p.resolve(cmp.Or(root.get("stackConfigDir").str(), root.get("config").str())) // the latter is the older name
		p.MainDir = p.resolve(root.get("main").str())
		if p.MainDir != "" && !r.disk.IsDir(p.MainDir) {
			p.MainDir = filepath.Dir(p.MainDir)
		}
		p.packages(root)
		p.versionOptions(root)
		program := filepath.Join(cmp.Or(p.MainDir, filepath.Dir(path)), "Main.yaml")
		if r.disk.Exists(program) {
			p.versionOptions(r.pulumiFile(p, program))
		}
		return p
	})
}

func (r *Reader) pulumiFile(p *Project, path string) *value {
	var root *value
	file, problem := r.text(path)
	if problem == nil {
		root, problem = parsePulumiFile(file)
	}
	p.Problem = cmp.Or(p.Problem, problem)
	return root
}

func (p *Project) resolve(path string) string {
	if path == "" {
		return ""
	}
	return relativeTo(filepath.Dir(p.Path), path)
}

// packages reads `aws: 7.3.0`, `aws: aws@7.3.0` and `aws: {source: aws, version: 7.3.0}`.
func (p *Project) packages(root *value) {
	for _, entry := range root.get("packages").list() {
		origin, number := cmp.Or(entry.get("source"), entry).cut("@")
		number = cmp.Or(entry.get("version"), number)
		requirement := requirementAt(entry.key, origin)
		isPublished := origin.text == "" || catalog.FoldsAlike(filepath.Base(origin.text), entry.key) && !strings.HasPrefix(origin.text, ".")
		switch {
		case entry.get("parameters") != nil: // the version is that of the plugin that generates the provider
			requirement = unresolvedAt(entry.key, origin)
		case isPublished && number != nil:
			requirement = requirementAt(entry.key, number)
		case isPublished:
			requirement = silentAt(entry.key, origin)
		}
		p.Requirements = append(p.Requirements, requirement)
		isBareName := origin.text == "" || catalog.FoldsAlike(origin.text, entry.key)
		if !isBareName || entry.get("parameters") != nil {
			p.Private = append(p.Private, entry.key)
		}
	}
	for _, plugin := range root.get("plugins", "providers").list() {
		requirement := requirementOrUnresolved(plugin.get("name").str(), plugin.get("version"), plugin)
		p.Requirements = append(p.Requirements, requirement)
		p.Private = append(p.Private, requirement.Provider) // such an entry always gives a path
	}
}

// versionOptions reads those of a YAML program's resources and function calls. Each is an alternative.
func (p *Project) versionOptions(program *value) {
	read := func(token, holder *value) {
		number := holder.get("options", "version")
		if number != nil {
			provider, _, _ := strings.Cut(strings.TrimPrefix(token.str(), "pulumi:providers:"), ":")
			p.Requirements = append(p.Requirements, scope{group: placeOf(number)}.apply(requirementAt(provider, number)))
		}
	}
	for _, section := range append([]*value{program}, program.get("components").list()...) {
		for _, resource := range section.get("resources").list() {
			read(resource.get("type"), resource)
		}
		for _, variable := range section.get("variables").list() {
			invoke := variable.get("fn::invoke")
			read(invoke.get("function"), invoke)
		}
	}
}
