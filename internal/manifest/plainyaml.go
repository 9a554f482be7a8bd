package manifest

import (
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// maxPlainLine is well below the length at which YAML refuses a key.
const maxPlainLine = 500

// plainYAML reads a file of nothing but nested `key: words` lines, and returns nil for any other. Most project
// and stack files are such, and starting the YAML parser for each is a quarter of a run over many small projects.
func plainYAML(file *source.File) *value {
	// open holds a table for each level of indentation.
	open := []*value{{file: file}}
	for at := 0; at < len(file.Text); at = file.NextLine(at) {
		end := file.LineEnd(at)
		line := file.Text[at:end]
		content := strings.TrimLeft(line, " ")
		if content == "" {
			continue
		}
		indent := len(line) - len(content)
		key, text, hasText := strings.Cut(content, ": ")
		key, opensTable := strings.CutSuffix(key, ":")
		isEntry := hasText != opensTable && isPlain(key) && (opensTable || isPlain(text))
		if !isEntry || indent%2 != 0 || indent/2 >= len(open) || len(line) > maxPlainLine {
			return nil
		}
		item := scalar(file, source.Span{Start: end - len(text), End: end})
		item.key = key
		open = open[:indent/2+1]
		parent := open[len(open)-1]
		parent.isScalar = false
		parent.items = append(parent.items, item)
		if opensTable {
			open = append(open, item)
		}
	}
	return open[0]
}

// isPlain reports whether text means just itself in YAML.
func isPlain(text string) bool {
	isLetterOrDigit := func(c rune) bool { return c < 0x80 && source.IsWordByte(byte(c)) }
	isSpecial := func(c rune) bool { return !isLetterOrDigit(c) && !strings.ContainsRune(" .,/-:()", c) }
	if text == "" || !isLetterOrDigit(rune(text[0])) || strings.ContainsFunc(text, isSpecial) {
		return false
	}
	return !strings.Contains(text+" ", ": ") && !strings.HasSuffix(text, " ")
}
