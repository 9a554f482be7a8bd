package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

const hcloudProgram = `import pulumi_hcloud as hcloud

hcloud.Server("web", image="debian-13", server_type="cx11", labels={"shard": 1}, public_nets=[hcloud.ServerPublicNetArgs(ipv4_enabled=True)])
`

// layOut writes the trees that the cases run on: the examples' Python and TypeScript files ten
// times over, the same with Pulumi's names changed, and the same as one project.
func layOut(examples, work, peers string) error {
	var problems []error
	write := func(path, text string) {
		path = filepath.Join(work, path)
		problems = append(problems, os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666))
	}
	read := func(path string) string {
		text, err := os.ReadFile(filepath.Join(examples, path))
		problems = append(problems, err)
		return string(text)
	}
	err := fs.WalkDir(os.DirFS(examples), ".", func(path string, entry fs.DirEntry, err error) error {
		if ext := filepath.Ext(path); err != nil || !entry.Type().IsRegular() || ext != ".py" && ext != ".ts" || strings.Contains(path, "node_modules") {
			return err
		}
		text := read(path)
		write("small/"+path, text)
		for i := range 10 {
			write(fmt.Sprint("ten/", i, "/", path), text)
			write(fmt.Sprint("big/", i, "/", path), text)
			write(fmt.Sprint("plain/", i, "/", path), strings.ReplaceAll(text, "ulumi", "lain"))
		}
		return nil
	})
	write("small/Pulumi.yaml", "name: small\n")
	write("big/Pulumi.yaml", "name: big\n")
	write("hcloud/__main__.py", hcloudProgram)
	write("aws/__main__.py", read("aws-py-fargate/__main__.py"))
	write("azure/__main__.py", read("azure-py-webserver/__main__.py"))
	write("installed/__main__.py", read("aws-py-fargate/__main__.py"))
	return errors.Join(append(problems, err, os.Symlink(peers+"/python", filepath.Join(work, "installed", ".venv")))...)
}
