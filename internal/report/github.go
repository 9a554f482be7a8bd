package report

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/engine"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
)

var githubLevels = map[rule.Severity]string{rule.Info: "notice", rule.Warning: "warning", rule.Error: "error"}

func writeGitHub(w io.Writer, r *Report) error {
	// A workflow command ends at a line end, and one of its properties at a comma or a colon too.
	data := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	property := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
	out := bufio.NewWriter(w)
	for _, e := range r.Errors {
		fmt.Fprintf(out, "::error file=%s,title=pulumi-migrate::%s\n", property.Replace(r.Path(e.Path)), data.Replace(e.Err.Error()))
	}
	// GitHub shows only the first ten of a level.
	worstFirst := func(a, b engine.Finding) int { return cmp.Compare(b.Severity, a.Severity) }
	for _, f := range slices.SortedStableFunc(slices.Values(r.Findings), worstFirst) {
		fmt.Fprintf(out, "::%s file=%s,%s,title=%s::%s\n", githubLevels[f.Severity],
			property.Replace(r.Path(f.File.Path)), githubRange(f.Place), property.Replace(f.Rule), data.Replace(explanation(f)))
	}
	return out.Flush()
}

// githubRange gives columns only within one line, since GitHub takes none across lines.
func githubRange(place engine.Place) string {
	from, to := place.From(), place.To()
	lines := fmt.Sprintf("line=%d,endLine=%d", from.Line, to.Line)
	if from.Line != to.Line {
		return lines
	}
	return fmt.Sprintf("%s,col=%d,endColumn=%d", lines, from.Column, to.Column)
}
