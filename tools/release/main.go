// Command release builds this platform's archive, Python wheel and npm tarball, with their checksums.
// With -vsix it builds the VS Code extension instead.
//
//	go -C tools run ./release [-version 1.2.3] [-out FOLDER] [-vsix]
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/tools/internal/run"
)

func main() {
	log.SetFlags(0)
	version := flag.String("version", "0.0.0", "the release's number")
	out := flag.String("out", "../dist", "where to put the files")
	isExtension := flag.Bool("vsix", false, "build the VS Code extension, which needs Node")
	flag.Parse()
	if !regexp.MustCompile(`^\d+\.\d+\.\d+$`).MatchString(*version) {
		log.Fatalf("%q is not a version that both pip and npm take, such as 1.2.3", *version)
	}
	build := release
	if *isExtension {
		build = releaseExtension
	}
	err := build(*version, *out)
	if err != nil {
		log.Fatal(err)
	}
}

func release(version, out string) error {
	target, ok := platforms[runtime.GOOS+"-"+runtime.GOARCH]
	if !ok {
		return fmt.Errorf("no packages are defined for %s-%s", runtime.GOOS, runtime.GOARCH)
	}
	p := &payload{platform: target, version: version, name: runtime.GOOS + "-" + runtime.GOARCH}
	err := p.build()
	if err != nil {
		return err
	}
	err = os.MkdirAll(out, 0o777)
	if err != nil {
		return err
	}
	files, err := p.packages()
	if err != nil {
		return err
	}
	var sums strings.Builder
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(files[name]), name)
	}
	files["checksums-"+p.name+".txt"] = []byte(sums.String())
	for _, name := range slices.Sorted(maps.Keys(files)) {
		err := os.WriteFile(filepath.Join(out, name), files[name], 0o666)
		if err != nil {
			return err
		}
		fmt.Println(name)
	}
	return nil
}

func (p *payload) build() error {
	dir, err := os.MkdirTemp("", "release")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	err = run.Build(filepath.Join(dir, p.executable()), p.version)
	if err != nil {
		return err
	}
	p.binary, err = os.ReadFile(filepath.Join(dir, p.executable()))
	if err != nil {
		return err
	}
	p.licence, err = os.ReadFile("../LICENSE")
	return err
}
