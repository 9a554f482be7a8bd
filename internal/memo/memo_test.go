package memo

import (
	"maps"
	"sync"
	"sync/atomic"
	"testing"
)

func TestEachKeyIsComputedOnce(t *testing.T) {
	var squares Map[int, int]
	var computed atomic.Int32
	var askers sync.WaitGroup
	for i := range 30 {
		key := i % 3
		askers.Go(func() {
			squares.Get(key, func() int {
				computed.Add(1)
				return key * key
			})
		})
	}
	askers.Wait()
	squares.Drop(func(key int) bool { return key == 1 })
	got := maps.Collect(squares.All())
	if computed.Load() != 3 || !maps.Equal(got, map[int]int{0: 0, 2: 4}) {
		t.Errorf("computed %d times, and kept %v", computed.Load(), got)
	}
}

func TestAPanicIsNeverTakenForAnAnswer(t *testing.T) {
	var importers Value[[]string]
	ask := func() (failure any) {
		defer func() { failure = recover() }()
		importers.Get(func() []string { panic("a bug") })
		return nil
	}
	for range 2 {
		failure := ask()
		if failure != "a bug" {
			t.Errorf("got %v", failure)
		}
	}
}
