package deprecatedproperty

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/migrate"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// successorOf returns the property or the resource that takes a property's place: by its row, or else by the provider's notice.
func successorOf(owner *catalog.Type, p *catalog.Property, row migrate.Row) (*catalog.Property, *catalog.Type) {
	name := row.Successor()
	switch {
	case strings.Contains(name, "/"):
		return nil, owner.Module.Provider.Find(catalog.Resource, name)
	case name != "":
		return catalog.PropertyNamed(name), nil
	}
	return owner.SuccessorOf(p)
}

// advise names the successor of an input or an output that has no fix. The two beginnings are for a property and for a resource.
func advise(finding *rule.Finding, sdk *project.SDK, owner *catalog.Type, p *catalog.Property, row migrate.Row, beforeProperty, beforeResource string) {
	property, resource := successorOf(owner, p, row)
	switch {
	case property != nil:
		migrate.Advise(finding, beforeProperty+spelling.Key(finding.File.Language, property), sdk, migrate.HasProperty(owner, property.Name))
	case resource != nil:
		migrate.Advise(finding, beforeResource+resource.String(), sdk, migrate.HasType(resource.Kind, resource.Qualified()))
	}
}
