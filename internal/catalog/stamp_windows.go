package catalog

import (
	"fmt"
	"os"
)

// stamp changes whenever the file at path is written.
func stamp(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return fmt.Sprintln(path, err)
	}
	return fmt.Sprintln(path, info.Size(), info.ModTime().UnixNano())
}
