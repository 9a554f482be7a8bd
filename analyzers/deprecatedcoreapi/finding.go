package deprecatedcoreapi

import (
	"cmp"
	"fmt"
	"regexp"
	"sync"

	"github.com/pulumi-migrate/pulumi-migrate/fixers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/change"
	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/spelling"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

func report(pass *rule.Pass, row *facts.CoreRow, u use) {
	core := coreOf(pass)
	finding, ok := judge(row, u, core)
	if !ok {
		return
	}
	finding.Place = rule.AtName(u.Node)
	since := version.Of(row.Since)
	switch {
	case !core.Pin.Has(since):
		finding.Advise(fmt.Sprintf("%s, which needs pulumi %s", row.Remedy(), row.Since))
		finding.Help += " " + core.PinHelp(since)
	case row.Rename != "":
		finding.Advise(row.Remedy())
		finding.Fix = rename(pass, row, u)
	default:
		finding.Advise(row.Remedy())
	}
	pass.Report(finding)
}

// judge builds the finding for a row, given the core SDK releases that a project may run. It returns false if the row does not apply to the
// newest release that the project would install.
func judge(row *facts.CoreRow, u use, core *project.SDK) (finding rule.Finding, ok bool) {
	isReached := func(release string) bool { return release != "" && !core.Expected.High.Before(version.Of(release)) }
	finding.Severity = rule.Warning
	switch {
	case isReached(row.Removed) && core.Pin.Has(version.Of(row.Removed)):
		finding.Severity = rule.Error
		finding.Message = fmt.Sprintf("%s was removed in pulumi %s", u.name, row.Removed)
	case isReached(row.Removed):
		finding.Message = fmt.Sprintf("%s was removed in pulumi %s, and a new install may get that release or a later one", u.name, row.Removed)
	case isReached(row.Deprecated) && row.Removed != "":
		finding.Message = fmt.Sprintf("%s is deprecated, and pulumi %s removes it", u.name, row.Removed)
	case isReached(row.Deprecated):
		finding.Message = fmt.Sprintf("%s is deprecated since pulumi %s", u.name, row.Deprecated)
	case row.Deprecated == "" && row.Removed == "" && isReached(row.Since):
		finding.Severity = rule.Info
		finding.Message = u.name + " still works, but Pulumi plans to deprecate transformations in favor of transforms"
		finding.Help = "A transform also reaches the children of packaged components. Its callback gets no resource object, and has other types " +
			"of arguments, so rewrite each callback by hand."
	default:
		return finding, false
	}
	return finding, true
}

// goCore finds the major version in an import path of the core SDK for Go.
var goCore = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^github\.com/pulumi/pulumi/sdk/v(\d+)/`) })

func coreOf(pass *rule.Pass) *project.SDK {
	major := 0
	for n := range pass.File.All(model.Import) {
		match := goCore().FindStringSubmatch(n.Text)
		if match != nil {
			major = cmp.Or(major, version.Of(match[1])[0])
		}
	}
	return pass.Tree.Core(pass.File.Path, major)
}

// rename returns the fix that writes a row's successor, or nil.
func rename(pass *rule.Pass, row *facts.CoreRow, u use) *rule.Fix {
	fix := rule.NewFix(row.Remedy(), change.Respelling(u.Node))
	switch {
	case u.Kind == model.Name && u.Binding != nil && len(u.Binding.Defs) == 1:
		imported := u.Binding.FirstValue()
		segments := pass.LibraryNames(imported)[0]
		fix.Set(u.Node, fixers.Sibling(u.Node, spelling.Name{Segments: segments, At: len(segments) - 1}, row.Rename))
	case u.Kind == model.Member && (u.IsCalled() || u.Has(model.Shorthand)): // an uncalled member may also name an export
		fix.SetWord(u.Node, row.Rename)
	default:
		return nil
	}
	if row.Of != nil {
		fix.Require(isNotOverridden(pass, u.Node, u.name), isNotOverridden(pass, u.Node, row.Rename))
	}
	return fix
}

// isNotOverridden answers whether no subclass in the program declares a method, which would make the two names differ.
func isNotOverridden(pass *rule.Pass, at *model.Node, method string) flow.Answer {
	files, answer := pass.FilesAround(at.File, method, at)
	for _, file := range files {
		for class := range file.All(model.Class) {
			if pass.LibraryBases(class.Scope) != nil && pass.Declares(class.Scope, method) {
				return flow.No(class, "%s declares its own %s", class.Text, method)
			}
		}
	}
	return answer
}
