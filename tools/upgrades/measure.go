package main

import (
	"errors"
	"maps"
	"path/filepath"
	"slices"
)

// result is how the command did on one repository.
type result struct {
	name, language string
	// breaks counts the lines that the new SDKs break in the original source.
	breaks int
	// oldRefusals are the projects that did not resolve before, and are not held against the command.
	oldRefusals map[string]string
	// unmoved says that no manifest changed, so that no break could show.
	unmoved           bool
	byDefault, unsafe outcome
}

func (b *bench) measure(name string) (r result, err error) {
	repository := filepath.Join(b.folder, name)
	original, err := readTree(repository)
	if err != nil {
		return r, err
	}
	if mainLanguage(original, nil) == "" {
		return r, errors.New("no manifest of Python, TypeScript or Go names Pulumi")
	}
	// This run moves the most, so its manifests say which SDKs are the new ones.
	unsafe, err := b.upgrade(repository, "--unsafe")
	if err != nil {
		return r, err
	}
	base, err := b.findBreaks(original, unsafe.files)
	if err != nil {
		return r, err
	}
	r = result{name: name, language: mainLanguage(original, base.breaks), breaks: len(base.breaks)}
	if b.breaksOnly {
		return r, nil
	}

	r.unmoved = maps.Equal(original.only(isManifest), unsafe.files.only(isManifest))
	r.oldRefusals, err = b.refusals(original)
	if err != nil {
		return r, err
	}
	byDefault, err := b.upgrade(repository)
	if err != nil {
		return r, err
	}
	r.byDefault, err = b.judge(base, byDefault, unsafe.files, r.oldRefusals)
	if err != nil {
		return r, err
	}
	r.unsafe, err = b.judge(base, unsafe, unsafe.files, r.oldRefusals)
	return r, err
}

func (b *bench) findBreaks(original, target tree) (baseline, error) {
	before, err := b.checkAll(original, original)
	if err != nil {
		return baseline{}, err
	}
	moved, _ := moveImports(original, original, target)
	after, err := b.checkAll(moved, target)
	return newBaseline(moved, before, after), err
}

// judge checks a copy against the target's SDKs even if it kept the old ones, since keeping them fixes nothing.
func (b *bench) judge(base baseline, u upgraded, target tree, oldRefusals map[string]string) (outcome, error) {
	moved, stale := moveImports(u.files, base.files, target)
	problems, err := b.checkAll(moved, target)
	if err != nil {
		return outcome{}, err
	}
	o := outcome{ending: u.ending, tally: score(base, moved, append(problems, stale...), u.findings)}
	o.refusals, err = b.refusals(u.files)
	for project := range oldRefusals {
		delete(o.refusals, project)
	}
	return o, err
}

func isManifest(name string) bool {
	return slices.ContainsFunc(languages, func(l language) bool { return l.isManifest(name) })
}
