package main

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func TestSamplesAreEven(t *testing.T) {
	names := strings.Split("abcdefghi", "")
	for size, want := range map[int]string{1: "e", 3: "beh", 40: "abcdefghi"} {
		got := strings.Join(sampleEvenly(names, size), "")
		if got != want {
			t.Errorf("a sample of %d: got %s, want %s", size, got, want)
		}
	}
}

func TestRowsAreChosenByName(t *testing.T) {
	chosen, err := chooseRows("^repo/fi")
	if err != nil || !slices.EqualFunc(chosen, []string{"repo/fix", "repo/file"}, func(r row, name string) bool { return r.name == name }) {
		t.Errorf("chose %v, %v", chosen, err)
	}
	_, err = chooseRows("nothing")
	if err == nil {
		t.Error("a pattern that matches no row is accepted")
	}
}

func TestARowMissesOnTimeMemoryOrTrouble(t *testing.T) {
	peer := cost{cpu: time.Second}
	for want, our := range map[string]cost{
		"":            {cpu: 2 * time.Second, megabytes: 400},
		"missed":      {cpu: 3 * time.Second},
		"over 400 MB": {cpu: time.Second, megabytes: 401},
		"exit 2":      {cpu: time.Second, trouble: "exit 2"},
	} {
		got := shortfall(our, peer, 2)
		if got != want {
			t.Errorf("%+v: got %q, want %q", our, got, want)
		}
	}
}

func TestAFailingCommandIsNotJustTimed(t *testing.T) {
	patient := &timer{timeout: time.Minute}
	spent, err := patient.once(command{args: []string{"sh", "-c", "echo 'note: a' >&2; echo 'error: b' >&2; exit 2"}})
	if err != nil || spent.trouble != "exit 2: error: b" {
		t.Errorf("got %+v, %v", spent, err)
	}
	hasty := &timer{timeout: time.Millisecond}
	_, err = hasty.once(command{args: []string{"sleep", "60"}})
	if err == nil || !strings.Contains(err.Error(), "unfinished") {
		t.Errorf("got %v", err)
	}
}

func TestEachProviderThatMovesCountsOnce(t *testing.T) {
	for summary, want := range map[string]int{
		"Not upgraded: nimbus (no catalog).\n": 0,
		"note: a\nWould upgrade: aws from 5.1.0 to 6.83.0; aws from 6.0.0 to 7.1.0; tls to 5.6.2.\nJudged: a; b; c.\n": 2,
	} {
		got := countMoved(summary)
		if got != want {
			t.Errorf("%q: got %d, want %d", summary, got, want)
		}
	}
}
