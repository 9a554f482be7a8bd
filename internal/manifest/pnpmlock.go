package manifest

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// pnpmLock lists what each member of the workspace gets. Older formats have no such list for a package on its own.
type pnpmLock struct{ root *value }

func readPnpmLock(file *source.File) (lock, *Problem) {
	text, starts, isRegular := pnpmExcerpt(file.Text)
	if !isRegular {
		root, problem := parseYAML(file)
		return pnpmLock{root}, problem
	}
	root, problem := decodeYAML(file, text, func(line int) int { return starts[min(line, len(starts))-1] })
	return pnpmLock{root}, problem
}

// pnpmExcerpt returns the lines that name a provider's SDK, with those that they stand in and those that stand in
// them, and where each starts. A YAML parser takes seconds over a large lock. If a line is not as pnpm writes them,
// the text is not regular, and the parser has to judge all of it.
func pnpmExcerpt(text string) (excerpt string, starts []int, isRegular bool) {
	type openLine struct {
		text          string
		start, indent int
		isWanted      bool // itself, or as part of one that is
		isWritten     bool
	}
	var out strings.Builder
	var open []openLine
	next := 0
	for line := range strings.Lines(text) {
		current := openLine{text: line, start: next}
		next += len(line)
		content := strings.TrimLeft(line, " ")
		current.indent = len(line) - len(content)
		content = strings.TrimRight(content, " \r\n")
		if content == "" || content[0] == '#' {
			continue
		}
		for len(open) > 0 && open[len(open)-1].indent >= current.indent {
			open = open[:len(open)-1]
		}
		if !isRegularLine(content) || current.indent != 2*len(open) {
			return "", nil, false
		}
		isInWanted := len(open) > 0 && open[len(open)-1].isWanted
		current.isWanted = isInWanted || strings.Contains(content, "@pulumi")
		isMember := len(open) == 1 && strings.HasPrefix(open[0].text, "importers:")
		open = append(open, current)
		for i := 0; i < len(open) && (current.isWanted || isMember || content == "---"); i++ {
			if !open[i].isWritten {
				open[i].isWritten = true
				out.WriteString(open[i].text)
				starts = append(starts, open[i].start)
			}
		}
	}
	return out.String(), append(starts, len(text)), true
}

// isRegularLine reports whether a line is a key, an entry or an item that closes what it opens.
func isRegularLine(line string) bool {
	if strings.HasSuffix(line, ":") || strings.HasPrefix(line, "- ") || line == "---" {
		return line[0] != '\t'
	}
	_, entry, isEntry := strings.Cut(line, ": ")
	if !isEntry || line[0] == '\t' {
		return false
	}
	closer := closers[entry[0]]
	if entry[0] == '\'' || entry[0] == '"' {
		closer = entry[0]
	}
	return closer == 0 || len(entry) > 1 && entry[len(entry)-1] == closer
}

func (l pnpmLock) importer(path string) *value {
	documents := l.root.all("importers")
	slices.Reverse(documents) // an earlier document locks pnpm itself
	return lists.FirstNonZero(documents, func(importers *value) *value { return importers.get(path) })
}

func (l pnpmLock) lists(m member) bool { return l.importer(m.path) != nil }

func (l pnpmLock) versions(m member, provider string) []*value {
	for _, importer := range []*value{l.importer(m.path), l.importer("."), l.root} {
		entry := lists.FirstNonZero(dependencySections, func(section string) *value { return entryOf(importer.get(section), provider, nodeProvider) })
		if entry != nil {
			return pnpmVersion(cmp.Or(entry.get("version"), entry), provider)
		}
	}
	return nil
}

// pnpmVersion reads 6.83.0(peer@1.0.0), the older 6.83.0_peer@1.0.0, and an alias such as @pulumi/aws@6.83.0.
func pnpmVersion(written *value, provider string) []*value {
	number, _ := written.cut("(")
	number, _ = number.cut("_")
	name, aliased := splitDescriptor(number)
	if aliased.text != "" {
		if !catalog.FoldsAlike(nodeProvider(strings.TrimPrefix(name, "/")), provider) {
			return nil
		}
		number = aliased
	}
	return present(number)
}
