//go:build unix

package catalog

import (
	"fmt"

	"golang.org/x/sys/unix"
)

// stamp changes whenever the file at path does. Unlike the time of modification, that of the last change cannot be set back.
func stamp(path string) string {
	var stat unix.Stat_t
	if err := unix.Stat(path, &stat); err != nil {
		return fmt.Sprintln(path, err)
	}
	return fmt.Sprintln(path, stat.Ino, stat.Size, stat.Mtim.Nano(), stat.Ctim.Nano())
}
