package catalog

import (
	"fmt"
	"os"
	"path/filepath"
)

// stamp changes whenever one of the named files in a folder is written.
func stamp(folder *os.File, names ...string) string {
	stamps := []byte(folder.Name())
	for _, name := range names {
		info, err := os.Stat(filepath.Join(folder.Name(), name))
		if err == nil {
			stamps = fmt.Appendln(stamps, name, info.Size(), info.ModTime().UnixNano())
		}
	}
	return string(stamps)
}
