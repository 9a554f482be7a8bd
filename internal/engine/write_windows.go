package engine

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

const lockOpenFlags = os.O_CREATE | os.O_RDONLY

// lockPath is one file for all of a user's runs, outside any repository: Windows cannot lock a folder.
func lockPath(string) string { return filepath.Join(os.TempDir(), "pulumi-migrate.lock") }

// hasOtherLinks need not know, since a file that is written in place changes under all its names.
func hasOtherLinks(fs.FileInfo) bool { return false }

// copyOwnerAndAttributes has each file written in place, which keeps its owner, access list and other streams.
func copyOwnerAndAttributes(*os.File, string, fs.FileInfo) error { return errors.ErrUnsupported }
