// Command upgrades measures `pulumi-migrate upgrade` with type checkers and package managers as judges.
//
//	go -C tools run ./upgrades -binary PATH -work DIR [flags] FOLDER
//
// FOLDER holds one checkout in each subfolder. It is only read, and none of its code runs.
// The command needs git, and on PATH: uv and pyright for Python, npm and tsc for TypeScript, go for Go.
// It prints a table, writes each repository's failing lines to DIR/reports, and exits 1 if a repository
// could not be measured. score.go states the rules.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

const usage = "usage: go -C tools run ./upgrades -binary PATH -work DIR [-only REGEXP] [-breaks-only] [-replace MODULE=DIR]... FOLDER"

// bench is what the repositories share.
type bench struct {
	// binary is the command under test, folder holds the repositories, and work all that is made.
	binary, folder, work string
	// replacements are checkouts of Go modules, by module path.
	replacements map[string]string
	breaksOnly   bool
}

func main() {
	log.SetFlags(0)
	b := &bench{replacements: map[string]string{}}
	pattern := flag.String("only", "", "measure only the repositories whose name matches this `REGEXP`")
	flag.StringVar(&b.binary, "binary", "", "measure the command at this absolute `PATH`")
	flag.StringVar(&b.work, "work", "", "keep caches and reports in this absolute `DIR`, which several runs may share")
	flag.BoolVar(&b.breaksOnly, "breaks-only", false, "print each repository's number of breaks, and nothing of how the command did")
	flag.Func("replace", "take a Go module from a checkout, as `MODULE=DIR`; may be repeated", b.addReplacement)
	flag.Parse()
	b.folder = flag.Arg(0)

	err := b.validate()
	if err == nil {
		err = b.run(*pattern)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func (b *bench) addReplacement(value string) error {
	module, dir, _ := strings.Cut(value, "=")
	if module == "" || !filepath.IsAbs(dir) {
		return errors.New("want MODULE=DIR, with an absolute DIR")
	}
	b.replacements[module] = dir
	_, err := os.Stat(filepath.Join(dir, "go.mod"))
	return err
}

func (b *bench) validate() error {
	// `go -C tools` has moved away from the user's folder, so a relative path would mislead.
	if flag.NArg() != 1 || !filepath.IsAbs(b.folder) || !filepath.IsAbs(b.binary) || !filepath.IsAbs(b.work) {
		return errors.New(usage + "\nall paths must be absolute")
	}
	if isInside(b.folder, b.work) {
		return errors.New("-work must be outside FOLDER")
	}
	_, err := os.Stat(b.binary)
	return err
}

func (b *bench) run(pattern string) error {
	names, err := b.chooseRepositories(pattern)
	if err != nil {
		return err
	}
	var results []result
	var failed []string
	for _, name := range names {
		start := time.Now()
		r, err := b.measure(name)
		if err == nil {
			err = b.publish(r, time.Since(start))
		}
		if err != nil {
			log.Printf("%s: not measured: %v", name, err)
			failed = append(failed, name)
			continue
		}
		results = append(results, r)
	}
	if !b.breaksOnly {
		fmt.Print(table(results))
		fmt.Printf("\nThe lines that are missed, unfixed or caused are in %s.\n", filepath.Dir(b.reportPath("any")))
	}
	if len(failed) > 0 {
		return fmt.Errorf("not measured: %s", strings.Join(failed, ", "))
	}
	return nil
}

func (b *bench) chooseRepositories(pattern string) ([]string, error) {
	wanted, err := regexp.Compile(pattern)
	if err != nil {
		return nil, fmt.Errorf("-only: %w", err)
	}
	entries, err := os.ReadDir(b.folder)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, entry := range entries {
		info, err := os.Stat(filepath.Join(b.folder, entry.Name()))
		if err == nil && info.IsDir() && !strings.HasPrefix(entry.Name(), ".") && wanted.MatchString(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	if len(names) == 0 {
		return nil, fmt.Errorf("no subfolder of %s matches %q", b.folder, pattern)
	}
	return names, nil
}

// publish gives a repository's result as soon as it is known, since a whole run takes long.
func (b *bench) publish(r result, took time.Duration) error {
	if b.breaksOnly {
		fmt.Printf("%s\t%s\t%d\n", r.name, r.language, r.breaks)
		return nil
	}
	log.Printf("%s: %d breaks, %s", r.name, r.breaks, took.Round(time.Second))
	return writeAtomically(b.reportPath(r.name), []byte(report(r)))
}

// reportPath keeps apart the repositories of one name in two folders.
func (b *bench) reportPath(name string) string {
	return filepath.Join(b.work, "reports", filepath.Base(b.folder), name+".txt")
}
