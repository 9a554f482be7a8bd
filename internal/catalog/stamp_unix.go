//go:build unix

package catalog

import (
	"encoding/binary"
	"os"

	"golang.org/x/sys/unix"
)

// stamp changes whenever one of the named files in a folder does. Unlike a file's time of
// modification, that of its last change cannot be set back.
func stamp(folder *os.File, names ...string) string {
	stamps := []byte(folder.Name())
	descriptor := int(folder.Fd())
	for _, name := range names {
		// A module has hundreds of files, and looking up each one's whole path would be a good part of a hook's time.
		var stat unix.Stat_t
		_ = unix.Fstatat(descriptor, name, &stat, 0) // zeros stand for a file that is gone
		stamps = append(stamps, name...)
		for _, number := range []int64{int64(stat.Ino), stat.Size, stat.Mtim.Nano(), stat.Ctim.Nano()} {
			stamps = binary.AppendVarint(stamps, number)
		}
	}
	return string(stamps)
}
