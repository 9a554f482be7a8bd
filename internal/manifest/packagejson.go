package manifest

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
)

var nodeLocks = []*lockFormat{
	{named("package-lock.json", "npm-shrinkwrap.json"), readNpmLock},
	{named("pnpm-lock.yaml"), readPnpmLock},
	{named("yarn.lock"), readYarnLock},
	{named("bun.lock"), readBunLock},
}

var dependencySections = []string{"dependencies", "devDependencies", "optionalDependencies"}

// nodePackage is a package.json with the files at the top of its workspace. The latter two may be nil.
type nodePackage struct {
	*collector
	top, pnpm, yarn *value
}

func declareNode(c *collector, manifests []string) {
	c.specifiers = map[string][]string{}
	own := c.load(manifests[0], parseJSON)
	c.Root = c.nodeWorkspace(own)
	p := nodePackage{
		collector: c,
		top:       c.loadIfPresent(filepath.Join(c.Root, "package.json"), parseJSON),
		pnpm:      c.loadIfPresent(filepath.Join(c.Root, "pnpm-workspace.yaml"), parseYAML),
		yarn:      c.loadIfPresent(filepath.Join(c.Root, ".yarnrc.yml"), parseYAML),
	}
	p.dependencies(own, nil)
	// What a member does not ask for itself, it finds in the node_modules above.
	if c.Root != c.Dir {
		p.dependencies(p.top, c.Requirements)
	}
	overrides := []*value{p.top.get("overrides"), p.top.get("resolutions"), p.top.get("pnpm", "overrides"), p.pnpm.get("overrides")}
	for _, entry := range lists.FlatMap(overrides, (*value).list) {
		p.override(entry)
	}
}

// nodeWorkspace returns the top of the workspace that a package belongs to, or its own folder.
func (c *collector) nodeWorkspace(own *value) string {
	for _, dir := range c.disk.Enclosing(c.Dir)[1:] {
		member := memberPath(dir, c.Dir)
		pnpm := c.loadIfPresent(filepath.Join(dir, "pnpm-workspace.yaml"), parseYAML)
		if matchesMember(pnpm.get("packages").list(), member) {
			return dir
		}
		path := filepath.Join(dir, "package.json")
		if !c.disk.Exists(path) {
			continue
		}
		outer, problem := c.document(path, parseJSON)
		workspaces := cmp.Or(outer.get("workspaces", "packages"), outer.get("workspaces"))
		isBrokenTop := problem != nil && strings.Contains(problem.File.Text, `"workspaces"`)
		// A package.json with no dependencies, such as {"type": "module"}, only marks a part of the one above.
		isPart := own != nil && !hasDependencies(own) && hasDependencies(outer)
		if matchesMember(workspaces.list(), member) || isBrokenTop || isPart {
			return dir
		}
	}
	return c.Dir
}

func hasDependencies(root *value) bool {
	listsAny := slices.ContainsFunc(dependencySections, func(section string) bool { return len(root.get(section).list()) > 0 })
	return listsAny || root.get("peerDependencies") != nil || root.get("workspaces") != nil
}

// dependencies reads those of a package.json, but for the providers that are already asked for.
func (p nodePackage) dependencies(root *value, asked []Requirement) {
	read := func(section string, s scope) {
		for _, entry := range root.get(section).list() {
			provider := nodeProvider(entry.key)
			if provider != "" && only(provider, asked) == nil {
				p.dependency(provider, entry, s)
			}
			if entry.key == "@pulumi/pulumi" {
				p.Others = append(p.Others, requirementAt(Core, entry))
			}
		}
	}
	for _, section := range dependencySections {
		read(section, scope{})
	}
	read("peerDependencies", scope{group: "peer"})
}

func (p nodePackage) dependency(provider string, specifier *value, s scope) {
	name, isCatalog := strings.CutPrefix(specifier.text, "catalog:")
	if isCatalog {
		specifier = cmp.Or(entryOf(p.catalog(name), provider, nodeProvider), specifier)
	}
	if !isFromRegistry(specifier.text) {
		p.notePrivate(provider)
	}
	key := catalog.Fold(provider)
	p.specifiers[key] = append(p.specifiers[key], specifier.text)
	p.add(p.requirement(provider, specifier), s)
}

// catalog returns one of the tables of shared versions that pnpm, Yarn and Bun have, or nil.
func (p nodePackage) catalog(name string) *value {
	name = cmp.Or(strings.TrimSpace(name), "default")
	return lists.FirstNonZero([]*value{p.pnpm, p.yarn, p.top.get("workspaces"), p.top}, func(holder *value) *value {
		if name == "default" {
			return cmp.Or(holder.get("catalog"), holder.get("catalogs", name))
		}
		return holder.get("catalogs", name)
	})
}

func (p nodePackage) requirement(provider string, specifier *value) Requirement {
	protocol, rest := specifier.cut(":")
	switch {
	case !specifier.isScalar:
		return unresolvedAt(provider, specifier)
	case rest == nil:
		return requirementAt(provider, specifier)
	case protocol.text == "npm" && !strings.HasPrefix(rest.text, "@"):
		return requirementAt(provider, rest)
	case protocol.text == "npm": // an alias, which may be of another package
		name, constraint := splitDescriptor(rest)
		if catalog.FoldsAlike(nodeProvider(name), provider) {
			return requirementAt(provider, constraint)
		}
	case protocol.text == "file" || protocol.text == "link":
		path := filepath.Join(relativeTo(filepath.Dir(specifier.file.Path), rest.text), "package.json")
		number := p.loadIfPresent(path, parseJSON).get("version")
		if number != nil {
			return requirementAt(provider, specifier.withText(number.text))
		}
	}
	return unresolvedAt(provider, specifier)
}

// splitDescriptor takes name@constraint apart. The name may start with @, and the constraint may be missing.
func splitDescriptor(descriptor *value) (name string, constraint *value) {
	start := min(1, len(descriptor.text))
	at := strings.IndexByte(descriptor.text[start:], '@')
	if at < 0 {
		return descriptor.text, descriptor.from(len(descriptor.text))
	}
	return descriptor.text[:start+at], descriptor.from(start + at + 1)
}

// override reads one entry. One for the dependencies of some other package does not reach the program, and is left out.
func (p nodePackage) override(entry *value) {
	name, selector := splitDescriptor(entry.withText(strings.TrimPrefix(entry.key, "**/")))
	provider := nodeProvider(name)
	specifier := cmp.Or(entry.get("."), entry)
	switch {
	case provider == "" || !specifier.isScalar:
	case strings.HasPrefix(specifier.text, "$"): // the same as the dependency of that name at the top
		for _, section := range dependencySections {
			same := p.top.get(section, specifier.text[1:])
			if same != nil {
				p.dependency(provider, same, scope{role: Overrides})
			}
		}
	case selector.text != "": // only for some versions, so it may apply or not
		p.dependency(provider, specifier, scope{role: Limits, group: entry.key})
	default:
		p.dependency(provider, specifier, scope{role: Overrides})
	}
}

// Installed returns the version in the package.json of an installed SDK. It is Unresolved if there is none.
func (r *Reader) Installed(path, provider string) Requirement {
	root, _ := r.document(path, parseJSON)
	number := root.get("version")
	if number != nil {
		return requirementAt(provider, number)
	}
	return Requirement{Unresolved: true}
}
