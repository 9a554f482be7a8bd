package main

import (
	"fmt"
	"regexp"
	"strings"
	"time"
)

var wouldUpgrade = regexp.MustCompile(`(?m)^Would upgrade: (.*)$`)

// upgradeRepository gives the time of a bare upgrade for each provider that it moves.
func upgradeRepository(b *bench) (trial, error) {
	upgrade := command{dir: b.repository, args: []string{b.binary, "upgrade", "--diff", "--format", "concise"}}
	first, err := b.once(upgrade)
	if err != nil {
		return trial{}, err
	}
	moved := countMoved(first.stderr)
	if moved == 0 && first.trouble == "" {
		return trial{}, fmt.Errorf("%w: no provider moves", errNoInput)
	}
	measure := func() (our, their cost, err error) {
		our, their, err = b.compare([]command{upgrade}, []command{b.check(b.repository)})
		our.cpu /= time.Duration(max(moved, 1))
		return our, their, err
	}
	return trial{measure: measure, target: 4}, nil
}

// countMoved returns how many providers the summary of an upgrade names. One may move to several versions.
func countMoved(summary string) int {
	line := wouldUpgrade.FindStringSubmatch(summary)
	if line == nil {
		return 0
	}
	providers := map[string]bool{}
	for phrase := range strings.SplitSeq(line[1], "; ") {
		name, _, _ := strings.Cut(phrase, " ")
		providers[name] = true
	}
	return len(providers)
}
