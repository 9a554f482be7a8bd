package main

import (
	"fmt"
	"slices"
	"strings"
)

const tableHead = `| Repository | Language | Breaks | Uncovered | Found | Fixed | Fixed, --unsafe | Caused | Whole, --unsafe | False all-clears | Don't resolve | Exit |
|---|---|---|---|---|---|---|---|---|---|---|---|
`

const legend = `
A pair is by default / with --unsafe. A share is of the breaks and that run's uncovered lines.
Totals count the repositories with a break; caused errors, false all-clears and manifests count on all.
`

func table(results []result) string {
	var out strings.Builder
	out.WriteString(tableHead)
	for _, r := range results {
		exit := fmt.Sprintf("%d / %d", r.byDefault.code, r.unsafe.code)
		if r.unmoved {
			exit += ", no manifest changed"
		}
		if len(r.oldRefusals) > 0 {
			exit += ", did not resolve before"
		}
		out.WriteString(row(r.name, r.language, []result{r}, exit))
	}
	for _, l := range languages {
		own := slices.DeleteFunc(slices.Clone(results), func(r result) bool { return r.language != l.name })
		if len(own) > 0 {
			out.WriteString(row(fmt.Sprintf("Total of %d", len(own)), l.name, own, ""))
		}
	}
	out.WriteString(row(fmt.Sprintf("Total of %d", len(results)), "all", results, ""))
	return out.String() + legend
}

// total sums one kind of run over repositories.
type total struct {
	tally
	falseAllClears, refused int
}

func (t *total) add(o outcome) {
	t.breaks += o.breaks
	t.uncovered += o.uncovered
	t.found += o.found
	t.fixed += o.fixed
	t.caused += o.caused
	t.falseAllClears += count(o.isFalseAllClear())
	t.refused += count(len(o.refusals) > 0)
}

func row(name, language string, results []result, exit string) string {
	var byDefault, unsafe total
	var breaks, broken, whole int
	for _, r := range results {
		byDefault.add(r.byDefault)
		unsafe.add(r.unsafe)
		breaks += r.breaks
		if r.byDefault.breaks+r.unsafe.breaks > 0 {
			broken++
			whole += count(r.unsafe.isWhole())
		}
	}
	cells := []string{
		name, language, fmt.Sprint(breaks), pair(byDefault.uncovered, unsafe.uncovered),
		share(byDefault.found, byDefault.breaks), share(byDefault.fixed, byDefault.breaks), share(unsafe.fixed, unsafe.breaks),
		pair(byDefault.caused, unsafe.caused), fmt.Sprintf("%d of %d", whole, broken),
		pair(byDefault.falseAllClears, unsafe.falseAllClears), pair(byDefault.refused, unsafe.refused), exit,
	}
	return "| " + strings.Join(cells, " | ") + " |\n"
}

func pair(byDefault, unsafe int) string {
	return fmt.Sprintf("%d / %d", byDefault, unsafe)
}

func share(part, all int) string {
	if all == 0 {
		return "-"
	}
	return fmt.Sprintf("%.1f%% (%d)", 100*float64(part)/float64(all), part)
}
