package report

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/engine"
)

func writeGitHub(w io.Writer, r *Report) error {
	data := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	property := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
	out := bufio.NewWriter(w)
	for _, e := range r.Errors {
		fmt.Fprintf(out, "::error file=%s,title=pulumi-migrate::%s\n", property.Replace(r.Path(e.Path)), data.Replace(e.Err.Error()))
	}
	// GitHub shows only the first ten of a level.
	for _, f := range slices.SortedStableFunc(slices.Values(r.Findings), func(a, b engine.Finding) int { return int(b.Severity - a.Severity) }) {
		from, to, columns := f.From(), f.To(), ""
		if from.Line == to.Line {
			columns = fmt.Sprintf(",col=%d,endColumn=%d", from.Column, to.Column)
		}
		fmt.Fprintf(out, "::%s file=%s,line=%d,endLine=%d%s,title=%s::%s\n", []string{"notice", "warning", "error"}[f.Severity],
			property.Replace(r.Path(f.File.Path)), from.Line, to.Line, columns, property.Replace(f.Rule), data.Replace(explanation(f)))
	}
	return out.Flush()
}
