package report

import (
	"bufio"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// WriteDiff prints the rewrites as a patch that `git apply` takes.
func WriteDiff(w io.Writer, r *Report) error {
	out := bufio.NewWriter(w)
	for _, path := range slices.Sorted(maps.Keys(r.Rewrites)) {
		before, after := &source.File{Text: string(r.Rewrites[path].Before.Encode())}, string(r.Rewrites[path].After.Encode())
		fmt.Fprintf(out, "--- %s\n+++ %s\n", patchName("a/"+r.Path(path)), patchName("b/"+r.Path(path)))
		above, below := 3, 3
		if holdsSecret(before.Text) {
			above, below = 0, 1 // the least that git takes; a secret's line follows its key's, which is not edited
		}
		shift := 0
		for edits := source.LineEdits(before.Text, after); len(edits) > 0; {
			n := 1
			for n < len(edits) && before.Line(edits[n].Start)-before.Line(edits[n-1].End) < max(above+below, 1) {
				n++
			}
			shift = writeHunk(out, before, edits[:n], above, below, shift)
			edits = edits[n:]
		}
	}
	return out.Flush()
}

func patchName(name string) string {
	switch {
	case strings.ContainsAny(name, "\"\\\t\r\n"):
		return strconv.Quote(name)
	case strings.Contains(name, " "):
		return name + "\t"
	}
	return name
}

// writeHunk returns how many lines longer the file has become.
func writeHunk(out *bufio.Writer, file *source.File, edits []source.Edit, above, below, shift int) int {
	var body strings.Builder
	counts := map[string]int{}
	write := func(mark, text string) {
		for line := range strings.Lines(text) {
			counts[mark]++
			if body.WriteString(mark + line); !strings.HasSuffix(line, "\n") {
				body.WriteString("\n\\ No newline at end of file\n")
			}
		}
	}
	first := max(file.Line(edits[0].Start)-above, 1)
	at := file.LineSpan(first).Start
	for _, edit := range edits {
		write(" ", file.Text[at:edit.Start])
		write("-", file.Slice(edit.Span))
		write("+", edit.Text)
		at = edit.End
	}
	end := at
	for range below {
		end = file.NextLine(end)
	}
	write(" ", file.Text[at:end])
	fmt.Fprintf(out, "@@ -%d,%d +%d,%d @@\n%s", first, counts[" "]+counts["-"], first+shift, counts[" "]+counts["+"], body.String())
	return shift + counts["+"] - counts["-"]
}
