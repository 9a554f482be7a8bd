package migrate

import (
	"cmp"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/fixers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/change"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// This file moves a resource to another type. If the old type still works, either all references to it move together, or none does.

// moveSite adds to a fix the move of one resource, with the properties that its new type spells otherwise.
func moveSite(pass *rule.Pass, fix *rule.Fix, moving change.Change) {
	fix.State(moving)
	respellKeys(pass, fix, moving.Site, moving.To)
}

// renameReference adds to a fix the new name of a type, in one place.
func renameReference(program *flow.Program, fix *rule.Fix, r flow.Reference, to *catalog.Type) {
	fix.State(change.Respelling(r.Node))
	renamed := r.Renamed(to)
	if program.IsContested(r.Node, renamed[len(renamed)-1]) {
		fix.Set(r.Node, fixers.Library(r.Node, renamed...))
		return
	}
	fix.Rename(r.Node, r.Name, to)
}

// typeMove is the change of one type to another, throughout one project.
type typeMove struct {
	pass  *rule.Pass
	from  *catalog.Type
	pairs pairs
	// pin is the provider version of the site that the move was first requested for.
	pin   version.Range
	files []*model.File
	// areAllRead answers whether files includes every file that may name the type.
	areAllRead flow.Answer
	sites      []*flow.Site
	// owners maps each node that names a type to the sites whose inputs that node constructs.
	owners     map[*model.Node][]*flow.Site
	references []flow.Reference
	outcomes   map[*flow.Site]*Outcome
}

// Move plans the change of a site's type. row gives the evidence.
// Sites of one type share a fix where an annotation or a helper names that type too.
func Move(pass *rule.Pass, site *flow.Site, to *catalog.Type, title string, row Row) Outcome {
	own := pass.Tree.ProjectOf(site.Node.File.Path)
	m := rule.Remembered(pass, [3]any{own, site.Type, site.SDK.Pin}, func() *typeMove {
		m := &typeMove{pass: pass, from: site.Type, pin: site.SDK.Pin, owners: map[*model.Node][]*flow.Site{}, outcomes: map[*flow.Site]*Outcome{}}
		m.pairs = (&Diff{to: site.Type.Module.Provider}).pairsOf(site.Type, to)
		m.findFiles(own, site.Node)
		for _, other := range lists.FlatMap(m.files, pass.Sites) {
			if !other.Loose {
				m.addSite(other)
			}
		}
		m.plan(title, row)
		return m
	})
	return *cmp.Or(m.outcomes[site], &Outcome{Obstacle: "the resource is declared outside the project's files"})
}

// findFiles reads the project's files that may name the type, in any language's spelling.
func (m *typeMove) findFiles(own *project.Project, first *model.Node) {
	m.files = []*model.File{first.File}
	m.areAllRead = flow.Yes
	lowerFirst := catalog.LowerFirst(m.from.Name)
	for _, path := range m.pass.CodeOf(own) {
		isBeside := path != first.File.Path && m.pass.Tree.ProjectOf(path) == own && lang.Of(path).Family == first.File.Traits.Family
		if !isBeside || !m.pass.Holds(path, m.from.Name) && !m.pass.Holds(path, lowerFirst) {
			continue
		}
		file := m.pass.Program.File(path)
		if file != nil {
			m.files = append(m.files, file)
		} else {
			m.areAllRead = flow.Unknown(first, "a file that may name the type could not be read")
		}
	}
}

// addSite records whether a site moves, and records the site as an owner of each type name in its inputs.
func (m *typeMove) addSite(site *flow.Site) {
	site.Node.Walk(func(n *model.Node) { m.owners[n] = []*flow.Site{site} })
	if m.isMoving(site) {
		m.sites = append(m.sites, site)
	}
	for _, record := range m.pass.Records(site) {
		name := record.Node.WrittenType()
		if name != nil && !slices.Contains(m.owners[name], site) {
			m.owners[name] = append(m.owners[name], site)
		}
		if m.isMoving(site) && !slices.Contains(m.files, record.Node.File) {
			m.files = append(m.files, record.Node.File)
		}
	}
}

func (m *typeMove) isMoving(site *flow.Site) bool { return site.Type.ID() == m.from.ID() }

func (m *typeMove) isStaying(site *flow.Site) bool { return !m.isMoving(site) }

// target returns the type that a reference must come to name, or nil if it stays.
func (m *typeMove) target(reference flow.Reference) *catalog.Type {
	if reference.Type == nil {
		return nil
	}
	to := m.pairs[reference.Type]
	if reference.Type.ID() == m.from.ID() { // Kubernetes also has each kind as a nested type
		to = m.pairs[m.from]
	}
	if to != nil && to.ID() != reference.Type.ID() {
		return to
	}
	return nil
}

// findReferences collects the type names that must change, and reports whether any of them is not owned by exactly one moving site.
func (m *typeMove) findReferences() (areShared bool) {
	for _, file := range m.files {
		for _, reference := range m.pass.References(file) {
			if m.target(reference) == nil {
				continue
			}
			owners := m.owners[reference.Node]
			isOfAnotherResource := owners != nil && reference.Type.ID() != m.from.ID() && !slices.ContainsFunc(owners, m.isMoving)
			if isOfAnotherResource {
				continue
			}
			m.references = append(m.references, reference)
			areShared = areShared || len(owners) != 1 || m.isStaying(owners[0])
		}
	}
	return areShared
}

func (m *typeMove) plan(title string, row Row) {
	areShared := m.findReferences()
	for _, file := range m.files {
		m.areAllRead = m.areAllRead.And(m.modelsEachMention(file))
	}
	shared := &Outcome{Fix: row.newFix(title)}
	for _, site := range m.sites {
		m.outcomes[site] = shared
		// A `version` option may give one site an SDK in which the move means something else.
		if site.SDK.Pin != m.pin {
			shared.block(site.Node, "another resource of that type uses a different version of the provider")
		}
		if !areShared {
			m.outcomes[site] = &Outcome{Fix: row.newFix(title)}
		}
		m.fit(site, m.outcomes[site])
		moveSite(m.pass, m.outcomes[site].Fix, change.Moving(site, m.pairs[m.from], row.Evidence))
	}
	for _, reference := range m.references {
		outcome := shared
		if !areShared {
			outcome = m.outcomes[m.owners[reference.Node][0]]
		}
		m.rename(reference, outcome)
	}
}

func (m *typeMove) rename(reference flow.Reference, outcome *Outcome) {
	renameReference(m.pass.Program, outcome.Fix, reference, m.target(reference))
	owners := m.owners[reference.Node]
	isNested := reference.Type.ID() != m.from.ID()
	switch {
	// A nested type can follow only if every resource that takes it moves.
	case isNested && slices.ContainsFunc(owners, m.isStaying):
		outcome.Obstacle = "one of the resource's inputs is shared with a resource of another type"
	case reference.Node.Parent.Is(model.Class):
		outcome.block(reference.Node, "a class extends the old type")
	case owners == nil && !m.isOnlyOwnProjects(reference.Node.File):
		outcome.Fix.Require(flow.Unknown(reference.Node, "the type is named in code that other projects may use"))
	}
}

func (m *typeMove) isOnlyOwnProjects(file *model.File) bool {
	own := m.pass.Tree.ProjectOf(file.Path)
	isOthers := func(path string) bool { return m.pass.Tree.ProjectOf(path) != own }
	return !m.pass.IsLibrary(file) && !slices.ContainsFunc(m.pass.Dependents(file.Path), isOthers)
}

func (m *typeMove) isRenamed(n *model.Node) bool {
	return slices.ContainsFunc(m.references, func(r flow.Reference) bool { return r.Node == n })
}
