package cli

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/internal/engine"
	"github.com/pulumi-migrate/pulumi-migrate/internal/index"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/prove"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// This file lets settings stand for the flags that were not given.

// takeRunSettings fills in the options that have one value per run, from the settings that cover all the run's paths.
func (o *options) takeRunSettings(tree *project.Tree, paths []string) {
	if o.stdinAs != "" {
		paths = []string{o.stdinAs}
	}
	o.written = tree.WrittenSettings(commonFolder(paths))
	written := o.written.RunSettings

	// A command that reports no findings has formats of its own.
	reportsFindings := o.flags.Lookup("output") != nil
	if reportsFindings && o.isOpen("format") {
		o.format = cmp.Or(written.Format, o.format)
	}
	if o.isOpen("as-of") {
		o.asOf = written.AsOf
	}
	if o.isOpen("statistics") {
		o.statistics = isSet(written.Statistics)
	}
	if o.isOpen("force-exclude") {
		o.forceExclude = isSet(written.ForceExclude)
	}
	if o.isOpen("no-cache") && isSet(written.NoCache) {
		index.Use(false)
	}
	// If two schemas describe one provider the later wins, so the flags override the settings.
	if o.flags.Lookup("schema") != nil {
		o.schemas = slices.Concat(written.Schemas, o.schemas)
	}
}

// isOpen reports whether the command has a flag, and was not given it.
func (o *options) isOpen(name string) bool {
	flag := o.flags.Lookup(name)
	return flag != nil && !flag.Changed
}

func isSet(value *bool) bool { return value != nil && *value }

// commonFolder returns the deepest folder that holds all the paths.
func commonFolder(paths []string) string {
	common := project.RealPath(paths[0])
	info, err := os.Stat(common)
	if err != nil || !info.IsDir() {
		common = filepath.Dir(common)
	}
	return project.FolderAround(common, lists.Map(paths[1:], project.RealPath)...)
}

// settingsOf returns the settings that govern a file.
func (s *session) settingsOf(path string) *project.Settings {
	settings, _ := s.config.Tree.Settings(filepath.Dir(path)) // an error in the settings would already have ended the run
	return settings
}

// settingsInUse returns the distinct settings that govern the run's source files.
func (s *session) settingsInUse(result *engine.Result) []*project.Settings {
	return lists.Distinct(lists.Map(result.Sources, s.settingsOf))
}

// noteUnusedSettings prints a notice for each per-run setting that is ignored because the run also covers files outside its folder.
func (s *session) noteUnusedSettings(result *engine.Result) {
	used := reflect.ValueOf(s.written.RunSettings)
	for _, settings := range s.settingsInUse(result) {
		for field, value := range reflect.ValueOf(settings.RunSettings).Fields() {
			if !value.IsZero() && !reflect.DeepEqual(value.Interface(), used.FieldByIndex(field.Index).Interface()) {
				const format = "%s: note: the setting %s is ignored, because this run also covers files outside that folder; run in that folder, or pass the flag"
				s.notice(format, s.show(settings.Path), field.Tag.Get("toml"))
			}
		}
	}
}

// fails reports whether a finding is bad enough for exit 1.
func (s *session) fails(f engine.Finding) bool {
	threshold := s.failOn
	if s.isOpen("fail-on") {
		threshold = cmp.Or(s.settingsOf(f.File.Path).FailOn, threshold)
	}
	return f.Severity >= rule.Severity(slices.Index(rule.Severities, threshold))
}

// forbids reports whether a fix would change a file whose `safe` setting does not allow it.
func (s *session) forbids(fix *engine.Fix) bool {
	flagsDecide := s.flags.Changed("safe") || s.unsafe || s.interactive
	if flagsDecide || fix == nil || fix.Safety() == prove.Safe {
		return false
	}
	return slices.ContainsFunc(slices.Collect(maps.Keys(fix.Edits)), func(file *source.File) bool { return isSet(s.settingsOf(file.Path).Safe) })
}

// takeAllowed is the non-interactive review: it accepts every fix that the settings do not forbid.
func (s *session) takeAllowed(proposals []*engine.Proposal) {
	for _, p := range proposals {
		if !s.forbids(p.Fix) {
			p.Decision = engine.Take
		}
	}
}
