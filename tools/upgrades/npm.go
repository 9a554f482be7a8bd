package main

import (
	"archive/tar"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// nodeTypes replaces the project's own, whose old releases a current TypeScript cannot parse.
const nodeTypes = "@types/node@22"

func (b *bench) npmRefusal(t tree, project string) (string, error) {
	r, err := b.npmResolve(registryManifest(t, project), false)
	return r.Refusal, err
}

// nodePackages asks for less and less until a request resolves.
func (b *bench) nodePackages(t tree, project string) (map[string]string, error) {
	whole := registryManifest(t, project)
	pulumi := whole.pulumiOnly()
	pulumi.Overrides = nil
	official := pulumi.keeping(func(name, _ string) bool { return strings.HasPrefix(name, "@pulumi/") })
	var refusal string
	for i, manifest := range []packageJSON{whole, pulumi, official} {
		r, err := b.npmResolve(manifest, i > 0)
		if err != nil || r.Refusal == "" {
			return r.Packages, err
		}
		refusal = r.Refusal
	}
	return nil, errors.New("not even the Pulumi packages resolve: " + refusal)
}

// npmVerdict tells a refusal from a failure of the network, which must not be cached.
var npmVerdict = regexp.MustCompile(`code (ERESOLVE|ETARGET|E40[34]|EOVERRIDE|EINVALID\w+|EUNSUPPORTEDPROTOCOL|EBADPLATFORM|ENOVERSIONS|EALLOW\w+)|Unable to resolve reference`)

func (b *bench) npmResolve(manifest packageJSON, force bool) (resolution, error) {
	return remembered(b, "npm", []any{manifest, force}, func(dir string) (resolution, error) {
		text, err := json.Marshal(manifest)
		if err != nil {
			return resolution{}, err
		}
		err = writeFile(filepath.Join(dir, "package.json"), text)
		if err != nil {
			return resolution{}, err
		}
		args := []string{"install", "--package-lock-only", "--ignore-scripts", "--allow-git=none", "--no-audit", "--no-fund", "--loglevel=error"}
		if force {
			args = append(args, "--force")
		}
		end, err := execute(dir, "npm", args...)
		switch {
		case err != nil:
			return resolution{}, err
		case end.code != 0 && npmVerdict.MatchString(end.stderr):
			return resolution{Refusal: brief(strings.ReplaceAll(end.stderr, "npm error", ""))}, nil
		case end.code != 0:
			return resolution{}, errors.New("npm: " + brief(end.stderr))
		}
		text, err = os.ReadFile(filepath.Join(dir, "package-lock.json"))
		if err != nil {
			return resolution{}, err
		}
		return parsePackageLock(text)
	})
}

func parsePackageLock(text []byte) (resolution, error) {
	var file struct {
		Packages map[string]struct{ Name, Version string }
	}
	err := json.Unmarshal(text, &file)
	r := resolution{Packages: map[string]string{"node_modules/@types/node": nodeTypes}}
	for place, entry := range file.Packages {
		steps := strings.Split(place, "node_modules/")
		name := steps[len(steps)-1]
		if namesPulumi(name) {
			r.Packages[place] = cmp.Or(entry.Name, name) + "@" + entry.Version
		}
	}
	return r, err
}

// nodeModules returns a node_modules folder with the declarations of the packages.
func (b *bench) nodeModules(packages map[string]string) (string, error) {
	return cached(b, "node-environments", packages, func(dir string) (string, error) {
		for place, exact := range packages {
			folder, err := b.npmDeclarations(exact)
			if err != nil {
				return "", err
			}
			err = linkFiles(folder, filepath.Join(dir, place))
			if err != nil {
				return "", err
			}
		}
		return filepath.Join(dir, "node_modules"), nil
	})
}

func (b *bench) npmDeclarations(exact string) (string, error) {
	return cached(b, "node-packages", exact, func(dir string) (string, error) {
		name, err := succeed(dir, "npm", "pack", "--ignore-scripts", "--prefer-offline", "--loglevel=error", exact)
		if err != nil {
			return "", err
		}
		archive := filepath.Join(dir, name)
		return dir, errors.Join(unpackDeclarations(archive, dir), os.Remove(archive))
	})
}

// unpackDeclarations skips the JavaScript and its maps, which are most of an SDK.
func unpackDeclarations(archive, dir string) error {
	file, err := os.Open(archive)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	plain, err := gzip.NewReader(file)
	if err != nil {
		return err
	}
	entries := tar.NewReader(plain)
	for {
		header, err := entries.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		_, name, _ := strings.Cut(header.Name, "/")
		wanted := isTypeScriptSource(name) || isPackageJSON(name)
		if !wanted || header.Typeflag != tar.TypeReg || !filepath.IsLocal(name) || strings.Contains(name, "node_modules/") {
			continue
		}
		content, err := io.ReadAll(entries)
		if err == nil {
			err = writeFile(filepath.Join(dir, name), content)
		}
		if err != nil {
			return err
		}
	}
}
