package main

import (
	"cmp"
	"errors"
	"fmt"
	"time"
)

const tableHead = "| Row | Case | CPU | Peak memory | Compared with | Its CPU | Ratio | Target | Verdict |\n" +
	"|---|---|---|---|---|---|---|---|---|"

// maxMegabytes is the target for the peak memory of every row.
const maxMegabytes = 400

// errNoInput skips a row for which the repository holds nothing.
var errNoInput = errors.New("skipped")

// trial is what a row times.
type trial struct {
	ours, theirs []command
	// measure, if set, takes the place of the commands.
	measure func() (our, their cost, err error)
	// target is the highest ratio of our time to theirs that passes.
	target float64
}

func pair(ours, theirs command, target float64) trial {
	return trial{ours: []command{ours}, theirs: []command{theirs}, target: target}
}

// measureRow returns a line of the table. A row that is skipped counts as met.
func (b *bench) measureRow(r row) (line string, met bool) {
	var our, their cost
	t, err := r.prepare(b)
	if err == nil && t.measure != nil {
		our, their, err = t.measure()
	} else if err == nil {
		our, their, err = b.compare(t.ours, t.theirs)
	}
	if err != nil {
		return fmt.Sprintf("| %s | %s | | | %s | | | | %v |", r.name, r.title, r.peer, err), errors.Is(err, errNoInput)
	}
	miss := shortfall(our, their, t.target)
	line = fmt.Sprintf("| %s | %s | %.1f ms | %d MB | %s | %.1f ms | %.2f | %g | %s |", r.name, r.title,
		milliseconds(our.cpu), our.megabytes, r.peer, milliseconds(their.cpu), ratio(our, their), t.target, cmp.Or(miss, "met"))
	return line, miss == ""
}

// shortfall says why a row misses its targets, or is empty.
func shortfall(our, their cost, target float64) string {
	switch {
	case our.trouble != "":
		return our.trouble
	case their.trouble != "":
		return their.trouble
	case ratio(our, their) > target:
		return "missed"
	case our.megabytes > maxMegabytes:
		return fmt.Sprintf("over %d MB", maxMegabytes)
	}
	return ""
}

func ratio(our, their cost) float64 {
	if our.byMemory {
		return float64(our.megabytes) / float64(their.megabytes)
	}
	return float64(our.cpu) / float64(their.cpu)
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
