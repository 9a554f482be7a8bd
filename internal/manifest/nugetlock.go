package manifest

import "github.com/pulumi-migrate/pulumi-migrate/internal/source"

var nugetLocks = []lockFormat{{named("packages.lock.json"), readNugetLock}}

// nugetLock lists the packages of one project, for each framework.
type nugetLock struct{ root *value }

func readNugetLock(file *source.File) (lock, *Problem) {
	root, problem := decodeJSON(file, []byte(file.Text), func(depth int, key string) bool {
		return depth != 3 || nugetProvider(key) != ""
	})
	return nugetLock{root}, problem
}

func (nugetLock) lists(member) bool { return false }

func (l nugetLock) versions(_ member, provider string) []*value {
	var found []*value
	for _, framework := range l.root.get("dependencies").list() {
		found = append(found, present(entryOf(framework, provider, nugetProvider).get("resolved"))...)
	}
	return found
}
