package cli

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// preferHugePages asks Linux to back the heap with huge pages. Without them, page faults take a fifth of a run.
// Go has no setting for this, so mark one large block, which is never touched, and hand it back for the heap to reuse.
func preferHugePages(size int) {
	_ = unix.Madvise(make([]byte, size), unix.MADV_HUGEPAGE) // a kernel that refuses costs only time
	runtime.GC()
}
