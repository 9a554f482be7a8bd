package catalog

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"sync"
	"sync/atomic"

	atomicfile "github.com/natefinch/atomic"
)

var cacheIsOff atomic.Bool

// UseCache says whether this process keeps what it reads from installed SDKs in the user's cache folder.
// It does unless told otherwise. The cache changes no result.
func UseCache(use bool) { cacheIsOff.Store(!use) }

// thisBuild tells this binary from any other, whose scanner or stored form may differ.
var thisBuild = sync.OnceValue(func() string {
	version := ""
	build, ok := debug.ReadBuildInfo()
	if ok {
		version = build.Main.Version
	}
	// Builds of a working tree share their version.
	path, _ := os.Executable() // without one, the version has to do
	info, err := os.Stat(path)
	if err != nil {
		return version
	}
	return fmt.Sprint(version, info.Size(), info.ModTime().UnixNano())
})

// cached returns what compute gives, or gave for the same key. A cache that is damaged or cannot
// be used costs only time. Nothing is kept if compute fails.
func cached(key string, compute func() (string, error)) (string, error) {
	root, err := os.UserCacheDir()
	if err != nil || cacheIsOff.Load() {
		return compute()
	}
	name := fmt.Sprintf("%x", sha256.Sum256([]byte(thisBuild()+"\x00"+key)))
	path := filepath.Join(root, "pulumi-migrate", name)

	stored, _ := os.ReadFile(path) // an entry that is missing has no valid seal either
	storedSeal, content, _ := bytes.Cut(stored, []byte("\n"))
	if string(storedSeal) == seal(name, content) {
		return string(content), nil
	}

	text, err := compute()
	if err != nil {
		return "", err
	}
	if os.MkdirAll(filepath.Dir(path), 0o700) == nil {
		_ = atomicfile.WriteFile(path, strings.NewReader(seal(name, []byte(text))+"\n"+text))
	}
	return text, nil
}

// seal is an entry's first line. It no longer fits if the entry is cut short, altered or renamed.
func seal(name string, content []byte) string {
	return fmt.Sprint(name, " ", len(content), " ", crc32.ChecksumIEEE(content))
}
