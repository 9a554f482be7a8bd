package flow

import (
	"cmp"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// Site is where a program creates or looks up a resource, or calls a provider's function.
type Site struct {
	*Symbol
	Node *model.Node
	// Loose marks a value of an SDK's input type, which is judged even if nothing is seen to use it.
	Loose bool
	// Args holds the inputs. It is nil where they are the call's own keywords.
	Args *model.Node

	records []*Record
	inputs  []*Input
	walked  bool
}

// Site returns the site that n is, or nil. Its Type is nil if no catalog knows it.
func (p *Program) Site(n *model.Node) *Site {
	if !n.Is(model.Call, model.Object) {
		return nil
	}
	site, known := p.sites[n]
	if known {
		return site
	}
	switch symbol := p.Symbol(n.X); {
	case symbol == nil:
	case symbol.IsRecord():
		site = &Site{Symbol: symbol, Node: n, Loose: true, Args: n}
	case n.Kind == model.Call && (symbol.Role == spelling.Create || symbol.Role == spelling.Get || symbol.Type == nil):
		site = &Site{Symbol: symbol, Node: n}
		site.Args = site.findArgs()
		p.sites[n] = site // its options may lead back to it
		p.applyVersionOption(site)
	}
	p.sites[n] = site
	return site
}

// IsResource reports whether the site creates or looks up a resource.
func (s *Site) IsResource() bool {
	if s.Type == nil {
		return !s.Loose && s.Written == catalog.Title(s.Written)
	}
	return !s.Loose && s.Type.Kind == catalog.Resource
}

// namePosition is where the resource's name stands among the arguments.
func (s *Site) namePosition() int {
	if s.Language == model.Go {
		return 1
	}
	return 0
}

func (s *Site) findArgs() *model.Node {
	position := s.namePosition()
	switch {
	case s.Language == model.Python && (!s.IsResource() || s.Role == spelling.Get):
		return nil
	case s.Role == spelling.Get:
		position += 2
	case s.IsResource():
		position++
	}
	args := s.Node.Argument(position, "args")
	if s.Language == model.Python && args != nil {
		// The second argument may as well be the options, and `args` an input of its own.
		isOptions := args.Parent.Y == nil && slices.ContainsFunc(s.Node.Items, func(n *model.Node) bool { return n.Y != nil && n.Text != "opts" || n.Has(model.Keywords) })
		if isOptions && !args.Is(model.Call) || args.Is(model.Call) && args.X.Text == "ResourceOptions" || args.Parent.Y != nil && s.Type != nil && s.Type.Input("args") != nil {
			return nil
		}
	}
	return args
}

var notInputs = []string{"opts", "resource_name", "__props__"}

// key returns the input that an argument of a Python call sets, or "".
func (s *Site) key(item *model.Node) string {
	if item.Y == nil {
		if i := slices.Index(s.Node.Items, item); s.Type != nil && s.Type.Kind == catalog.Function && item.Kind == model.Entry && i < len(s.Type.Inputs) {
			return s.Type.Inputs[i].Python
		}
		return ""
	}
	if item.X == s.Args || slices.Contains(notInputs, item.Text) && (s.IsResource() || item.Text == "opts") || s.Role == spelling.Get && item.Text == "id" {
		return ""
	}
	if item.Text == "resource_name_" && s.IsResource() { // the input of that name makes way for the resource's own
		return "resource_name"
	}
	return item.Text
}

func (s *Site) use(item *model.Node, path, amongKeywords *Path) Use {
	use := Use{Kind: Sent, Node: item, Path: path, Site: s}
	switch {
	case item.X == s.Args:
	case s.IsResource() && item.X == s.Node.Argument(s.namePosition(), "resource_name"):
		use.Kind = Naming
	case s.Language == model.Python && s.key(item) != "":
		use.Path = &Path{Key: s.key(item), Holder: s.Node, Rest: path}
	case item.Has(model.Keywords) && amongKeywords != nil:
	default:
		use.Kind = Escaped
	}
	return use
}

// Sites returns the sites in a file whose types a catalog knows.
func (p *Program) Sites(file *model.File) []*Site {
	sites, known := p.siteList[file]
	if known {
		return sites
	}
	for n := range file.All(model.Call, model.Object) {
		if !n.X.Is(model.Name, model.Member, model.Import) || !n.X.Root().Is(model.Name, model.Import) {
			continue
		}
		if site := p.Site(n); site != nil && site.Type != nil && (!site.Loose || !p.isInsideSite(n)) {
			sites = append(sites, site)
		}
	}
	slices.SortStableFunc(sites, func(a, b *Site) int { return cmp.Compare(a.Node.Start, b.Node.Start) })
	p.siteList[file] = sites
	return sites
}

// isInsideSite reports whether a value is written right in the inputs of a known site, which covers it.
func (p *Program) isInsideSite(n *model.Node) bool {
	for n = n.Parent; n.Is(model.Entry, model.Object, model.List, model.Call); n = n.Parent {
		if site := p.Site(n); site != nil || n.Kind == model.Call {
			return site != nil && site.Type != nil
		}
	}
	return false
}

// Values returns what a site gives one of its top-level inputs, in a context.
func (p *Program) Values(site *Site, wireName string, c Context) []Source {
	property := site.Type.Input(wireName)
	if property == nil {
		property = &catalog.Property{Name: wireName, Python: catalog.Snake(wireName)}
	}
	s, path := p.newSearch(Visitor{}), Field(spelling.Key(site.Language, property), nil)
	if site.Args == nil {
		return s.entries(site.Node, path, c)
	}
	return s.back(site.Args, path, c)
}
