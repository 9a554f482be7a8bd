package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"

	"github.com/pulumi-migrate/pulumi-migrate/tools/internal/run"
)

// extensionFiles are those of the repository that the VS Code extension is built from, with their places in it.
var extensionFiles = map[string]string{
	"editors/vscode/package.json":      "package.json",
	"editors/vscode/package-lock.json": "package-lock.json",
	"editors/vscode/tsconfig.json":     "tsconfig.json",
	"editors/vscode/README.md":         "README.md",
	"editors/vscode/src/extension.ts":  "src/extension.ts",
	"LICENSE":                          "LICENSE",
}

// releaseExtension builds the .vsix, which holds no binary and so is the same for all platforms.
func releaseExtension(version, out string) error {
	// It is built in a copy, since giving it a version rewrites its manifests.
	dir, err := os.MkdirTemp("", "extension")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	for from, to := range extensionFiles {
		_, err := copyFile(filepath.Join("..", from), filepath.Join(dir, to))
		if err != nil {
			return err
		}
	}

	name := "pulumi-migrate-" + version + ".vsix"
	for _, step := range [][]string{
		{"ci", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"},
		{"version", version, "--no-git-tag-version", "--allow-same-version"},
		{"exec", "--no", "--", "vsce", "package", "--out", name},
	} {
		_, err := run.In(dir, "npm", step...)
		if err != nil {
			return err
		}
	}
	content, err := copyFile(filepath.Join(dir, name), filepath.Join(out, name))
	if err != nil {
		return err
	}
	fmt.Println(name)
	return os.WriteFile(filepath.Join(out, "checksums-vsix.txt"), fmt.Appendf(nil, "%x  %s\n", sha256.Sum256(content), name), 0o666)
}

func copyFile(from, to string) (content []byte, err error) {
	content, err = os.ReadFile(from)
	if err != nil {
		return nil, err
	}
	err = os.MkdirAll(filepath.Dir(to), 0o777)
	if err != nil {
		return nil, err
	}
	return content, os.WriteFile(to, content, 0o666)
}
