package python

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/modules"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// dynamicImports are the functions that reach a module or a class without naming it.
var dynamicImports = []string{"import_module", "__import__", "spec_from_file_location", "run_path", "run_module", "__subclasses__"}

// importsDynamically looks once at each bracket, which is quicker than a search for each function.
func importsDynamically(text string) bool {
	for at := range source.Occurrences(text, "(") {
		if slices.ContainsFunc(dynamicImports, func(name string) bool { return strings.HasSuffix(text[:at], name) }) {
			return true
		}
	}
	return source.Holds(text, "sys.modules")
}

// Requests reads the import statements of a file. Those in strings and comments count too.
func (Modules) Requests(text string) (requests []modules.Request, isDynamic bool) {
	for at := range source.Occurrences(text, "import") {
		rest := text[at+len("import"):]
		if rest == "" || !strings.ContainsRune(" \t(*\\", rune(rest[0])) {
			continue
		}
		before := strings.Fields(strings.ReplaceAll(text[statementStart(text, at):at], `\`, " "))
		switch {
		case len(before) == 0:
			for _, name := range importedNames(rest) {
				requests = append(requests, modules.Request{Module: name})
				// `import a.b` also puts a, with all its submodules, within reach.
				top, _, isDotted := strings.Cut(name, ".")
				if isDotted {
					requests = append(requests, modules.Request{Module: top})
				}
			}
		case len(before) >= 2 && before[0] == "from":
			names := importedNames(rest)
			if slices.Contains(names, "*") {
				names = nil
			}
			requests = append(requests, modules.Request{Module: before[1], Names: names})
		}
	}
	return requests, importsDynamically(text)
}

// statementStart returns where the statement around an offset begins.
func statementStart(text string, at int) int {
	for {
		start := strings.LastIndexAny(text[:at], "\n;:") + 1
		above := strings.TrimRight(text[:start], "\r\n")
		// A backslash in a comment continues nothing.
		if !strings.HasSuffix(above, `\`) || strings.Contains(above[strings.LastIndexByte(above, '\n')+1:], "#") {
			return start
		}
		at = len(above)
	}
}

// importedNames reads the list that follows the word import, without its aliases.
func importedNames(rest string) (names []string) {
	isBracketed := strings.HasPrefix(strings.TrimLeft(rest, " \t"), "(")
	for line := range strings.Lines(rest) {
		line, _, _ = strings.Cut(line, "#")
		line, _, _ = strings.Cut(line, ";")
		for item := range strings.SplitSeq(line, ",") {
			words := strings.Fields(strings.Trim(item, " \t\r\n()\\"))
			if len(words) > 0 {
				names = append(names, words[0])
			}
		}
		continues := isBracketed && !strings.Contains(line, ")") || strings.Contains(line, `\`)
		if !continues {
			break
		}
	}
	return names
}
