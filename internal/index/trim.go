package index

import (
	"crypto/sha256"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"
)

const (
	day = 24 * time.Hour
	// maxAge is how long an entry is kept after its last use, and maxSize how many bytes all entries may take.
	maxAge  = 30 * day
	maxSize = 256 << 20
	// trimmedName is an empty file whose time is that of the last trim.
	trimmedName = "trimmed"
)

// markUsed moves an entry's time to now. Doing that once a day is enough, and saves a write on most reads.
func markUsed(path string, now time.Time) {
	info, err := os.Stat(path)
	if err == nil && now.Sub(info.ModTime()) > day {
		_ = os.Chtimes(path, now, now) // the entry is then cleared out early, and made again
	}
}

// growth is what this process has stored since it last asked whether a trim is due.
var growth struct {
	sync.Mutex
	bytes int
}

// trimIfDue trims the index after something is stored in it: once a day, and whenever one process has stored a large part of maxSize.
func trimIfDue(dir string, stored int, now time.Time) {
	growth.Lock()
	defer growth.Unlock()
	growth.bytes += stored
	marker := filepath.Join(dir, trimmedName)
	info, err := os.Stat(marker)
	isRecent := err == nil && now.Sub(info.ModTime()).Abs() < day
	if isRecent && growth.bytes < maxSize/16 {
		return
	}
	growth.bytes = 0
	_ = os.Remove(marker) // writing nothing to an empty file may leave its time as it is
	if os.WriteFile(marker, nil, 0o600) == nil {
		trim(dir, maxSize, now)
	}
}

// trim keeps the most recently used entries that fit in a number of bytes and are not too old, and removes the others.
func trim(dir string, room int64, now time.Time) {
	files, _ := os.ReadDir(dir) // what cannot be listed cannot be removed either
	var entries []fs.FileInfo
	for _, file := range files {
		info, err := file.Info()
		if err == nil && len(file.Name()) == 2*sha256.Size {
			entries = append(entries, info)
		}
	}
	slices.SortFunc(entries, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, entry := range entries {
		room -= entry.Size()
		if room < 0 || now.Sub(entry.ModTime()) > maxAge {
			_ = os.Remove(filepath.Join(dir, entry.Name())) // another run may have removed it
		}
	}
}
