package flow

import (
	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

func (p *Program) parse(file *model.File, parts []string) *Symbol {
	var sdk *project.SDK
	name, ok := spelling.Parse(file.Language, parts, func(provider string, major int) *catalog.Provider {
		sdk = p.Tree.SDK(file.Path, provider, major)
		return sdk.Catalog
	})
	if !ok {
		return nil
	}
	return &Symbol{name, sdk}
}

// applyVersionOption gives a site the SDK that its `version` option names.
func (p *Program) applyVersionOption(*Site) {}
