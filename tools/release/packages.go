package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"
)

const summary = "Find and rewrite outdated code in Pulumi programs"

type platform struct{ wheel, npmOS, npmCPU, suffix string }

// Linux binaries are static, so they suit both C libraries.
var platforms = map[string]platform{
	"linux-amd64":   {"manylinux_2_17_x86_64.musllinux_1_1_x86_64", "linux", "x64", ""},
	"linux-arm64":   {"manylinux_2_17_aarch64.musllinux_1_1_aarch64", "linux", "arm64", ""},
	"darwin-amd64":  {"macosx_12_0_x86_64", "darwin", "x64", ""},
	"darwin-arm64":  {"macosx_12_0_arm64", "darwin", "arm64", ""},
	"windows-amd64": {"win_amd64", "win32", "x64", ".exe"},
}

type payload struct {
	platform
	name, version   string
	binary, licence []byte
}

type member struct {
	path    string
	mode    fs.FileMode
	content []byte
}

// bundle is a file to release, before it is packed.
type bundle struct {
	name    string
	pack    func([]member) ([]byte, error)
	members []member
}

func (p *payload) executable() string { return "pulumi-migrate" + p.suffix }

// packages returns this platform's archive, npm tarball and wheel, by their files' names.
func (p *payload) packages() (map[string][]byte, error) {
	npmMembers, err := p.npmMembers()
	if err != nil {
		return nil, err
	}
	stem := "pulumi-migrate-" + p.version + "-" + p.name
	archive := bundle{stem + ".tar.gz", tarred, p.plainMembers("")}
	if p.npmOS == "win32" {
		archive = bundle{stem + ".zip", zipped, p.plainMembers("")}
	}
	npm := bundle{stem + ".tgz", tarred, npmMembers}
	wheel := bundle{"pulumi_migrate-" + p.version + "-py3-none-" + p.wheel + ".whl", zipped, p.wheelMembers()}

	files := map[string][]byte{}
	for _, b := range []bundle{archive, npm, wheel} {
		files[b.name], err = b.pack(b.members)
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

func (p *payload) plainMembers(folder string) []member {
	return []member{{folder + p.executable(), 0o755, p.binary}, {folder + "LICENSE", 0o644, p.licence}}
}

func (p *payload) npmMembers() ([]member, error) {
	manifest, err := json.MarshalIndent(map[string]any{
		"name":        "pulumi-migrate",
		"version":     p.version,
		"description": summary,
		"license":     "MIT",
		"bin":         map[string]string{"pulumi-migrate": p.executable()},
		"os":          []string{p.npmOS},
		"cpu":         []string{p.npmCPU},
	}, "", "  ")
	return append([]member{{"package/package.json", 0o644, manifest}}, p.plainMembers("package/")...), err
}

// wheelMembers holds the binary as a script, so that no Python starts before it.
func (p *payload) wheelMembers() []member {
	stem := "pulumi_migrate-" + p.version
	metadata := fmt.Sprintf("Metadata-Version: 2.1\nName: pulumi-migrate\nVersion: %s\nSummary: %s\nLicense: MIT\n", p.version, summary)
	tags := ""
	for tag := range strings.SplitSeq(p.wheel, ".") {
		tags += "Tag: py3-none-" + tag + "\n"
	}
	members := []member{
		{stem + ".data/scripts/" + p.executable(), 0o755, p.binary},
		{stem + ".dist-info/LICENSE", 0o644, p.licence},
		{stem + ".dist-info/METADATA", 0o644, []byte(metadata)},
		{stem + ".dist-info/WHEEL", 0o644, []byte("Wheel-Version: 1.0\nGenerator: pulumi-migrate\nRoot-Is-Purelib: false\n" + tags)},
	}
	// RECORD lists each member with its hash, and itself without one.
	var record []byte
	for _, m := range members {
		sum := sha256.Sum256(m.content)
		record = fmt.Appendf(record, "%s,sha256=%s,%d\n", m.path, base64.RawURLEncoding.EncodeToString(sum[:]), len(m.content))
	}
	return append(members, member{stem + ".dist-info/RECORD", 0o644, append(record, stem+".dist-info/RECORD,,\n"...)})
}

// fixedTime keeps the packages reproducible.
var fixedTime = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

func zipped(members []member) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, m := range members {
		header := &zip.FileHeader{Name: m.path, Method: zip.Deflate, Modified: fixedTime}
		header.SetMode(m.mode)
		w, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		_, err = w.Write(m.content)
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

func tarred(members []member) ([]byte, error) {
	var out bytes.Buffer
	compressed := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressed)
	for _, m := range members {
		header := &tar.Header{Name: m.path, Mode: int64(m.mode), Size: int64(len(m.content)), ModTime: fixedTime}
		err := archive.WriteHeader(header)
		if err != nil {
			return nil, err
		}
		_, err = archive.Write(m.content)
		if err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), compressed.Close())
	return out.Bytes(), err
}
