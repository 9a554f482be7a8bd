package retiredservertype

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
)

// otherToolsKeys stand at the top of Kubernetes, Compose, CI, Helm and schema files.
var otherToolsKeys = []string{"apiVersion", "services", "jobs", "$schema", "openapi", "terraform_version", "builders"}

// isLikely reports whether a literal that reaches no server in sight is still meant for one.
func isLikely(pass *rule.Pass, literal *model.Node, others []flow.Use, uses int) bool {
	file := literal.File
	if literal.Parent.Is(model.Entry, model.Index) && literal.Parent.Y == literal || pass.Tree.ProjectOf(file.Path).IsBelow(file.Path, "testdata", "fixtures") {
		return false
	}
	if literal.Parent.Is(model.Entry) && slices.Contains([]string{"name", "description", "title", "label", "message"}, catalog.Fold(lastWord(literal.Parent.Text))) {
		return false
	}
	leaves := slices.ContainsFunc(others, func(use flow.Use) bool { return isOpaque(pass, use) })
	isUnused := uses == 0 && (isSetting(literal) || suggestsType(literal))
	return (leaves || isUnused) && usesHcloud(pass, file) && (!model.IsData(file.Path) || isOwnData(pass, file))
}

// isSetting reports whether a value is in a stack file, or in Pulumi.yaml outside its program.
func isSetting(n *model.Node) bool {
	for n.Parent != nil {
		n = n.Parent
	}
	return model.StackName(n.File.Path) != "" || model.IsProjectFile(n.File.Path) && n == n.File.Data
}

// isOpaque reports whether nothing tells what a use takes the value for.
func isOpaque(pass *rule.Pass, use flow.Use) bool {
	return use.Kind == flow.Escaped || use.Kind == flow.Sent && (use.Site.Type == nil || slices.Contains([]catalog.Shape{"", catalog.Any}, pass.Slot(use).Shape))
}

// suggestsType reports whether the variable or the key that a literal is written under speaks of servers.
func suggestsType(n *model.Node) bool {
	for ; n != nil; n = n.Parent {
		name := n.Text
		if n.Kind == model.Assign && n.Binding != nil {
			name = n.Binding.Name
		}
		name = catalog.Fold(name)
		if n.Is(model.Entry, model.Assign, model.Param) && slices.ContainsFunc([]string{"servertype", "instancetype", "machinetype", "nodetype", "size", "flavor"},
			func(word string) bool { return strings.Contains(name, word) }) {
			return true
		}
	}
	return false
}

func usesHcloud(pass *rule.Pass, file *model.File) bool {
	own := pass.Tree.ProjectOf(file.Path)
	return rule.Remembered(pass, own, func() bool {
		for _, manifest := range append(pass.Tree.Manifests(own.Dir, ""), pass.Tree.Manifests(filepath.Dir(file.Path), "")...) {
			if strings.Contains(strings.ToLower(pass.Tree.ManifestText(manifest)), "hcloud") {
				return true
			}
		}
		return slices.ContainsFunc(programsMentioning(pass, file, "hcloud"), func(f *model.File) bool { return f.ImportsAny("hcloud") })
	})
}

// isOwnData reports whether a YAML or JSON file is one that the program names, and no other tool's.
func isOwnData(pass *rule.Pass, file *model.File) bool {
	if slices.ContainsFunc(otherToolsKeys, func(key string) bool { return flow.Setting(file, key) != nil }) {
		return false
	}
	return rule.Remembered(pass, file, func() bool {
		name := filepath.Base(file.Path)
		for _, program := range programsMentioning(pass, file, strings.ToLower(filepath.Ext(name))) {
			for n := range program.All(model.String, model.Template, model.Import) {
				if text := n.Source(); strings.Contains(text, name) || n.Kind == model.Template && strings.Contains(text, "}"+filepath.Ext(name)) {
					return true
				}
			}
		}
		return false
	})
}

func programsMentioning(pass *rule.Pass, beside *model.File, word string) (files []*model.File) {
	for _, path := range pass.Tree.ProjectOf(beside.Path).Files() {
		if model.LanguageOf(path) == model.YAML && !model.IsProjectFile(path) {
			continue
		}
		if text, err := pass.Tree.Text(path); err == nil && strings.Contains(strings.ToLower(text.Text), word) && pass.Load(text) != nil {
			files = append(files, pass.Load(text))
		}
	}
	return files
}

// guess takes the location from the nearest object around the literal that has one.
func (u *usage) guess(holders []*model.Node) {
	if u.regions = []string{unknown}; !isSetting(u.literal) {
		u.likely, u.doubt = true, "it could not be traced to a server"
	}
	if len(holders) > 0 {
		u.regions = u.regionsBeside(holders[0], nil)
	}
}

// lastWord drops the project's name from a stack setting's key.
func lastWord(key string) string { return key[strings.LastIndexByte(key, ':')+1:] }
