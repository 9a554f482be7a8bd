package migrate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
)

const (
	rewritten = "rewritten"
	reported  = "reported"
)

func (r Row) hasFix() bool {
	return r.Move+r.Reshape+r.Instead != "" || r.Set != nil || r.Drop != nil || r.Add != nil || r.Read != nil || r.Code != nil || r.Split != nil
}

func (r Row) doubt() string { return cmp.Or(r.Doubt, cmp.Or(r.Split, &Split{}).Doubt) }

// verdicts counts the items of a guide that show in source code.
func verdicts(guide Guide) map[string]int {
	counts := map[string]int{rewritten: len(guide.Modules), reported: 0}
	count := func(hasFix bool) { counts[map[bool]string{true: rewritten, false: reported}[hasFix]]++ }
	for _, row := range guide.Rows {
		count(row.hasFix())
	}
	for _, constant := range guide.Constants {
		count(constant.Enum+constant.Type != "")
	}
	for range guide.GoneModules {
		count(true)
	}
	if guide.MovedBelow != "" || guide.DatedModulesAreGone {
		count(true)
	}
	for _, entry := range guide.Listed {
		counts[verdictOn(diffOf(guide), entry)]++
	}
	return counts
}

// sdkDefaults counts the inputs whose default the two SDKs fill in differently.
func sdkDefaults(d *Diff) (count int) {
	for _, path := range d.from.Paths() {
		for _, old := range typesIn(d.from.Module(path), catalog.Resource, catalog.Nested) {
			to := cmp.Or(d.to.Find(old.Kind, old.Qualified()), d.namesake(old))
			if to != nil {
				count += len(d.withOtherDefault(old, to))
			}
		}
	}
	return count
}

// GuideTables returns the generated part of the manual's page on the guides.
func GuideTables() string {
	guides := slices.SortedFunc(slices.Values(Upgrades()), func(a, b Guide) int {
		return cmp.Or(cmp.Compare(a.Provider, b.Provider), cmp.Compare(a.Major, b.Major))
	})
	items := "| Upgrade to | Items | Rewritten | Reported | Invisible | SDK defaults | Source |\n|---|---|---|---|---|---|---|\n"
	invisible := "| Upgrade to | Change | Why source code does not show it |\n|---|---|---|\n"
	unsafe := "| Upgrade to | Rewrite | Why |\n|---|---|---|\n"
	for _, guide := range guides {
		d, counts := diffOf(guide), verdicts(guide)
		total := counts[rewritten] + counts[reported] + len(guide.Unseen)
		items += fmt.Sprintf("| %s | %d | %d | %d | %d | %d | %s |\n",
			d.Target(), total, counts[rewritten], counts[reported], len(guide.Unseen), sdkDefaults(d), guide.Source)
		for _, unseen := range guide.Unseen {
			invisible += fmt.Sprintf("| %s | %s | %s |\n", d.Target(), unseen.Change, unseen.Why)
		}
		doubted := lists.Filter(guide.Rows, func(row Row) bool { return row.doubt() != "" })
		for _, rows := range lists.Partition(doubted, Row.doubt) {
			names := lists.Map(rows, func(row Row) string { return "`" + strings.TrimSuffix(row.Of[0]+"."+row.Name, ".") + "`" })
			unsafe += fmt.Sprintf("| %s | %s | %s |\n", d.Target(), lists.SomeOf(names), rows[0].doubt())
		}
	}
	return "\n## Items\n\n" + items + "\n## Invisible changes\n\n" + invisible + "\n## Rewrites that need `--unsafe`\n\n" + unsafe
}
