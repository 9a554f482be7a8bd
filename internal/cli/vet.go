package cli

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/pulumi-migrate/pulumi-migrate/analyzers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
)

// serveGo answers one call of `go vet -vettool` or `go fix -fixtool`, and returns the exit code.
func serveGo() int {
	if os.Args[1] != "-V=full" {
		unitchecker.Main(analyzers.All()...) // it ends the process
	}
	identity, err := toolIdentity(realPath("."), time.Now())
	if err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		return exitTrouble
	}
	fmt.Printf("pulumi-migrate version devel buildID=%s\n", identity)
	return exitClean
}

// toolIdentity is what the go command keys its cached results by, beside the Go files. So it covers
// all else that findings depend on: this binary, the day, and the pins, stacks and settings around dir.
func toolIdentity(dir string, today time.Time) (string, error) {
	binary, err := os.Executable()
	if err != nil {
		return "", err
	}
	digest := sha256.New()
	fmt.Fprintln(digest, today.Format(time.DateOnly))
	err = copyFile(digest, binary)
	if err != nil {
		return "", err
	}
	for _, path := range goProgramInputs(dir) {
		fmt.Fprintln(digest, "\x00", path)
		_ = copyFile(digest, path) // one that cannot be read is reported by the check that needs it
	}
	return fmt.Sprintf("%x", digest.Sum(nil)), nil
}

func copyFile(w io.Writer, path string) error {
	file, err := project.ReadText(path)
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, file.Text)
	return err
}

// goProgramInputs lists the pins, stacks, settings and catalogs in dir's repository, or else its module, and in the folders above.
func goProgramInputs(dir string) []string {
	tree := &project.Tree{}
	top := dir
	mark := cmp.Or(tree.Nearest(dir, ".git"), tree.Nearest(dir, "go.work"), tree.Nearest(dir, "go.mod"))
	if mark != "" {
		top = filepath.Dir(mark)
	}
	var paths []string
	for _, folder := range foldersAround(tree, top) {
		for _, entry := range tree.Entries(folder) {
			if isGoProgramInput(entry.Name()) || project.IsCatalogFolder(folder) {
				paths = append(paths, filepath.Join(folder, entry.Name()))
			}
		}
	}
	return paths
}

func isGoProgramInput(name string) bool {
	isPulumis := model.IsProjectFile(name) || model.StackName(name) != ""
	return isPulumis || slices.Contains([]string{"go.mod", "go.work", project.SettingsFile, project.PyprojectFile}, name)
}

// foldersAround returns the folders above top, top itself, and those below it that are the user's own.
func foldersAround(tree *project.Tree, top string) []string {
	folders := []string{top}
	for i := 0; i < len(folders); i++ {
		for _, entry := range tree.Entries(folders[i]) {
			child := filepath.Join(folders[i], entry.Name())
			if entry.IsDir() && !tree.IsForeign(child) {
				folders = append(folders, child)
			}
		}
	}
	return append(folders, project.Ancestors(top)[1:]...)
}
