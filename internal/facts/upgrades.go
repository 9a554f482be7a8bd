package facts

// Upgrades returns what the guides to major versions say that a diff of two catalogs cannot.
var Upgrades = load[[]Guide]("upgrades.yaml")

// Guide is one major version of one provider; upgrades.yaml explains its fields.
type Guide struct {
	Provider, Source, Next string
	Major                  int
	Companions             map[string]int
	Modules                map[string][]string
	Types, Constants       map[string]string
	DatedModulesAreGone    bool `yaml:"dated_modules_are_gone"`
	Properties             []PropertyChange
	Defaults               []DefaultChange
}

// PropertyChange renames a property, or says what to do without it.
type PropertyChange struct {
	Of              []string
	Name, Use, Note string
	Values          map[string]string
}

// DefaultChange is an input that no longer means Was when it is left out.
type DefaultChange struct {
	Of             []string
	Name, Was, Now string
}
