package manifest

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// yarnLock is either Yarn's. Both list a package under each way in which it is asked for:
//
//	"@pulumi/aws@^6.0.0", "@pulumi/aws@^6.1.0":     "@pulumi/aws@npm:^6.0.0, @pulumi/aws@npm:^6.1.0":
//	  version "6.83.0"                                version: 6.83.0
type yarnLock []yarnEntry

type yarnEntry struct {
	provider, specifier string
	version             *value
}

func readYarnLock(file *source.File) (lock, *Problem) {
	var entries yarnLock
	heading := ""
	next := 0
	for line := range strings.Lines(file.Text) {
		start := next
		next += len(line)
		line = strings.TrimRight(line, " \r\n")
		switch {
		case line == "" || line[0] == '#':
		case strings.Count(line, `"`)%2 != 0:
			return nil, invalid(file, start, "in a yarn.lock")
		case line[0] != ' ' && strings.HasSuffix(line, ":"):
			heading = line[:len(line)-1]
		case line[0] != ' ' || heading == "":
			return nil, invalid(file, start, "in a yarn.lock")
		case strings.HasPrefix(line, "  version") && strings.Contains(heading, "@pulumi"):
			number := strings.Trim(line[len("  version"):], `:" `)
			span := insideQuotes(file, source.Span{Start: start, End: start + len(line)}, number)
			entries = append(entries, yarnEntries(heading, scalar(file, span))...)
		}
	}
	return entries, nil
}

func yarnEntries(heading string, number *value) []yarnEntry {
	return lists.Map(strings.Split(heading, ","), func(descriptor string) yarnEntry {
		name, specifier := splitDescriptor(number.withText(strings.Trim(descriptor, `" `)))
		return yarnEntry{nodeProvider(name), specifier.text, number}
	})
}

func (yarnLock) lists(member) bool { return false }

func (l yarnLock) versions(m member, provider string) []*value {
	asked := m.specifiers[catalog.Fold(provider)]
	all := lists.Filter(l, func(entry yarnEntry) bool { return catalog.FoldsAlike(entry.provider, provider) })
	// If none is asked for, the lock is stale, or does not say which of them is hoisted.
	meant := lists.Prefer(all, func(entry yarnEntry) bool {
		return slices.Contains(asked, entry.specifier) || slices.Contains(asked, strings.TrimPrefix(entry.specifier, "npm:"))
	})
	return lists.Map(meant, func(entry yarnEntry) *value { return entry.version })
}
