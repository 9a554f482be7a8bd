package cli

import (
	"os"
	"runtime/debug"
)

// softMemoryLimit is the heap size at which the garbage collector starts to run.
const softMemoryLimit = 320 << 20

// tuneHeapForOneRun suits a short run, most of whose allocations stay in use: collecting garbage pays only where memory gets scarce.
// Huge pages would speed up a benchmark's loop, but they slow down a single run on a virtual machine that hands free memory back to its host.
func tuneHeapForOneRun() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(-1)
		debug.SetMemoryLimit(softMemoryLimit)
	}
}
