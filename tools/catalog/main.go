// Command catalog regenerates the embedded catalog from the providers' published Python SDKs.
// It needs pip, and runs in the tools folder.
package main

import (
	"archive/zip"
	"bytes"
	_ "embed"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

//go:embed providers.txt
var providers string

const dataDir = "../internal/catalog/data"

// Modules named for an Azure API version would make the catalog ten times as big.
var azureAPIVersion = regexp.MustCompile(`/v\d{8}`)

func main() {
	if err := refresh(); err != nil {
		log.Fatal(err)
	}
}

func refresh() error {
	files := map[string][]byte{"date.txt": []byte(time.Now().Format(time.DateOnly))}
	for line := range strings.Lines(providers) {
		words := strings.Fields(line)
		if len(words) == 0 || words[0] == "#" {
			continue
		}
		provider, releases := words[0], words[1:]
		for _, release := range releases {
			name, archive, err := generate(provider, release)
			if err != nil {
				return fmt.Errorf("%s %s: %w", provider, release, err)
			}
			log.Printf("%s: %d kB", name, len(archive)/1000)
			files[name] = archive
		}
	}
	// Only now, so that a failed download leaves the old catalog whole.
	if err := os.RemoveAll(dataDir); err != nil {
		return err
	}
	if err := os.Mkdir(dataDir, 0o755); err != nil {
		return err
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dataDir, name), content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// download puts a release's wheel in dir, and returns its path.
func download(dir, provider, release string) (string, error) {
	requirement := "pulumi-" + provider
	if release != "latest" {
		requirement += "==" + release + ".*"
	}
	// "wheel" downloads a wheel, or builds one where an old release has none.
	pip := exec.Command("python3", "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", dir, requirement)
	out, err := pip.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%w: %s", err, out)
	}
	wheels, _ := filepath.Glob(filepath.Join(dir, "*.whl"))
	if len(wheels) != 1 {
		return "", fmt.Errorf("pip left %d wheels", len(wheels))
	}
	return wheels[0], nil
}

// generate returns the archive of one release, and its file's name.
func generate(provider, release string) (name string, content []byte, err error) {
	dir, err := os.MkdirTemp("", "catalog")
	if err != nil {
		return "", nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	path, err := download(dir, provider, release)
	if err != nil {
		return "", nil, err
	}
	wheel, err := zip.OpenReader(path)
	if err != nil {
		return "", nil, err
	}
	defer func() { _ = wheel.Close() }()
	// A wheel is named PACKAGE-VERSION-TAGS.whl.
	pythonPackage, versionAndTags, _ := strings.Cut(filepath.Base(path), "-")
	number, _, _ := strings.Cut(versionAndTags, "-")
	sdk, err := fs.Sub(wheel, pythonPackage)
	if err != nil {
		return "", nil, err
	}
	var archive bytes.Buffer
	err = catalog.WriteArchive(&archive, sdk, provider, func(module string) bool { return !azureAPIVersion.MatchString(module) })
	return fmt.Sprintf("%s@%s.zip", provider, version.Of(number)), archive.Bytes(), err
}
