package report

import "io"

func writeGitLab(w io.Writer, r *Report) error {
	issues, fingerprints := []object{}, r.fingerprints()
	for i, f := range r.Findings {
		issues = append(issues, object{
			"check_name": f.Rule, "description": f.Message, "fingerprint": fingerprints[i],
			"severity": []string{"info", "minor", "major"}[f.Severity],
			"location": object{"path": r.Path(f.File.Path), "lines": object{"begin": f.From().Line, "end": f.To().Line}},
		})
	}
	return encodeJSON(w, issues)
}
