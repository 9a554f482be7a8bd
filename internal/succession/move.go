package succession

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// Outcome is a site's fix, or what stands in its way.
type Outcome struct {
	Fix      *rule.Fix
	Obstacle string
}

type move struct {
	pass  *rule.Pass
	from  *catalog.Type
	pairs Pairs
	sites []*flow.Site
	// owners maps each node that names a type to the site whose inputs it makes.
	owners   map[*model.Node][]*flow.Site
	outcomes map[*flow.Site]*Outcome
}

// Move plans the change of a site's type. like gives the fix its title and its safety.
// Sites of one type share a fix where an annotation or a helper names that type too.
func Move(pass *rule.Pass, site *flow.Site, to *catalog.Type, like rule.Fix) Outcome {
	own := pass.Tree.ProjectOf(site.Node.File.Path)
	m := rule.Remembered(pass, [2]any{own, site.Type}, func() *move {
		m := &move{pass: pass, from: site.Type, pairs: Pairs{}, owners: map[*model.Node][]*flow.Site{}, outcomes: map[*flow.Site]*Outcome{}}
		m.pairs.Add(site.Type, to, sameName)
		m.plan(m.files(own, site.Node.File), like)
		return m
	})
	return *cmp.Or(m.outcomes[site], &Outcome{Obstacle: "it lies outside its project's files"})
}

func (m *move) files(own *project.Project, first *model.File) []*model.File {
	files := []*model.File{first}
	for _, path := range own.Files() {
		if project.Family(model.LanguageOf(path)) != project.Family(first.Language) || path == first.Path || m.pass.Tree.ProjectOf(path) != own {
			continue
		}
		if text, err := m.pass.Tree.Text(path); err == nil && strings.Contains(text.Text, m.from.Name[1:]) && m.pass.Load(text) != nil {
			files = append(files, m.pass.Load(text))
		}
	}
	return files
}

func (m *move) plan(files []*model.File, like rule.Fix) {
	for _, file := range slices.Clone(files) {
		for _, site := range m.pass.Sites(file) {
			if site.Loose {
				continue
			}
			site.Node.Walk(func(n *model.Node) { m.owners[n] = []*flow.Site{site} })
			if site.Type == m.from {
				m.sites = append(m.sites, site)
			}
			for _, record := range m.pass.Records(site) {
				if record.Node.X != nil && !slices.Contains(m.owners[record.Node.X], site) {
					m.owners[record.Node.X] = append(m.owners[record.Node.X], site)
				}
				if site.Type == m.from && !slices.Contains(files, record.Node.File) {
					files = append(files, record.Node.File)
				}
			}
		}
	}
	var references []flow.Reference
	isShared := false
	for _, file := range files {
		for _, reference := range m.pass.References(file) {
			owners := m.owners[reference.Node]
			if to := m.target(reference); to != nil && (owners == nil || reference.Type == m.from || slices.ContainsFunc(owners, m.isMoving)) {
				references = append(references, reference)
				isShared = isShared || len(owners) != 1 || !m.isMoving(owners[0])
			}
		}
	}
	shared := &Outcome{Fix: new(like)}
	for _, site := range m.sites {
		if m.outcomes[site] = shared; !isShared {
			m.outcomes[site] = &Outcome{Fix: new(like)}
		}
		m.judge(site, m.outcomes[site])
		isCallee := func(r flow.Reference) bool { return r.Node == site.Node.X || r.Node == site.Node.X.X }
		if !slices.ContainsFunc(references, isCallee) {
			m.outcomes[site].Obstacle = "its type is passed in from elsewhere"
		}
	}
	for _, reference := range references {
		outcome := shared
		if !isShared {
			outcome = m.outcomes[m.owners[reference.Node][0]]
		}
		if outcome.Fix.Rename(reference.Node, reference.Name, m.target(reference)); reference.Type != m.from && slices.ContainsFunc(m.owners[reference.Node], func(s *flow.Site) bool { return !m.isMoving(s) }) {
			outcome.Obstacle = "one of its inputs is shared with a resource of another type"
		}
	}
	for _, outcome := range m.outcomes {
		if outcome.Obstacle != "" {
			outcome.Fix = nil
		}
	}
}

func (m *move) isMoving(site *flow.Site) bool { return site.Type == m.from }

func (m *move) target(reference flow.Reference) *catalog.Type {
	if reference.Type == nil {
		return nil
	}
	if to := m.pairs[reference.Type.ID()]; to != nil && to.ID() != reference.Type.ID() {
		return to
	}
	return nil
}

func (m *move) judge(site *flow.Site, outcome *Outcome) {
	block := func(at *model.Node, format string, arguments ...any) {
		outcome.Obstacle = cmp.Or(outcome.Obstacle, fmt.Sprintf(format, arguments...)+fmt.Sprintf(" (line %d)", at.File.Line(at.Start)))
	}
	isOpaque := len(m.pass.Records(site)) == 0 && site.Args != nil && site.Args.Kind != model.Null
	records := m.pass.Records(site)
	if len(records) == 0 && !isOpaque {
		records = []*flow.Record{{Node: site.Node, Type: m.from}}
	}
	for _, record := range records {
		to := m.pairs[record.Type.ID()]
		if to == nil {
			continue // its parent's input is gone, and is reported
		}
		if record.Open && !m.pairs.takesAll(record.Type, map[*catalog.Type]bool{}) {
			isOpaque = true
		}
		for _, property := range to.Inputs {
			if old := record.Type.Input(property.Name); property.Required && property.Constant == "" && (old == nil || !old.Required) && record.Find(property.Name) == nil {
				block(record.Node, "%s requires %s", to.Name, property.Name)
			}
		}
		for _, in := range record.Inputs {
			if in.Property == nil {
				continue
			}
			switch other := to.Input(in.Property.Name); {
			case other == nil && record.Type.Input(in.Property.Name) != nil, other != nil && Outline(in.Type, in.Property) != Outline(to, other):
				block(in.Entry, "%s is gone or has another shape", in.Path())
			case other != nil && other.Constant != in.Property.Constant:
				m.setConstant(in, other.Constant, outcome.Fix)
			default:
				isOpaque = isOpaque || !m.isInSight(in) && !m.pairs.takesAll(Held(in.Type, in.Property), map[*catalog.Type]bool{})
			}
		}
	}
	if isOpaque && !m.pairs.takesAll(m.from, map[*catalog.Type]bool{}) {
		outcome.Fix.Distrust("some of its inputs are not in sight, and the new type does not take all that the old one does")
	}
	to := m.pairs[m.from.ID()]
	for _, use := range m.pass.Uses(site.Node, nil, flow.Visitor{}) {
		if output := spelling.Property(site.Language, m.from.Outputs, use.Node.Text); use.Kind == flow.Inspected && output != nil {
			if other := to.Output(output.Name); other == nil || Outline(m.from, output) != Outline(to, other) {
				block(use.Node, "the output %s is gone or has another shape", output.Name)
			}
		}
	}
}

// isInSight reports whether every value that an input may have is written out somewhere.
func (m *move) isInSight(in *flow.Input) bool {
	var path *flow.Path
	for shape := in.Property.Shape; shape != shape.Innermost(); shape = shape.Element() {
		path = flow.Each(path)
	}
	return in.Entry.X.Has(model.Builder) || !slices.ContainsFunc(m.pass.Trace(in.Entry.X, path, in.Context, flow.Visitor{}), func(s flow.Source) bool {
		return !s.Absent && !slices.ContainsFunc(m.pass.Records(in.Site), func(r *flow.Record) bool { return r.Node == s.Node })
	})
}

func (m *move) setConstant(in *flow.Input, constant string, fix *rule.Fix) {
	sources := m.pass.Sources(in.Entry.X)
	if len(sources) == 1 && sources[0].IsA(model.String) && sources[0].File == in.Entry.File && in.Entry.Contains(sources[0].Span) {
		fix.SetString(sources[0].Node, constant)
	} else if in.Site.Language == model.TypeScript || in.Site.Language == model.YAML { // other SDKs overwrite it
		fix.Distrust("its %s is not a literal", in.Property.Name)
	}
}
