package facts

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// Upgrades returns what the guides to major versions say that a diff of two catalogs cannot.
var Upgrades = load[[]Guide]("upgrades.yaml")

// Guide is one major version of one provider; upgrades.yaml explains its fields.
type Guide struct {
	Provider, Source, Next string
	Major                  int
	Companions             map[string]int
	Modules                map[string][]string
	Types, Notes           map[string]string
	DatedModulesAreGone    bool `yaml:"dated_modules_are_gone"`
	Unseen                 []string
	OutputsMayBeUnset      bool `yaml:"outputs_may_be_unset"`
	Constants              []Constant
	Properties             []PropertyChange
	Defaults               []DefaultChange
}

// PropertyChange renames a property, or says what to do without it.
type PropertyChange struct {
	Of                              []string
	Name, Use, Was, Note            string
	Effect, Doubt                   string
	RequiredUnless                  string `yaml:"required_unless"`
	Values, Outputs, Shortcuts      map[string]string
	Read                            map[model.Language]string
	Also, Within, Tag, Beside, Unit string
	Drop                            []string
	Alone, Handwritten              bool
}

// TagKey is the key that a Tag is the value of.
const TagKey = "type"

// AnyValue stands for every value in Drop.
const AnyValue = "*"

// DefaultChange is an input that no longer means Was when it is left out.
type DefaultChange struct {
	Of                    []string
	Name, Was, Now, Doubt string
}

// Constant is a hand-written name that is gone, or a family of them.
type Constant struct {
	Name, Enum, Type, Note string
	Members                map[string]string
}

// Match reports whether the row is about a module-qualified name, and returns the member of Enum that it becomes, or "".
func (c Constant) Match(name string) (member string, ok bool) {
	prefix, suffix, isFamily := strings.Cut(c.Name, "*")
	if !isFamily {
		return "", name == c.Name
	}
	rest, hasPrefix := strings.CutPrefix(name, prefix)
	member, hasSuffix := strings.CutSuffix(rest, suffix)
	isWord := member != "" && member == catalog.Title(member) && !strings.ContainsAny(member, "./")
	respelled, isListed := c.Members[member]
	if isListed {
		member = respelled
	}
	return member, hasPrefix && hasSuffix && isWord
}

var cores = load[map[string][]string]("cores.yaml")

// CoreNeededBy returns the oldest core SDK for Python that a release of a provider accepts, if that is known.
// It is that of the next release which has a row, and so may be a little newer than is needed.
func CoreNeededBy(provider string, release version.Version) (least version.Version, isKnown bool) {
	next := version.Newest
	for core, releases := range *cores() {
		for _, id := range releases {
			name, number, _ := strings.Cut(id, "@")
			listed := version.Of(number)
			isNearer := !listed.Before(release) && listed.Before(next)
			if name == provider && isNearer {
				next = listed
				least = version.Of(core)
			}
		}
	}
	return least, next != version.Newest
}
