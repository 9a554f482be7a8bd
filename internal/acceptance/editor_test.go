//go:build acceptance

package acceptance

import (
	"archive/zip"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

// The text has CRLF, and characters before a finding that take more UTF-16 units than one.
var editedProgram = strings.ReplaceAll(`import pulumi
import pulumi_hcloud as hcloud

hcloud.Server("wéb😀", image="debian-13", server_type="cx23")
hcloud.Server("db", image="debian-13", server_type=pulumi.Config().require("size"))
hcloud.Server("edge", image="debian-13", server_type="cx33", public_nets=[hcloud.ServerPublicNetArgs(ipv4_enabled=True)])
`, "\n", "\r\n")

func TestNeovimGetsFindingsAndAppliesFixes(t *testing.T) {
	need(t, "nvim")
	home := t.TempDir()
	run(t, fixture.Path(), "go", "build", "-o", home, "./cmd/pulumi-migrate")
	t.Setenv("PATH", home+string(os.PathListSeparator)+os.Getenv("PATH"))
	for _, kind := range []string{"CONFIG", "DATA", "STATE"} {
		t.Setenv("XDG_"+kind+"_HOME", home)
	}

	// The settings are the manual's own.
	manual, err := os.ReadFile(fixture.Path("docs", "editors.md"))
	fixture.Must(t, err)
	settings := regexp.MustCompile("(?s)```lua\n(.*?)```").FindSubmatch(manual)[1]
	fixture.Files{"init.lua": string(settings)}.WriteTo(t, home)

	files := fixture.Files{
		"Pulumi.yaml":      "name: demo\nruntime: python\n",
		"Pulumi.prod.yaml": "config:\n  demo:size: cx21\n",
		"requirements.txt": "pulumi==3.150.0\npulumi-hcloud==1.30.0\n",
		"__main__.py":      editedProgram,
	}
	dir := files.Write(t)
	session := fixture.Path("internal", "acceptance", "testdata", "neovim.lua")
	run(t, dir, "nvim", "--headless", "-u", filepath.Join(home, "init.lua"), "-l", session)

	files["Pulumi.prod.yaml"] = "config:\n  demo:size: cx23\n"
	files["__main__.py"] = strings.Replace(editedProgram, "hcloud.ServerPublicNetArgs(ipv4_enabled=True)", `{"ipv4_enabled": True}`, 1)
	got := fixture.Read(t, dir)
	if !maps.Equal(got, files) {
		t.Errorf("got %q, want %q", got, files)
	}
}

func TestTheExtensionIsReleasedWhole(t *testing.T) {
	need(t, "npm", "sha256sum")
	dist := t.TempDir()
	run(t, fixture.Path("tools"), "go", "run", "./release", "-vsix", "-version", "1.2.3", "-out", dist)
	run(t, dist, "sha256sum", "--check", "checksums-vsix.txt")
	archive, err := zip.OpenReader(filepath.Join(dist, "pulumi-migrate-1.2.3.vsix"))
	fixture.Must(t, err)
	defer func() { fixture.Must(t, archive.Close()) }()

	for name, want := range map[string]string{
		"extension.vsixmanifest":                                    `Version="1.2.3"`,
		"extension/LICENSE.txt":                                     "MIT",
		"extension/out/extension.js":                                `args: ["server"]`,
		"extension/node_modules/vscode-languageclient/package.json": `"vscode-languageclient"`,
		"extension/node_modules/vscode-jsonrpc/package.json":        `"vscode-jsonrpc"`,
	} {
		content, err := fs.ReadFile(archive, name)
		if !strings.Contains(string(content), want) {
			t.Errorf("%s lacks %s: %v", name, want, err)
		}
	}
}
