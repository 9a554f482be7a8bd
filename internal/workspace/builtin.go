package workspace

import (
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/modules"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/manifest"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
)

// UsesOnlyBuiltIn reports whether all the code that may run with a file is certainly checked against built-in catalogs and rows alone.
// It scans the imports of the whole repository.
func (s *Snapshot) UsesOnlyBuiltIn(path string) bool {
	language := lang.Of(path)
	if language.Modules == nil { // such a language can name an SDK with no import
		return false
	}
	return lists.All(s.rootsFor(path), func(root string) bool {
		return s.onlyBuiltIn.Get(graphKey{root, language.Family}, func() bool {
			return lists.All(s.WithImports(s.contentsOf(root).sources[language.Family]), s.importsOnlyBuiltIn)
		})
	})
}

func (s *Snapshot) importsOnlyBuiltIn(path string) bool {
	language := lang.Of(path).Language
	return lists.All(s.scanned(path).requests, func(request modules.Request) bool {
		provider, major := spelling.ProviderOf(language, []string{request.Module})
		return provider == "" || provider == manifest.Core || s.Tree.UsesOnlyBuiltIn(path, provider, major)
	})
}
