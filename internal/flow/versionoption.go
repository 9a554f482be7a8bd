package flow

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// maxOptionNodes bounds the search through one site's options.
const maxOptionNodes = 500

// applyVersionOption gives a site the SDK version that its `version` option, or its explicit provider's, names.
func (p *Program) applyVersionOption(site *Site) {
	// Tracing options to their sources is costly, and few options set a version. So options are traced only in files that contain
	// the word "version", and for deprecated types, where the version decides whether the type is replaced.
	search := versionSearch{Program: p, provider: site.SDK.Name, isDeep: site.Type != nil && site.Type.Deprecated}
	search.options(site.Node, site.Args, site.IsResource())
	if search.found == nil {
		return
	}
	pin := version.JoinAll(lists.Map(search.found, p.pinOf))
	file := site.Node.File
	sdk := p.Tree.WithOption(site.SDK, file.Path, project.Evidence{Range: pin, File: search.found[0].File.File, Offset: search.found[0].Start})
	p.Tree.NoteUse(project.Use{SDK: sdk, File: file.File, Offset: site.Node.Start})

	symbol := Symbol{Name: site.Name, SDK: sdk}
	// Where the option alone says which version runs, the types are that version's.
	parts := writtenName(site.Node.Callee())
	if sdk.Catalog != site.SDK.Catalog && sdk.Catalog != nil && parts != nil {
		symbol.Name = parseIn(sdk.Catalog, file, parts)
		symbol.Indirect = site.Indirect
	}
	site.Symbol = &symbol
}

func (p *Program) pinOf(value *model.Node) version.Range {
	text, isConstant := p.Constant(value)
	if !isConstant {
		return version.Unpinned
	}
	return version.ParseRange(text)
}

// versionSearch looks through all that flows into a site's options, since each SDK builds them in its own way.
type versionSearch struct {
	*Program
	provider string
	isDeep   bool
	seen     []*model.Node
	found    []*model.Node
}

func (s *versionSearch) options(call, inputs *model.Node, isResource bool) {
	first := call.File.Traits.NamePosition
	if isResource {
		first++
	}
	for i, argument := range call.Items {
		isBesideInputs := argument.Value() != inputs && !argument.IsKeyed() && i >= first
		if isNamedOptions(argument) || isBesideInputs {
			s.visit(argument.Value())
		}
	}
}

func (s *versionSearch) visit(n *model.Node) {
	if n == nil || len(s.seen) > maxOptionNodes || slices.Contains(s.seen, n) {
		return
	}
	s.seen = append(s.seen, n)
	switch n.Kind {
	case model.Name, model.Member, model.Index:
		s.follow(n)
	case model.Entry, model.Spread:
		s.option(n.Text, n.Value())
	case model.Call:
		s.call(n)
	case model.Object, model.List, model.Choice:
		for _, item := range n.Items {
			s.visit(item)
		}
	}
}

// option records a version option, and searches the options that may contain one: a provider, nested options, or an unnamed value.
func (s *versionSearch) option(name string, value *model.Node) {
	switch catalog.Fold(name) {
	case "version":
		if value != nil && !value.Is(model.Null) {
			s.found = append(s.found, value)
		}
	case "", "provider", "opts", "options":
		s.visit(value)
	}
}

func (s *versionSearch) call(n *model.Node) {
	callee := n.Callee()
	symbol := s.Symbol(callee)
	if symbol != nil {
		// An explicit provider runs the plugin that its own options name.
		if strings.HasSuffix(symbol.Written, "Provider") && symbol.SDK.Name == s.provider {
			s.options(n, n.Argument(n.File.Traits.NamePosition+1, "args"), true)
		}
		return
	}
	if callee.Is(model.Name, model.Member) && catalog.Fold(callee.Text) == "version" && len(n.Items) == 1 { // pulumi.Version("1")
		s.option(callee.Text, n.Items[0].Value())
		return
	}
	if callee.Is(model.Name, model.Member) && slices.Contains(unrelatedOptions, catalog.Fold(callee.Text)) {
		return
	}
	for _, argument := range n.Items {
		s.visit(argument)
	}
	s.visit(n.Receiver())
	s.follow(n)
}

// unrelatedOptions are the option calls that take other resources, whose versions do not apply to this site.
var unrelatedOptions = []string{"dependson", "parent", "deletedwith", "replacewith"}

var versionWords = []string{"version", "Version"}

func (s *versionSearch) follow(n *model.Node) {
	if !s.isDeep && !s.HoldsAny(n.File.Path, &versionWords) {
		return
	}
	for _, source := range s.Sources(n) {
		if source.Rest == nil && !source.Absent {
			s.visit(source.Node)
		}
	}
}
