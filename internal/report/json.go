package report

import (
	"io"

	"github.com/pulumi-migrate/pulumi-migrate/internal/engine"
)

type jsonPlace struct {
	Message   string `json:"message"`
	Path      string `json:"path"`
	Line      int    `json:"line"`
	Column    int    `json:"column"`
	EndLine   int    `json:"end_line"`
	EndColumn int    `json:"end_column"`
}

type jsonFinding struct {
	Rule     string `json:"rule"`
	Severity string `json:"severity"`
	jsonPlace
	Fix     *jsonFix    `json:"fix"`
	Help    string      `json:"help,omitempty"`
	Related []jsonPlace `json:"related,omitempty"`
}

type jsonFix struct {
	Safety string `json:"safety"`
	Title  string `json:"title"`
	Reason string `json:"reason,omitempty"`
}

func writeJSON(w io.Writer, r *Report) error {
	place := func(p engine.Place, message string) jsonPlace {
		return jsonPlace{message, r.Path(p.File.Path), p.From().Line, p.From().Column, p.To().Line, p.To().Column}
	}
	out := struct {
		Findings []jsonFinding `json:"findings"`
		Errors   []object      `json:"errors"`
	}{[]jsonFinding{}, []object{}}
	for _, f := range r.Findings {
		finding := jsonFinding{Rule: f.Rule, Severity: f.Severity.String(), jsonPlace: place(f.Place, f.Message), Help: f.Help}
		if f.Fix != nil {
			finding.Fix = &jsonFix{f.Fix.Safety.String(), f.Fix.Title, f.Fix.Doubt}
		}
		for _, related := range f.Related {
			finding.Related = append(finding.Related, place(related.Place, related.Message))
		}
		out.Findings = append(out.Findings, finding)
	}
	for _, e := range r.Errors {
		out.Errors = append(out.Errors, object{"path": r.Path(e.Path), "message": e.Err.Error()})
	}
	return encodeJSON(w, out)
}
