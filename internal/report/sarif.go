package report

import (
	"cmp"
	"io"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/engine"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

func writeSARIF(w io.Writer, r *Report) error {
	rules, results, notifications := []object{}, []object{}, []object{}
	index := map[string]int{}
	for i, known := range r.Rules {
		index[known.Name] = i
		rules = append(rules, object{"id": known.Name, "shortDescription": object{"text": known.Summary()}, "help": object{"text": known.Page, "markdown": known.Page}})
	}
	fingerprints := r.fingerprints()
	for i, f := range r.Findings {
		result := object{
			"ruleId": f.Rule, "ruleIndex": index[f.Rule], "level": []string{"note", "warning", "error"}[f.Severity],
			"message": sarifMessage(explanation(f)), "locations": []object{r.sarifLocation(f.Place)},
			"partialFingerprints": object{"pulumiMigrate/v1": fingerprints[i]},
		}
		var related []object
		for id, remark := range f.Related {
			location := r.sarifLocation(remark.Place)
			location["id"], location["message"] = id, sarifMessage(remark.Message)
			related = append(related, location)
			result["relatedLocations"] = related
		}
		if f.Fix != nil {
			result["fixes"] = []object{r.sarifFix(f.Fix)}
		}
		results = append(results, result)
	}
	for _, e := range r.Errors {
		notifications = append(notifications, object{"level": "error", "message": sarifMessage(e.Err.Error()),
			"locations": []object{{"physicalLocation": object{"artifactLocation": r.sarifArtifact(e.Path)}}}})
	}
	return encodeJSON(w, object{"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": []object{{
		"tool":        object{"driver": object{"name": "pulumi-migrate", "version": r.Version, "rules": rules}},
		"invocations": []object{{"executionSuccessful": len(r.Errors) == 0, "toolExecutionNotifications": notifications}},
		"columnKind":  "unicodeCodePoints", "results": results,
	}}})
}

// sarifMessage escapes what SARIF would take for an embedded link.
func sarifMessage(text string) object {
	return object{"text": strings.ReplaceAll(text, "](", `\](`)}
}

func (r *Report) sarifArtifact(path string) object {
	return object{"uri": strings.ReplaceAll((&url.URL{Path: r.Path(path)}).EscapedPath(), ":", "%3A")}
}

func sarifRegion(p engine.Place) object {
	return object{"startLine": p.From().Line, "startColumn": p.From().Column, "endLine": p.To().Line, "endColumn": p.To().Column}
}

func (r *Report) sarifLocation(p engine.Place) object {
	return object{"physicalLocation": object{"artifactLocation": r.sarifArtifact(p.File.Path), "region": sarifRegion(p)}}
}

func (r *Report) sarifFix(fix *engine.Fix) object {
	var changes []object
	for _, file := range slices.SortedFunc(maps.Keys(fix.Edits), func(a, b *source.File) int { return cmp.Compare(a.Path, b.Path) }) {
		var replacements []object
		for _, edit := range fix.Edits[file] {
			replacements = append(replacements, object{"deletedRegion": sarifRegion(engine.Place{File: file, Span: edit.Span}), "insertedContent": object{"text": edit.Text}})
		}
		if replacements != nil {
			changes = append(changes, object{"artifactLocation": r.sarifArtifact(file.Path), "replacements": replacements})
		}
	}
	return object{"description": sarifMessage(fix.Title), "artifactChanges": changes, "properties": object{"safety": fix.Safety.String()}}
}
