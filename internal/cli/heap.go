package cli

import (
	"os"
	"runtime/debug"
)

const (
	// softMemoryLimit is the heap size at which the garbage collector starts to run.
	softMemoryLimit = 320 << 20
	// hugePageHeap is how much of the heap gets huge pages. It stays below softMemoryLimit, which counts untouched pages too.
	hugePageHeap = 256 << 20
)

// tuneHeapForOneRun suits a short run, most of whose allocations stay in use: collecting garbage pays only where memory gets scarce.
func tuneHeapForOneRun() {
	if os.Getenv("GOGC") != "" {
		return
	}
	debug.SetGCPercent(-1)
	debug.SetMemoryLimit(softMemoryLimit)
	preferHugePages(hugePageHeap)
}
