package manifest

import (
	"cmp"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// bunLock lists packages by name. One that a member does not share stands under MEMBER/NAME.
type bunLock struct{ root *value }

func readBunLock(file *source.File) (lock, *Problem) {
	isMember := func(section, _ string) bool { return section == "workspaces" }
	root, problem := parseJSONC(file, nodeLockFilter(isMember, "name"))
	return bunLock{root}, problem
}

func (l bunLock) lists(m member) bool { return l.root.get("workspaces", m.path) != nil }

func (l bunLock) versions(m member, provider string) []*value {
	ofMember := nodeProviderAfter(l.root.get("workspaces", m.path, "name").str() + "/")
	packages := l.root.get("packages")
	entry := cmp.Or(entryOf(packages, provider, ofMember), entryOf(packages, provider, nodeProvider))
	if len(entry.list()) == 0 {
		return nil
	}
	name, number := splitDescriptor(entry.items[0])
	if !catalog.FoldsAlike(nodeProvider(name), provider) {
		return nil // an alias of another package
	}
	return present(number)
}
