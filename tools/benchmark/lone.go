package main

import (
	"fmt"
	"os"
	"path/filepath"
)

const hcloudProgram = `import pulumi_hcloud as hcloud

hcloud.Server("web", image="debian-13", server_type="cx11", labels={"shard": 1},
              public_nets=[hcloud.ServerPublicNetArgs(ipv4_enabled=True)])
`

// loneFile is a program with no repository around it, which shows what starting costs.
type loneFile struct {
	// example is the program's folder in pulumi/examples. Without one, it is hcloudProgram.
	example string
	// installed puts a virtualenv with the aws SDK beside it.
	installed bool
	target    float64
}

func (f loneFile) check(b *bench) (trial, error) {
	const name = "__main__.py"
	program := hcloudProgram
	if f.example != "" {
		text, err := os.ReadFile(filepath.Join(b.repository, f.example, name))
		if err != nil {
			return trial{}, fmt.Errorf("%w: it needs pulumi/examples", errNoInput)
		}
		program = string(text)
	}
	dir, err := b.write(files{name: program})
	if err == nil && f.installed {
		err = os.Symlink(b.peers, filepath.Join(dir, ".venv"))
	}
	return pair(b.check(dir, name), b.ruff(dir, name), f.target), err
}
