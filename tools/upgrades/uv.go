package main

import (
	"errors"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

// uvRequest is all that a resolution depends on.
type uvRequest struct {
	Requirements []string
	// Preferred pins are kept where the requirements allow them, as when a lock file is refreshed.
	Preferred []string
	Python    string
	NoDeps    bool
}

func newUvRequest(t tree, project string) uvRequest {
	python := readPyproject(t[path.Join(project, "pyproject.toml")]).python()
	return uvRequest{Requirements: projectRequirements(t, project), Preferred: lockedPulumi(t, project), Python: python}
}

// keeping returns the request for some of the requirements, and the core SDK.
func (r uvRequest) keeping(keep func(name string) bool) uvRequest {
	r.Requirements = slices.DeleteFunc(slices.Clone(r.Requirements), func(line string) bool { return !keep(requirementName(line)) })
	r.Requirements = append(r.Requirements, "pulumi")
	return r
}

func (b *bench) uvRefusal(t tree, project string) (string, error) {
	r, err := b.uvResolve(newUvRequest(t, project))
	return r.Refusal, err
}

// pythonPackages asks for less and less until a request resolves.
func (b *bench) pythonPackages(t tree, project string) (map[string]string, error) {
	whole := newUvRequest(t, project)
	providers := whole.keeping(func(name string) bool { return namesPulumi(name) && name != "pulumi" })
	for _, request := range []uvRequest{whole, whole.keeping(namesPulumi), providers} {
		r, err := b.uvResolve(request)
		if err != nil || r.Refusal == "" {
			return r.Packages, err
		}
	}
	// The providers contradict each other, or one is private.
	packages := map[string]string{}
	for _, requirement := range providers.Requirements {
		r, err := b.uvResolve(uvRequest{[]string{requirement}, whole.Preferred, whole.Python, true})
		if err != nil {
			return nil, err
		}
		maps.Copy(packages, r.Packages)
	}
	return packages, nil
}

// uvVerdict tells a refusal from a failure of the network, which must not be cached.
var uvVerdict = regexp.MustCompile(`No solution found|Failed to build|Couldn't parse|Failed to parse`)

func (b *bench) uvResolve(request uvRequest) (resolution, error) {
	return remembered(b, "uv", request, func(dir string) (resolution, error) {
		err := tree{"in.txt": strings.Join(request.Requirements, "\n"), "out.txt": strings.Join(request.Preferred, "\n")}.write(dir)
		if err != nil {
			return resolution{}, err
		}
		args := []string{"pip", "compile", "in.txt", "-o", "out.txt", "--no-header", "--no-annotate", "--python-version", request.Python}
		if request.NoDeps {
			args = append(args, "--no-deps")
		}
		end, err := execute(dir, "uv", args...)
		switch {
		case err != nil:
			return resolution{}, err
		case end.code != 0 && uvVerdict.MatchString(end.stderr):
			return resolution{Refusal: brief(end.stderr)}, nil
		case end.code != 0:
			return resolution{}, errors.New("uv: " + brief(end.stderr))
		}
		r := resolution{Packages: map[string]string{}}
		for _, pin := range strings.Split(end.stdout, "\n") {
			if isPulumiRequirement(pin) {
				r.Packages[requirementName(pin)] = pin
			}
		}
		return r, nil
	})
}

// uvInstall returns a folder with one package alone, so that all environments can share it.
func (b *bench) uvInstall(pin string) (string, error) {
	return cached(b, "python-packages", pin, func(dir string) (string, error) {
		_, err := succeed(dir, "uv", "pip", "install", "--quiet", "--no-deps", "--link-mode", "hardlink", "--target", dir, pin)
		return dir, err
	})
}
